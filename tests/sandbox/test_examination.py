"""The sums behind Scores against scikit-learn's."""

import numpy as np
import pytest
from sklearn.calibration import CalibratedClassifierCV
from sklearn.dummy import DummyClassifier
from sklearn.metrics import confusion_matrix, roc_auc_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.svm import SVC

from game.jobs.work import finish
from game.sandbox.board import Board, Sample
from game.sandbox.examination import cross_validation, guessing, unseen_marks
from game.sandbox.odds import Roc, fit_sigmoid
from game.sandbox.presets import PRESETS, make_board, unseen_points
from game.sandbox.problem import Problem
from game.sandbox.scoring import can_fold, fold_scores, folds_of
from game.sandbox.settings import Settings
from game.svm.validation import stratified_folds


def test_the_roc_curve_counts_ties_as_scikit_learn_does():
    random = np.random.default_rng(0)
    positive = random.random(300) < 0.3
    values = np.round(random.normal(size=300) + positive, 1)
    roc = Roc.of(values, positive)
    assert roc.area == pytest.approx(roc_auc_score(positive, values))
    for threshold in (-99, -0.5, 0, 0.25, 99):
        called = values > threshold
        place = (called[~positive].mean(), called[positive].mean())
        assert roc.at(threshold) == pytest.approx(place)
        assert roc.at(roc.nearest(*place)) == pytest.approx(place)


def test_platts_sigmoid_is_fitted_to_held_out_values():
    """At this σ² its own points are all right, and a sigmoid fitted to them is far too sure."""
    board = make_board(Sample("overlap", 200))
    problem = Problem(board, Settings(sigma2=100))
    fit = finish(problem.fit())
    folds, split = finish(cross_validation(fit)), PredefinedSplit(folds_of(problem))
    svc = SVC(C=10, gamma=1 / 100)
    reference = CalibratedClassifierCV(svc, cv=split, ensemble=False).fit(
        board.points, board.labels
    )
    places = unseen_points("overlap")[0][:500]
    chances = folds.sigmoid(fit.model.decision(places))
    assert chances == pytest.approx(reference.predict_proba(places)[:, 1], abs=0.003)
    held = cross_val_predict(svc, board.points, board.labels, cv=split, method="decision_function")
    assert folds.marks.roc.area == pytest.approx(roc_auc_score(board.labels, held), abs=0.003)
    assert np.array_equal(folds.marks.score.sums, confusion_matrix(board.labels, held > 0))


def test_a_sigmoid_of_values_that_say_nothing_gives_the_share_of_each_class():
    sigmoid = finish(fit_sigmoid(np.zeros(400), np.arange(400) < 100))
    assert sigmoid(np.zeros(1)) == pytest.approx(0.25, abs=0.005)


@pytest.mark.parametrize("preset", ["pinwheel", "strays", "sine"])
def test_the_folds_are_those_that_every_score_uses(preset):
    problem = Problem(make_board(Sample(preset, 103)), Settings(task=PRESETS[preset].task))
    fit, numbers = finish(problem.fit()), folds_of(problem)
    scores = finish(fold_scores(problem, fit.refit, numbers))
    for number, fold in enumerate(finish(cross_validation(fit)).folds):
        assert np.array_equal(
            fold.fit.problem.board.points, problem.board.points[numbers != number]
        )
        assert fold.score.sums == pytest.approx(scores[number].sums)


@pytest.mark.parametrize("task", ["classify", "regress"])
@pytest.mark.parametrize("counts", [(2, 0, 2), (4, 0, 9), (5, 0, 5)])
def test_can_fold_agrees_with_folding(task, counts):
    board = Board(np.zeros((sum(counts), 2)), np.repeat(range(3), counts), classes=tuple("abc"))
    problem = Problem(board, Settings(task=task))
    assert can_fold(problem) == (folds_of(problem) is not None)
    if not can_fold(problem):
        with pytest.raises(ValueError, match="at least 5 points"):
            stratified_folds(problem.task.strata(board))


def test_the_guess_is_the_commonest_class_of_the_points_learned_from():
    board = make_board(Sample("unbalanced"))
    marks = finish(unseen_marks(finish(Problem(board, Settings()).fit()), "unbalanced"))
    dummy = DummyClassifier().fit(board.points, board.labels)
    commonest, guess = guessing(marks.score)
    assert (commonest, guess.accuracy) == (0, dummy.score(*unseen_points("unbalanced")))
