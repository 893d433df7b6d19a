"""Points on the field. Red ones are diamonds and blue ones discs; support vectors are large."""

from enum import IntEnum
from functools import lru_cache

import numpy as np
import pygame

from game.sandbox.board import Board
from game.svm import Model
from game.svm.types import Floats, Ints
from game.ui.field.contours import tinted
from game.ui.kit import theme
from game.ui.kit.layout import Field, Size

MANY = 1000  # with more points than this, pixels are scattered by numpy instead of blitted


class Mark(IntEnum):
    PLAIN = 0
    SUPPORT = 1
    AT_C = 2


def marks_of(model: Model) -> Ints:
    return (model.alpha > 0).astype(np.int8) + (model.alpha >= model.c)


def point_radius(field: Field, count: int) -> float:
    """In pixels: smaller as the field gets crowded."""
    crowding = min(max((400 / max(count, 1)) ** 0.25, 0.42), 1.35)
    return max(1.0 if count > MANY else 1.5, round(2 * 1.7 * field.zoom * crowding) / 2)


@lru_cache(maxsize=512)
def sprite(blue: bool, mark: int, radius: float) -> pygame.Surface:
    """A marker whose middle pixel is its centre. A support vector is twice `radius`."""
    radius *= 1 if mark == Mark.PLAIN else 2
    reach = int(radius * 1.25 + 1)
    x, y = np.abs(np.mgrid[-reach : reach + 1, -reach : reach + 1])
    depth = radius - np.hypot(x, y) if blue else (1.25 * radius - x - y) / np.sqrt(2)
    colour = np.broadcast_to(theme.BLUE if blue else theme.RED, (*depth.shape, 3))

    def over(ink: theme.Colour, coverage: Floats) -> Floats:
        return np.asarray(colour + (ink - colour) * np.clip(coverage, 0, 1)[..., None])

    if mark != Mark.PLAIN:
        rim = theme.GOLD if mark == Mark.AT_C else theme.WHITE
        colour = over(rim, max(0.7, radius / 5) + 0.5 - depth)
    if mark == Mark.AT_C and radius > 4:
        colour = over(theme.BACKGROUND, radius / 4 + 0.5 - np.hypot(x, y))
    image = pygame.Surface(depth.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(image)[:] = colour
    pygame.surfarray.pixels_alpha(image)[:] = np.clip(depth + 0.5, 0, 1) * 255
    return image


def ring(radius: float) -> pygame.Surface:
    """A green ring, to go round a marker."""
    reach = int(radius + 2)
    distance = np.hypot(*np.mgrid[-reach : reach + 1, -reach : reach + 1])
    return tinted((np.clip(1.1 - abs(distance - radius), 0, 1) * 230).astype(np.uint8), theme.GREEN)


def draw_marker(
    surface: pygame.Surface, pixel: tuple[int, int], label: float, mark: int, radius: float
) -> None:
    image = sprite(bool(label > 0), mark, round(radius * 2) / 2)
    surface.blit(image, image.get_rect(center=pixel))


def draw_points(
    surface: pygame.Surface, field: Field, points: Floats, labels: Floats, marks: Ints | None = None
) -> None:
    radius, pixels = point_radius(field, len(points)), field.pixels(points)
    kinds = (labels > 0) + (0 if marks is None else 2 * marks)
    for kind in range(2 * len(Mark)):
        image = sprite(bool(kind % 2), kind // 2, radius)
        stamp(surface, field, image, pixels[kinds == kind], many=len(points) > MANY)


def thumbnail(board: Board, size: Size) -> pygame.Surface:
    image = pygame.Surface(size, depth=32)
    image.fill(theme.EMPTY_FIELD)
    draw_points(image, Field(image.get_rect()), board.points, board.labels)
    return image


def stamp(
    surface: pygame.Surface, field: Field, image: pygame.Surface, centres: Ints, many: bool
) -> None:
    """Draw one sprite at many pixels, clipped to the field."""
    rect, size = field.rect, image.get_width()
    corners = centres - size // 2
    if many and surface.get_bytesize() == 4:
        left, top = corners[:, 0], corners[:, 1]
        whole = (left >= rect.left) & (left <= rect.right - size)
        whole &= (top >= rect.top) & (top <= rect.bottom - size)
        _scatter(surface, image, left[whole], top[whole])
        corners = corners[~whole]
    surface.set_clip(rect)
    surface.blits([(image, corner) for corner in corners.tolist()], False)
    surface.set_clip(None)


def _scatter(surface: pygame.Surface, image: pygame.Surface, left: Ints, top: Ints) -> None:
    xs, ys = np.nonzero(pygame.surfarray.array_alpha(image) > 110)
    colours = [
        surface.map_rgb(image.get_at(at)) for at in zip(xs.tolist(), ys.tolist(), strict=True)
    ]
    row = surface.get_pitch() // 4
    pixels = np.asarray(surface.get_buffer()).view(np.uint32)
    pixels[(top * row + left)[:, None] + (ys * row + xs)] = np.array(colours).astype(np.uint32)
