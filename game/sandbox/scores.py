"""How well a model did, task by task. Scores of several folds add up to one."""

import math
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from game.language import _
from game.numerals import number, percent
from game.sandbox.board import Board
from game.svm.types import Floats, Ints, Mask


@dataclass(frozen=True, eq=False)
class Score:
    sums: NDArray[Any]
    board: Board  # the whole board that was learned, for its units and its balance of classes

    def __add__(self, other: Self) -> Self:
        return replace(self, sums=self.sums + other.sums)

    @property
    def merit(self) -> float:
        """What to choose a model by: 1 is perfect."""
        raise NotImplementedError

    @property
    def merit_name(self) -> str:
        raise NotImplementedError

    @property
    def merit_text(self) -> str:
        """The figure that a choice by merit is shown with."""
        return self.text

    @property
    def gives_up(self) -> bool:
        """Whether it never predicts one of the classes."""
        return False

    @property
    def text(self) -> str:
        """The one figure to show."""
        return percent(self.merit)


class Tally(Score):
    """Classification. `sums` is the confusion matrix, with a row for each true class."""

    @classmethod
    def of(cls, labels: Ints, predicted: Ints, board: Board) -> Self:
        size = len(board.classes)
        counts = np.bincount(labels * size + predicted, minlength=size * size)
        return cls(counts.reshape(size, size), board)

    @property
    def accuracy(self) -> float:
        return float(self.sums.trace() / self.sums.sum())

    @property
    def recalls(self) -> Floats:
        """The share of each class that was found; NaN for one with no points."""
        return _shares(self.sums.diagonal(), self.sums.sum(axis=1))

    @property
    def precisions(self) -> Floats:
        """The share of each class's predictions that was right; NaN for one with none."""
        return _shares(self.sums.diagonal(), self.sums.sum(axis=0))

    @property
    def mean_recall(self) -> float:
        return float(np.nanmean(self.recalls))

    @property
    def never_predicted(self) -> list[int]:
        missed = self.sums.any(axis=1) & ~self.sums.any(axis=0)
        return [int(label) for label in np.flatnonzero(missed)]

    @property
    def merit(self) -> float:
        return self.mean_recall if self.board.uneven else self.accuracy

    @property
    def merit_name(self) -> str:
        return _("mean recall") if self.board.uneven else _("right")

    @property
    def gives_up(self) -> bool:
        return bool(self.never_predicted)


class Coverage(Score):
    """Novelty. With no labels, a good region holds many of the points and little of the field."""

    @classmethod
    def of(cls, outside: Mask, area: float, board: Board) -> Self:
        return cls(np.array([len(outside), outside.sum(), area * len(outside)]), board)

    @property
    def outside(self) -> float:
        """The share of the points that count as novel."""
        return float(self.sums[1] / self.sums[0])

    @property
    def area(self) -> float:
        """The share of the field that counts as normal."""
        return float(self.sums[2] / self.sums[0])

    @property
    def merit(self) -> float:
        return 1 - (self.outside + self.area) / 2

    @property
    def merit_name(self) -> str:
        return _("snugness")

    @property
    def merit_text(self) -> str:
        return percent(self.merit)

    @property
    def text(self) -> str:
        return percent(self.outside)


class Misfit(Score):
    """Regression."""

    @classmethod
    def of(cls, ys: Floats, predicted: Floats, board: Board) -> Self:
        """Both are in dots."""
        misses = ys - predicted
        return cls(np.array([len(ys), misses @ misses, ys.sum(), ys @ ys]), board)

    @property
    def rmse(self) -> float:
        """The root of the mean squared error, in the board's own units."""
        return math.sqrt(self.sums[1] / self.sums[0]) / self.board.axes.scale[1]

    @property
    def merit(self) -> float:
        """R²: the share of y's variance that the curve explains."""
        count, missed, total, squares = self.sums.tolist()
        return float(1 - missed / max(squares - total**2 / count, 1e-6 * count))

    @property
    def merit_name(self) -> str:
        return "R²"

    @property
    def text(self) -> str:
        return number(self.rmse)


def _shares(parts: Ints, wholes: Ints) -> Floats:
    return np.asarray(np.divide(parts, wholes, out=np.full(len(parts), np.nan), where=wholes > 0))
