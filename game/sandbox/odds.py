"""What two classes' values of f say beyond their sign: the ROC curve, and Platt's sigmoid."""

from dataclasses import dataclass

import numpy as np

from game.jobs.work import Work
from game.rivals.logistic import fit_softmax
from game.svm.types import Floats, Mask


@dataclass(frozen=True, eq=False)
class Roc:
    """A point is called positive where its f is above a threshold."""

    thresholds: Floats  # rising, from below every f to the highest
    false_alarms: Floats  # at each, the share of the negatives that are called positive
    found: Floats  # and the share of the positives that are

    @staticmethod
    def of(values: Floats, positive: Mask) -> "Roc":
        thresholds = np.unique(np.append(values, values.min() - 0.01))
        negatives, positives = (
            1 - np.searchsorted(np.sort(values[side]), thresholds, "right") / side.sum()
            for side in (~positive, positive)
        )
        return Roc(thresholds, negatives, positives)

    @property
    def area(self) -> float:
        """The chance that a positive has a higher f than a negative."""
        return float(-np.diff(self.false_alarms) @ (self.found[1:] + self.found[:-1]) / 2)

    def at(self, threshold: float) -> tuple[float, float]:
        """The false alarms and the share found."""
        index = max(0, int(np.searchsorted(self.thresholds, threshold, "right")) - 1)
        return float(self.false_alarms[index]), float(self.found[index])

    def nearest(self, false_alarms: float, found: float) -> float:
        """A threshold for the place on the curve that is nearest this one."""
        index = int(np.hypot(self.false_alarms - false_alarms, self.found - found).argmin())
        return float(self.thresholds[index : index + 2].mean())


@dataclass(frozen=True)
class Sigmoid:
    slope: float
    offset: float

    def __call__(self, values: Floats) -> Floats:
        """The probability of the positive class at each f."""
        return np.asarray(0.5 + 0.5 * np.tanh((self.slope * values + self.offset) / 2))


def fit_sigmoid(values: Floats, positive: Mask) -> Work[Sigmoid]:
    """Platt's method. The values must be of points that the model was not shown.

    It aims just short of 0 and 1, so that few points cannot give certainty.
    """
    aims = np.where(positive, 1 - 1 / (positive.sum() + 2), 1 / ((~positive).sum() + 2))
    unit = float(np.median(np.abs(values))) or 1.0
    inputs = np.column_stack([values / unit, np.ones(len(values))])
    weights = yield from fit_softmax(inputs, np.column_stack([1 - aims, aims]), inputs[:, 1], 0.0)
    slope, offset = (weights[1] - weights[0]).tolist()
    return Sigmoid(slope / unit, offset)


def shares_by_value(values: Floats, positive: Mask, groups: int) -> list[tuple[float, float]]:
    """For equal groups of points in order of f: the middle f, and the share that is positive."""
    parts = np.array_split(np.argsort(values), min(groups, len(values)))
    return [(float(np.median(values[part])), float(positive[part].mean())) for part in parts]
