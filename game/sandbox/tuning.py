"""The tuning map: the cross-validated score over the kernel's setting and C (or ν)."""

import math
import operator
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np

from game.errors import InputError
from game.jobs.cores import spread
from game.jobs.work import Job, Pace, Partial, Work, part
from game.language import _
from game.sandbox.dials import Dial, middle_outwards, step
from game.sandbox.problem import Fit, Problem
from game.sandbox.scores import Score
from game.sandbox.scoring import FOLDS, folds_of, score_on
from game.sandbox.settings import Settings
from game.svm import RegressionSolver, Solver
from game.svm.compiler import before_long_work
from game.svm.types import Floats, Ints

TIE = 1e-9  # equal scores can differ by rounding

Cell = tuple[int, int]  # row, column


@dataclass(frozen=True, eq=False)
class TuningMap:
    rows: tuple[Settings, ...]
    columns: tuple[float, ...]  # values of the settings' cost
    scores: tuple[tuple[Score | None, ...], ...]  # [row][column]; None where not yet done

    def settings_at(self, row: int, column: int) -> Settings:
        return self.rows[row].turning(self.rows[row].cost, self.columns[column])

    @cached_property
    def merit(self) -> Floats:
        """[row, column]; NaN where not yet done."""
        return np.array([[cell.merit if cell else math.nan for cell in row] for row in self.scores])

    @property
    def progress(self) -> float:
        return float(np.mean(~np.isnan(self.merit)))

    @cached_property
    def best(self) -> Cell | None:
        """The best cell so far.

        A tie goes to a cell inside the map, then to the smoother kernel, then to the stiffer cost.
        """
        top = self.merit.max(where=~np.isnan(self.merit), initial=-np.inf)
        tied = [(row, column) for row, column in np.argwhere(self.merit >= top - TIE).tolist()]
        return min(tied, key=self._preference, default=None)

    def around(self, cell: Cell) -> tuple[tuple[float, ...], tuple[float, ...]]:
        """The values down and across, each with one more rung if the cell is at an end of them."""
        shapes, first = tuple(row.shape_value for row in self.rows), self.rows[0]
        return _grown(first.shape, shapes, cell[0]), _grown(first.cost, self.columns, cell[1])

    def _preference(self, cell: Cell) -> tuple[bool, int, int]:
        shape, cost = self.rows[0].shape, self.rows[0].cost
        on_edge = tuple(map(len, self.around(cell))) != self.merit.shape
        return on_edge, cell[0] * (shape.flexible if shape else 0), cell[1] * cost.flexible


def tune(problem: Problem, seed: int = 0) -> Job[TuningMap]:
    """Fill in the map. While its best cell lies on an edge, it grows by a rung that way."""
    problem = problem.unthinned
    folds = folds_of(problem, seed)
    if folds is None:
        raise InputError(_too_few(problem))
    yield from before_long_work()
    survey, shape = _Survey(problem, folds), problem.settings.shape
    shapes, costs = shape.tuned if shape else (0.0,), problem.settings.cost.tuned
    while True:
        found = yield from survey.cover(shapes, costs)
        wider = found.around(found.best) if found.best else (shapes, costs)
        if wider == (shapes, costs):
            return found
        shapes, costs = wider


def _grown(dial: Dial | None, values: tuple[float, ...], place: int) -> tuple[float, ...]:
    if dial is None or 0 < place < len(values) - 1:
        return values
    return tuple(sorted({*values, step(dial.ladder, values[place], 1 if place else -1)}))


def _too_few(problem: Problem) -> str:
    counts = np.unique(problem.task.strata(problem.board), return_counts=True)[1]
    if len(counts) > 1:
        text = _("Tuning needs at least {least} points of each class, and one class has {count}.")
    else:
        text = _("Tuning needs at least {least} points, and there are {count}.")
    return text.format(least=FOLDS, count=min(counts, default=0))


class _Survey:
    """Every cell scored so far. Each fold of each row is a piece of work, for any core."""

    def __init__(self, problem: Problem, folds: Ints) -> None:
        self._problem, board = problem, problem.board
        held = [folds == fold for fold in range(FOLDS)]
        self._folds = [(board.keeping(~out), board.points[out], board.labels[out]) for out in held]
        self._by_fold: dict[tuple[float, float], list[Score | None]] = {}
        self._pooled: dict[tuple[float, float], Score] = {}

    def cover(self, shapes: tuple[float, ...], costs: tuple[float, ...]) -> Job[TuningMap]:
        pace = Pace(len(self._pooled))
        for progress in spread(self._works(shapes, costs)):
            yield progress
            if pace.due(len(self._pooled)):
                yield Partial(self._map(shapes, costs))
        return self._map(shapes, costs)

    def _works(self, shapes: tuple[float, ...], costs: tuple[float, ...]) -> Iterator[Work[None]]:
        for row, _neighbour in middle_outwards(len(shapes)):
            missing = [cost for cost in costs if (shapes[row], cost) not in self._pooled]
            for cost in missing:
                self._by_fold[shapes[row], cost] = [None] * FOLDS
            if missing:
                yield from (self._climb(shapes[row], missing, fold) for fold in range(FOLDS))

    def _climb(self, shape: float, costs: list[float], fold: int) -> Work[None]:
        """Along a row, where each fit starts the next."""
        board, points, labels = self._folds[fold]
        row, solver = self._row(shape), None
        for done, cost in enumerate(costs):
            problem = Problem(board, row.turning(row.cost, cost))
            if isinstance(solver, Solver | RegressionSolver):
                solver.raise_cost(cost)
            else:
                solver = problem.solver(solver.model() if solver else None)
            fit = Fit(problem, (yield from part(solver.run(), done, len(costs))), 0.0)
            scores = self._by_fold[shape, cost]
            scores[fold] = score_on(self._problem, fit, points, labels)
            if all(scores):
                self._pooled[shape, cost] = reduce(operator.add, filter(None, scores))

    def _row(self, shape: float) -> Settings:
        settings = self._problem.settings
        return settings.turning(settings.shape, shape) if settings.shape else settings

    def _map(self, shapes: tuple[float, ...], costs: tuple[float, ...]) -> TuningMap:
        scores = tuple(tuple(self._pooled.get((row, cost)) for cost in costs) for row in shapes)
        return TuningMap(tuple(map(self._row, shapes)), costs, scores)
