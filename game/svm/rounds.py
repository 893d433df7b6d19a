"""Runs the steps over one working set at a time, so that no n × n matrix is ever needed."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

import numpy as np

from game.svm.compiler import fast
from game.svm.dual import Dual, standing
from game.svm.gram import Gram, filled_gram, gram_of, padded
from game.svm.held import Held, none_held
from game.svm.kernels import Kernel, embedding_of
from game.svm.types import Floats, Ints
from game.svm.working_set import LARGEST, WHOLE, choose, merged, part

_spare_spaces: list[Floats] = []


class Round(NamedTuple):
    chosen: Ints  # the working set
    block: Dual  # a copy of its part of the problem, to be improved in place
    gram: Gram
    held: Held
    tolerance: float  # the gap to close it to
    gap: float  # the whole board's


class Rounds:
    """Fits of the same points with the same kernel can share one, each in its turn."""

    def __init__(self, points: Floats, kernel: Kernel) -> None:
        self.sums = kernel.sums_at(points)
        self._points, self._kernel, self._embedding = points, kernel, embedding_of(kernel, points)
        # Without an embedding, neighbourhoods are drawn as for a bump of middling width.
        self._places, self._rate = self._embedding or (
            points.T.copy(),
            100 / (float(np.ptp(points)) or 1) ** 2,
        )
        self._whole: Gram | None = None

    def choose(self, dual: Dual, tolerance: float, number: int, space: Floats) -> Round | None:
        """The round with this number. None if the gap is within tolerance."""
        size = len(self._points)
        chosen: Ints = np.arange(size)
        if size <= WHOLE:
            goal, gap = tolerance / 2, fast(standing)(dual)[0]
        else:
            luck = _luck(1 << size.bit_length())[number * 389 % 1024 :][:size]
            chosen, goal, gap = fast(choose)(dual, self._places, self._rate, luck, tolerance)
        if not gap > tolerance:
            return None
        width = padded(len(chosen))
        if len(chosen) < size:
            gram = self._gram(chosen, space[-width * width :])
        else:
            gram = self._whole or self._gram(chosen, np.empty(width * width))
            self._whole = gram
        return Round(chosen, fast(part)(dual, chosen), gram, none_held(width, space), goal, gap)

    def after(self, dual: Dual, played: Round) -> Dual | None:
        """The whole problem with the round's changes. None if they were all lost in rounding."""
        chosen, block, size = played.chosen, played.block, len(played.chosen)
        change = block.weights[:size] - dual.weights[chosen]
        moved = change.nonzero()[0]
        if len(moved) == 0:
            return None
        if size == len(self._points):
            return Dual(*(row[:size] for row in block))
        residuals = dual.residuals - self.sums(self._points[chosen[moved]], change[moved])
        return fast(merged)(dual, chosen, block, residuals)

    def _gram(self, chosen: Ints, space: Floats) -> Gram:
        if self._embedding:
            return gram_of(self._places, self._rate, chosen, space)
        return filled_gram(self._kernel.matrix(self._points[chosen], self._points[chosen]), space)


@contextmanager
def borrowed_space() -> Iterator[Floats]:
    """Room for a round's three matrices. Paging in fresh memory costs more than a small fit."""
    try:
        space = _spare_spaces.pop()
    except IndexError:
        space = np.empty(3 * LARGEST * LARGEST)
    try:
        yield space
    finally:
        _spare_spaces.append(space)


@cache
def _luck(count: int) -> Floats:
    """Lots for more than `count` points: evenly spread, then cubed so that few are large."""
    return np.asarray(((np.arange(count + 1024) * 0.6180339887498949) % 1 + 1e-3) ** 3)
