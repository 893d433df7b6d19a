"""What the rivals share. Each gives every class a score, and the highest wins."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from game.svm.types import Floats


class Rival(Protocol):
    @property
    def stored(self) -> int:
        """How many numbers it needs in order to predict."""

    def scores(self, points: Floats, /) -> Floats:
        """With shape (points, classes)."""


@dataclass(frozen=True, eq=False)
class Scaling:
    """Centres the points and brings them to about ±1.5, whatever a few strays do."""

    centre: Floats
    unit: float  # the same across and up, so that shapes stay as the SVM sees them

    @staticmethod
    def of(points: Floats) -> "Scaling":
        low, high = np.quantile(points, (0.05, 0.95), axis=0)
        return Scaling((low + high) / 2, float((high - low).max()) / 3 or 1.0)

    def __call__(self, points: Floats) -> Floats:
        return np.asarray((points - self.centre) / self.unit)


def log_softmax(scores: Floats) -> Floats:
    """The logarithms of the probabilities that each row of scores stands for."""
    shifted = scores - scores.max(axis=1, keepdims=True)
    return np.asarray(shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True)))
