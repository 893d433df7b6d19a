"""A recording of the real solver's pair steps, which can be opened at any step."""

from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from game.jobs.work import Work
from game.sandbox.problem import Problem
from game.sandbox.tasks import Classify
from game.svm import TOLERANCE, Model
from game.svm.dual import dual_of, leeway
from game.svm.solver import machine_of
from game.svm.types import Floats, Ints, Mask

MAX_STEPS = 50_000
CHECKPOINTS = 60


@dataclass(frozen=True, eq=False)
class Moment:
    step: int
    model: Model
    pair: Ints  # the two points that this step moved; empty before the first
    offenders: Mask  # points that break the KKT conditions


class Replay:
    def __init__(self, problem: Problem, pairs: Ints, weights: Floats) -> None:
        self.problem = problem
        self.pairs, self._weights = pairs, weights  # a row a step: who moved, and to what
        self.objectives: list[tuple[int, float]] = []  # the dual objective at some steps
        self._blank = Classify().solver(problem.board, problem.settings, None).model()
        self._sums = self._blank.machine.setup.basis.sums_at(problem.board.points)

    def __len__(self) -> int:
        return len(self.pairs)

    def at(self, step: int) -> Moment:
        """The solver's state after this many steps."""
        board = self.problem.board
        latest_first = self.pairs[:step].ravel()[::-1]
        moved, latest = np.unique(latest_first, return_index=True)
        weights = np.zeros(len(board))
        weights[moved] = self._weights[:step].ravel()[::-1][latest]
        pull = self._sums(board.points[moved], weights[moved])
        setup = self._blank.machine.setup
        dual = dual_of(weights, setup.low, setup.high, setup.targets - pull)
        model = replace(self._blank, machines={(0, 1): machine_of(setup, dual)})
        offenders = leeway(dual, model.bias) < -TOLERANCE
        return Moment(step, model, latest_first[:2], offenders)


def record(problem: Problem) -> Work[Replay]:
    """Learn from nothing by pair steps alone, for at most MAX_STEPS of them."""
    steps = np.empty((MAX_STEPS, 4))
    count = 0
    for count, step in enumerate(
        islice(Classify().solver(problem.board, problem.settings, None).pairs(), MAX_STEPS), 1
    ):
        steps[count - 1] = step
        yield count / MAX_STEPS
    replay = Replay(problem, steps[:count, :2].astype(int), steps[:count, 2:])
    # Closer together at the start, where the objective climbs fastest.
    for checkpoint in np.unique((np.linspace(0, 1, CHECKPOINTS) ** 2 * count).round()):
        replay.objectives.append((int(checkpoint), replay.at(int(checkpoint)).model.objective))
        yield 1.0
    return replay
