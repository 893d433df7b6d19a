"""The rivals as learners of a board, and how much each learner must store."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from game.jobs.work import Work
from game.rivals.common import Rival
from game.rivals.logistic import fit_logistic
from game.rivals.neighbours import Neighbours
from game.rivals.network import train_network
from game.sandbox.board import Board, grid_points
from game.sandbox.learner import Pair
from game.sandbox.problem import Fit
from game.svm.types import Floats, Ints

K_LADDER = (1, 3, 5, 9, 15, 25, 51)
BAND = 1000  # points between pauses
TIE = 1e-6  # a tie goes to the first class, and a field of exactly zero would mean no answer


@dataclass(frozen=True, eq=False)
class RivalFit:
    rival: Rival
    labels: list[int]  # the board's label for each of the rival's classes

    def predict(self, points: Floats) -> Ints:
        return np.asarray(np.take(self.labels, self.rival.scores(points).argmax(axis=1)))

    def answering(self, points: Floats) -> Work[Ints]:
        """A band of the field at a time."""
        answers = np.empty(len(points), np.intp)
        bands = np.array_split(np.argsort(points[:, 0]), 1 + len(points) // BAND)
        for done, band in enumerate(bands, 1):
            answers[band] = self.predict(points[band])
            yield done / len(bands)
        return answers

    def field(self, xs: Floats, ys: Floats) -> Iterator[tuple[Pair, Floats]]:
        scores = self.rival.scores(grid_points(xs, ys)).reshape(len(xs), len(ys), -1)
        grids = dict(zip(self.labels, np.ascontiguousarray(scores.T, np.float32), strict=True))
        for first, second in combinations(self.labels, 2):
            yield (first, second), grids[second] - grids[first] - TIE


@dataclass(frozen=True)
class NeighbourLearner:
    class_weight: str
    k: int

    def __call__(self, board: Board) -> Work[RivalFit]:
        yield 0.0  # it learns nothing: it keeps the points
        return RivalFit(Neighbours(*_lesson(board, self.class_weight), self.k), board.present)


@dataclass(frozen=True)
class LogisticLearner:
    class_weight: str

    def __call__(self, board: Board) -> Work[RivalFit]:
        logistic = yield from fit_logistic(*_lesson(board, self.class_weight))
        return RivalFit(logistic, board.present)


@dataclass(frozen=True)
class NetworkLearner:
    class_weight: str
    seed: int

    def __call__(self, board: Board) -> Work[RivalFit]:
        return (yield from self.history(board))[-1][1]

    def history(self, board: Board) -> Work[list[tuple[int, RivalFit]]]:
        """The network after more and more steps of training."""
        networks = yield from train_network(*_lesson(board, self.class_weight), self.seed)
        return [(network.steps, RivalFit(network, board.present)) for network in networks]


RivalLearner = NeighbourLearner | LogisticLearner | NetworkLearner


def numbers_stored(fit: Fit) -> int:
    """The support vectors with their weights or, if that is shorter, a polynomial's terms."""
    machines = fit.machines.values()
    by_points = 2 * len(fit.model.support) + sum(len(each.support) + 1 for each in machines)
    if (degree := fit.problem.settings.degree_of_f) is None:
        return by_points
    return min(by_points, len(machines) * (degree + 1) * (degree + 2) // 2)


def _lesson(board: Board, class_weight: str) -> tuple[Floats, Ints, Floats]:
    """The points, labels without gaps, and the weight that the SVM gives each class."""
    counts = board.counts[board.present]
    weights = counts.mean() / counts if class_weight == "balanced" else np.ones(len(counts))
    return board.points, np.searchsorted(board.present, board.labels), weights
