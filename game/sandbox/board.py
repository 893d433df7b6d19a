"""The labelled points on the field. A board never changes; an edit makes a new one."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from game.errors import InputError
from game.svm.types import Floats, Ints, Mask

WIDTH, HEIGHT = 400.0, 300.0
# Dot-product kernels see the field as u = (dots − CENTRE) / UNIT: [−1, 1] × [−0.75, 0.75].
CENTRE, UNIT = (WIDTH / 2, HEIGHT / 2), WIDTH / 2
RED, BLUE = -1.0, 1.0
MAX_POINTS = 20_000

Spot = tuple[float, float]


@dataclass(frozen=True)
class Axes:
    """Maps a file's own units onto the field: dots = (value − origin) · scale."""

    origin: Spot = (0.0, 0.0)
    scale: Spot = (1.0, 1.0)
    names: tuple[str, str] = ("x", "y")

    def to_field(self, values: Floats) -> Floats:
        return np.asarray((values - self.origin) * self.scale)

    def from_field(self, dots: Floats) -> Floats:
        return np.asarray(dots / self.scale + self.origin)


@dataclass(frozen=True)
class Sample:
    """The recipe for a preset board."""

    preset: str = "checkerboard"
    count: int = 350
    noise: float = 0.0  # the share of labels that are flipped
    seed: int = 1


@dataclass(frozen=True, eq=False)
class Board:
    values: Floats = field(default_factory=lambda: np.empty((0, 2)))  # in the file's own units
    labels: Floats = field(default_factory=lambda: np.empty(0))
    title: str = "Your drawing"
    axes: Axes = Axes()
    classes: tuple[str, str] = ("red", "blue")
    sample: Sample | None = None  # set only while the preset's truth describes the points
    edited: bool = False  # true once it holds work that no preset or file would give back
    lineage: object = field(default_factory=object)  # shared by a board and all its edits

    def __len__(self) -> int:
        return len(self.labels)

    @cached_property
    def points(self) -> Floats:
        """Coordinates on the field, in dots, y up."""
        return self.values if self.axes == Axes() else self.axes.to_field(self.values)

    @cached_property
    def learnable(self) -> bool:
        return bool((self.labels == RED).any() and (self.labels == BLUE).any())

    def near(self, spot: Spot, radius: float) -> Mask:
        return np.asarray(self.distances(spot) <= radius)

    def distances(self, spot: Spot) -> Floats:
        return np.asarray(np.hypot(self.points[:, 0] - spot[0], self.points[:, 1] - spot[1]))

    def adding(self, dots: Floats, label: float) -> "Board":
        if len(self) + len(dots) > MAX_POINTS:
            raise InputError(
                f"The field is full: it holds {MAX_POINTS:,} points. Erase some first."
            )
        values = np.concatenate([self.values, self.axes.from_field(on_field(dots))])
        return self._edit(values, np.append(self.labels, np.full(len(dots), label)))

    def keeping(self, which: Mask | Ints) -> "Board":
        return self._edit(self.values[which], self.labels[which])

    def moving(self, index: int, spot: Spot) -> "Board":
        values = self.values.copy()
        values[index] = self.axes.from_field(on_field(np.array(spot)))
        return self._edit(values, self.labels)

    def _edit(self, values: Floats, labels: Floats) -> "Board":
        return replace(self, values=values, labels=labels, sample=None, edited=True)


def on_field(dots: Floats) -> Floats:
    return np.asarray(np.clip(dots, 0.0, (WIDTH, HEIGHT)))


def field_axes(columns: int, rows: int) -> tuple[Floats, Floats]:
    """The centres of a columns × rows grid over the field: xs rising, ys rising."""
    return (np.arange(columns) + 0.5) * (WIDTH / columns), (np.arange(rows) + 0.5) * (HEIGHT / rows)


def grid_points(xs: Floats, ys: Floats) -> Floats:
    """Every (x, y), in the order that reshapes to (len(xs), len(ys))."""
    return np.column_stack([np.repeat(xs, len(ys)), np.tile(ys, len(xs))])
