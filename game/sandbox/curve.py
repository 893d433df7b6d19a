"""The scores and the share of support vectors as one setting varies."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.jobs.cores import spread_showing
from game.jobs.work import Job, Work
from game.sandbox.dials import Dial, middle_outwards
from game.sandbox.problem import Problem
from game.sandbox.scoring import unseen_score_of


@dataclass(frozen=True, order=True)
class Reading:
    value: float
    seen: float  # this and the next are merits
    unseen: float
    support_share: float


def sweep(problem: Problem, dial: Dial, values: Sequence[float]) -> Job[list[Reading]]:
    order = [values[index] for index, _ in middle_outwards(len(values))]
    works = (_read(problem, dial, value) for value in order)
    return spread_showing(works, lambda done: sorted(filter(None, done.values())))


def _read(problem: Problem, dial: Dial, value: float) -> Work[Reading | None]:
    fit = yield from Problem(problem.board, problem.settings.turning(dial, value)).fit()
    if not fit.model.converged:
        return None
    unseen = yield from unseen_score_of(fit)
    share = len(fit.model.support) / len(problem.board)
    return Reading(value, fit.score.merit, unseen.merit if unseen else math.nan, share)
