"""What any learner offers, the SVM or a rival. Scores, folds and maps are written against it."""

from collections.abc import Iterator
from typing import Protocol

from game.jobs.work import Work
from game.sandbox.board import Board
from game.sandbox.tasks import Answers
from game.svm.types import Floats

Pair = tuple[int, int]  # two labels, the lower first


class Predictor(Protocol):
    def predict(self, points: Floats) -> Answers: ...

    def answering(self, points: Floats) -> Work[Answers]:
        """As `predict`, but pausing if that is slow."""

    def field(self, xs: Floats, ys: Floats) -> Iterator[tuple[Pair, Floats]]:
        """For each pair of classes a [y, x] grid, positive where it votes for the second."""


class Learner(Protocol):
    def __call__(self, board: Board, /) -> Work[Predictor]:
        """Fit the board."""
