"""The shapes that levels are drawn with. To add one, write its function and list it in KINDS."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.files.fields import Fields
from game.sandbox.board import WIDTH, field_axes, grid_points
from game.svm.types import Floats, Mask

Inside = Callable[[Floats], Mask]

MOST_SHAPES = 20
JUDGING_GRID = (160, 120)
SMALLEST_SHARE = 0.01


@dataclass(frozen=True, eq=False)
class Target:
    """Shapes painted in order on a red field."""

    layers: tuple[tuple[Inside, bool], ...]  # each shape, and whether it paints blue

    def is_blue(self, points: Floats) -> Mask:
        blue = np.zeros(len(points), dtype=np.bool_)
        for inside, paints_blue in self.layers:
            blue[inside(points)] = paints_blue
        return blue

    def grid(self, columns: int, rows: int) -> Mask:
        """Which cells of the field are blue, indexed [x, y] with y up."""
        return self.is_blue(grid_points(*field_axes(columns, rows))).reshape(columns, rows)

    @cached_property
    def judging_grid(self) -> Mask:
        return self.grid(*JUDGING_GRID)


def read_target(level: Fields) -> Target:
    layers = []
    for shape in level.tables("shape", MOST_SHAPES):
        inside = KINDS[shape.choice("kind", KINDS)](shape)
        layers.append((inside, shape.choice("colour", ("blue", "red"), "blue") == "blue"))
        shape.refuse_strangers()
    target = Target(tuple(layers))
    if not SMALLEST_SHARE <= target.judging_grid.mean() <= 1 - SMALLEST_SHARE:
        level.refuse("shape", f"must leave each colour at least {SMALLEST_SHARE:.0%} of the field")
    return target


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
