"""Kernels. Each separates in x and y, so a whole decision field is one matrix product."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from game.svm.gaussian_sums import (
    GaussianSums,
    Lattice,
    bump,
    rate_of,
    squared_distances,
    squared_gaps,
)
from game.svm.types import Floats

Sums = Callable[[Floats, Floats], Floats]

FAINTEST_EXPONENT = -340.0  # the product of two such factors is still a normal float64


class Kernel(Protocol):
    def matrix(self, a: Floats, b: Floats) -> Floats:
        """K(aᵢ, bⱼ) for every pair."""

    def sums_at(self, points: Floats) -> Sums:
        """A function (sources, weights) → Σⱼ weightⱼ · K(point, sourceⱼ) at each point."""

    def grid_factors(
        self, xs: Floats, ys: Floats, sources: Floats, weights: Floats
    ) -> tuple[Floats, Floats]:
        """Two matrices, a row per x and a row per y: `left @ right.T` is that sum on the grid."""


class Embedding(NamedTuple):
    """Points in a form from which compiled code can work out the kernel by itself."""

    places: Floats  # a row for each coordinate
    rate: float  # if not 0, K is 2^(−rate·d²) between places; otherwise it is their dot product


def embedding_of(kernel: Kernel, points: Floats) -> Embedding | None:
    """A kernel may have an `embedding` method. One without is learned through its `matrix`."""
    embedding: Embedding | None = getattr(kernel, "embedding", lambda points: None)(points)
    return embedding


@dataclass(frozen=True)
class Gaussian:
    """exp(−d²/σ²). There is no factor 2, so LIBSVM's γ is 1/σ²."""

    sigma2: float = 1500.0

    def __post_init__(self) -> None:
        if not 1e-100 <= self.sigma2 <= 1e100:
            raise ValueError(f"sigma2 must be a positive, finite number, not {self.sigma2}")

    def matrix(self, a: Floats, b: Floats) -> Floats:
        return bump(squared_distances(a, b), self.sigma2)

    def embedding(self, points: Floats) -> Embedding:
        return Embedding(points.T.copy(), rate_of(self.sigma2))

    def sums_at(self, points: Floats) -> Sums:
        return GaussianSums(points, self.sigma2)

    def grid_factors(
        self, xs: Floats, ys: Floats, sources: Floats, weights: Floats
    ) -> tuple[Floats, Floats]:
        across, up = Lattice(xs, self.sigma2), Lattice(ys, self.sigma2)
        if up.size >= len(sources):
            return self._along(xs, sources[:, 0]) * weights, self._along(ys, sources[:, 1])
        # With more sources than nodes, summing onto the nodes first makes the product smaller.
        at_nodes = weights[:, None] * up.features(sources[:, 1])
        if across.size + up.size >= len(sources):
            return self._along(xs, sources[:, 0]) @ at_nodes, up.features(ys)
        return across.features(xs) @ (across.features(sources[:, 0]).T @ at_nodes), up.features(ys)

    def _along(self, values: Floats, sources: Floats) -> Floats:
        return bump(squared_gaps(values, sources), self.sigma2, FAINTEST_EXPONENT)


@dataclass(frozen=True, kw_only=True)
class DotProductKernel:
    """Σₖ cₖ·(u·v)ᵏ, where u = (point − centre) / unit."""

    centre: tuple[float, float] = (0.0, 0.0)
    unit: float = 1.0

    def coefficients(self) -> list[int]:
        raise NotImplementedError

    def matrix(self, a: Floats, b: Floats) -> Floats:
        dots = ((a - self.centre) / self.unit) @ ((b - self.centre) / self.unit).T
        return np.asarray(np.polyval(self.coefficients()[::-1], dots))

    def embedding(self, points: Floats) -> Embedding:
        across, up = self._powers(points[:, 0], 0).T, self._powers(points[:, 1], 1).T
        binomial = self.binomial()
        xs, ys = np.nonzero(binomial)
        features = np.sqrt(binomial[xs, ys])[:, None] * across[xs] * up[ys]
        return Embedding(np.ascontiguousarray(features), 0.0)

    def sums_at(self, points: Floats) -> Sums:
        across, up = self._powers(points[:, 0], 0), self._powers(points[:, 1], 1)
        return lambda sources, weights: np.einsum(
            "ij,ij->i", across @ self._monomials(sources, weights), up
        )

    def grid_factors(
        self, xs: Floats, ys: Floats, sources: Floats, weights: Floats
    ) -> tuple[Floats, Floats]:
        return self._powers(xs, 0) @ self._monomials(sources, weights), self._powers(ys, 1)

    def _powers(self, values: Floats, axis: int) -> Floats:
        scaled = (values - self.centre[axis]) / self.unit
        return np.vander(scaled, len(self.coefficients()), increasing=True)

    def binomial(self) -> Floats:
        """The kernel as a sum: entry [a, b] multiplies the two points' xᵃ·yᵇ."""
        coefficients = self.coefficients()
        binomial = np.zeros((len(coefficients), len(coefficients)))
        for power, coefficient in enumerate(coefficients):
            for a in range(power + 1):
                binomial[a, power - a] = coefficient * math.comb(power, a)
        return binomial

    def _monomials(self, sources: Floats, weights: Floats) -> Floats:
        """The weighted sum as a polynomial: entry [a, b] multiplies xᵃ·yᵇ."""
        moments = (self._powers(sources[:, 0], 0).T * weights) @ self._powers(sources[:, 1], 1)
        return np.asarray(self.binomial() * moments)


@dataclass(frozen=True)
class Linear(DotProductKernel):
    """u·v"""

    def coefficients(self) -> list[int]:
        return [0, 1]


@dataclass(frozen=True)
class Polynomial(DotProductKernel):
    """(1 + u·v)^degree"""

    degree: int = 3

    def __post_init__(self) -> None:
        if self.degree not in range(1, 11):
            raise ValueError(f"degree must be a whole number from 1 to 10, not {self.degree}")

    def coefficients(self) -> list[int]:
        degree = int(self.degree)
        return [math.comb(degree, power) for power in range(degree + 1)]
