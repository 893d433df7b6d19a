"""The solver against LIBSVM, the KKT conditions and known results."""

import subprocess
import sys
import tracemalloc
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

from game.sandbox.board import field_axes, grid_points
from game.sandbox.dials import C_LADDER, DEGREES
from game.sandbox.presets import PRESETS
from game.svm import Gaussian, Kernel, Solver, train
from tests.svm.problems import (
    assert_consistent,
    assert_optimal,
    libsvm,
    linear,
    plain_matrix,
    polynomial,
    problem,
    scattered,
)


@pytest.mark.parametrize("c", [0.1, 1, 10, 100])
@pytest.mark.parametrize(
    "kernel", [*map(Gaussian, (30, 100, 1500, 20_000)), linear(), polynomial(3)], ids=str
)
def test_decision_values_match_libsvm(kernel: Kernel, c: float) -> None:
    points, labels = problem(200, 0.05, seed=int(c * 10), preset="moons")
    where = scattered(500)
    expected = libsvm(points, labels, kernel, c).decision_function(
        plain_matrix(kernel, where, points)
    )
    np.testing.assert_allclose(
        train(points, labels, kernel, c).decision(where), expected, atol=0.01
    )


@pytest.mark.parametrize(("sigma2", "c"), [(1500, 1e4), (1e4, 1e3), (1e5, 1e4), (1e6, 1e4)])
def test_objective_matches_libsvm_when_ill_conditioned(sigma2: float, c: float) -> None:
    points, labels = problem(120, 0.1)
    kernel = Gaussian(sigma2)
    peer = libsvm(points, labels, kernel, c)
    weights, support = peer.dual_coef_[0], points[peer.support_]
    expected = (
        np.abs(weights).sum() - weights @ plain_matrix(kernel, support, support) @ weights / 2
    )
    objective = train(points, labels, kernel, c).objective
    assert objective == pytest.approx(expected, rel=1e-3)
    assert objective >= expected * (1 - 1e-5)


@pytest.mark.parametrize("seed", range(72))
def test_random_problems_meet_the_kkt_conditions(seed: int) -> None:
    random = np.random.default_rng(seed)
    preset = list(PRESETS)[seed % 9]
    points, labels = problem(int(random.integers(20, 600)), seed % 4 / 10, seed, preset)
    kernel, c = Gaussian(10 ** random.uniform(0, 6)), 10 ** random.uniform(-2, 6)
    assert_optimal(train(points, labels, kernel, c))


@pytest.mark.parametrize(("sigma2", "c"), [(30, 10), (300, 1000), (1500, 1000), (20_000, 1)])
def test_boards_larger_than_a_working_set(sigma2: float, c: float) -> None:
    assert_optimal(train(*problem(1500, 0.1), Gaussian(sigma2), c))


@pytest.mark.parametrize("kernel", [linear(), *map(polynomial, DEGREES)], ids=str)
def test_dot_product_kernels_are_quick_at_every_c(kernel: Kernel) -> None:
    points, labels = problem(200, 0.1)
    for c in C_LADDER:
        assert_optimal(train(points, labels, kernel, c, step_limit=5000))


def test_the_board_that_libsvm_cannot_finish() -> None:
    assert_optimal(train(*problem(350, 0.1), Gaussian(1e4), 1e6, step_limit=5000))


@pytest.mark.parametrize(
    ("sigma2", "support", "on_points", "on_field"),
    [
        (20_000, None, None, 0.849),
        (1500, 93, 0.988, 0.933),
        (100, 321, 1.0, 0.898),
        (30, 346, 1.0, 0.756),
    ],
)
def test_means_over_twenty_checkerboards(
    sigma2: float, support: int | None, on_points: float | None, on_field: float
) -> None:
    xs, ys = field_axes(200, 150)
    truth = PRESETS["checkerboard"].truth(grid_points(xs, ys))
    models = [train(*problem(seed=seed), Gaussian(sigma2)) for seed in range(20)]
    right = [(model.decision_grid(xs, ys).ravel() > 0) == truth for model in models]
    # The known figures come from twenty other boards; small σ² varies most between boards.
    assert np.mean(right) == pytest.approx(on_field, abs=0.025 if sigma2 == 30 else 0.01)
    if support is not None:
        assert np.mean([len(model.support) for model in models]) == pytest.approx(support, abs=4)
        accuracy = np.mean([model.train_accuracy for model in models])
        assert accuracy == pytest.approx(on_points, abs=0.004)


def test_every_run_gives_the_same_bits() -> None:
    first, second = (train(*problem(1000, 0.1), Gaussian()) for _ in range(2))
    assert np.array_equal(first.alpha, second.alpha) and first.bias == second.bias


def test_a_full_field_needs_no_square_matrix() -> None:
    points, labels = problem(20_000)
    tracemalloc.start()
    try:
        model = train(points, labels, Gaussian())
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert model.converged and peak < 150e6


@pytest.mark.parametrize("limit", [0, 1, 40])
def test_a_fit_that_reaches_its_work_limit_says_so(limit: int) -> None:
    points, labels = problem(350, 0.1)
    model = train(points, labels, Gaussian(), 1000, step_limit=limit)
    assert not model.converged
    assert_consistent(model)
    assert_optimal(train(points, labels, Gaussian(), 1000, start=model))


def test_a_paused_fit_is_a_valid_start_that_never_changes() -> None:
    points, labels = problem(900, 0.1)
    solver = Solver(points, labels, Gaussian(), 100)
    pauses = [(progress, solver.model()) for progress in solver.run()]
    progress = [progress for progress, _ in pauses]
    assert progress == sorted(progress) and 0 <= progress[0] < 0.5 < progress[-1] <= 1
    for _, model in pauses[:: len(pauses) // 4]:
        assert not model.converged
        assert_consistent(model)
        assert_optimal(train(points, labels, Gaussian(), 100, start=model))


@pytest.mark.parametrize("count", [120, 700])
def test_pair_steps_alone_climb_to_the_same_optimum(count: int) -> None:
    points, labels = problem(count)
    kernel = Gaussian()
    solver = Solver(points, labels, kernel, 10)
    matrix, weights = plain_matrix(kernel, points, points), np.zeros(count)
    for i, j, weight_i, weight_j in solver.pairs():
        pair = [i, j]
        move = (weight_i, weight_j) - weights[pair]
        slopes = labels[pair] - matrix[pair] @ weights
        assert move[0] > 0 and move.sum() == pytest.approx(0, abs=1e-8)
        assert move @ (slopes - matrix[np.ix_(pair, pair)] @ move / 2) > 0
        weights[pair] = weight_i, weight_j
    assert np.array_equal(weights, solver.model().machine.signed)
    assert_optimal(solver.model())
    assert solver.model().objective == pytest.approx(train(points, labels, kernel).objective, 1e-5)


def test_pair_steps_keep_to_the_work_limit() -> None:
    solver = Solver(*problem(), Gaussian(), 10, step_limit=25)
    assert len(list(islice(solver.pairs(), 100))) == 25
    assert not solver.model().converged


def test_the_solver_imports_no_pygame() -> None:
    code = "import sys, game.svm.validation; sys.exit('pygame' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[2])
