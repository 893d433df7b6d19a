"""Accuracy and the share of support vectors as one setting varies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.sandbox.learner import Problem
from game.sandbox.scoring import unseen_accuracy
from game.sandbox.worker import Job
from game.svm import Model


@dataclass(frozen=True, order=True)
class Reading:
    value: float
    seen: float
    unseen: float
    support_share: float


def sweep(problem: Problem, setting: str, values: Sequence[Any]) -> Job[list[Reading]]:
    """Fills in from the middle outwards, since the ends are the slowest and the least used."""
    models: dict[int, Model] = {}
    readings: list[Reading] = []
    middle = len(values) // 2
    for index in sorted(range(len(values)), key=lambda index: abs(index - middle)):
        varied = Problem(problem.board, replace(problem.settings, **{setting: values[index]}))
        neighbour = models.get(index + (1 if index < middle else -1))
        model = models[index] = yield from varied.solver(neighbour).run()
        unseen = yield from unseen_accuracy(varied, model)
        if model.converged:
            share = len(model.support) / len(problem.board)
            reading = Reading(values[index], model.train_accuracy, unseen, share)
            readings = sorted([*readings, reading])
            yield readings
    return readings
