"""The shapes that levels are drawn with. To add one, write its function and list it in KINDS."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.arcade.learning import learned_grid
from game.errors import InputError
from game.files.fields import Fields
from game.language import _
from game.sandbox.board import COLOUR_NAMES, RED, WIDTH, field_axes, grid_points
from game.sandbox.problem import Fit
from game.svm.types import Floats, Ints, Mask

Inside = Callable[[Floats], Mask]

COLOURS = COLOUR_NAMES[:3]
MOST_SHAPES = 20
JUDGING_GRID = (160, 120)
SMALLEST_SHARE = 0.01


class Target:
    """The truth: a colour for every place on the field."""

    def labels_at(self, points: Floats) -> Ints:
        raise NotImplementedError

    def grid(self, columns: int, rows: int) -> Ints:
        """Each cell's label, indexed [x, y] with y up."""
        return self.labels_at(grid_points(*field_axes(columns, rows))).reshape(columns, rows)

    @cached_property
    def judging_grid(self) -> Ints:
        return self.grid(*JUDGING_GRID)

    @cached_property
    def shares(self) -> Floats:
        """How much of the field each colour has."""
        return np.bincount(self.judging_grid.ravel(), minlength=2) / self.judging_grid.size


@dataclass(frozen=True, eq=False)
class Shapes(Target):
    """Painted in order on a red field."""

    layers: tuple[tuple[Inside, int], ...]  # each shape, and the label that it paints

    def labels_at(self, points: Floats) -> Ints:
        labels = np.full(len(points), RED)
        for inside, label in self.layers:
            labels[inside(points)] = label
        return labels


@dataclass(frozen=True, eq=False)
class LearnedMap(Target):
    """An SVM's own map, which some set of points is therefore sure to match."""

    fit: Fit

    def labels_at(self, points: Floats) -> Ints:
        return self.fit.predict(points)

    def grid(self, columns: int, rows: int) -> Ints:
        return learned_grid(self.fit, columns, rows)


def read_shapes(level: Fields) -> Shapes:
    layers = []
    for shape in level.tables("shape", MOST_SHAPES):
        inside = KINDS[shape.choice("kind", KINDS)](shape)
        layers.append((inside, COLOURS.index(shape.choice("colour", COLOURS, "blue"))))
        shape.refuse_strangers()
    shapes = Shapes(tuple(layers))
    if shapes.shares.min() < SMALLEST_SHARE:
        raise InputError(_("shape must leave each colour at least 1% of the field"))
    return shapes


def _length(shape: Fields, name: str) -> float:
    return shape.number(name, 5, WIDTH)


def _half_plane(shape: Fields) -> Inside:
    through, angle = shape.spot("through"), np.radians(shape.number("facing", -360, 360))
    return lambda points: (points - through) @ np.array([np.cos(angle), np.sin(angle)]) > 0


def _disc(shape: Fields) -> Inside:
    centre, radius = shape.spot("centre"), _length(shape, "radius")
    return lambda points: np.hypot(*(points - centre).T) < radius


def _polygon(shape: Fields) -> Inside:
    corners = shape.spots("corners", fewest=3)

    def inside(points: Floats) -> Mask:
        """A ray from an inside point crosses an odd number of edges."""
        x, y = points.T
        odd = np.zeros(len(points), dtype=np.bool_)
        for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1], strict=True):
            left_of_edge = (x - x0) * (y1 - y0) < (y - y0) * (x1 - x0)
            odd ^= ((y0 > y) != (y1 > y)) & (left_of_edge == (y1 > y0))
        return odd

    return inside


def _heart(shape: Fields) -> Inside:
    centre, radius = shape.spot("centre"), _length(shape, "radius")

    def inside(points: Floats) -> Mask:
        x, y = ((points - centre) / radius).T
        return np.asarray(x**2 + (1.2 * y + 0.25 - 0.8 * np.sqrt(np.abs(x))) ** 2 < 1)

    return inside


def _wave(shape: Fields) -> Inside:
    (x0, y0), height = shape.spot("through"), _length(shape, "height")
    turn = 2 * np.pi / _length(shape, "length")
    return lambda points: points[:, 1] > y0 + height * np.sin(turn * (points[:, 0] - x0))


def _checkerboard(shape: Fields) -> Inside:
    cell = _length(shape, "width"), _length(shape, "height")
    return lambda points: (points // cell).sum(axis=1) % 2 == 0


def _spiral(shape: Fields) -> Inside:
    centre, width = shape.spot("centre"), _length(shape, "width")

    def inside(points: Floats) -> Mask:
        x, y = (points - centre).T
        return np.asarray(np.cos(np.pi * np.hypot(x, y) / width - np.arctan2(y, x)) > 0)

    return inside


KINDS: dict[str, Callable[[Fields], Inside]] = {
    "half-plane": _half_plane,
    "disc": _disc,
    "polygon": _polygon,
    "heart": _heart,
    "wave": _wave,
    "checkerboard": _checkerboard,
    "spiral": _spiral,
}
