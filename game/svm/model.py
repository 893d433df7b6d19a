"""A learned SVM: f(x) = Σᵢ αᵢ·yᵢ·K(xᵢ, x) + bias."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from game.svm.kernels import Kernel
from game.svm.types import Floats, Ints


def as_points(points: ArrayLike) -> Floats:
    """A private (n, 2) copy of finite coordinates."""
    array = np.array(points, dtype=np.float64, order="C")
    if array.size == 0:
        return array.reshape(0, 2)
    if array.ndim != 2 or array.shape[1] != 2:
        raise ValueError(f"points must have shape (n, 2), not {array.shape}")
    if not np.isfinite(array).all():
        raise ValueError("points must be finite: found NaN or infinity")
    return array


def as_labels(labels: ArrayLike, count: int) -> Floats:
    """A private copy of `count` labels, all ±1, with both classes among them."""
    array = np.array(labels, dtype=np.float64)
    if array.shape != (count,):
        raise ValueError(f"{count} points need {count} labels, not an array of shape {array.shape}")
    if count == 0:
        raise ValueError("there are no points to learn from")
    if not (np.abs(array) == 1).all():
        raise ValueError("labels must be -1 or +1")
    if abs(array.sum()) == count:
        raise ValueError("learning needs points of both classes, and there is only one")
    return array


@dataclass(frozen=True, eq=False)
class Model:
    points: Floats
    labels: Floats
    kernel: Kernel
    c: float
    alpha: Floats
    bias: float
    converged: bool
    fitted: Floats  # f at each of `points`

    @cached_property
    def support(self) -> Ints:
        """Indices of the support vectors."""
        return np.flatnonzero(self.alpha)

    @cached_property
    def weights(self) -> Floats:
        """αᵢ·yᵢ for each support vector."""
        return self.alpha[self.support] * self.labels[self.support]

    @cached_property
    def train_accuracy(self) -> float:
        return float(np.mean((self.fitted > 0) == (self.labels > 0)))

    @property
    def objective(self) -> float:
        """The dual objective, which the solver maximises."""
        pull = self.fitted[self.support] - self.bias
        return float(self.alpha.sum() - self.weights @ pull / 2)

    def decision(self, points: ArrayLike) -> Floats:
        """f at each point; positive is blue."""
        sums = self.kernel.sums_at(as_points(points))
        return sums(self.points[self.support], self.weights) + self.bias

    def accuracy(self, points: Floats, labels: Floats) -> float:
        return float(np.mean((self.decision(points) > 0) == (labels > 0)))

    def grid_factors(self, xs: ArrayLike, ys: ArrayLike) -> tuple[Floats, Floats]:
        """Two matrices with `left @ right.T + bias` equal to the decision grid."""
        across, up = np.asarray(xs, dtype=np.float64), np.asarray(ys, dtype=np.float64)
        if across.size == 0 or up.size == 0:
            return np.zeros((across.size, 1)), np.zeros((up.size, 1))
        return self.kernel.grid_factors(across, up, self.points[self.support], self.weights)

    def decision_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        """f at every (x, y), with shape (len(xs), len(ys))."""
        left, right = self.grid_factors(xs, ys)
        # As one more term of the product, the bias costs no second pass over the field.
        left = np.column_stack([left, np.full(len(left), self.bias)])
        return left @ np.column_stack([right, np.ones(len(right))]).T

    def pulls(self, point: tuple[float, float]) -> Floats:
        """Each support vector's term of f at one point."""
        nearness = self.kernel.matrix(np.array([point]), self.points[self.support])[0]
        return np.asarray(nearness * self.weights)
