"""The tuning map: cross-validated accuracy over the kernel's setting and C."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from game.errors import InputError
from game.jobs.work import part
from game.sandbox.board import Board
from game.sandbox.dials import DEGREES, middle_outwards
from game.sandbox.settings import Settings
from game.svm import Model
from game.svm.types import Floats
from game.svm.validation import cross_validate, stratified_folds

SIGMA2S = (30.0, 50.0, 100.0, 200.0, 300.0, 500.0, 1e3, 1500.0, 3e3, 5e3, 1e4, 2e4, 3e4)
CS = (0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0)
TIE = 1e-12  # equal scores can differ by rounding, as their folds differ


@dataclass(frozen=True, eq=False)
class TuningMap:
    rows: tuple[Settings, ...]
    cs: tuple[float, ...]
    accuracy: Floats  # [row, column]; NaN where not yet done

    def settings_at(self, row: int, column: int) -> Settings:
        return replace(self.rows[row], c=self.cs[column])

    @property
    def progress(self) -> float:
        return float(np.mean(~np.isnan(self.accuracy)))

    @property
    def best(self) -> tuple[int, int] | None:
        """The most accurate cell so far. Ties go to the smoother kernel, then the smaller C."""
        if np.isnan(self.accuracy).all():
            return None
        tied = np.argwhere(self.accuracy >= np.nanmax(self.accuracy) - TIE)
        cells = [(int(row), int(column)) for row, column in tied]
        return min(cells, key=lambda cell: _roughness(self.settings_at(*cell)))


def _roughness(settings: Settings) -> tuple[float, int, float]:
    return -settings.sigma2, settings.degree, settings.c


def _rows(settings: Settings) -> tuple[Settings, ...]:
    if settings.kernel_name == "gaussian":
        return tuple(replace(settings, sigma2=sigma2) for sigma2 in SIGMA2S)
    if settings.kernel_name == "polynomial":
        return tuple(replace(settings, degree=degree) for degree in DEGREES)
    return (settings,)


def tune(
    board: Board, settings: Settings, seed: int = 0
) -> Generator[float | TuningMap, None, TuningMap]:
    """Fill in the map, yielding the progress at every pause and a new map after each cell."""
    try:
        folds = stratified_folds(board.labels, seed=seed)
    except ValueError as error:
        raise InputError(str(error)) from error
    rows = _rows(settings)
    accuracy = np.full((len(rows), len(CS)), np.nan)
    cheapest: dict[int | None, list[Model]] = {None: []}  # each row's models at the lowest C
    for done, (row, neighbour) in enumerate(middle_outwards(len(rows))):
        models, kernel = cheapest[neighbour], rows[row].kernel
        for column, c in enumerate(CS):
            if column and all(model.alpha.max() < model.c for model in models):
                # No weight reached the last C, so a higher one changes nothing.
                accuracy[row, column] = accuracy[row, column - 1]
            else:
                cell = cross_validate(board.points, board.labels, kernel, c, folds, models)
                accuracy[row, column], models = yield from part(
                    cell, done * len(CS) + column, accuracy.size
                )
            cheapest.setdefault(row, models)
            yield TuningMap(rows, CS, accuracy.copy())
    return TuningMap(rows, CS, accuracy)
