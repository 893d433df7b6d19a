"""The scores and the share of support vectors as one setting varies."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.jobs.worker import Job
from game.sandbox.dials import Dial, middle_outwards
from game.sandbox.problem import Problem
from game.sandbox.scoring import unseen_score_of
from game.sandbox.tasks import Learned


@dataclass(frozen=True, order=True)
class Reading:
    value: float
    seen: float  # this and the next are merits
    unseen: float
    support_share: float


def sweep(problem: Problem, dial: Dial, values: Sequence[float]) -> Job[list[Reading]]:
    models: dict[int | None, Learned] = {}
    readings: list[Reading] = []
    for index, neighbour in middle_outwards(len(values)):
        varied = Problem(problem.board, problem.settings.turning(dial, values[index]))
        fit = yield from varied.fit(models.get(neighbour))
        models[index] = fit.model
        unseen = yield from unseen_score_of(fit)
        if fit.model.converged:
            share = len(fit.model.support) / len(problem.board)
            merit = unseen.merit if unseen else math.nan
            readings = sorted([*readings, Reading(values[index], fit.score.merit, merit, share)])
            yield readings
    return readings
