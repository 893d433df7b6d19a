"""How every mode learns: once, from cold, and so exactly that all machines judge alike."""

from dataclasses import replace
from typing import Self

import numpy as np

from game.jobs.work import Work, finish
from game.sandbox.board import field_axes
from game.sandbox.grids import winners
from game.sandbox.problem import Fit, Problem
from game.sandbox.tasks import Learned
from game.svm import Model
from game.svm.types import Ints

MOST_STARS = 3
TOLERANCE = 1e-6
NO_BIAS = 1e-5  # a smaller bias may be the solver's error, which must not colour the empty field


def learn(problem: Problem, start: Learned | None = None) -> Work[Fit]:
    fit = yield from problem.fit(start, TOLERANCE)
    if not isinstance(model := fit.model, Model):
        return fit
    machines = {
        pair: replace(machine, bias=0.0) if abs(machine.bias) < NO_BIAS else machine
        for pair, machine in model.machines.items()
    }
    return replace(fit, model=replace(model, machines=machines))


def learned_grid(fit: Fit, columns: int, rows: int) -> Ints:
    """The label that each cell of the field is given, indexed [x, y] with y up."""
    axes = field_axes(columns, rows)
    ballots = {pair: machine.decision_grid(*axes) > 0 for pair, machine in fit.machines.items()}
    return winners(ballots).astype(np.intp)


class Trial:
    """A problem that is fitted once. The rules judge by that fit, and the screen paints it."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.fit: Fit | None = None  # stays None if the board cannot be learned
        self.judged = False

    def judging(self) -> Work[Self]:
        if not self.judged:
            if self.problem.learnable:
                self.fit = yield from learn(self.problem)
            self._judge()
            self.judged = True
        return self

    def judge(self) -> Self:
        return finish(self.judging())

    def _judge(self) -> None:
        """Work out what follows from the fit."""
