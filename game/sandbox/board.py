"""The labelled points on the field. A board never changes; an edit makes a new one."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from game.errors import InputError
from game.language import N_, _
from game.svm.types import Floats, Ints, Mask

WIDTH, HEIGHT = 400.0, 300.0
# Dot-product kernels see the field as u = (dots − CENTRE) / UNIT: [−1, 1] × [−0.75, 0.75].
CENTRE, UNIT = (WIDTH / 2, HEIGHT / 2), WIDTH / 2
RED, BLUE = 0, 1  # a label is an index into the board's classes
COLOUR_NAMES = (
    N_("red"),
    N_("blue"),
    N_("lime"),
    N_("pink"),
    N_("teal"),
    N_("brown"),
    N_("silver"),
    N_("indigo"),
    N_("mint"),
    N_("plum"),
)
MAX_CLASSES = len(COLOUR_NAMES)
MAX_POINTS = 20_000
UNEVEN = 1.5  # the commonest class over the rarest

Spot = tuple[float, float]


def column_title(name: str) -> str:
    """For showing. A name that we gave is kept in English, so that it matches in any language."""
    kind, number = name.partition(" ")[::2]
    given = {"column": _("column {number}"), "feature": _("feature {number}")}
    return given[kind].format(number=number) if kind in given and number.isdecimal() else name


@dataclass(frozen=True)
class Axes:
    """Maps a file's own units onto the field: dots = (value − origin) · scale."""

    origin: Spot = (0.0, 0.0)
    scale: Spot = (1.0, 1.0)
    names: tuple[str, str] = ("x", "y")

    @property
    def titles(self) -> tuple[str, str]:
        return column_title(self.names[0]), column_title(self.names[1])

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
    labels: Ints = field(default_factory=lambda: np.empty(0, np.intp))
    title: str = N_("Your drawing")
    axes: Axes = Axes()
    classes: tuple[str, ...] = COLOUR_NAMES[:2]  # two or more names; some may have no points
    sample: Sample | None = None  # set only while the preset's truth describes the points
    edited: bool = False  # true once it holds work that no preset or file would give back
    framed: bool = False  # its axes and classes are a program's, so they outlast a clear
    whole: "Board | None" = None  # the board that this one is the support vectors of
    lineage: object = field(default_factory=object)  # shared by a board and all its edits

    def __len__(self) -> int:
        return len(self.labels)

    @cached_property
    def points(self) -> Floats:
        """Coordinates in dots, y up. A file's stray points may lie off the field."""
        return self.values if self.axes == Axes() else self.axes.to_field(self.values)

    @cached_property
    def far(self) -> Mask:
        """The points that lie off the field."""
        return np.asarray((np.abs(self.points - on_field(self.points)) > 1e-6).any(axis=1))

    @cached_property
    def counts(self) -> Ints:
        """How many points each class has."""
        return np.bincount(self.labels, minlength=len(self.classes))

    @cached_property
    def present(self) -> list[int]:
        """The classes that have points."""
        return [label for label, count in enumerate(self.counts) if count]

    @property
    def learnable(self) -> bool:
        """Whether there are classes to tell apart."""
        return len(self.present) > 1

    @property
    def uneven(self) -> bool:
        """Whether plain accuracy would flatter a model that neglects the rarest class."""
        return self.learnable and bool(self.counts.max() > UNEVEN * self.counts[self.present].min())

    @property
    def shown_title(self) -> str:
        return _(self.title) if self.axes == Axes() else self.title

    def class_name(self, label: int) -> str:
        """For the screen: a colour's name is translated, and a user's own is not."""
        name = self.classes[label]
        return _(name) if name == COLOUR_NAMES[label] else name

    def near(self, spot: Spot, radius: float) -> Mask:
        return np.asarray(self.distances(spot) <= radius)

    def distances(self, spot: Spot) -> Floats:
        """To where each point is drawn."""
        return np.asarray(np.hypot(*(on_field(self.points) - spot).T))

    def adding(self, dots: Floats, label: int) -> "Board":
        if len(self) + len(dots) > MAX_POINTS:
            full = _("The field is full: it holds {count:,} points. Erase some first.")
            raise InputError(full.format(count=MAX_POINTS))
        values = np.concatenate([self.values, self.axes.from_field(on_field(dots))])
        return self._edit(values, np.append(self.labels, np.full(len(dots), label)))

    def adding_class(self) -> "Board":
        if len(self.classes) == MAX_CLASSES:
            raise InputError(
                _("The field holds {count} colours at most.").format(count=MAX_CLASSES)
            )
        names = (*COLOUR_NAMES[len(self.classes) :], *COLOUR_NAMES)
        name = next(name for name in names if name not in self.classes)
        return replace(self, classes=(*self.classes, name))

    def cleared(self) -> "Board":
        if not self.framed:
            return Board()
        return Board(title=self.title, axes=self.axes, classes=self.classes, framed=True)

    def keeping(self, which: Mask | Ints) -> "Board":
        return self._edit(self.values[which], self.labels[which])

    def moving(self, index: int, spot: Spot) -> "Board":
        values = self.values.copy()
        values[index] = self.axes.from_field(on_field(np.array(spot)))
        return self._edit(values, self.labels)

    def _edit(self, values: Floats, labels: Ints) -> "Board":
        return replace(self, values=values, labels=labels, sample=None, edited=True, whole=None)


def on_field(dots: Floats) -> Floats:
    return np.asarray(np.clip(dots, 0.0, (WIDTH, HEIGHT)))


def field_axes(columns: int, rows: int) -> tuple[Floats, Floats]:
    """The centres of a columns × rows grid over the field: xs rising, ys rising."""
    return (np.arange(columns) + 0.5) * (WIDTH / columns), (np.arange(rows) + 0.5) * (HEIGHT / rows)


def grid_points(xs: Floats, ys: Floats) -> Floats:
    """Every (x, y), in the order that reshapes to (len(xs), len(ys))."""
    return np.column_stack([np.repeat(xs, len(ys)), np.tile(ys, len(xs))])
