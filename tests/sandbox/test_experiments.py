"""Each experiment's numbers, against an independent computation."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.svm import SVC

from game.jobs.work import finish
from game.sandbox import history
from game.sandbox.board import Board, Sample
from game.sandbox.curve import sweep
from game.sandbox.dials import SIGMA2
from game.sandbox.presets import make_board, unseen_points
from game.sandbox.problem import Problem
from game.sandbox.replay import record
from game.sandbox.resampling import resamples
from game.sandbox.scoring import folds_of
from game.sandbox.settings import Settings

BOARD = make_board(Sample())
OWN = replace(BOARD, sample=None)


@pytest.mark.parametrize("board", [BOARD, OWN], ids=["truth", "cross-validated"])
def test_the_curve_matches_scikit_learn(board):
    readings = finish(sweep(Problem(board, Settings()), SIGMA2, [100, 1500, 20_000]))
    assert [reading.value for reading in readings] == [100, 1500, 20_000]
    for reading in readings:
        svc = SVC(C=10, gamma=1 / reading.value).fit(board.points, board.labels)
        folds = PredefinedSplit(folds_of(Problem(board, Settings())))
        unseen = cross_val_score(svc, board.points, board.labels, cv=folds).mean()
        unseen = svc.score(*unseen_points("checkerboard")) if board.sample else unseen
        expected = (svc.score(board.points, board.labels), unseen, len(svc.support_) / 350)
        assert (reading.seen, reading.unseen, reading.support_share) == pytest.approx(
            expected, abs=0.012
        )


def test_the_replay_is_pair_steps_climbing_to_the_optimum():
    replay = finish(record(Problem(BOARD, Settings())))
    kernel = rbf_kernel(BOARD.points, gamma=1 / 1500)
    for step in (1, 2, 57, len(replay)):
        before, now = replay.at(step - 1).model, replay.at(step)
        assert set(np.flatnonzero(before.alpha != now.model.alpha)) == set(now.pair)
        weights = now.model.alpha * (2 * BOARD.labels - 1)
        objective = now.model.alpha.sum() - weights @ kernel @ weights / 2
        assert before.objective < now.model.objective == pytest.approx(objective)
    end = replay.at(len(replay))
    assert replay.at(0).offenders.all() and not end.offenders.any()
    svc = SVC(C=10, gamma=1 / 1500).fit(BOARD.points, BOARD.labels)
    assert end.model.fitted == pytest.approx(svc.decision_function(BOARD.points), abs=0.01)


def test_resamples_are_fresh_for_a_preset_and_bootstrapped_otherwise():
    known = set(BOARD.points[:, 0])
    assert [
        known.isdisjoint(board.points[:, 0]) for board in resamples(Problem(BOARD, Settings()))
    ] == [True] * 12
    for board in resamples(Problem(OWN, Settings())):
        assert set(board.points[:, 0]) < known
        assert sorted(board.labels) == sorted(OWN.labels)


def test_history_forgets_its_oldest_steps_past_the_limit(monkeypatch):
    monkeypatch.setattr(history, "MAX_REMEMBERED_POINTS", 2000)
    steps = history.History(Problem(Board(), Settings()))
    for seed in range(10):
        steps.do(Problem(make_board(Sample(count=400, seed=seed)), Settings()))
    while steps.undo():
        pass
    assert steps.present.board.sample.seed == 5
