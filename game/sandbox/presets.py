"""Boards with a known truth. To add one, write its function and list it in PRESETS."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.errors import InputError
from game.language import N_
from game.sandbox.board import (
    COLOUR_NAMES,
    HEIGHT,
    MAX_POINTS,
    WIDTH,
    Board,
    Sample,
    Spot,
    on_field,
)
from game.svm.types import Floats, Ints, Mask

Random = np.random.Generator
Labels = Ints | Mask  # with two classes, which points are blue
Truth = Callable[[Floats], Labels]
Draw = Callable[[Random, int], tuple[Floats, Labels]]

MIDDLE = np.array([WIDTH, HEIGHT]) / 2
UNSEEN_POINTS = 10_000
STRAY_SHARE = 0.05
SPIRAL_PITCH = 14.0  # dots of radius per radian


@dataclass(frozen=True)
class Preset:
    title: str
    truth: Truth
    draw: Draw
    outlier: tuple[float, float] | None = None  # a red point put on the blue side
    classes: int = 2
    curve: Callable[[Floats], Floats] | None = None  # the true y(x), in a preset for regression

    @property
    def task(self) -> str:
        return "regress" if self.curve else "classify" if self.classes > 1 else "novelty"


def _everywhere(title: str, truth: Truth, classes: int = 2) -> Preset:
    def draw(random: Random, count: int) -> tuple[Floats, Labels]:
        points = random.random((count, 2)) * (WIDTH, HEIGHT)
        return points, truth(points)

    return Preset(title, truth, draw, classes=classes)


def _scattered(random: Random, centres: Floats, spread: float) -> Floats:
    points = centres + random.normal(0, spread, centres.shape)
    while (outside := (points != on_field(points)).any(axis=1)).any():
        points[outside] = centres[outside] + random.normal(0, spread, (outside.sum(), 2))
    return points


def _islands(title: str, centres: list[Spot], spread: float) -> Preset:
    """A round cloud for each class. The truth is the nearest one."""

    def draw(random: Random, count: int) -> tuple[Floats, Ints]:
        labels = random.permutation(count) % len(centres)
        return _scattered(random, np.array(centres)[labels], spread), labels

    def truth(points: Floats) -> Ints:
        return np.asarray(np.square(points[:, None] - centres).sum(axis=2).argmin(axis=1))

    return Preset(title, truth, draw, classes=len(centres))


def _one_colour(points: Floats) -> Ints:
    return np.zeros(len(points), np.intp)


def _with_strays(random: Random, count: int) -> tuple[Floats, Ints]:
    arc = _polar(np.full(count, 110.0), np.pi * random.random(count)) + MIDDLE - (0, 55)
    points, strays = _scattered(random, arc, 15), random.random(count) < STRAY_SHARE
    points[strays] = random.random((strays.sum(), 2)) * (WIDTH, HEIGHT)
    return points, _one_colour(points)


def _heights(
    title: str, curve: Callable[[Floats], Floats], spread: float, strays: float = 0.0
) -> Preset:
    """Points about a curve, with a share of them far above it."""

    def draw(random: Random, count: int) -> tuple[Floats, Ints]:
        xs = random.random(count) * WIDTH
        ys = curve(xs) + random.normal(0, spread, count)
        ys += (random.random(count) < strays) * random.uniform(0.3, 0.95, count) * (HEIGHT - ys)
        return on_field(np.column_stack([xs, ys])), _one_colour(xs)

    return Preset(title, _one_colour, draw, classes=1, curve=curve)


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
        return _scattered(random, path(random.random(count), blue), spread), blue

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
    return np.where(blue, 1.0, -1.0)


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

    return distance(1) < distance(-1)


def _ring(position: Floats, blue: Mask) -> Floats:
    return np.asarray(MIDDLE + _polar(np.where(blue, 55.0, 120.0), 2 * np.pi * position))


def _spiral(position: Floats, blue: Mask) -> Floats:
    angle = 0.8 + 9.7 * position**0.6
    return np.asarray(MIDDLE + _signs(blue)[:, None] * _polar(SPIRAL_PITCH * angle, angle))


def _spirals(points: Floats) -> Mask:
    x, y = (points - MIDDLE).T
    return np.asarray(np.cos(_radius(points) / SPIRAL_PITCH - np.arctan2(y, x)) > 0)


def _pinwheel(points: Floats) -> Ints:
    x, y = (points - MIDDLE).T
    turns = (np.arctan2(y, x) + _radius(points) / 130) / (2 * np.pi)
    return np.asarray(np.floor(5 * turns) % 5, np.intp)


PRESETS = {
    "checkerboard": _everywhere(N_("Checkerboard"), _checkerboard),
    "blobs": _clouds(N_("Two blobs"), (85, 35), 28),
    "moons": _along(N_("Moons"), _moons, _moon, 13),
    "rings": _along(N_("Rings"), lambda points: _radius(points) < 88, _ring, 11),
    "xor": _everywhere(N_("XOR"), _xor),
    "spirals": _along(N_("Spirals"), _spirals, _spiral, 6),
    "overlap": _clouds(N_("Overlap"), (45, 12), 48),
    "unbalanced": _clouds(N_("Unbalanced"), (55, 20), 40, blue_share=0.08),
    "outlier": _clouds(N_("One outlier"), (90, 0), 28, outlier=(275.0, 165.0)),
    "three": _islands(N_("Three clouds"), [(125, 100), (275, 100), (200, 215)], 36),
    "pinwheel": _everywhere(N_("Pinwheel"), _pinwheel, classes=5),
    "strays": Preset(N_("Strays"), _one_colour, _with_strays, classes=1),
    "sine": _heights(N_("Sine"), lambda xs: MIDDLE[1] + 85 * np.sin(xs * np.pi / 120), 8),
    "step": _heights(N_("Step"), lambda xs: np.where(xs < MIDDLE[0], 85.0, 215.0), 7),
    "line": _heights(N_("Line, outliers"), lambda xs: 45 + 0.4 * xs, 7, strays=0.1),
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
    points, drawn = preset.draw(random, sample.count)
    labels = drawn.astype(np.intp)
    if preset.outlier:
        points[np.argmin(labels)] = preset.outlier
    noisy = random.permutation(sample.count) < round(sample.noise * sample.count)
    if preset.classes > 1:
        labels[noisy] += random.integers(1, preset.classes, noisy.sum())
    else:  # with no other colour to take, a point is thrown anywhere
        points[noisy] = random.random((noisy.sum(), 2)) * (WIDTH, HEIGHT)
    names = COLOUR_NAMES[: max(2, preset.classes)]
    return Board(points, labels % preset.classes, preset.title, classes=names, sample=sample)


@lru_cache(maxsize=len(PRESETS))
def unseen_points(preset: str) -> tuple[Floats, Ints]:
    """Fresh points from a preset, free of label noise, on a random stream that no seed gives."""
    random = np.random.default_rng(np.random.SeedSequence(0, spawn_key=(1,)))
    points, labels = PRESETS[preset].draw(random, UNSEEN_POINTS)
    return points, labels.astype(np.intp)
