"""Logistic regression: a flat score for each class, fitted by Newton's method."""

from dataclasses import dataclass

import numpy as np

from game.jobs.work import Work
from game.rivals.common import Scaling, log_softmax
from game.svm.types import Floats, Ints

PENALTY = 0.01  # on the squared slopes: just enough to keep them finite when a line parts all
MOST_STEPS = 60
BLOCK = 4000  # points between pauses


@dataclass(frozen=True, eq=False)
class Logistic:
    scaling: Scaling
    weights: Floats  # two slopes and an offset, for each class

    @property
    def stored(self) -> int:
        """Only differences between scores matter, so one class needs no numbers."""
        return self.weights.size - 3

    def scores(self, points: Floats) -> Floats:
        return np.asarray(self.scaling(points) @ self.weights[:, :2].T + self.weights[:, 2])


def fit_logistic(points: Floats, labels: Ints, class_weights: Floats) -> Work[Logistic]:
    scaling, wanted = Scaling.of(points), np.eye(len(class_weights))[labels]
    inputs = np.column_stack([scaling(points), np.ones(len(points))])
    weights = yield from fit_softmax(inputs, wanted, class_weights[labels], PENALTY)
    return Logistic(scaling, weights)


def fit_softmax(inputs: Floats, wanted: Floats, worth: Floats, penalty: float) -> Work[Floats]:
    """The weights, a row a class, whose probabilities are nearest `wanted` by cross-entropy.

    The last column of `inputs` is all ones, and its weights go unpenalised.
    """
    classes, width = wanted.shape[1], inputs.shape[1]
    penalties = np.tile([penalty] * (width - 1) + [0.0], (classes, 1))

    def judge(weights: Floats) -> tuple[float, Floats]:
        logs = log_softmax(inputs @ weights.T)
        loss = (penalties * weights**2).sum() / 2 - (worth @ (wanted * logs)).sum()
        return float(loss), np.exp(logs)

    weights = np.zeros((classes, width))
    loss, chances = judge(weights)
    for done in range(MOST_STEPS):
        slope = ((chances - wanted).T * worth) @ inputs + penalties * weights
        curvature = np.diag(penalties.ravel() + 1e-9)
        for start in range(0, len(inputs), BLOCK):
            block = slice(start, start + BLOCK)
            curvature += _curvature(inputs[block], chances[block], worth[block])
            yield done / MOST_STEPS
        step = np.linalg.lstsq(curvature, slope.ravel(), rcond=None)[0].reshape(weights.shape)
        if (slope * step).sum() < 1e-9 * (1 + loss):
            break
        while (trial := judge(weights - step))[0] > loss:
            step /= 2
            yield done / MOST_STEPS
        weights, (loss, chances) = weights - step, trial
    return weights


def _curvature(inputs: Floats, chances: Floats, worth: Floats) -> Floats:
    """The loss's second derivatives: Σ worth · (diag(p) − ppᵀ) ⊗ xxᵀ."""
    classes, width = chances.shape[1], inputs.shape[1]
    spread = (chances[:, :, None] * inputs[:, None]).reshape(len(inputs), -1)
    weighted = spread.T * worth
    same_class = np.kron(np.eye(classes), np.ones((width, width)))
    return np.asarray(same_class * np.tile(weighted @ inputs, classes) - weighted @ spread)
