"""TUNE's points: those to learn from, the drizzles and the rain."""

from functools import cached_property

import numpy as np

from game.arcade.levels import TuneLevel
from game.arcade.shapes import COLOURS, JUDGING_GRID, Target
from game.sandbox.board import BLUE, HEIGHT, WIDTH, Board, field_axes, on_field
from game.sandbox.problem import Fit
from game.svm.types import Floats, Ints, Mask

RAIN_DROPS, DRIZZLE_DROPS = 1000, 50
FEWEST_OF_A_COLOUR = 8
FIELD = np.array([WIDTH, HEIGHT])
TAUGHT, RAIN, DRIZZLE, SPLIT = range(4)  # streams of random numbers


class Sample:
    """A level's points on its `number`th try, counting from 0."""

    def __init__(self, level: TuneLevel, number: int) -> None:
        self.level, self.number = level, 0 if level.fixed_marks else number

    @cached_property
    def board(self) -> Board:
        level, random = self.level, self._random(TAUGHT)
        if level.target is None:
            return level.given.keeping(np.concatenate([parts[TAUGHT] for parts in self._parts]))
        points = random.random((level.count, 2)) * FIELD
        wrong = random.permutation(level.count) < round(level.noise * level.count)
        if level.start.task == "regress":
            scatter = random.normal(0, level.noise * HEIGHT, level.count)
            points[:, 1] = self._heights(level.target, points[:, 0]) + scatter
            return self._board(on_field(points), np.full(level.count, BLUE))
        if level.start.task == "novelty":
            points[~wrong] = _within(level.target, BLUE, int((~wrong).sum()), random)
            return self._board(points, np.full(level.count, BLUE))
        labels = level.target.labels_at(points)
        labels = (labels + wrong * random.integers(1, level.colours, level.count)) % level.colours
        if not level.fixed_marks:
            for label in np.setdiff1d(range(level.colours), labels).tolist():
                points[label], labels[label] = _within(level.target, label, 1, random)[0], label
        return self._board(points, labels)

    @cached_property
    def rain(self) -> Board:
        return self._unseen(RAIN_DROPS, RAIN)

    @cached_property
    def drizzles(self) -> Board:
        """All that the learns could buy, in order. None of it is in the rain."""
        return self._unseen(DRIZZLE_DROPS * self.level.learns, DRIZZLE)

    def hits(self, fit: Fit, drops: Board) -> Mask:
        answers, settings = fit.predict(drops.points), fit.problem.settings
        if settings.task == "regress":
            return np.asarray(np.abs(answers - drops.points[:, 1]) <= settings.epsilon)
        return np.asarray((answers > 0 if settings.task == "novelty" else answers) == drops.labels)

    def _unseen(self, count: int, stream: int) -> Board:
        """True labels, and each colour equally often, so that neglecting one does not pay."""
        level, random, target = self.level, self._random(stream), self.level.target
        points = random.random((count, 2)) * FIELD
        if target and level.start.task == "regress":
            points[:, 1] = self._heights(target, points[:, 0])
            return self._board(points, np.full(count, BLUE))
        if target and level.fixed_marks:
            return self._board(points, target.labels_at(points))
        labels = np.arange(count) % level.colours
        for label, share in enumerate(np.bincount(labels).tolist()):
            points[labels == label] = (
                _within(target, label, share, random)
                if target
                else level.given.points[np.resize(self._parts[label][stream], share)]
            )
        return self._board(points, target.labels_at(points) if target else labels)

    @cached_property
    def _parts(self) -> list[list[Ints]]:
        """Each colour's given points, dealt three ways: to learn from, to rain and to drizzle."""
        given, random, parts = self.level.given, self._random(SPLIT), []
        for label in given.present:
            own = random.permutation(np.flatnonzero(given.labels == label))
            taught = min(max(len(own) * self.level.count // len(given), 2), len(own) - 4)
            parts.append(np.split(own, [taught, len(own) - max((len(own) - taught) // 3, 1)]))
        return parts

    def _random(self, stream: int) -> np.random.Generator:
        return np.random.default_rng([self.level.seed, stream, self.number])

    def _board(self, points: Floats, labels: Ints) -> Board:
        return Board(points, labels, classes=COLOURS[: self.level.colours])

    @staticmethod
    def _heights(target: Target, xs: Floats) -> Floats:
        """The true curve is the lower edge of the blue."""
        size = round(WIDTH), round(HEIGHT)
        below = (target.grid(*size) != BLUE).mean(axis=1)
        return np.asarray(np.interp(xs, field_axes(*size)[0], below * HEIGHT))


def _within(target: Target, label: int, count: int, random: np.random.Generator) -> Floats:
    cells = np.argwhere(target.judging_grid == label)
    chosen = cells[random.integers(len(cells), size=count)]
    return np.asarray((chosen + random.random((count, 2))) * FIELD / JUDGING_GRID)
