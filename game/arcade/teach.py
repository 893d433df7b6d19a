"""TEACH and THIN: make the learned map match a target, with as few points as possible."""

from collections import Counter
from dataclasses import replace

import numpy as np

from game.arcade.learning import Trial, learned_grid
from game.arcade.levels import TeachLevel, ThinLevel
from game.arcade.shapes import COLOURS, JUDGING_GRID
from game.sandbox.board import Board
from game.sandbox.problem import Problem
from game.svm.types import Ints, Mask


def overlap(learned: Ints, target: Ints) -> float:
    """The worst colour's intersection over union, so a field of one colour scores nothing."""
    count = len(COLOURS)
    cells = np.bincount((count * learned + target).ravel(), minlength=count**2).reshape(count, -1)
    both = cells.diagonal()
    either = cells.sum(axis=0) + cells.sum(axis=1) - both
    return float((both[either > 0] / either[either > 0]).min())


def whole_percent(share: float) -> int:
    """Rounded down, so that a meter never shows a goal that is not met."""
    return int(share * 100 + 1e-9)


class Teach(Trial):
    """One position. `layout` is the player's own points and settings."""

    def __init__(self, level: TeachLevel, layout: Problem) -> None:
        self.level, self.layout = level, layout
        self.match = 0.0
        self.pins_held: Mask = np.zeros(len(level.pins), np.bool_)
        board, locked = layout.board, Board() if isinstance(level, ThinLevel) else level.given
        points = np.concatenate([locked.points, board.points])
        labels = np.concatenate([locked.labels, board.labels])
        whole = Board(points, labels, classes=COLOURS[: level.colours])
        super().__init__(replace(layout, board=whole))

    @staticmethod
    def opening(level: TeachLevel) -> Problem:
        return Problem(level.given if isinstance(level, ThinLevel) else Board(), level.start)

    @property
    def legal(self) -> bool:
        """Whether play could have led here."""
        level, board = self.level, self.layout.board
        if isinstance(level, ThinLevel):
            fair = _tally(board) <= _tally(level.given)
        else:
            fair = len(board) <= level.limits[0] and board.labels.max(initial=0) < level.colours
        return bool(fair) and level.allows(self.layout.settings)

    @property
    def count(self) -> int:
        return len(self.layout.board)

    @property
    def met(self) -> bool:
        return self.match >= self.level.goal and bool(self.pins_held.all())

    @property
    def stars(self) -> int:
        return sum(self.count <= limit for limit in self.level.limits) if self.met else 0

    @property
    def medal(self) -> bool:
        return self.met and self.level.best is not None and self.count <= self.level.best

    def _judge(self) -> None:
        level = self.level
        if self.fit:
            self.match = overlap(learned_grid(self.fit, *JUDGING_GRID), level.target.judging_grid)
        if self.fit and level.pins:
            pins = np.array(level.pins)
            self.pins_held = self.fit.predict(pins) == level.target.labels_at(pins)


def _tally(board: Board) -> Counter[tuple[float, ...]]:
    return Counter(map(tuple, np.column_stack([board.points.round(4), board.labels]).tolist()))
