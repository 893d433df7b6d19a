"""The region map: a model's decision field as palette indices, one for each screen pixel."""

from functools import cache

import numpy as np
import pygame

from game.sandbox.board import Board, field_axes
from game.svm import Model
from game.svm.types import Floats, Ints
from game.ui.field.contours import Bytes, contour
from game.ui.field.markers import draw_points
from game.ui.kit import theme
from game.ui.kit.layout import Field, Size
from game.ui.kit.theme import Colour

# Indices are ceil(f · STEPS) as signed bytes, so 1 and up is blue. Lines use the gap between.
STEPS = 16
DEEPEST = 2 * STEPS
SHADES = 24
MARGIN_INK, BOUNDARY_INK = 40, 100  # each is SHADES over red, then SHADES over blue
UNREACHED = 200
STRIP_ROWS = 64  # rows converted at a time, so that they stay in cache


def pixel_axes(size: Size) -> tuple[Floats, Floats]:
    """Field coordinates of each pixel column, and of each pixel row from the top."""
    xs, ys = field_axes(*size)
    return xs, ys[::-1]


def decision_field(model: Model, size: Size) -> Floats:
    """f at each pixel, indexed [y, x]."""
    across, down = model.grid_factors(*pixel_axes(size))
    # float32 is twice as quick, but not where large weights cancel or only faint tails decide.
    magnitude = np.abs(across).max(axis=0, initial=0) @ np.abs(down).max(axis=0, initial=0)
    if 1e-7 * magnitude < 1e-3 and abs(model.bias) > 1e-6:
        across, down = (
            np.where(np.abs(factor) < 1e-18, 0, factor).astype(np.float32)
            for factor in (across, down)
        )
    field = down @ across.T
    field += field.dtype.type(model.bias)
    return field


def line_width(size: Size) -> float:
    return max(1.3, size[0] / 380)


def paint(field: Floats, margins: bool = True) -> Bytes:
    """Tint every pixel of a [y, x] field, then ink the margins and the boundary."""
    tints = np.empty(field.shape, np.int8)
    for top in range(0, len(field), STRIP_ROWS):
        strip = field[top : top + STRIP_ROWS] * STEPS
        np.clip(strip, 1 - DEEPEST, DEEPEST, out=strip)
        tints[top : top + STRIP_ROWS] = np.ceil(strip, out=strip)
    indices = tints.view(np.uint8)
    indices[field == 0] = UNREACHED

    width, flat = line_width((field.shape[1], field.shape[0])), indices.ravel()
    lines = [(-1.0, width / 2.2, MARGIN_INK), (1.0, width / 2.2, MARGIN_INK)] if margins else []
    for level, thickness, ink in [*lines, (0.0, width, BOUNDARY_INK)]:
        for pixels, coverage in contour(field, level, thickness):
            darkest = ink + SHADES * (field.ravel()[pixels] > 0)
            shade, before = darkest + (coverage * (SHADES - 1)).astype(int), flat[pixels]
            inked_already = (before >= darkest) & (before < darkest + SHADES)
            flat[pixels] = np.where(inked_already, np.maximum(before, shade), shade)
    return indices


def paint_model(model: Model, size: Size) -> Bytes:
    return paint(decision_field(model, size))


@cache
def palette(old: bool) -> list[Colour]:
    """An old map is the same picture with the colour drained from it."""
    colours = [theme.EMPTY_FIELD] * 256
    for blue, (margin, region) in enumerate(
        [((50, 22, 32), (88, 36, 42)), ((16, 36, 60), (28, 64, 102))]
    ):
        hue = theme.BLUE if blue else theme.RED
        for depth in range(DEEPEST):
            if depth < STEPS:
                tint = theme.mix(margin, region, 0.3 * depth / STEPS)
            else:
                tint = theme.mix(region, hue, 0.06 * (depth / STEPS - 1))
            colours[depth + 1 if blue else -depth] = tint
        for shade in range(SHADES):
            share, index = shade / (SHADES - 1), blue * SHADES + shade
            colours[MARGIN_INK + index] = theme.mix(
                theme.mix(margin, region, 0.65), hue, 0.42 * share
            )
            colours[BOUNDARY_INK + index] = theme.mix(margin, theme.WHITE, share)
    return [theme.mix(colour, (30, 30, 38), 0.7) for colour in colours] if old else colours


def map_surface(indices: Bytes, old: bool = False) -> pygame.Surface:
    surface = pygame.Surface(indices.shape[::-1], depth=8)
    surface.set_palette(palette(old))
    pygame.surfarray.pixels2d(surface)[:] = indices.T
    return surface


def map_with_points(indices: Bytes, board: Board, marks: Ints | None) -> pygame.Surface:
    image = pygame.Surface(indices.shape[::-1], depth=32)
    image.blit(map_surface(indices), (0, 0))
    draw_points(image, Field(image.get_rect()), board.points, board.labels, marks)
    return image
