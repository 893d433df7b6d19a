"""The tuning map."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn import metrics, model_selection, svm

from game.errors import InputError
from game.jobs import cores
from game.jobs.work import Partial, finish
from game.sandbox.board import CENTRE, UNIT, Board, Sample
from game.sandbox.dials import COST, DEGREES, NU, SIGMA2
from game.sandbox.presets import make_board
from game.sandbox.problem import Problem
from game.sandbox.scores import Tally
from game.sandbox.scoring import folds_of
from game.sandbox.settings import Settings
from game.sandbox.tuning import TuningMap, tune

BOARD = make_board(Sample("moons", 60, 0.1))
LINEAR = Settings(kernel_name="linear")


def held_out(estimator, problem, inputs, outputs, seed=0):
    split = model_selection.PredefinedSplit(folds_of(problem, seed))
    return model_selection.cross_val_predict(estimator, inputs, outputs, cv=split)


def test_scores_match_scikit_learn_for_three_classes():
    labels = np.where(BOARD.points[:, 0] > 250, 2, BOARD.labels)
    problem = Problem(Board(BOARD.points, labels, classes=("a", "b", "c")), Settings())
    found = finish(tune(problem, seed=3))
    assert {row.sigma2 for row in found.rows} >= set(SIGMA2.tuned)
    differences = []
    for row, column in list(np.ndindex(found.merit.shape))[::5]:
        cell = found.settings_at(row, column)
        peer = svm.SVC(C=cell.c, gamma=1 / cell.sigma2)
        right = held_out(peer, problem, BOARD.points, labels, seed=3) == labels
        differences.append(abs(found.scores[row][column].accuracy - right.mean()))
    # A point within the tolerance of the boundary may fall either way.
    assert max(differences) < 1.5 / len(BOARD) and np.mean(np.less(differences, 1e-9)) > 0.9


def test_regression_is_scored_by_the_variance_explained():
    problem = Problem(BOARD, replace(LINEAR, task="regress"))
    found, (xs, ys) = finish(tune(problem)), ((BOARD.points - CENTRE) / UNIT).T
    for c, merit in zip(found.columns[:5], found.merit[0], strict=False):
        peer = svm.SVR(kernel="linear", C=c, epsilon=10 / UNIT)
        expected = metrics.r2_score(ys, held_out(peer, problem, xs[:, None], ys))
        assert merit == pytest.approx(expected, abs=0.01)


def test_novelty_is_tuned_over_nu():
    found = finish(tune(Problem(BOARD, Settings(task="novelty"))))
    assert set(found.columns) >= set(NU.tuned) and found.progress == 1
    best = found.scores[found.best[0]][found.best[1]]
    assert best.outside < 0.3 and best.area < 0.6


def test_uneven_classes_never_choose_a_model_that_ignores_one():
    found = finish(tune(Problem(make_board(Sample("unbalanced", 100)), LINEAR)))
    assert found.scores[0][0].never_predicted and found.scores[0][0].accuracy > 0.85
    assert not found.scores[0][found.best[1]].never_predicted


def test_the_map_grows_towards_a_best_cell_on_its_edge():
    # So tight a cluster needs a larger C than the map starts with.
    board = make_board(Sample("blobs", 50))
    board = Board(CENTRE + (board.points - CENTRE) / 100, board.labels)
    board = board.keeping(np.argsort(board.labels, kind="stable")[8:])
    found = finish(tune(Problem(board, LINEAR)))
    assert found.progress == 1 and found.columns[-1] > COST.tuned[-1]
    assert set(found.columns) <= set(COST.ladder) and found.best[1] < len(found.columns) - 1


def test_a_tie_does_not_make_it_grow():
    found = finish(tune(Problem(make_board(Sample("blobs", 30)), LINEAR)))
    assert found.columns == COST.tuned and found.merit[0, 0] == found.merit.max()


def test_the_map_fills_in_and_is_the_same_on_any_number_of_cores(monkeypatch):
    problem = Problem(BOARD, Settings(kernel_name="polynomial"))
    monkeypatch.setattr(cores, "core_count", lambda: 1)
    monkeypatch.setattr("game.jobs.work.SHOW_SECONDS", 0)
    maps = [report.value for report in tune(problem) if isinstance(report, Partial)]
    assert 0 < maps[0].progress < maps[1].progress < 1
    assert tuple(row.degree for row in maps[0].rows) == DEGREES
    assert maps[0].settings_at(2, 0) == Settings(c=0.1, kernel_name="polynomial", degree=4)
    monkeypatch.setattr(cores, "core_count", lambda: 3)
    monkeypatch.setattr(cores, "ALONE_SECONDS", 0)
    done = ~np.isnan(maps[-1].merit)
    found = finish(tune(problem))
    assert np.array_equal(found.merit[done], maps[-1].merit[done])


@pytest.mark.parametrize(
    ("rows", "smoother"),
    [
        ([Settings(sigma2) for sigma2 in (30, 100, 1500, 30_000)], 2),
        ([Settings(kernel_name="polynomial", degree=degree) for degree in (2, 3, 4, 5)], 0),
    ],
)
def test_ties_go_to_the_smoother_model_inside_the_map(rows, smoother):
    poor, good = (Tally(np.array([[right, 1], [1, right]]), BOARD) for right in (1, 9))
    assert TuningMap(rows, COST.tuned[:4], [[poor, good, good, None]] * 4).best == (smoother, 1)
    assert TuningMap(rows, COST.tuned[:4], [[None] * 4] * 4).best is None


def test_a_class_too_small_to_fold_gets_a_message():
    with pytest.raises(InputError, match="at least 5 points of each class"):
        finish(tune(Problem(make_board(Sample("unbalanced", 30)), Settings())))
