"""Other boards that might have come up instead of this one."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from game.sandbox.board import Board
from game.sandbox.presets import make_board
from game.sandbox.problem import Problem

SAMPLES = 12


def resamples(problem: Problem) -> Iterator[Board]:
    """Fresh samples of a preset; otherwise bootstrap samples, class by class."""
    random = np.random.default_rng(0)
    board, strata = problem.board, problem.task.strata(problem.board)
    classes = [np.flatnonzero(strata == stratum) for stratum in np.unique(strata)]
    for index in range(SAMPLES):
        if board.sample:
            fresh = make_board(replace(board.sample, seed=board.sample.seed + 1 + index))
            if problem.task.learnable(fresh):
                yield fresh
        else:
            yield board.keeping(np.concatenate([random.choice(c, len(c)) for c in classes]))
