"""A board with its settings, and the SVM that they give."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.jobs.work import Work
from game.sandbox.board import Board
from game.sandbox.grids import quick_field
from game.sandbox.learner import Pair
from game.sandbox.scores import Score
from game.sandbox.settings import Settings
from game.sandbox.tasks import TASKS, Answers, Fitting, Learned, Task
from game.svm import TOLERANCE, Machine, Model, Novelty
from game.svm.types import Floats, Ints


@dataclass(frozen=True)
class Problem:
    board: Board
    settings: Settings

    @property
    def task(self) -> Task:
        return TASKS[self.settings.task]

    @property
    def learnable(self) -> bool:
        return self.task.learnable(self.board)

    @property
    def unthinned(self) -> "Problem":
        """With the points that O dropped: support vectors alone are no fair sample."""
        return Problem(self.board.whole or self.board, self.settings)

    def solver(self, start: Learned | None = None, tolerance: float = TOLERANCE) -> Fitting:
        return self.task.solver(self.board, self.settings, start, tolerance)

    def fit(self, start: Learned | None = None, tolerance: float = TOLERANCE) -> "Work[Fit]":
        began = time.perf_counter()
        model = yield from self.solver(start, tolerance).run()
        return Fit(self, model, time.perf_counter() - began)


@dataclass(frozen=True)
class Fit:
    """A learned SVM, in the field's terms."""

    problem: Problem
    model: Learned
    seconds: float

    def predict(self, points: Floats) -> Answers:
        return self.problem.task.predict(self.model, points)

    def answering(self, points: Floats) -> Work[Answers]:
        yield 1.0
        return self.predict(points)

    def field(self, xs: Floats, ys: Floats) -> Iterator[tuple[Pair, Floats]]:
        return ((pair, quick_field(machine, xs, ys)) for pair, machine in self.machines.items())

    def refit(self, board: Board) -> "Work[Fit]":
        """The learner behind this fit, which starts from it."""
        return Problem(board, self.problem.settings).fit(self.model)

    @cached_property
    def answers(self) -> Answers:
        """For the board's own points."""
        return self.problem.task.own_answers(self.model)

    @cached_property
    def score(self) -> Score:
        """On the board's own points."""
        board = self.problem.board
        return self.problem.task.score(
            board, board.points, board.labels, self.answers, self.predict
        )

    @cached_property
    def machines(self) -> dict[Pair, Machine]:
        """By the board's labels. Novelty's pair is novel and normal; regression has none."""
        if isinstance(self.model, Model):
            labels = self.problem.board.present
            return {(labels[i], labels[j]): each for (i, j), each in self.model.machines.items()}
        return {(0, 1): self.model} if isinstance(self.model, Novelty) else {}

    def sole_pair(self, duel: Pair | None) -> Pair | None:
        """Whose machine a map shows alone: the duel's, or the only one. None if they all vote."""
        if duel in self.machines:
            return duel
        return min(self.machines) if len(self.machines) == 1 else None

    def members(self, pair: Pair) -> Ints:
        """Which of the board's points a pair of classes holds."""
        labels = self.problem.board.labels
        return np.flatnonzero((labels == pair[0]) | (labels == pair[1]))
