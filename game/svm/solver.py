"""Solves one dual problem, round by round, and can be paused between steps."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

import numpy as np

from game.jobs.work import Work
from game.svm.compiler import before_long_work, fast, is_loaded
from game.svm.dual import Dual, dual_of, standing
from game.svm.improve import STEPS, improve
from game.svm.machine import TOLERANCE, Machine, Setup
from game.svm.rounds import Round, Rounds, borrowed_space
from game.svm.warm import Start, cold_start, warm_start

BASE_STEPS, STEPS_PER_POINT = 1_000_000, 1000  # the default work limit
EFFORT = {True: 5000.0, False: 200.0}  # between pauses, compiled or not: a few ms
LONG = 12_000  # points, whose fit in numpy would take longer than loading Numba
NO_TRACE = np.empty((0, 4))
NO_BIAS = 1e-9  # a smaller bias is rounding error, which must not colour the empty field


class DualSolver:
    def __init__(
        self, setup: Setup, start: Start | None = None, step_limit: int | None = None
    ) -> None:
        self.setup, self.steps = setup, 0
        if step_limit is None:
            step_limit = BASE_STEPS + STEPS_PER_POINT * len(setup.points)
        self._step_limit, self._start = step_limit, start
        self._rounds: Rounds | None = None
        self._dual: Dual | None = None  # replaced after each round, so any thread may read it
        self._progress = 0.0
        self._solved: Machine | None = None
        if start and start.machine.converged and start.machine.setup.same_as(setup):
            self._solved = start.machine

    def run(self) -> Work[None]:
        """Learn, yielding the progress wherever the fit may be paused."""
        if self._solved:
            return
        if len(self.setup.points) >= LONG:
            yield from before_long_work()
        for _, block, gram, held, goal, _ in self._play():
            tally, most = np.zeros(3, np.int64), self._step_limit - self.steps
            while not fast(improve)(
                block, gram, held, tally, NO_TRACE, goal, most, EFFORT[is_loaded()]
            ):
                yield self._progress
            self.steps += tally.item(STEPS)
            yield self._progress

    def pairs(self) -> Iterator[tuple[int, int, float, float]]:
        """Learn by pair steps alone, yielding each pair and its two new signed weights."""
        trace = np.empty((int(EFFORT[False]), 4))
        for chosen, block, gram, held, goal, _ in self._play():
            taken = len(trace)
            while taken == len(trace):
                tally, most = np.zeros(3, np.int64), min(len(trace), self._step_limit - self.steps)
                fast(improve)(block, gram, held, tally, trace, goal, most, math.inf)
                self.steps += (taken := tally.item(STEPS))
                for i, j, weight_i, weight_j in trace[:taken].tolist():
                    yield chosen.item(int(i)), chosen.item(int(j)), weight_i, weight_j

    def machine(self) -> Machine:
        """The fit as of the last finished round."""
        return self._solved or machine_of(self.setup, self._dual or self._begin()[1])

    def widen(self, factor: float, keep_matrix: bool = True) -> None:
        """Multiply the bounds for the next `run`, and those after it may share a kernel matrix."""
        old, dual = self.setup, self._dual or self._begin()[1]
        self.setup = setup = replace(old, low=old.low * factor, high=old.high * factor)
        weights, residuals = dual.weights, dual.residuals
        pull = old.targets - residuals
        # Weights at a bound want to follow it and free ones to stay, so do whichever gains more.
        if weights @ old.targets > (1 + factor) / 2 * (weights @ pull):
            weights, residuals = weights * factor, old.targets - factor * pull
        self._dual = dual_of(weights, setup.low, setup.high, residuals)
        self.steps, self._progress, self._solved = 0, 0.0, None
        if keep_matrix:
            self._rounds = self._rounds or Rounds(setup.points, setup.basis)

    def _begin(self) -> tuple[Rounds, Dual]:
        setup, start = self.setup, self._start
        rounds = self._rounds or Rounds(setup.points, setup.basis)
        if self._dual:
            return rounds, self._dual
        return rounds, warm_start(setup, rounds.sums, start) if start else cold_start(
            setup, rounds.sums
        )

    def _play(self) -> Iterator[Round]:
        """Hand out rounds. The caller improves each, and its changes pass to the whole board."""
        rounds, dual = self._begin()
        self._dual = dual
        with borrowed_space() as space:
            for number in count():
                chosen = rounds.choose(dual, self.setup.tolerance, number, space)
                if chosen is None or self.steps >= self._step_limit:
                    return
                self._progress = max(self._progress, self._estimate_progress(chosen.gap))
                yield chosen
                if (after := rounds.after(dual, chosen)) is None:
                    return
                dual = self._dual = after

    def _estimate_progress(self, gap: float) -> float:
        """The gap starts at 2 and closes late, so the steps taken count as well."""
        still_open = min(1.0, math.log(gap / self.setup.tolerance) / math.log(2 / TOLERANCE))
        return 1 - still_open / (1 + self.steps / (2 * len(self.setup.points)))


def machine_of(setup: Setup, dual: Dual) -> Machine:
    gap, bias = fast(standing)(dual)
    if abs(bias) < NO_BIAS * setup.tolerance / TOLERANCE:
        bias = 0.0
    fitted = setup.targets - dual.residuals + bias
    # With weights so large that rounding exceeds the tolerance, a closed gap proves nothing.
    converged = max(gap, 1e-16 * np.abs(dual.weights).max()) <= setup.tolerance
    return Machine(setup, dual.weights, bias, fitted, bool(converged))
