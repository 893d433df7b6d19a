"""How every setting on the gauges would fare in the rain. Stars and advice both come from it."""

from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from game.arcade.learning import learn
from game.arcade.samples import RAIN_DROPS, Sample
from game.jobs.cores import spread
from game.jobs.work import Work, part
from game.sandbox.dials import Dial
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.svm import Model
from game.svm.types import Ints

SHORTFALLS = (100, 55, 25)  # drops behind the best, for each star
WORTH_SAYING = 5  # drops gained
WORTH_FOLLOWING = 0.25  # of the way to the best; less is a ripple, and may point away from it

Cell = tuple[int, int]  # a step on each gauge


@dataclass(frozen=True)
class Advice:
    """Turning one dial this far gains most, and no step on the way scores less than the start."""

    dial: Dial
    up: bool
    settings: Settings
    hits: int


@dataclass(frozen=True, eq=False)
class ScoreMap:
    sample: Sample
    hits: Ints  # by cell

    @property
    def best(self) -> int:
        return int(self.hits.max())

    @property
    def best_cell(self) -> Cell:
        across, up = np.unravel_index(self.hits.argmax(), self.hits.shape)
        return int(across), int(up)

    @property
    def marks(self) -> list[int]:
        """The hits for each star."""
        return fixed_marks(self.sample) or [self.best - behind for behind in SHORTFALLS]

    def stars(self, hits: int) -> int:
        return sum(int(hits) >= mark for mark in self.marks)

    def cell(self, settings: Settings) -> Cell:
        across, up = (dial.ladder.index(settings.value(dial)) for dial in self.sample.level.dials)
        return across, up

    def settings_at(self, cell: Cell) -> Settings:
        settings = self.sample.level.start
        for dial, rung in zip(self.sample.level.dials, cell, strict=True):
            settings = settings.turning(dial, dial.ladder[rung])
        return settings

    def advice(self, settings: Settings) -> Advice | None:
        """None where no dial gains much alone."""
        here, options = self.cell(settings), []
        for axis, dial in enumerate(self.sample.level.dials):
            for rungs in (range(here[axis] + 1, len(dial.ladder)), range(here[axis] - 1, -1, -1)):
                way = [(here[0], rung) if axis else (rung, here[1]) for rung in rungs]
                options += [
                    Advice(dial, rungs.step > 0, self.settings_at(cell), int(self.hits[cell]))
                    for cell in takewhile(lambda cell: self.hits[cell] >= self.hits[here], way)
                ]
        best = max(options, key=lambda option: option.hits, default=None)
        least = max(WORTH_SAYING, WORTH_FOLLOWING * (self.best - self.hits[here]))
        return best if best and best.hits >= self.hits[here] + least else None


def fixed_marks(sample: Sample) -> list[int]:
    return [int(np.ceil(mark * RAIN_DROPS - 1e-6)) for mark in sample.level.fixed_marks]


def score_map(sample: Sample) -> Work[ScoreMap]:
    level, board, rain = sample.level, sample.board, sample.rain
    shape, cost = level.dials

    def line(settings: Settings) -> Work[list[int]]:
        hits: list[int] = []
        model = None
        for index, value in enumerate(cost.ladder):
            if isinstance(model, Model) and not model.at_bound.any():
                hits.append(hits[-1])  # no weight reached the last C, so more changes nothing
                continue
            problem = Problem(board, settings.turning(cost, value))
            fit = yield from part(learn(problem, model), index, len(cost.ladder))
            hits.append(int(sample.hits(fit, rain).sum()))
            model = fit.model
        return hits

    lines = yield from spread(line(level.start.turning(shape, value)) for value in shape.ladder)
    return ScoreMap(sample, np.array(lines))
