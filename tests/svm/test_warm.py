"""A warm start gives the answer of a cold one, after any edit."""

import numpy as np
import pytest

from game.jobs.work import finish
from game.sandbox.dials import C_LADDER, SIGMA2_LADDER
from game.svm import Gaussian, Kernel, Solver, train
from game.svm.types import Floats
from game.svm.warm import twins
from tests.svm.problems import (
    assert_consistent,
    assert_optimal,
    linear,
    polynomial,
    problem,
    scattered,
)


def edited(points: Floats, labels: Floats, random: np.random.Generator) -> tuple[Floats, Floats]:
    """Some mix of adding, copying, moving, relabelling, erasing and shuffling."""
    points, labels = points.copy(), labels.copy()
    for edit in random.integers(6, size=random.integers(1, 4)):
        some = random.permutation(len(points))[: random.choice([1, 1, len(points) // 8])]
        if edit < 2:
            fresh = points[some] if edit else random.random((len(some), 2)) * (400, 300)
            points = np.concatenate([points, fresh])
            labels = np.append(labels, random.choice([-1, 1], len(some)))
        elif edit == 2:
            points[some] += random.normal(0, 15, (len(some), 2))
        elif edit == 3:
            labels[some] *= -1
        else:
            kept = np.delete(np.arange(len(points)), some)
            kept = kept if edit == 4 else random.permutation(kept)
            points, labels = points[kept], labels[kept]
    return points, labels


@pytest.mark.parametrize("seed", range(8))
def test_warm_and_cold_fields_agree(seed: int) -> None:
    random, where = np.random.default_rng(seed), scattered(300)
    points, labels = problem(500 if seed == 0 else 150, 0.05, seed)
    model = train(points, labels, Gaussian())
    for _ in range(12):
        points, labels = edited(points, labels, random)
        kernel = model.kernel if random.random() < 0.7 else Gaussian(10 ** random.uniform(1.5, 3.5))
        c = model.c if random.random() < 0.7 else 10 ** random.uniform(0, 1.5)
        model = train(points, labels, kernel, c, start=model)
        assert_optimal(model)
        cold = train(points, labels, kernel, c)
        np.testing.assert_allclose(model.decision(where), cold.decision(where), atol=0.01)


@pytest.mark.parametrize("seed", range(8))
def test_warm_and_cold_objectives_agree_at_any_setting(seed: int) -> None:
    random = np.random.default_rng(seed)
    kernels: list[Kernel] = [*map(Gaussian, SIGMA2_LADDER[::4]), linear(), polynomial(8)]
    points, labels = problem(150, 0.1, seed)
    model = train(points, labels, Gaussian())
    for _ in range(12):
        points, labels = edited(points, labels, random)
        kernel = model.kernel if random.random() < 0.5 else kernels[random.integers(len(kernels))]
        c = model.c if random.random() < 0.5 else random.choice(C_LADDER)
        solver = Solver(points, labels, kernel, c, start=model)
        assert_consistent(solver.model())
        model = finish(solver.run())
        assert_optimal(model)
        assert model.objective == pytest.approx(train(points, labels, kernel, c).objective, 1e-4)


def test_a_long_drag_gathers_no_error() -> None:
    points, labels = problem(100, 0.1)
    model = train(points, labels, Gaussian(1e4), 1e6)
    for x in range(0, 400, 2):
        points[0] = x, 140
        model = train(points, labels, model.kernel, model.c, start=model)
    assert_optimal(model)


def test_dropping_all_but_the_support_vectors_takes_no_step() -> None:
    model = train(*problem(), Gaussian())
    kept = model.support
    solver = Solver(model.points[kept], model.labels[kept], model.kernel, model.c, start=model)
    assert np.array_equal(finish(solver.run()).alpha, model.alpha[kept]) and solver.steps == 0


def test_a_start_from_an_unrelated_board_is_harmless() -> None:
    start = train(*problem(80, preset="rings"), polynomial(4), 1e4)
    assert_optimal(train(*problem(), Gaussian(), 10, start=start))


def test_each_twin_is_found_once() -> None:
    model = train([(0, 0), (1, 1), (1, 1), (2, 2), (3, 3)], [1, -1, -1, 1, 1], Gaussian())
    points = np.array([(3, 3), (1, 1), (2, 2), (1, 1), (1, 1), (9, 9)], dtype=float)
    labels = np.array([1.0, -1, -1, -1, -1, 1])
    found = twins(points, labels, model.points, model.labels)
    assert list(found) in (
        [4, 1, -1, 2, -1, -1],
        [4, 1, -1, -1, 2, -1],
    )
    assert len(twins(points[:0], labels[:0], model.points, model.labels)) == 0
