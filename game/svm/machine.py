"""One dual problem, and its solution f(x) = Σᵢ wᵢ·K(xᵢ, x) + bias."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from game.svm.inputs import as_points
from game.svm.kernels import Kernel
from game.svm.tempering import Tempered
from game.svm.types import Floats, Ints, Mask

TOLERANCE = 1e-3  # the KKT gap at which a fit has converged, as in LIBSVM


@dataclass(frozen=True, eq=False)
class Setup:
    """Maximise Σ targetᵢ·wᵢ − ½ ΣΣ wᵢwⱼKᵢⱼ, where Σ wᵢ = total and lowᵢ ≤ wᵢ ≤ highᵢ.

    One of each point's two bounds is zero.
    """

    points: Floats
    kernel: Kernel
    basis: Kernel  # what is computed with: the kernel itself, unless that had to be tempered
    targets: Floats
    low: Floats
    high: Floats
    total: float = 0.0
    tolerance: float = TOLERANCE

    def same_as(self, other: "Setup") -> bool:
        return self.kernel == other.kernel and all(
            np.array_equal(getattr(self, name), getattr(other, name))
            for name in ("points", "targets", "low", "high", "total", "tolerance")
        )


@dataclass(frozen=True, eq=False)
class Machine:
    setup: Setup
    signed: Floats  # wᵢ for every point
    bias: float
    fitted: Floats  # f at each of `points`
    converged: bool

    @property
    def points(self) -> Floats:
        return self.setup.points

    @property
    def kernel(self) -> Kernel:
        return self.setup.kernel

    @cached_property
    def alpha(self) -> Floats:
        return np.abs(self.signed)

    @cached_property
    def support(self) -> Ints:
        """Indices of the support vectors."""
        return np.flatnonzero(self.signed)

    @cached_property
    def weights(self) -> Floats:
        """The signed weight of each support vector."""
        basis, weights = self.setup.basis, self.signed[self.support]
        if isinstance(basis, Tempered):
            return weights * basis.shrinkage(self.points[self.support])
        return weights

    @cached_property
    def at_bound(self) -> Mask:
        """The points whose weight is as large as it may be."""
        return self.alpha >= self.setup.high - self.setup.low

    @property
    def objective(self) -> float:
        """The dual objective, which the solver maximises."""
        return float(self.signed @ (self.setup.targets - (self.fitted - self.bias) / 2))

    def decision(self, points: ArrayLike) -> Floats:
        """f at each point."""
        return self.setup.basis.sums_at(as_points(points))(*self._terms) + self.bias

    def grid_factors(self, xs: ArrayLike, ys: ArrayLike) -> tuple[Floats, Floats]:
        """Two matrices with `left @ right.T + bias` equal to the decision grid."""
        across, up = np.asarray(xs, dtype=np.float64), np.asarray(ys, dtype=np.float64)
        if across.size == 0 or up.size == 0:
            return np.zeros((across.size, 1)), np.zeros((up.size, 1))
        return self.setup.basis.grid_factors(across, up, *self._terms)

    def decision_grid(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        """f at every (x, y), with shape (len(xs), len(ys))."""
        left, right = self.grid_factors(xs, ys)
        # As one more term of the product, the bias costs no second pass over the field.
        left = np.column_stack([left, np.full(len(left), self.bias)])
        return left @ np.column_stack([right, np.ones(len(right))]).T

    def pulls(self, point: tuple[float, float]) -> Floats:
        """Each support vector's term of f at one point."""
        sources, weights = self._terms
        return np.asarray(self.setup.basis.matrix(as_points([point]), sources)[0] * weights)

    @property
    def _terms(self) -> tuple[Floats, Floats]:
        return self.points[self.support], self.signed[self.support]
