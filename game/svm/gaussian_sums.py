"""Sums of Gaussian bumps, Σ wⱼ·exp(−|p − sⱼ|²/σ²), without a points × sources matrix.

Two shortcuts, both good to rounding error. A narrow bump is nil a few σ away, so a tile of
points needs only the sources near it. A wide bump factors, along each axis, through a short
lattice of nodes t:  exp(−(a − b)²/σ²) = const · Σₜ exp(−2(a − t)²/σ²) · exp(−2(b − t)²/σ²).
"""

import math
from functools import cached_property

import numpy as np

from game.svm.types import Floats, Ints

REACH = 5.7  # in σ: beyond it a bump is under 1e-14
NIL = -38.0  # the exponent below which a bump is lost in rounding beside its peak
NODES_PER_SIGMA = 3.7  # the lattice sum is then within 4e-15 of the bump
LATTICE_MARGIN = 4.0  # in σ, on each side of the points
MULTIPLY_COST = 0.01  # one multiply-add of a matrix product, counted in exponentials
TILE_COST = 3000  # the fixed cost of a tile, likewise
GRAM_STRIP = 56  # rows of a symmetric matrix made at once
DIRECT_BLOCK = 16_000  # kernel values held at once: small enough to stay in cache


def bump(squared: Floats, sigma2: float, floor: float = -100.0) -> Floats:
    """exp(−squared/σ²), overwriting `squared`.

    Below exp(floor) it is zero, which saves exponentials and avoids slow subnormal numbers.
    """
    squared *= -1.0 / sigma2
    felt = squared > floor
    felt_count = np.count_nonzero(felt)
    if felt_count == felt.size:
        return np.exp(squared, out=squared)
    if felt_count > 0.6 * felt.size:
        np.exp(squared.clip(floor, 0.0, out=squared), out=squared)
        return np.multiply(squared, felt, out=squared)
    places, bumps = np.flatnonzero(felt), np.zeros(squared.shape)
    bumps.ravel()[places] = np.exp(squared.take(places))
    return bumps


def squared_gaps(a: Floats, b: Floats) -> Floats:
    gaps: Floats = np.subtract.outer(a, b)
    return np.square(gaps, out=gaps)


def squared_distances(a: Floats, b: Floats) -> Floats:
    squared = squared_gaps(a[:, 0].copy(), b[:, 0].copy())
    squared += squared_gaps(a[:, 1].copy(), b[:, 1].copy())
    return squared


def gram(points: Floats, sigma2: float) -> Floats:
    """The bump between every two points. Exponentials are dear, so half is mirrored."""
    matrix = np.empty((len(points), len(points)))
    for first in range(0, len(points), GRAM_STRIP):
        rows = slice(first, first + GRAM_STRIP)
        strip = bump(squared_distances(points[rows], points[first:]), sigma2, NIL)
        matrix[rows, first:], matrix[first:, rows] = strip, strip.T
    return matrix


class Lattice:
    """Nodes along one axis: `features(a) @ features(b).T` is the bump, for a in its span."""

    def __init__(self, span: Floats, sigma2: float) -> None:
        self._sigma2 = sigma2
        self._spacing = math.sqrt(sigma2) / NODES_PER_SIGMA
        margin = LATTICE_MARGIN * math.sqrt(sigma2)
        self._first = float(span.min()) - margin
        self.size = int((float(span.max()) + margin - self._first) / self._spacing) + 2

    def features(self, values: Floats) -> Floats:
        nodes = self._first + self._spacing * np.arange(self.size)
        features = bump(squared_gaps(values, nodes), self._sigma2 / 2, NIL)
        features *= math.sqrt(2 / (math.sqrt(math.pi) * NODES_PER_SIGMA))
        return features


class GaussianSums:
    """Evaluates weighted sums at fixed points, each time by the cheapest route."""

    def __init__(self, points: Floats, sigma2: float) -> None:
        self._points, self._sigma2 = points, sigma2
        self._reach = REACH * math.sqrt(sigma2)
        self._spent = 0.0

    def __call__(self, sources: Floats, weights: Floats) -> Floats:
        count = len(self._points)
        if len(sources) == 0:
            return np.zeros(count)
        direct = count * len(sources)
        if direct < 10 * TILE_COST:
            return self._direct(self._points, sources, weights)
        side, near_share = self._tiling
        tiled = direct * near_share + TILE_COST * side * side
        across, up = (lattice.size for lattice in self._lattices)
        latticed = (count + len(sources)) * across * up * MULTIPLY_COST
        latticed += len(sources) * (across + up)
        # The points' own features are made once, when going without has cost as much.
        saving = min(direct, tiled) - latticed
        self._spent += max(saving, 0)
        if saving > 0 and self._spent > count * (across + up):
            return self._through_lattice(sources, weights)
        if tiled < direct:
            return self._tile_by_tile(sources, weights)
        return self._direct(self._points, sources, weights)

    def _direct(self, points: Floats, sources: Floats, weights: Floats) -> Floats:
        sums = np.empty(len(points))
        rows = max(1, DIRECT_BLOCK // max(1, len(sources)))
        for first in range(0, len(points), rows):
            squared = squared_distances(sources, points[first : first + rows])
            sums[first : first + rows] = weights @ bump(squared, self._sigma2)
        return sums

    @cached_property
    def _lattices(self) -> list[Lattice]:
        return [Lattice(values, self._sigma2) for values in self._points.T]

    @cached_property
    def _features(self) -> list[Floats]:
        return [self._lattices[axis].features(self._points[:, axis]) for axis in (0, 1)]

    def _through_lattice(self, sources: Floats, weights: Floats) -> Floats:
        across, up = (self._lattices[axis].features(sources[:, axis]) for axis in (0, 1))
        at_nodes = (across.T * weights) @ up
        sums: Floats = np.vecdot(self._features[0] @ at_nodes, self._features[1])
        return sums

    @cached_property
    def _tiling(self) -> tuple[int, float]:
        """Tiles along a side, and the share of the sources that one tile can feel."""
        side = max(1, round(math.sqrt(len(self._points) / 120)))
        spans = [float(np.ptp(values)) + self._reach / 100 for values in self._points.T]
        return side, math.prod(min(1.0, 1 / side + 2 * self._reach / span) for span in spans)

    @cached_property
    def _tiles(self) -> tuple[list[Ints], Floats, Floats]:
        """Each tile's members, and the low and high corners of its box."""
        side, points = self._tiling[0], self._points
        tiles: list[Ints] = [
            tile
            for strip in np.array_split(np.argsort(points[:, 0]), side)
            for tile in np.array_split(strip[np.argsort(points[strip, 1])], side)
        ]
        ordered = points[np.concatenate(tiles)]
        starts = np.cumsum([0] + [len(tile) for tile in tiles[:-1]])
        return tiles, np.minimum.reduceat(ordered, starts), np.maximum.reduceat(ordered, starts)

    def _tile_by_tile(self, sources: Floats, weights: Floats) -> Floats:
        tiles, low, high = self._tiles
        apart = sum(
            np.maximum(np.maximum(low[:, [axis]] - values, values - high[:, [axis]]), 0) ** 2
            for axis, values in enumerate(sources.T)
        )
        near = np.asarray(apart < self._reach**2)
        sums = np.zeros(len(self._points))
        for index in np.flatnonzero(near.any(axis=1)):
            tile, felt = tiles[index], near[index]
            sums[tile] = self._direct(self._points[tile], sources[felt], weights[felt])
        return sums
