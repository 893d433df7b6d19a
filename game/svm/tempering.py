"""Keeps a dot-product kernel within the reach of float64, whatever the units.

In years or grams (1 + x·z)³ passes 10²⁰, and f, a sum of such terms, is lost in rounding. Features
that large cost next to nothing to use, so they can be made smaller, and still next to free,
without moving the optimum. A stray point's features are shrunk likewise, keeping their direction.
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from game.svm.kernels import DotProductKernel, Embedding, Kernel, Sums
from game.svm.types import Floats

LARGEST_VALUE, LARGEST_TERM = 1e9, 1e12  # a kernel is left alone while K and C·K are under these
TEMPERED_TERM = 1e10  # C·K for the cheapest features, afterwards
CONTRAST = 30.0  # how much smaller the dearest features stay, at the least
LEVERAGE = 1e3  # how many times the bulk's a stray point's features may be
BULK = 0.9  # the share of the points that cannot be strays


@dataclass(frozen=True, eq=False)
class Tempered:
    """A kernel whose features are mixtures of the powers of (point − centre) / unit."""

    degree: int
    centre: Floats
    unit: Floats
    mixing: Floats  # [power of x, power of y, feature]
    ceiling: float = math.inf

    def shrinkage(self, points: Floats) -> Floats:
        """1, except for strays."""
        return np.minimum(1.0, self.ceiling / np.maximum(self.sizes(points), 1e-300))

    def sizes(self, points: Floats) -> Floats:
        return np.asarray(np.abs(self._features(points)).max(axis=1))

    def places(self, points: Floats) -> Floats:
        return np.ascontiguousarray(self._features(points).T * self.shrinkage(points))

    def embedding(self, points: Floats) -> Embedding:
        return Embedding(self.places(points), 0.0)

    def matrix(self, a: Floats, b: Floats) -> Floats:
        return self.places(a).T @ self.places(b)

    def sums_at(self, points: Floats) -> Sums:
        places = self.places(points)
        return lambda sources, weights: self.places(sources) @ weights @ places

    def grid_factors(
        self, xs: Floats, ys: Floats, sources: Floats, weights: Floats
    ) -> tuple[Floats, Floats]:
        polynomial = self.mixing @ (self.places(sources) @ weights)
        return self._powers(xs, 0) @ polynomial, self._powers(ys, 1)

    def _powers(self, values: Floats, axis: int) -> Floats:
        scaled = (values - self.centre[axis]) / self.unit[axis]
        return np.vander(scaled.clip(-1e28, 1e28), self.degree + 1, increasing=True)

    def _features(self, points: Floats) -> Floats:
        xs, ys = np.nonzero(self.mixing.any(axis=2))
        monomials = self._powers(points[:, 0], 0)[:, xs] * self._powers(points[:, 1], 1)[:, ys]
        return np.asarray(monomials @ self.mixing[xs, ys])


def tempered(kernel: Kernel, points: Floats, cost: float | None) -> Kernel:
    """The kernel to compute with: nearly always `kernel` itself.

    `cost` is the largest bound on a weight, or None if only strays may be dealt with.
    """
    if not isinstance(kernel, DotProductKernel):
        return kernel
    degree = len(kernel.coefficients()) - 1
    largest = math.sqrt(min(LARGEST_VALUE, LARGEST_TERM / (cost or 1)))
    radius = math.hypot(1, *np.abs(points - kernel.centre).max(axis=0) / kernel.unit)
    if radius < min(largest, LEVERAGE) ** (1 / degree):
        return kernel
    basis = plain = _plain(kernel)
    if cost and np.quantile(plain.sizes(points), BULK, method="lower") > largest:
        basis = _evened(kernel, points, math.sqrt(TEMPERED_TERM / cost))
    sizes = basis.sizes(points)
    ceiling = min(LEVERAGE * (float(np.quantile(sizes, BULK, method="lower")) or 1.0), 1e100)
    return kernel if basis is plain and sizes.max() <= ceiling else replace(basis, ceiling=ceiling)


def _plain(kernel: DotProductKernel) -> Tempered:
    """The kernel's own features."""
    binomial = kernel.binomial()
    xs, ys = np.nonzero(binomial)
    mixing = np.zeros((*binomial.shape, len(xs)))
    mixing[xs, ys, np.arange(len(xs))] = np.sqrt(binomial[xs, ys])
    return Tempered(len(binomial) - 1, np.array(kernel.centre), np.full(2, kernel.unit), mixing)


def _evened(kernel: DotProductKernel, points: Floats, largest: float) -> Tempered:
    """Features around the bulk of the points, none of them much over `largest`."""
    centre, binomial = np.median(points, axis=0), kernel.binomial()
    unit = np.quantile(np.abs(points - centre), BULK, axis=0)
    unit = np.where(unit > 0, unit, kernel.unit)
    binomial[0, 0] = 0.0  # the bias stands for the constant
    xs, ys = np.nonzero(binomial)
    across, up = (
        _expansion(
            len(binomial),
            (kernel.centre[axis] - centre[axis]) / unit[axis],
            kernel.unit / unit[axis],
        )
        for axis in (0, 1)
    )
    # Column k holds the weights on the kernel's own features that make the k-th new monomial.
    prices = across[np.ix_(xs, xs)] * up[np.ix_(ys, ys)] / np.sqrt(binomial[xs, ys])[:, None]
    prices *= max(1.0, CONTRAST / largest / np.abs(prices).max())
    floored = np.linalg.qr(np.vstack([prices, np.eye(len(xs)) / largest]), mode="r")
    mixing = np.zeros((*binomial.shape, len(xs)))
    directions, sizes, _ = np.linalg.svd(np.linalg.inv(floored))
    mixing[xs, ys] = directions * np.minimum(sizes, largest)  # rounding may have passed it
    return Tempered(len(binomial) - 1, centre, unit, mixing)


def _expansion(size: int, offset: float, slope: float) -> Floats:
    """Column p holds the coefficients of (offset + slope·u)ᵖ."""
    terms = np.zeros((size, size))
    for p in range(size):
        for k in range(p + 1):
            terms[k, p] = math.comb(p, k) * offset ** (p - k) * slope**k
    return terms
