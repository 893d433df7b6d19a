"""Other boards that might have come up instead of this one."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from game.sandbox.board import BLUE, RED, Board
from game.sandbox.presets import make_board

SAMPLES = 12


def resamples(board: Board) -> Iterator[Board]:
    """Fresh samples of a preset; otherwise bootstrap samples, class by class."""
    random = np.random.default_rng(0)
    classes = [np.flatnonzero(board.labels == label) for label in (RED, BLUE)]
    for index in range(SAMPLES):
        if board.sample:
            fresh = make_board(replace(board.sample, seed=board.sample.seed + 1 + index))
            if fresh.learnable:
                yield fresh
        else:
            yield board.keeping(np.concatenate([random.choice(c, len(c)) for c in classes]))
