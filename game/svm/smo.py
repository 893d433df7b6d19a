"""Sequential minimal optimisation (Platt 1998; pair choice of Fan, Chen and Lin 2005).

With signed weights wᵢ = αᵢ·yᵢ, the SVM's dual problem is

    maximise  Σ yᵢwᵢ − ½ ΣΣ wᵢwⱼKᵢⱼ    where  Σ wᵢ = 0  and  lowᵢ ≤ wᵢ ≤ highᵢ,

the bounds being [0, C] for a blue point and [−C, 0] for a red one. Its slope along wᵢ is the
residual rᵢ = yᵢ − Σⱼ wⱼKᵢⱼ. To keep the sum at zero, a step moves weight from one point to
another; that pays while a point that can rise has a larger residual than one that can fall.
The largest such difference is the KKT gap, and the optimum is where it closes.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.svm.types import Floats, Ints, Mask

FLAT = 1e-12  # stands in for zero curvature, as between two points on one spot


@dataclass
class Dual:
    """The weights being optimised, with their bounds and residuals."""

    weights: Floats
    low: Floats
    high: Floats
    residuals: Floats

    def part(self, chosen: Ints) -> "Dual":
        """A copy of the problem in which only the chosen points may move."""
        return Dual(
            self.weights[chosen], self.low[chosen], self.high[chosen], self.residuals[chosen]
        )

    def free(self) -> Mask:
        """The points strictly between their bounds."""
        return (self.weights > self.low) & (self.weights < self.high)

    def places(self) -> Ints:
        """−1 for a point at its low bound, 0 for a free one and 1 for one at its high bound."""
        return np.where(self.weights == self.low, -1, self.weights == self.high)

    def residue(self) -> float:
        """A weight nearer than this to a bound has missed it only through rounding."""
        return min(1e-10 * float((self.high - self.low).min()), 1e-8)

    def snapped(self, weights: Floats) -> Floats:
        """`weights` within the bounds, and cleared of rounding residue."""
        residue = self.residue()
        weights = np.where(weights - self.low <= residue, self.low, weights)
        return np.where(self.high - weights <= residue, self.high, weights)

    def rising(self) -> Floats:
        """Residuals of the points that can gain weight; −∞ for the others."""
        return np.where(self.weights < self.high, self.residuals, -np.inf)

    def falling(self) -> Floats:
        """Residuals of the points that can lose weight; +∞ for the others."""
        return np.where(self.weights > self.low, self.residuals, np.inf)

    def worst_pair(self) -> tuple[int, int]:
        return int(self.rising().argmax()), int(self.falling().argmin())

    def gap(self) -> float:
        return float(self.rising().max() - self.falling().min())

    def bias(self) -> float:
        """Free points lie on the margin, so their residual is the bias. With none, go midway."""
        free = self.free()
        if free.any():
            return float(self.residuals[free].mean())
        ends = [float(self.rising().max()), float(self.falling().min())]
        return float(np.mean([end for end in ends if np.isfinite(end)]))

    def offences(self) -> Floats:
        """How far each point breaks the KKT conditions; negative if it has room to spare."""
        bias = self.bias()
        return np.asarray(np.maximum(self.rising() - bias, bias - self.falling()))


def pair_steps(dual: Dual, kernel: Floats, tolerance: float) -> Iterator[tuple[int, int]]:
    """Improve `dual` one pair at a time, yielding each pair, until its gap is within tolerance."""
    weights, low, high, residuals = dual.weights, dual.low, dual.high, dual.residuals
    half_diagonal, residue = kernel.diagonal() / 2, dual.residue()
    # Adding these hides the points that cannot move; it is quicker than masking.
    cannot_rise = np.where(weights < high, 0.0, -np.inf)
    cannot_fall = np.where(weights > low, 0.0, np.inf)
    while True:
        # i is the point that most wants to rise.
        rising = residuals + cannot_rise
        i = int(rising.argmax())
        slopes = rising[i] - (residuals + cannot_fall)
        if slopes[slopes.argmax()] <= tolerance:
            return

        # j is the partner that gains most: the gain is slope² / (2 · curvature).
        half_curvature = np.maximum(half_diagonal - kernel[i] + half_diagonal[i], FLAT)
        j = int((slopes / np.sqrt(half_curvature)).argmax())

        # Go to the top of that parabola, or as far as the bounds allow.
        room_i, room_j = high[i] - weights[i], weights[j] - low[j]
        step = min(slopes[j] / (2 * half_curvature[j]), room_i, room_j)
        weights[i] = high[i] if room_i - step <= residue else weights[i] + step
        weights[j] = low[j] if room_j - step <= residue else weights[j] - step
        residuals -= step * (kernel[i] - kernel[j])

        cannot_fall[i], cannot_rise[j] = 0.0, 0.0
        cannot_rise[i] = 0.0 if weights[i] < high[i] else -np.inf
        cannot_fall[j] = 0.0 if weights[j] > low[j] else np.inf
        yield i, j
