"""The live fit: each one starts from the last, and none keeps a newer request waiting long."""

import time
from collections.abc import Callable

from game.jobs.work import Work
from game.sandbox.problem import Fit, Problem

# An outdated fit may run this long. It then hands over what it has, so that constant input
# still gets pictures, and the next fit loses none of its work.
PATIENCE_SECONDS = 0.12


class LiveLearner:
    """Only the worker's thread learns with it."""

    def __init__(self) -> None:
        self._last: Fit | None = None
        self.given: Fit | None = None  # learned elsewhere, and not to be learned again

    def learn(self, problem: Problem, outdated: Callable[[], bool]) -> Work[Fit]:
        if (given := self.given) and given.problem == problem:
            return given
        last = self._last
        if last and last.problem == problem and last.model.converged:
            return last
        related = last and last.problem.board.lineage is problem.board.lineage
        began = time.perf_counter()
        solver = problem.solver(last.model if last and related else None)
        for progress in solver.run():
            if outdated() and time.perf_counter() - began > PATIENCE_SECONDS:
                break
            yield progress
        self._last = Fit(problem, solver.model(), time.perf_counter() - began)
        return self._last
