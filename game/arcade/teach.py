"""TEACH: make the learned region match a shape, with as few points as possible."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from game.arcade.learning import learn
from game.arcade.levels import TeachLevel
from game.arcade.shapes import JUDGING_GRID
from game.sandbox.board import Board, Spot, field_axes
from game.sandbox.settings import Settings
from game.svm import Model
from game.svm.types import Mask


def overlap(learned: Mask, target: Mask) -> float:
    """The worse colour's intersection over union, so a field of one colour scores nothing."""
    return min(
        np.count_nonzero(mine & wanted) / np.count_nonzero(mine | wanted)
        for mine, wanted in ((learned, target), (~learned, ~target))
    )


@dataclass(frozen=True, eq=False)
class Teach:
    """One position in a round. A move makes a new one."""

    level: TeachLevel
    settings: Settings
    board: Board = field(default_factory=Board)

    @classmethod
    def begin(cls, level: TeachLevel) -> "Teach":
        return cls(level, level.start)

    @property
    def full(self) -> bool:
        return len(self.board) >= self.level.most_points

    def placing(self, spot: Spot, label: int) -> "Teach":
        return self if self.full else self.with_board(self.board.adding(np.array([spot]), label))

    def removing(self, index: int) -> "Teach":
        return self.with_board(self.board.keeping(np.arange(len(self.board)) != index))

    def with_board(self, board: Board) -> "Teach":
        return replace(self, board=board)

    def with_sigma2(self, sigma2: float) -> "Teach":
        return replace(self, settings=replace(self.settings, sigma2=sigma2))

    @cached_property
    def model(self) -> Model | None:
        return learn(self.board, self.settings)

    @cached_property
    def match(self) -> float:
        if self.model is None:
            return 0.0
        learned = self.model.decision_grid(*field_axes(*JUDGING_GRID)) > 0
        return overlap(learned, self.level.target.judging_grid)

    @property
    def stars(self) -> int:
        if self.match < self.level.goal:
            return 0
        used = len(self.board)
        return 1 + (used <= self.level.two_star_points) + (used <= self.level.par)
