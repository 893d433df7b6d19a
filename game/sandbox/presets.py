"""Boards with a known truth. To add one, write its function and list it in PRESETS."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.errors import InputError
from game.sandbox.board import BLUE, HEIGHT, MAX_POINTS, RED, WIDTH, Board, Sample, on_field
from game.svm.types import Floats, Mask

Random = np.random.Generator
Truth = Callable[[Floats], Mask]  # which of these points are blue
Draw = Callable[[Random, int], tuple[Floats, Mask]]  # points, and which of them are blue

MIDDLE = np.array([WIDTH, HEIGHT]) / 2
UNSEEN_POINTS = 10_000
SPIRAL_PITCH = 14.0  # dots of radius per radian


@dataclass(frozen=True)
class Preset:
    title: str
    truth: Truth
    draw: Draw
    outlier: tuple[float, float] | None = None  # a red point put on the blue side


def _everywhere(title: str, truth: Truth) -> Preset:
    def draw(random: Random, count: int) -> tuple[Floats, Mask]:
        points = random.random((count, 2)) * (WIDTH, HEIGHT)
        return points, truth(points)

    return Preset(title, truth, draw)


def _along(
    title: str,
    truth: Truth,
    path: Callable[[Floats, Mask], Floats],
    spread: float,
    blue_share: float = 0.5,
    outlier: tuple[float, float] | None = None,
) -> Preset:
    """Points scattered about a path for each class; `path` takes positions from 0 to 1."""

    def draw(random: Random, count: int) -> tuple[Floats, Mask]:
        blue = random.permutation(count) < max(1, round(count * blue_share))
        centres = path(random.random(count), blue)
        points = centres + random.normal(0, spread, (count, 2))
        while (outside := (points != on_field(points)).any(axis=1)).any():
            points[outside] = centres[outside] + random.normal(0, spread, (outside.sum(), 2))
        return points, blue

    return Preset(title, truth, draw, outlier)


def _clouds(
    title: str,
    offset: tuple[float, float],
    spread: float,
    blue_share: float = 0.5,
    outlier: tuple[float, float] | None = None,
) -> Preset:
    """Two round clouds, at ±offset from the middle. The truth is the likelier class."""
    odds = np.log(blue_share / (1 - blue_share))
    return _along(
        title,
        lambda points: 2 * (points - MIDDLE) @ offset / spread**2 + odds > 0,
        lambda _, blue: MIDDLE + _signs(blue)[:, None] * offset,
        spread,
        blue_share,
        outlier,
    )


def _signs(blue: Mask) -> Floats:
    return np.where(blue, BLUE, RED)


def _polar(radius: Floats, angle: Floats) -> Floats:
    return np.asarray(np.column_stack([radius * np.cos(angle), radius * np.sin(angle)]))


def _radius(points: Floats) -> Floats:
    return np.asarray(np.hypot(*(points - MIDDLE).T))


def _checkerboard(points: Floats) -> Mask:
    return np.asarray((points[:, 0] // 100 + points[:, 1] // 100) % 2 == 0)


def _xor(points: Floats) -> Mask:
    return np.asarray((points - MIDDLE).prod(axis=1) > 0)


def _moon(position: Floats, blue: Mask) -> Floats:
    arc = _polar(np.full(len(blue), 105.0), np.pi * position) - (52, 22)
    return np.asarray(MIDDLE + _signs(blue)[:, None] * arc)


def _moons(points: Floats) -> Mask:
    def distance(side: float) -> Floats:
        x, y = (side * (points - MIDDLE) + (52, 22)).T
        return np.asarray(
            np.where(y > 0, np.abs(np.hypot(x, y) - 105), np.hypot(np.abs(x) - 105, y))
        )

    return distance(BLUE) < distance(RED)


def _ring(position: Floats, blue: Mask) -> Floats:
    return np.asarray(MIDDLE + _polar(np.where(blue, 55.0, 120.0), 2 * np.pi * position))


def _spiral(position: Floats, blue: Mask) -> Floats:
    angle = 0.8 + 9.7 * position**0.6
    return np.asarray(MIDDLE + _signs(blue)[:, None] * _polar(SPIRAL_PITCH * angle, angle))


def _spirals(points: Floats) -> Mask:
    x, y = (points - MIDDLE).T
    return np.asarray(np.cos(_radius(points) / SPIRAL_PITCH - np.arctan2(y, x)) > 0)


PRESETS = {
    "checkerboard": _everywhere("Checkerboard", _checkerboard),
    "blobs": _clouds("Two blobs", (85, 35), 28),
    "moons": _along("Moons", _moons, _moon, 13),
    "rings": _along("Rings", lambda points: _radius(points) < 88, _ring, 11),
    "xor": _everywhere("XOR", _xor),
    "spirals": _along("Spirals", _spirals, _spiral, 6),
    "overlap": _clouds("Overlapping clouds", (45, 12), 48),
    "unbalanced": _clouds("Unbalanced", (55, 20), 40, blue_share=0.08),
    "outlier": _clouds("One outlier", (90, 0), 28, outlier=(275.0, 165.0)),
}


def make_board(sample: Sample) -> Board:
    """The board that a recipe gives: the same one every time."""
    if sample.preset not in PRESETS:
        raise InputError(f"no preset is called {sample.preset!r}; choose from {', '.join(PRESETS)}")
    if not 2 <= sample.count <= MAX_POINTS:
        raise InputError(f"a preset takes 2 to {MAX_POINTS:,} points, not {sample.count:,}")
    if not 0 <= sample.noise <= 0.5:
        raise InputError(f"noise is a share of the labels, from 0 to 0.5, not {sample.noise:g}")
    if sample.seed < 0:
        raise InputError(f"a seed is a whole number from 0 up, not {sample.seed}")
    preset, random = PRESETS[sample.preset], np.random.default_rng(sample.seed)
    points, blue = preset.draw(random, sample.count)
    if preset.outlier:
        points[np.argmin(blue)] = preset.outlier
    blue ^= random.permutation(sample.count) < round(sample.noise * sample.count)
    return Board(points, _signs(blue), preset.title, sample=sample)


@lru_cache(maxsize=len(PRESETS))
def unseen_points(preset: str) -> tuple[Floats, Floats]:
    """Fresh points from a preset, free of label noise, on a random stream that no seed gives."""
    random = np.random.default_rng(np.random.SeedSequence(0, spawn_key=(1,)))
    points, blue = PRESETS[preset].draw(random, UNSEEN_POINTS)
    return points, _signs(blue)
