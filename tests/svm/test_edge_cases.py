"""Tiny, degenerate and invalid problems."""

from typing import Any

import numpy as np
import pytest

from game.svm import Gaussian, Kernel, train, train_one_class, train_regression
from tests.svm.problems import assert_optimal, linear, polynomial, problem, scattered

PAIR = [(100, 150), (300, 150)]
KERNELS = [Gaussian(30), Gaussian(1500), Gaussian(1e6), linear(), polynomial(8)]


@pytest.mark.parametrize(
    ("points", "labels", "message"),
    [
        ([], [], "no points"),
        (PAIR, [1, 1], "both classes"),
        (PAIR[:1], [-1], "both classes"),
        ([(0, np.nan), (1, 1)], [1, -1], "finite"),
        ([(0, np.inf), (1, 1)], [1, -1], "finite"),
        (PAIR, [np.nan, 1], "labels must be"),
        (PAIR, [1, -1, 1], "2 labels"),
        (PAIR, [[1, 1], [-1, 1]], "2 labels"),
        ([(1, 2, 3), (4, 5, 6)], [1, -1], "shape"),
    ],
)
def test_bad_data_is_refused(points: Any, labels: Any, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        train(points, labels, Gaussian())


@pytest.mark.parametrize("value", [0, -1, np.nan, np.inf])
def test_bad_settings_are_refused(value: Any) -> None:
    with pytest.raises(ValueError, match="c must"):
        train(PAIR, [1, -1], Gaussian(), value)
    with pytest.raises(ValueError, match="sigma2 must"):
        Gaussian(value)
    with pytest.raises(ValueError, match="degree must"):
        polynomial(value)


@pytest.mark.parametrize("c", [0.01, 10, 1e6])
@pytest.mark.parametrize("kernel", [Gaussian(100), Gaussian(1e6), linear()], ids=str)
def test_one_point_of_each_class_splits_the_field_midway(kernel: Kernel, c: float) -> None:
    model = train(PAIR, [-1, 1], kernel, c)
    assert_optimal(model)
    assert model.bias == 0 and list(model.support) == [0, 1]
    left, right = model.decision_grid([5, 199], [10, 150]), model.decision_grid([201, 395], [150])
    assert (left < 0).all() and (right > 0).all()


def test_with_every_alpha_at_c_the_boundary_lies_midway() -> None:
    points, labels = np.array([(50, 0), (100, 0), (260, 0), (390, 0)]), [-1, -1, 1, 1]
    model = train(points, labels, linear(), 0.01)
    assert (model.alpha == 0.01).all()
    # The outermost points limit the bias; a mean over all four would put the boundary at 200.
    assert model.decision([(220, 0)]) == pytest.approx(0, abs=1e-12)


def test_duplicates_act_as_one_point_with_twice_the_c() -> None:
    points, labels = problem(150, 0.1)
    doubled = train(np.tile(points, (2, 1)), np.tile(labels, 2), Gaussian(), 5)
    assert_optimal(doubled)
    single = train(points, labels, Gaussian(), 10)
    np.testing.assert_allclose(doubled.decision(points), single.fitted, atol=0.01)


@pytest.mark.parametrize("c", [0.01, 10, 1e6])
def test_the_same_spot_in_both_classes_cancels(c: float) -> None:
    model = train([(50, 50), (50, 50)], [1, -1], Gaussian(), c)
    assert model.converged and (model.alpha == c).all() and model.bias == 0
    np.testing.assert_allclose(model.decision(scattered(10)), 0, atol=1e-9)


@pytest.mark.parametrize("c", [0.01, 10, 1e6])
@pytest.mark.parametrize("kernel", KERNELS, ids=str)
@pytest.mark.parametrize("shape", ["line", "lattice", "clump", "spot", "centre"])
def test_degenerate_layouts(shape: str, kernel: Kernel, c: float) -> None:
    points, labels = problem(120, 0.1)
    layouts = {
        "line": points[:, [0, 0]] * (1, 0.5),
        "lattice": np.round(points / 50) * 50,
        "clump": 100 + points / 1000,
        "spot": points * 0 + 7,
        "centre": points * 0 + (200, 150),  # where the linear kernel is zero
    }
    assert_optimal(train(layouts[shape], labels, kernel, c))


@pytest.mark.parametrize("c", [1e-6, 0.01, 1e6])
@pytest.mark.parametrize("sigma2", [1e-6, 1, 1e6, 1e12])
def test_extreme_settings(sigma2: float, c: float) -> None:
    model = train(*problem(200, 0.1), Gaussian(sigma2), c)
    assert_optimal(model)
    assert np.isfinite(model.decision_grid(np.arange(0, 400, 9), np.arange(0, 300, 9))).all()


def test_weights_too_large_for_the_arithmetic_are_not_called_converged() -> None:
    assert not train(*problem(100, 0.3), Gaussian(1e6), 1e18, step_limit=5000).converged


def test_rows_in_reverse_order_give_the_same_model() -> None:
    points, labels = problem()
    forward, backward = (train(points[::way], labels[::way], Gaussian()) for way in (1, -1))
    where = scattered(500)
    np.testing.assert_allclose(forward.decision(where), backward.decision(where), atol=0.01)


def test_a_model_shares_no_array_with_its_caller() -> None:
    points, labels = problem(50)
    model = train(points, labels, Gaussian())
    points[:], labels[:] = 0, 1
    assert_optimal(model)


def test_labels_in_a_column_are_scored_as_labels():
    points, labels = problem(80)
    model = train(points, labels[:, None], Gaussian())
    assert model.accuracy(points, labels[:, None]) == model.accuracy(points, labels) > 0.95
    with pytest.raises(ValueError, match="same kind"):
        model.accuracy(points, labels.astype(str))
    with pytest.raises(ValueError, match="80 labels"):
        model.accuracy(points, labels[:1])


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: train(scattered(11), range(11), Gaussian()), "at most 10 classes"),
        (lambda: train(PAIR, ["a", None], Gaussian()), "None or NaN"),
        (lambda: train(PAIR, [0, 1], Gaussian(), class_weight="even"), "class_weight must"),
        (lambda: train(PAIR, [0, 1], Gaussian(), class_weight={2: 1}), "names 2"),
        (lambda: train(PAIR, [0, 1], Gaussian(), class_weight={1: -1}), "weight must"),
        (lambda: train(scattered(3), range(3), Gaussian()).decision(PAIR), "needs two classes"),
        (lambda: train_one_class(PAIR, Gaussian(), 0), "nu must"),
        (lambda: train_one_class(PAIR, Gaussian(), 1.1), "nu must"),
        (lambda: train_one_class([], Gaussian()), "no points"),
        (lambda: train_regression([1, 2], [1], Gaussian()), "2 ys"),
        (lambda: train_regression(PAIR, [1, 2], Gaussian()), "xs must have shape"),
        (lambda: train_regression([1, 2], [1, np.nan], Gaussian()), "ys must be finite"),
        (lambda: train_regression([1, 2], [1, 2], Gaussian(), epsilon=-1), "epsilon must"),
    ],
)
def test_each_task_names_what_is_wrong(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()


def test_a_class_of_one_point_gets_its_own_ground():
    points, labels = problem(100, preset="blobs")
    model = train([*points, (20, 280)], [*labels, 7], Gaussian())
    assert list(model.predict([(25, 275)])) == [7] and model.train_accuracy == 1


def test_a_tied_vote_goes_to_the_first_class():
    points, labels = scattered(40), np.arange(40) % 3 * -1
    model, where = train(points, labels, linear()), scattered(3000, seed=1)
    tied = (model.votes(where) == 1).all(axis=1)
    assert tied.any() and (model.predict(where[tied]) == -2).all()


@pytest.mark.parametrize("kernel", KERNELS, ids=str)
def test_novelty_at_the_ends_of_nu(kernel):
    points, _ = problem(50, preset="blobs")
    everything, nothing = (train_one_class(points, kernel, nu) for nu in (1, 0.001))
    assert everything.converged and everything.at_bound.all() and everything.outside.sum() == 49
    assert nothing.converged and not nothing.outside.any()
    assert list(train_one_class(points[:1], kernel).predict(points[:1])) == [1]


def test_far_from_every_point_is_novel_however_small_nu_is():
    model = train_one_class(scattered(100), Gaussian(1), 1e-5)
    assert list(model.predict([(-50, -50)])) == [-1] and not model.outside.any()


@pytest.mark.parametrize("kernel", KERNELS, ids=str)
@pytest.mark.parametrize(("ys", "epsilon"), [([5, 5, 5], 0.1), ([5, 5, 5], 0), ([4, 6, 4.5], 9)])
def test_a_tube_that_holds_every_point_lies_flat_in_their_middle(kernel, ys, epsilon):
    model = train_regression([10, 200, 300], ys, kernel, epsilon=epsilon)
    assert model.converged and len(model.support) == 0
    assert model.predict([0, 250]) == pytest.approx([5, 5])


def test_regression_follows_tiny_values():
    xs = np.linspace(0, 400, 50)
    ys = 1e-5 * np.sin(xs / 50)
    assert train_regression(xs, ys, Gaussian(), epsilon=0).fitted == pytest.approx(ys, abs=1e-7)
