"""Accuracy and the share of support vectors as one setting varies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.jobs.worker import Job
from game.sandbox.learner import Problem
from game.sandbox.scoring import unseen_accuracy
from game.sandbox.settings import middle_outwards
from game.svm import Model


@dataclass(frozen=True, order=True)
class Reading:
    value: float
    seen: float
    unseen: float
    support_share: float


def sweep(problem: Problem, setting: str, values: Sequence[Any]) -> Job[list[Reading]]:
    models: dict[int | None, Model] = {}
    readings: list[Reading] = []
    for index, neighbour in middle_outwards(len(values)):
        varied = Problem(problem.board, replace(problem.settings, **{setting: values[index]}))
        model = models[index] = yield from varied.solver(models.get(neighbour)).run()
        unseen = yield from unseen_accuracy(varied, model)
        if model.converged:
            share = len(model.support) / len(problem.board)
            reading = Reading(values[index], model.train_accuracy, unseen, share)
            readings = sorted([*readings, reading])
            yield readings
    return readings
