"""Sums of Gaussian bumps, Σ wⱼ·exp(−|p − sⱼ|²/σ²), without a points × sources matrix.

Two shortcuts, both good to rounding error. A narrow bump is nil a few σ away, so a tile of
points needs only the sources near it. A wide bump factors, along each axis, through a short
lattice of nodes t:  exp(−(a − b)²/σ²) = const · Σₜ exp(−2(a − t)²/σ²) · exp(−2(b − t)²/σ²).
"""

import math
from typing import NamedTuple

import numpy as np

from game.svm.compiler import INSTALLED, fast
from game.svm.types import Floats, Ints
from game.svm.vectors import add_bumps, scatter_into

NIL = -38.0  # the exponent below which a bump is lost in rounding beside its peak
NODES_PER_SIGMA = 3.7  # the lattice sum is then within 4e-15 of the bump
LATTICE_MARGIN = 4.0  # in σ, on each side of the points
TILE = 128
# The lattice pays with this many sources and points, and no more nodes than this for each.
MANY, NODES_PER_SOURCE = (1500, 10) if INSTALLED else (150, 60)
STRIP = 256  # points whose features are held at once: few enough to stay in cache


def rate_of(sigma2: float) -> float:
    """The bump is 2^(−rate·d²)."""
    return math.log2(math.e) / sigma2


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


class Tiles(NamedTuple):
    """Points in an order in which each run of TILE lies close together."""

    order: Ints
    places: Floats  # a row for each axis
    boxes: Floats  # left, right, bottom and top of each run


def tiles_of(points: Floats) -> Tiles:
    order: Ints = np.arange(len(points))
    if (side := int(math.sqrt(len(points) / TILE))) > 1:
        across = np.argsort(points[:, 0])
        strips = (order // (side * TILE)).astype(np.int16)
        up = np.argsort(points[across, 1])
        order = across[up[np.argsort(strips[up], kind="stable")]]
    places, starts = points.T.take(order, axis=1), np.arange(0, len(points), TILE)
    boxes = np.empty((len(starts), 4))
    boxes[:, 0::2] = np.minimum.reduceat(places, starts, axis=1).T
    boxes[:, 1::2] = np.maximum.reduceat(places, starts, axis=1).T
    return Tiles(order, np.ascontiguousarray(places), boxes)


def add_sums(tiles: Tiles, sources: Floats, weights: Floats, rate: float) -> Floats:
    """Tile by tile, so that each can pass over the sources out of its reach."""
    ordered, sums = np.zeros(len(tiles.order)), np.empty(len(tiles.order))
    for tile in range(len(tiles.boxes)):
        first, last = tile * TILE, (tile + 1) * TILE
        xs, ys = tiles.places[0, first:last], tiles.places[1, first:last]
        add_bumps(ordered[first:last], xs, ys, tiles.boxes[tile], sources, weights, rate)
    scatter_into(sums, tiles.order, ordered)
    return sums


class GaussianSums:
    """Evaluates weighted sums at fixed points."""

    def __init__(self, points: Floats, sigma2: float) -> None:
        self._points, self._sigma2 = points, sigma2
        self._tiles: Tiles | None = None

    def __call__(self, sources: Floats, weights: Floats) -> Floats:
        if min(len(sources), len(self._points)) > MANY:
            across, up = (Lattice(values, self._sigma2) for values in self._points.T)
            if across.size * up.size < NODES_PER_SOURCE * min(len(sources), len(self._points)):
                return self._through(across, up, sources, weights)
        self._tiles = self._tiles or tiles_of(self._points)
        return fast(add_sums)(self._tiles, sources.T.copy(), weights, rate_of(self._sigma2))

    def _through(self, across: Lattice, up: Lattice, sources: Floats, weights: Floats) -> Floats:
        at_nodes = (across.features(sources[:, 0]).T * weights) @ up.features(sources[:, 1])
        sums = np.empty(len(self._points))
        for first in range(0, len(sums), STRIP):
            xs, ys = self._points[first : first + STRIP].T
            sums[first : first + STRIP] = np.vecdot(across.features(xs) @ at_nodes, up.features(ys))
        return sums
