"""Why the model answers as it does at one spot: the support vectors' pulls, and the votes."""

from dataclasses import dataclass

import numpy as np

from game.sandbox.board import CENTRE, UNIT, Spot
from game.sandbox.learner import Pair
from game.sandbox.problem import Fit
from game.svm import Machine, Regression
from game.svm.types import Floats


@dataclass(frozen=True)
class Pulls:
    """The answer is the sum of the pulls and the bias."""

    sources: Floats  # where each support vector is
    pulls: Floats
    bias: float

    @property
    def up(self) -> float:
        return float(self.pulls[self.pulls > 0].sum())

    @property
    def down(self) -> float:
        return float(self.pulls[self.pulls < 0].sum())

    @property
    def total(self) -> float:
        return self.up + self.down + self.bias


@dataclass(frozen=True)
class Election:
    wins: dict[int, list[int]]  # for each class, those that it beats

    @property
    def ranking(self) -> list[int]:
        """Most votes first, a tie going to the lowest label."""
        return sorted(self.wins, key=lambda label: (-len(self.wins[label]), label))

    @property
    def tied(self) -> bool:
        first, second = self.ranking[:2]
        return len(self.wins[first]) == len(self.wins[second])

    @property
    def final(self) -> Pair:
        """The winner and the runner-up, the lower label first."""
        return min(self.ranking[:2]), max(self.ranking[:2])


def pulls_at(machine: Machine, spot: Spot) -> Pulls:
    """Each pull is towards its own support vector's side.

    A dot-product kernel can be negative, which would turn a pull round. Likeness is then counted
    from the least alike. That leaves f as it is, since the weights' sum is fixed: it is zero, or
    for novelty goes into the bias.
    """
    sources = machine.points[machine.support]
    likeness = machine.kernel.matrix(np.array([spot]), sources)[0]
    least = float(likeness.min(initial=0))
    bias = machine.bias + least * machine.setup.total
    return Pulls(sources, machine.weights * (likeness - least), bias)


def pulls_on_curve(fit: Fit, model: Regression, x: float) -> Pulls:
    """In dots of height."""
    machine, points = model.machine, fit.problem.board.points
    pulls = pulls_at(machine, (x, float(machine.points[0, 1])))
    sources = points[machine.support % len(points)]
    return Pulls(sources, pulls.pulls * UNIT, pulls.bias * UNIT + CENTRE[1])


def election_at(fit: Fit, spot: Spot) -> Election:
    wins: dict[int, list[int]] = {label: [] for label in fit.problem.board.present}
    for (first, second), machine in fit.machines.items():
        if machine.pulls(spot).sum() + machine.bias > 0:
            wins[second].append(first)
        else:
            wins[first].append(second)
    return Election(wins)
