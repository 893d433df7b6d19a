"""Points on the field. Each class has a colour and a shape; support vectors are large."""

from enum import IntEnum
from functools import lru_cache

import numpy as np
import pygame

from game.sandbox.board import HEIGHT, MAX_CLASSES, WIDTH, Board, on_field
from game.sandbox.tasks import Learned
from game.svm import Machine, Novelty
from game.svm.types import Floats, Ints
from game.ui.field.contours import tinted
from game.ui.field.shapes import SHAPES
from game.ui.kit import theme
from game.ui.kit.layout import Field, Size

MOST_ARROWS = 200
MANY = 1000  # with more points than this, pixels are scattered by numpy instead of blitted


class Mark(IntEnum):
    PLAIN = 0
    SUPPORT = 1
    AT_C = 2
    OUTLIER = 3  # outside the normal region
    ASIDE = 4  # no part of the machine on show


def marks_of(model: Learned | Machine) -> Ints:
    marks = np.zeros(len(model.at_bound), np.int8)
    marks[model.support] = Mark.SUPPORT
    if isinstance(model, Novelty):
        marks[model.outside] = Mark.OUTLIER
    else:
        marks[model.at_bound] = Mark.AT_C
    return marks


def point_radius(field: Field, count: int) -> float:
    """In pixels: smaller as the field gets crowded."""
    crowding = min(max((400 / max(count, 1)) ** 0.25, 0.42), 1.35)
    return max(1.0 if count > MANY else 1.5, round(2 * 1.7 * field.zoom * crowding) / 2)


def sprite(label: int, mark: int, radius: float) -> pygame.Surface:
    """A marker whose middle pixel is its centre. A support vector is twice `radius`."""
    return _sprite(int(label), mark, radius, theme.now)


@lru_cache(maxsize=1024)
def _sprite(label: int, mark: int, radius: float, look: theme.Theme) -> pygame.Surface:
    large = mark not in (Mark.PLAIN, Mark.ASIDE)
    radius *= 2 if large else 1
    reach = int(radius * 1.45 + 1)
    x, y = np.mgrid[-reach : reach + 1, -reach : reach + 1].astype(float)
    depth = SHAPES[label](x, y, radius)
    hue = look.wrong if mark == Mark.OUTLIER else look.classes[label]
    colour = np.broadcast_to(hue, (*depth.shape, 3))

    def over(ink: theme.Colour, coverage: Floats) -> Floats:
        return np.asarray(colour + (ink - colour) * np.clip(coverage, 0, 1)[..., None])

    if large:
        rim = look.chosen if mark == Mark.AT_C else look.text
        colour = over(rim, max(0.7, radius / 5) + 0.5 - depth)
    if mark in (Mark.AT_C, Mark.OUTLIER) and radius >= 3:
        colour = over(look.background, radius / 4 + 0.5 - np.hypot(x, y))
    if mark == Mark.ASIDE:
        colour = over(look.background, np.full(depth.shape, 0.55))
    image = pygame.Surface(depth.shape, pygame.SRCALPHA, depth=32)
    pygame.surfarray.pixels3d(image)[:] = colour
    pygame.surfarray.pixels_alpha(image)[:] = np.clip(depth + 0.5, 0, 1) * 255
    return image


def ring(radius: float) -> pygame.Surface:
    """To go round a marker that is at fault."""
    reach = int(radius + 2)
    distance = np.hypot(*np.mgrid[-reach : reach + 1, -reach : reach + 1])
    return tinted(
        (np.clip(1.1 - abs(distance - radius), 0, 1) * 230).astype(np.uint8), theme.now.wrong
    )


def draw_marker(
    surface: pygame.Surface, pixel: tuple[int, int], label: int, mark: int, radius: float
) -> None:
    image = sprite(label, mark, round(radius * 2) / 2)
    surface.blit(image, image.get_rect(center=pixel))


def draw_points(
    surface: pygame.Surface, field: Field, points: Floats, labels: Ints, marks: Ints | None = None
) -> None:
    radius, pixels = point_radius(field, len(points)), field.pixels(points)
    kinds = labels + (0 if marks is None else MAX_CLASSES * marks)
    for kind in np.flatnonzero(np.bincount(kinds)).tolist():
        image = sprite(kind % MAX_CLASSES, kind // MAX_CLASSES, radius)
        stamp(surface, field, image, pixels[kinds == kind], many=len(points) > MANY)
    if len(points) and (points.min() < 0 or (points.max(axis=0) > (WIDTH, HEIGHT)).any()):
        _point_beyond(surface, field, points, labels)


def _point_beyond(surface: pygame.Surface, field: Field, points: Floats, labels: Ints) -> None:
    """An arrow at the field's edge for each point that lies past it."""
    beyond = points - on_field(points)
    far = np.flatnonzero(np.abs(beyond).max(axis=1) > 1e-6)[:MOST_ARROWS]
    size = max(4.0, 6 * field.zoom)
    for index, tip in zip(far, field.pixels(points[far]), strict=True):
        ahead = np.sign(beyond[index]) * (1, -1)
        ahead = ahead / np.hypot(*ahead) * size
        side = ahead[::-1] * (0.7, -0.7)
        corners = [tip - 1.7 * ahead + side, tip - 0.6 * ahead, tip - 1.7 * ahead - side]
        pygame.draw.polygon(surface, theme.now.classes[labels[index]], np.array(corners).tolist())
        pygame.draw.polygon(surface, theme.now.text, np.array(corners).tolist(), 1)


def thumbnail(board: Board, size: Size) -> pygame.Surface:
    image = pygame.Surface(size, depth=32)
    image.fill(theme.now.empty_field)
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
