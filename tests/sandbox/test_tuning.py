"""The tuning map."""

import numpy as np
import pytest
from sklearn import model_selection, svm  # type: ignore[import-untyped]

from game.errors import InputError
from game.jobs.work import finish
from game.sandbox.board import Sample
from game.sandbox.dials import C_LADDER, DEGREES, SIGMA2_LADDER
from game.sandbox.presets import make_board
from game.sandbox.settings import Settings
from game.sandbox.tuning import CS, SIGMA2S, TuningMap, tune
from game.svm.validation import stratified_folds

BOARD = make_board(Sample("moons", 60, 0.1))


def test_the_axes_are_rungs_of_the_ladders() -> None:
    assert (len(SIGMA2S), len(CS)) == (13, 9)
    assert {30, 100, 1500, 30_000} <= set(SIGMA2S) <= set(SIGMA2_LADDER)
    assert {0.1, 10, 1000} <= set(CS) <= set(C_LADDER)


def test_scores_match_a_grid_search() -> None:
    search = model_selection.GridSearchCV(
        svm.SVC(),
        {"C": CS, "gamma": [1 / sigma2 for sigma2 in SIGMA2S[::3]]},
        cv=model_selection.PredefinedSplit(stratified_folds(BOARD.labels, seed=3)),
    ).fit(BOARD.points, BOARD.labels)
    expected = search.cv_results_["mean_test_score"].reshape(len(CS), -1).T
    differences = np.abs(finish(tune(BOARD, Settings(), seed=3)).accuracy[::3] - expected)
    # A point within the tolerance of the boundary may fall either way.
    assert differences.max() < 1.5 / len(BOARD) and np.mean(differences < 1e-9) > 0.9


def test_the_map_fills_in_a_cell_at_a_time() -> None:
    reports = list(tune(BOARD, Settings(kernel_name="linear")))
    maps = [report for report in reports if isinstance(report, TuningMap)]
    progress = [report for report in reports if isinstance(report, float)]
    assert [found.progress for found in maps] == pytest.approx(np.arange(1, 10) / 9)
    assert progress == sorted(progress) and progress[-1] == 1
    assert maps[0].best == (0, 0) and maps[0].accuracy.shape == (1, 9)


def test_a_polynomial_has_a_row_for_each_degree() -> None:
    work = tune(BOARD, Settings(kernel_name="polynomial"))
    first = next(report for report in work if isinstance(report, TuningMap))
    assert tuple(row.degree for row in first.rows) == DEGREES
    assert first.settings_at(2, 0) == Settings(c=0.1, kernel_name="polynomial", degree=4)


@pytest.mark.parametrize(
    ("rows", "smoother"),
    [
        ((Settings(30), Settings(1500)), 1),
        (tuple(Settings(kernel_name="polynomial", degree=degree) for degree in (2, 5)), 0),
    ],
)
def test_ties_go_to_the_smoother_model(rows: tuple[Settings, ...], smoother: int) -> None:
    accuracy = np.array([[0.5, 0.9, 0.9, np.nan]] * 2)
    assert TuningMap(rows, CS[:4], accuracy).best == (smoother, 1)
    assert TuningMap(rows, CS[:4], accuracy * np.nan).best is None


def test_a_class_too_small_to_fold_gets_a_message() -> None:
    with pytest.raises(InputError, match="at least 5 points of each class"):
        finish(tune(make_board(Sample("unbalanced", 30)), Settings()))
