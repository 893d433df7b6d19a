"""Runs SMO over one working set at a time, so that no n × n matrix is ever needed."""

import math
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import count, islice

import numpy as np

from game.jobs.work import Work
from game.svm import working_set
from game.svm.kernels import Sums
from game.svm.machine import TOLERANCE, Machine, Setup
from game.svm.newton import newton_steps
from game.svm.smo import Dual, pair_steps
from game.svm.types import Floats, Ints
from game.svm.warm import Start, cold_start, warm_start

BASE_STEPS, STEPS_PER_POINT = 200_000, 50  # the default work limit
ROUND_GAIN = 0.03  # a working set is left once its gap is this share of the board's
BURST = 16  # pair steps between pauses
CRAWL = 12  # a burst that moves fewer points onto or off a bound is crawling
NO_BIAS = 1e-9  # a smaller bias is rounding error, which must not colour the empty field


class DualSolver:
    """Solves one dual problem, and can be paused between steps."""

    def __init__(
        self, setup: Setup, start: Start | None = None, step_limit: int | None = None
    ) -> None:
        _keep_heap()
        self.setup, self.points, self.kernel = setup, setup.points, setup.kernel
        self.steps = 0
        if step_limit is None:
            step_limit = BASE_STEPS + STEPS_PER_POINT * len(self.points)
        self._step_limit, self._start = step_limit, start
        self._progress = 0.0
        self._solved: Machine | None = None
        if start and start.machine.converged and start.machine.setup.same_as(setup):
            self._solved = start.machine

    @cached_property
    def _sums(self) -> Sums:
        return self.kernel.sums_at(self.points)

    @cached_property
    def dual(self) -> Dual:
        if self._start:
            return warm_start(self.setup, self._sums, self._start)
        return cold_start(self.setup, self._sums)

    def run(self) -> Work[None]:
        """Learn, yielding the progress wherever the fit may be paused."""
        if self._solved:
            return
        for _, block, matrix, tolerance in self._rounds():
            yield self._progress
            for steps in _improve(block, matrix, tolerance):
                self.steps += steps
                if self.steps >= self._step_limit:
                    break
                yield self._progress

    def pairs(self) -> Iterator[tuple[int, int, float, float]]:
        """Learn by pair steps alone, yielding each pair and its two new signed weights."""
        for chosen, block, matrix, tolerance in self._rounds():
            for i, j in pair_steps(block, matrix, tolerance):
                self.steps += 1
                yield int(chosen[i]), int(chosen[j]), block.weights.item(i), block.weights.item(j)
                if self.steps >= self._step_limit:
                    break

    def machine(self) -> Machine:
        """The fit as of the last finished working set."""
        return self._solved or machine_of(self.setup, self.dual)

    def _rounds(self) -> Iterator[tuple[Ints, Dual, Floats, float]]:
        """Hand out working sets: their indices, dual, kernel matrix and the gap to reach.

        The caller improves each in place. Its changes then pass to the whole board.
        """
        dual = self.dual
        for round_number in count():
            gap = dual.gap()
            if gap <= self.setup.tolerance or self.steps >= self._step_limit:
                return
            self._progress = max(self._progress, self._estimate_progress(gap))
            offences = dual.offences()
            chosen = working_set.choose(dual, offences, self.points, round_number)
            block, points = dual.part(chosen), self.points[chosen]
            # Fine work is wasted while offenders outside the set are still to upset it.
            offences[chosen] = 0.0
            tolerance = self.setup.tolerance / 2
            if offences.max() > tolerance:
                tolerance = max(tolerance, gap * ROUND_GAIN)
            yield chosen, block, self.kernel.matrix(points, points), tolerance

            change = block.weights - dual.weights[chosen]
            moved = np.flatnonzero(change)
            if len(moved) == 0:
                return  # the steps are lost in rounding, so another round would be the same
            dual.weights[chosen] = block.weights
            if len(chosen) == len(self.points):
                dual.residuals[chosen] = block.residuals
            else:
                dual.residuals -= self._sums(points[moved], change[moved])

    def _estimate_progress(self, gap: float) -> float:
        """The gap starts at 2 and closes late, so the steps taken count as well."""
        still_open = min(1.0, math.log(gap / self.setup.tolerance) / math.log(2 / TOLERANCE))
        return 1 - still_open / (1 + self.steps / (2 * len(self.points)))


def _improve(block: Dual, matrix: Floats, tolerance: float) -> Iterator[int]:
    """Pair steps until they crawl, then Newton steps. Yields the steps taken since last time."""
    pairs = pair_steps(block, matrix, tolerance)
    # At best, pair steps will move the offenders that are at a bound.
    movers = np.count_nonzero((block.offences() > tolerance) & ~block.free())
    while movers >= CRAWL:
        before = block.places()
        steps = len(list(islice(pairs, BURST)))
        yield steps
        if steps < BURST:
            return
        movers = np.count_nonzero(block.places() != before)
    for _ in newton_steps(block, matrix, tolerance):
        yield 1
    yield len(list(islice(pair_steps(block, matrix, tolerance), BURST)))


@cache
def _keep_heap() -> None:
    """Free one large block, after which glibc reuses memory instead of returning it.

    Otherwise every large temporary array is paged in afresh, at more cost than its arithmetic.
    """
    np.empty(24_000_000, dtype=np.uint8)


def machine_of(setup: Setup, dual: Dual) -> Machine:
    bias = dual.bias()
    if abs(bias) < NO_BIAS * setup.tolerance / TOLERANCE:
        bias = 0.0
    fitted = setup.targets - dual.residuals + bias
    return Machine(setup, dual.weights.copy(), bias, fitted, dual.gap() <= setup.tolerance)
