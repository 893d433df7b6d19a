"""k nearest neighbours: the k points nearest a place vote on its class."""

from dataclasses import dataclass

import numpy as np

from game.svm.gaussian_sums import squared_distances
from game.svm.types import Floats, Ints

BRUTE_FORCE = 40_000  # this many distances are quicker to measure than to avoid


@dataclass(frozen=True, eq=False)
class Neighbours:
    points: Floats
    labels: Ints
    class_weights: Floats  # what a vote for each class is worth
    k: int

    @property
    def stored(self) -> int:
        return self.points.size + self.labels.size

    def scores(self, places: Floats, /) -> Floats:
        """The votes. It halves the places into boxes, until few points can be near any in a box."""
        k, ballots = min(self.k, len(self.points)), np.diag(self.class_weights)
        votes = np.empty((len(places), len(ballots)))
        boxes = [(np.arange(len(places)), self.points, self.labels)] if len(places) else []
        columns = places.T.copy()
        while boxes:
            asked, points, labels = boxes.pop()
            box = columns.take(asked, axis=1)
            low, high = box.min(axis=1), box.max(axis=1)
            middle, diagonal = (low + high) / 2, np.hypot(*(high - low))
            distances = np.sqrt(np.square(points - middle) @ np.ones(2))
            near = distances <= np.partition(distances, k - 1)[k - 1] + diagonal
            points, labels = points[near], labels[near]
            first = box[np.argmax(high - low)] < middle[np.argmax(high - low)]
            if labels.min() == labels.max():
                votes[asked] = k * ballots[labels[0]]
            elif len(asked) * len(points) > BRUTE_FORCE and first.any():
                boxes += [(asked[first], points, labels), (asked[~first], points, labels)]
            else:  # a box that cannot be halved is one place, however often it was asked about
                squares = squared_distances(box.T if first.any() else box.T[:1], points)
                votes[asked] = ballots[labels[_smallest(squares, k)]].sum(axis=0)
        return votes


def _smallest(rows: Floats, k: int) -> Ints:
    """Where each row's k smallest values are, with shape (k, rows)."""
    return rows.argmin(axis=1)[None] if k == 1 else rows.argpartition(k - 1, axis=1)[:, :k].T
