"""Every fast route to a kernel sum against the plain matrix."""

from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest

from game.sandbox.board import field_axes, grid_points
from game.svm import Gaussian, Kernel, train, train_one_class
from tests.svm.problems import linear, plain_matrix, polynomial, problem, scattered

KERNELS = [*map(Gaussian, (1, 30, 300, 1500, 1e6)), linear(), polynomial(2), polynomial(8)]
every_kernel = pytest.mark.parametrize("kernel", KERNELS, ids=str)


@every_kernel
def test_matrix(kernel: Kernel) -> None:
    points = scattered(150)
    for others in (points, scattered(7, seed=1)):
        expected = plain_matrix(kernel, points, others)
        np.testing.assert_allclose(kernel.matrix(points, others), expected, rtol=1e-12, atol=1e-12)


@every_kernel
def test_sums(kernel: Kernel) -> None:
    # The route depends on σ², on the number of sources and on the calls that came before.
    points = scattered(1500) / 2 + 50
    sums = kernel.sums_at(points)
    for count in (0, 3, 40, 500, 500, 40):
        sources, weights = scattered(count, seed=1), np.random.default_rng(2).normal(size=count)
        expected = plain_matrix(kernel, points, sources) @ weights
        np.testing.assert_allclose(sums(sources, weights), expected, rtol=1e-12, atol=1e-11)


@every_kernel
@pytest.mark.parametrize("count", [20, 500])
def test_grid(kernel: Kernel, count: int) -> None:
    model = train(*problem(count, 0.2), kernel)
    xs, ys = field_axes(37, 23)
    matrix = plain_matrix(kernel, grid_points(xs, ys), model.points[model.support])
    expected = matrix @ model.weights + model.bias
    np.testing.assert_allclose(model.decision_grid(xs, ys), expected.reshape(37, 23), atol=1e-8)
    np.testing.assert_allclose(model.decision(grid_points(xs, ys)), expected, atol=1e-8)


@every_kernel
def test_pulls_add_up_to_the_decision(kernel: Kernel) -> None:
    model = train(*problem(60), kernel)
    assert model.pulls((120, 80)).sum() + model.bias == pytest.approx(model.decision([(120, 80)]))


def test_asking_about_nowhere() -> None:
    model = train(*problem(20), Gaussian())
    assert model.decision([]).shape == (0,)
    assert model.decision_grid([], [1, 2]).shape == (0, 2)


@pytest.mark.parametrize(("count", "sigma2"), [(100, 1500), (900, 40)])
def test_a_kernel_needs_only_its_three_methods(count, sigma2):
    known = Gaussian(sigma2)
    bare = SimpleNamespace(
        matrix=known.matrix, sums_at=known.sums_at, grid_factors=known.grid_factors
    )
    points, labels = problem(count, 0.1)
    for fit in (partial(train, points, labels), partial(train_one_class, points)):
        assert fit(bare).fitted == pytest.approx(fit(known).fitted, abs=0.01)
