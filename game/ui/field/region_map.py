"""A map as palette indices, one for each screen pixel. Its colours are chosen as it is shown."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np
import pygame

from game.sandbox.board import BLUE, MAX_CLASSES, RED, field_axes
from game.sandbox.grids import quick_field, winners
from game.sandbox.learner import Pair
from game.svm import Machine
from game.svm.types import Floats, Mask
from game.ui.field.contours import Bytes, Ink, contour
from game.ui.kit import theme
from game.ui.kit.layout import Size
from game.ui.kit.theme import Colour, Theme

# With two sides, indices are ceil(f · STEPS) as signed bytes, and lines use the gap between.
# With more, each class has SHADES of its own, from its plain ground to the boundary's ink.
STEPS = 16
DEEPEST = 2 * STEPS
SHADES = 24
MARGIN_INK, BOUNDARY_INK = 40, 100  # each is SHADES over the negative side, then over the positive
UNREACHED = 200
STRIP_ROWS = 64  # rows converted at a time, so that they stay in cache

ONE_COLOUR = BLUE  # of the points and the ground, in a task that has no classes

# The class on each side of f = 0, where None is bare field; or a map of another kind.
Sides = tuple[int | None, int | None] | Literal["votes", "tube"]


@dataclass(frozen=True, eq=False)
class RegionMap:
    indices: Bytes  # [y, x]
    sides: Sides

    def surface(self, old: bool = False) -> pygame.Surface:
        """An old map is the same picture with the colour drained from it."""
        surface = pygame.Surface(self.indices.shape[::-1], depth=8)
        surface.set_palette(_palette(theme.now, self.sides, old))
        pygame.surfarray.pixels2d(surface)[:] = self.indices.T
        return surface


@dataclass(frozen=True, eq=False)
class Ballot:
    """One pair's part in a vote: where it is for its second class, and its boundary."""

    second: Mask
    line: list[Ink]

    @staticmethod
    def of(field: Floats, weight: float = 1.0) -> "Ballot":
        return Ballot(field > 0, list(contour(field, 0.0, weight * line_width(_size_of(field)))))


def pixel_axes(size: Size) -> tuple[Floats, Floats]:
    """Field coordinates of each pixel column, and of each pixel row from the top."""
    xs, ys = field_axes(*size)
    return xs, ys[::-1]


def decision_field(machine: Machine, size: Size) -> Floats:
    """f at each pixel, indexed [y, x]."""
    return quick_field(machine, *pixel_axes(size))


def line_width(size: Size) -> float:
    return max(1.3, size[0] / 380) * theme.now.line_weight


def paint(field: Floats, sides: Sides = (RED, BLUE), margins: bool = True) -> RegionMap:
    """Tint every pixel of a [y, x] field, then ink the margins and the boundary."""
    tints = np.empty(field.shape, np.int8)
    for top in range(0, len(field), STRIP_ROWS):
        strip = field[top : top + STRIP_ROWS] * STEPS
        np.clip(strip, 1 - DEEPEST, DEEPEST, out=strip)
        tints[top : top + STRIP_ROWS] = np.ceil(strip, out=strip)
    indices = tints.view(np.uint8)
    indices[field == 0] = UNREACHED

    width, flat = line_width(_size_of(field)), indices.ravel()
    thin = width * theme.now.margin_weight
    lines = [(-1.0, thin, MARGIN_INK), (1.0, thin, MARGIN_INK)] if margins else []
    for level, thickness, first_shade in [*lines, (0.0, width, BOUNDARY_INK)]:
        for ink in contour(field, level, thickness):
            darkest = first_shade + SHADES * (field.ravel()[ink.pixels] > 0)
            shade, before = darkest + (ink.coverage * (SHADES - 1)).astype(int), flat[ink.pixels]
            inked_already = (before >= darkest) & (before < darkest + SHADES)
            flat[ink.pixels] = np.where(inked_already, np.maximum(before, shade), shade)
    return RegionMap(indices, sides)


def paint_votes(ballots: Mapping[Pair, Ballot]) -> RegionMap:
    """Each pixel goes to the class with most votes. No margin is shown."""
    regions, borders = count_votes(ballots)
    indices = regions * np.uint8(SHADES)
    flat = indices.ravel()
    for ink in borders:
        shade = regions.ravel()[ink.pixels] * SHADES + (ink.coverage * (SHADES - 1)).astype(int)
        flat[ink.pixels] = np.maximum(flat[ink.pixels], shade)
    return RegionMap(indices, "votes")


def count_votes(ballots: Mapping[Pair, Ballot]) -> tuple[Bytes, Iterator[Ink]]:
    """Each pixel's class, and those parts of the pairs' boundaries that are borders."""
    regions = winners({pair: ballot.second for pair, ballot in ballots.items()})
    return regions, (ink.parting(regions) for ballot in ballots.values() for ink in ballot.line)


def ballots_of(fields: Iterable[tuple[Pair, Floats]], weight: float = 1.0) -> dict[Pair, Ballot]:
    """From any predictor's `field`."""
    return {pair: Ballot.of(field, weight) for pair, field in fields}


def _size_of(field: Floats) -> Size:
    return field.shape[1], field.shape[0]


@lru_cache(maxsize=64)
def _palette(look: Theme, sides: Sides, old: bool) -> list[Colour]:
    colours = [look.empty_field] * 256
    shares = [shade / (SHADES - 1) for shade in range(SHADES)]
    if sides == "votes":
        grounds = [region for _, region in look.regions]
        inks = [theme.mix(ground, look.text, share) for ground in grounds for share in shares]
        colours[: MAX_CLASSES * SHADES] = inks
    labels = () if sides == "votes" else (ONE_COLOUR,) * 2 if sides == "tube" else sides
    for positive, label in enumerate(labels):
        margin, region = (look.empty_field,) * 2 if label is None else look.regions[label]
        hue = look.empty_field if label is None else look.classes[label]
        if sides == "tube":
            margin, region = region, look.empty_field
        for depth in range(DEEPEST):
            if depth < STEPS:
                tint = theme.mix(margin, region, 0.3 * depth / STEPS)
            else:
                tint = theme.mix(region, hue, 0.06 * (depth / STEPS - 1) * (sides != "tube"))
            colours[depth + 1 if positive else -depth] = tint
        edge = theme.mix(margin, region, 0.65)
        for index, share in enumerate(shares, positive * SHADES):
            colours[MARGIN_INK + index] = theme.mix(edge, hue, min(1, look.margin_weight) * share)
            colours[BOUNDARY_INK + index] = theme.mix(margin, look.text, share)
    drained = theme.mix(look.background, look.quiet, 0.13)
    return [theme.mix(colour, drained, 0.7) for colour in colours] if old else colours
