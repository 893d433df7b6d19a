"""Seeded problems, and independent checks of a fit."""

from functools import partial
from typing import Any

import numpy as np
from sklearn.svm import SVC  # type: ignore[import-untyped]

from game.sandbox.board import Sample
from game.sandbox.presets import make_board
from game.svm import TOLERANCE, Gaussian, Kernel, Linear, Model, Polynomial
from game.svm.types import Floats

linear = partial(Linear, centre=(200, 150), unit=200)
polynomial = partial(Polynomial, centre=(200, 150), unit=200)


def problem(
    count: int = 350, noise: float = 0.0, seed: int = 1, preset: str = "checkerboard"
) -> tuple[Floats, Floats]:
    board = make_board(Sample(preset, count, noise, seed))
    return board.points.copy(), 2.0 * board.labels - 1


def scattered(count: int, seed: int = 99) -> Floats:
    return np.random.default_rng(seed).random((count, 2)) * (400, 300)


def plain_matrix(kernel: Kernel, a: Floats, b: Floats) -> Floats:
    """The kernel by its textbook formula, sharing no code with the solver."""
    if isinstance(kernel, Gaussian):
        squared = (a[:, [0]] - b[:, 0]) ** 2 + (a[:, [1]] - b[:, 1]) ** 2
        return np.asarray(np.exp(-np.minimum(squared / kernel.sigma2, 600)))
    dots = (a - (200, 150)) @ (b - (200, 150)).T / 200**2
    return np.asarray((1 + dots) ** kernel.degree if isinstance(kernel, Polynomial) else dots)


def libsvm(points: Floats, labels: Floats, kernel: Kernel, c: float) -> Any:
    """LIBSVM's fit, to be asked about `plain_matrix(kernel, where, points)`."""
    peer = SVC(C=c, kernel="precomputed", tol=1e-5)
    return peer.fit(plain_matrix(kernel, points, points), labels)


def assert_consistent(model: Model) -> Floats:
    """Check that the weights are feasible and `fitted` is theirs. Returns f at the points."""
    assert (model.alpha >= 0).all() and (model.alpha <= model.c).all()
    assert abs(model.weights.sum()) <= 1e-9 * min(model.c, 1000)
    matrix = plain_matrix(model.kernel, model.points, model.points[model.support])
    values = matrix @ model.weights + model.bias
    np.testing.assert_allclose(model.fitted, values, atol=5e-5, rtol=0)
    return values


def assert_optimal(model: Model) -> None:
    """Check the KKT conditions, which only the optimum meets."""
    assert model.converged
    margins = model.labels * assert_consistent(model)
    slack = TOLERANCE + 5e-5
    assert (margins[model.alpha < model.c] >= 1 - slack).all()
    assert (margins[model.alpha > 0] <= 1 + slack).all()
    assert model.alpha[model.support].min() > 1e-12 * min(model.c, 1000), "rounding residue"
