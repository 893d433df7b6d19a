"""Each class's shape, as how far inside it a pixel is. y is down."""

from collections.abc import Callable
from functools import partial

import numpy as np

from game.svm.types import Floats

Shape = Callable[[Floats, Floats, float], Floats]


def _disc(x: Floats, y: Floats, radius: float) -> Floats:
    return np.asarray(radius - np.hypot(x, y))


def _polygon(sides: int, inner: float, turn: float, x: Floats, y: Floats, radius: float) -> Floats:
    """Its sides are `inner` radii from the middle, and the first faces `turn` of a circle."""
    facing = 2 * np.pi * (turn + np.arange(sides) / sides)
    outward = x[..., None] * np.cos(facing) + y[..., None] * np.sin(facing)
    return np.asarray(inner * radius - outward.max(axis=-1))


def _bar(x: Floats, y: Floats, radius: float) -> Floats:
    return np.asarray(np.minimum(1.2 * radius - np.abs(x), 0.5 * radius - np.abs(y)))


def _post(x: Floats, y: Floats, radius: float) -> Floats:
    return _bar(y, x, radius)


def _plus(x: Floats, y: Floats, radius: float) -> Floats:
    return np.asarray(np.maximum(_bar(x, y, radius), _post(x, y, radius)) - 0.05 * radius)


def _cross(x: Floats, y: Floats, radius: float) -> Floats:
    return _plus((x + y) / np.sqrt(2), (x - y) / np.sqrt(2), radius)


SHAPES: tuple[Shape, ...] = (
    partial(_polygon, 4, 1.25 / np.sqrt(2), 1 / 8),  # a diamond
    _disc,
    partial(_polygon, 3, 0.7, 1 / 4),  # a triangle pointing up
    partial(_polygon, 4, 0.88, 0),
    _plus,
    partial(_polygon, 3, 0.7, 3 / 4),
    _cross,
    _bar,
    _post,
    partial(_polygon, 3, 0.7, 1 / 2),
)
