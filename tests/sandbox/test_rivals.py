"""The rivals against scikit-learn's."""

import warnings
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.svm import SVC

from game.jobs.work import finish
from game.rivals import logistic, network
from game.rivals.common import log_softmax
from game.sandbox.board import COLOUR_NAMES, Board, Sample, field_axes, grid_points
from game.sandbox.grids import winners
from game.sandbox.presets import make_board, unseen_points
from game.sandbox.problem import Problem
from game.sandbox.rivals import (
    LogisticLearner,
    NeighbourLearner,
    NetworkLearner,
    numbers_stored,
)
from game.sandbox.scoring import folds_of, score_on, unseen_score
from game.sandbox.settings import Settings

PLACES = np.random.default_rng(0).random((5000, 2)) * (400, 300)
LEARNERS = [NeighbourLearner("equal", 3), LogisticLearner("equal"), NetworkLearner("equal", 1)]


@pytest.mark.parametrize(("preset", "k"), [("checkerboard", 1), ("spirals", 9), ("pinwheel", 51)])
def test_neighbours_answer_and_cross_validate_as_scikit_learn_does(preset, k):
    board, learner = make_board(Sample(preset, 1500, noise=0.1)), NeighbourLearner("equal", k)
    reference, fit = KNeighborsClassifier(k).fit(board.points, board.labels), finish(learner(board))
    assert np.array_equal(fit.predict(PLACES), reference.predict(PLACES))
    own = score_on(Problem(board, Settings()), fit, board.points, board.labels)
    assert own.accuracy == reference.score(board.points, board.labels) and fit.rival.stored == 4500

    problem = Problem(replace(board, sample=None), Settings())
    split = PredefinedSplit(folds_of(problem))
    right = cross_val_predict(reference, board.points, board.labels, cv=split) == board.labels
    assert finish(unseen_score(problem, fit, learner)).accuracy == right.mean()
    marking = partial(unseen_score, Problem(board, Settings()), fit, learner)
    assert finish(marking()).accuracy == reference.score(*unseen_points(preset))
    assert len(list(marking())) >= 10, "it pauses as it answers"


def test_balanced_neighbours_weigh_their_votes():
    board = make_board(Sample("unbalanced"))
    shares = KNeighborsClassifier(15).fit(board.points, board.labels).predict_proba(PLACES)
    fit = finish(NeighbourLearner("balanced", 15)(board))
    assert np.array_equal(fit.predict(PLACES), (shares / board.counts).argmax(axis=1))


@pytest.mark.parametrize(
    ("preset", "weight"), [("overlap", "equal"), ("unbalanced", "balanced"), ("pinwheel", "equal")]
)
def test_logistic_regression_gives_scikit_learns_probabilities(preset, weight):
    board = make_board(Sample(preset))
    fit, classes = finish(LogisticLearner(weight)(board)).rival, len(board.classes)
    # With two classes, scikit-learn penalises one row of slopes where softmax has two halves.
    c = (2 if classes == 2 else 1) / logistic.PENALTY
    reference = LogisticRegression(
        C=c, class_weight=None if weight == "equal" else weight, tol=1e-10, max_iter=5000
    ).fit(fit.scaling(board.points), board.labels)
    expected = reference.predict_proba(fit.scaling(PLACES))
    assert np.exp(log_softmax(fit.scores(PLACES))) == pytest.approx(expected, abs=1e-3)
    assert fit.stored == 3 * (classes - 1)


def test_backpropagation_is_the_slope_of_the_loss():
    random = np.random.default_rng(0)
    layers = [random.normal(size=shape) for shape in ((3, 4), (5, 4), (5, 3))]
    inputs, worth = random.normal(size=(9, 2)), random.random(9)
    wanted = np.eye(3)[np.arange(9) % 3]

    def loss(layers):
        signal = inputs
        for layer in layers:
            scores = np.column_stack([signal, np.ones(9)]) @ layer
            signal = np.tanh(scores)
        misses = np.log(np.exp(scores).sum(axis=1)) - (scores * wanted).sum(axis=1)
        return np.mean(worth * misses) + 0.1 / 2 * sum((layer[:-1] ** 2).sum() for layer in layers)

    nudges = [1e-7 * random.normal(size=layer.shape) for layer in layers]
    slopes = network.gradient(layers, inputs, wanted, worth, 0.1)
    change = loss([layer + nudge for layer, nudge in zip(layers, nudges, strict=True)]) - loss(
        layers
    )
    expected = sum((slope * nudge).sum() for slope, nudge in zip(slopes, nudges, strict=True))
    assert change == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("preset", ["checkerboard", "pinwheel"])
def test_the_network_does_as_well_as_scikit_learns_of_the_same_shape(preset):
    board, (points, labels) = make_board(Sample(preset)), unseen_points(preset)
    fit = finish(NetworkLearner("equal", 1)(board))
    scaling = fit.rival.scaling
    reference = MLPClassifier(
        network.HIDDEN, "tanh", solver="lbfgs", alpha=0.3, max_iter=500, random_state=0
    )
    with warnings.catch_warnings(action="ignore"):
        reference.fit(scaling(board.points), board.labels)
    accuracy = np.mean(fit.predict(points) == labels)
    assert accuracy > max(0.92, reference.score(scaling(points), labels) - 0.02)


def test_the_network_does_not_learn_noise_by_heart():
    fit = finish(NetworkLearner("equal", 1)(make_board(Sample("moons", 200, noise=0.1, seed=2))))
    points, labels = unseen_points("moons")
    assert np.mean(fit.predict(points) == labels) > 0.95


def test_a_seed_settles_the_network():
    board = make_board(Sample(count=60))
    one, same, other = (
        finish(NetworkLearner("equal", seed)(board)).predict(PLACES) for seed in (1, 1, 2)
    )
    assert np.array_equal(one, same) and np.mean(one != other) > 0.02


@pytest.mark.parametrize("learner", LEARNERS)
def test_a_rivals_map_is_its_answers_despite_a_stray_and_an_empty_class(learner):
    clouds = make_board(Sample("three", 90))
    points = np.vstack([clouds.points, (3e6, -2e6)])
    board = Board(points, np.array([0, 2, 5])[[*clouds.labels, 1]], classes=COLOUR_NAMES[:6])
    fit, (xs, ys) = finish(learner(board)), field_axes(40, 30)
    painted = winners({pair: field > 0 for pair, field in fit.field(xs, ys)})
    assert np.array_equal(painted.T.ravel(), fit.predict(grid_points(xs, ys)))
    assert np.mean(fit.predict(points) == board.labels) > 0.9


@pytest.mark.parametrize("learner", LEARNERS)
def test_a_rival_takes_points_that_all_coincide(learner):
    fit = finish(learner(Board(np.full((3, 2), 50.0), np.array([0, 1, 1]))))
    assert set(fit.predict(np.full((30_000, 2), 50.0))) == {1}


def test_the_svm_stores_its_support_vectors_or_its_formula():
    board = make_board(Sample("overlap"))
    gaussian, line, cubic = (
        numbers_stored(finish(Problem(board, Settings(kernel_name=name)).fit()))
        for name in ("gaussian", "linear", "polynomial")
    )
    support = SVC(C=10, gamma=1 / 1500).fit(board.points, board.labels).support_
    assert gaussian == pytest.approx(3 * len(support) + 1, abs=6) and (line, cubic) == (3, 10)
