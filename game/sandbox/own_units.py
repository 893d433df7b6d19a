"""A problem's model as a library user wants it: on the board's own values, not the field's dots."""

from dataclasses import dataclass

import numpy as np

from game.jobs.work import finish
from game.sandbox.board import CENTRE, UNIT, Axes
from game.sandbox.problem import Problem
from game.sandbox.tasks import Learned
from game.svm import TOLERANCE, Kernel, RegressionSolver, train, train_one_class
from game.svm.inputs import Labels
from game.svm.kernels import Embedding, Sums, embedding_of
from game.svm.tempering import tempered
from game.svm.types import Floats


@dataclass(frozen=True)
class Stretched:
    """A kernel that first lays its points on the field."""

    kernel: Kernel
    axes: Axes

    def embedding(self, points: Floats) -> Embedding | None:
        return embedding_of(self.kernel, self.axes.to_field(points))

    def matrix(self, a: Floats, b: Floats) -> Floats:
        return self.kernel.matrix(self.axes.to_field(a), self.axes.to_field(b))

    def sums_at(self, points: Floats) -> Sums:
        sums = self.kernel.sums_at(self.axes.to_field(points))
        return lambda sources, weights: sums(self.axes.to_field(sources), weights)

    def grid_factors(
        self, xs: Floats, ys: Floats, sources: Floats, weights: Floats
    ) -> tuple[Floats, Floats]:
        (left, bottom), (across, up) = self.axes.origin, self.axes.scale
        xs, ys, sources = (xs - left) * across, (ys - bottom) * up, self.axes.to_field(sources)
        return self.kernel.grid_factors(xs, ys, sources, weights)


def model_in_own_units(problem: Problem, labels: Labels) -> Learned:
    board, settings = problem.board, problem.settings
    axes, values = board.axes, board.values
    if settings.task == "regress":
        # The solver gives every x a second coordinate of 0, which must land mid-field.
        level = Axes((axes.origin[0], -CENTRE[1]), (axes.scale[0], 1.0))
        line = _stretched(problem, level, values * (1, 0))
        unit, tube = UNIT / axes.scale[1], settings.epsilon / axes.scale[1]
        xs, ys = np.transpose(values)
        tolerance = TOLERANCE * max(1.0, unit)
        return finish(
            RegressionSolver(xs, ys, line, settings.c * unit, tube, tolerance=tolerance).run()
        )
    kernel = settings.kernel if axes == Axes() else _stretched(problem, axes, values)
    if settings.task == "novelty":
        return train_one_class(values, kernel, settings.nu)
    return train(values, labels, kernel, settings.c, class_weight=settings.class_weight)


def _stretched(problem: Problem, axes: Axes, values: Floats) -> Stretched:
    """The solver cannot see through the wrapping to guard against strays, so that is done here."""
    cost = None if problem.settings.task == "novelty" else problem.settings.c
    return Stretched(tempered(problem.settings.kernel, axes.to_field(values), cost), axes)
