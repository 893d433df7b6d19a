"""One picture of the lifted field: rough and quick while it moves, fine once it rests."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import pygame

from game.jobs.work import Work, finish
from game.sandbox.board import MAX_CLASSES, on_field
from game.svm import Gaussian
from game.svm.types import Floats, Ints
from game.ui.field import markers
from game.ui.kit import theme
from game.ui.kit.layout import Field, Size
from game.ui.kit.theme import Colour, Theme
from game.ui.sandbox.views.lift import raster, shading
from game.ui.sandbox.views.lift.camera import Box, Camera
from game.ui.sandbox.views.lift.raster import FIELD, Stand
from game.ui.sandbox.views.lift.relief import RINGS, Relief, Sheet, sheet_of
from game.ui.sandbox.views.lift.shading import Codes

GAP = 85.0  # dots from the floor to the lowest of the surface
BRIM = 12.0  # by which the plane is wider than the field
CORNERS = 0.95
ROUGH_WIDTH, ROUGH_SAMPLES = 560, 201
FINEST_WIDTH, FINEST_SHEET = 3200, 2000
STRIP_SAMPLES = 40_000  # a strip this size stays in the processor's cache
MOST_BEADS = 12_000  # in a rough line
MOST_REACHES = 12
THREADS, THREAD_PITCH = 70, 4.0


@dataclass(frozen=True)
class Pose:
    """The angles are in degrees. Each of the four acts runs from 0 to 1."""

    turn: float
    pitch: float
    tilted: float
    risen: float
    sliced: float
    dropped: float


@dataclass(frozen=True)
class Shot:
    """All that a picture depends on."""

    relief: Relief
    pose: Pose
    size: Size
    look: Theme

    @property
    def stand(self) -> Stand:
        low, high = FIELD[0] - BRIM, FIELD[1] + BRIM
        high[0] = low[0] + (high[0] - low[0]) * self.pose.sliced
        plane = (low, high) if self.pose.sliced else None
        return Stand(self.relief.gauge.bottom - GAP, self.pose.risen, plane)

    @cached_property
    def camera(self) -> Camera:
        pose, stand = self.pose, self.stand
        turn, pitch = pose.turn * pose.tilted, 90 + (pose.pitch - 90) * pose.tilted
        # The worst that any turn would bring to the top or the foot, but for the very corners.
        depths = CORNERS * np.concatenate([RINGS, -RINGS, -RINGS[-1:]])
        heights = np.append(stand.z(np.tile(self.relief.skyline, 2)), stand.floor)
        extremes = np.column_stack([depths, heights])
        angles = math.radians(turn), math.radians(pitch)
        return Camera.framing(self.size, *angles, extremes, pose.tilted)


def rough(shot: Shot) -> pygame.Surface:
    scale = min(1.0, ROUGH_WIDTH / shot.size[0])
    codes, image = finish(_surfaces(shot, shot.relief.rough, scale, ROUGH_SAMPLES))
    if scale < 1:
        image = pygame.transform.scale(image, shot.size)
    pen = Pen(image, shot.camera, codes)
    _draw_lines(pen, shot, shot.relief.rough.cut[:: 1 + len(shot.relief.rough.cut) // MOST_BEADS])
    _draw_points(pen, shot)
    return image


def fine(shot: Shot) -> Work[pygame.Surface]:
    """Drawn larger and shrunk, which smooths every edge."""
    scale = max(1.0, min(2.0, FINEST_WIDTH / shot.size[0]))
    width, relief = round(shot.size[0] * scale), shot.relief
    columns = min(width, FINEST_SHEET // (2 if relief.bumps > markers.MANY else 1))
    sheet = yield from sheet_of(relief.machine, relief.gauge, columns)
    codes, image = yield from _surfaces(shot, sheet, scale, width // 4 * 2 + 1)
    _draw_lines(Pen(image, shot.camera.scaled(scale), codes), shot, sheet.cut)
    yield 1.0
    image = pygame.transform.smoothscale(image, shot.size)
    yield 1.0
    _draw_points(Pen(image, shot.camera, codes), shot)
    return image


@dataclass(frozen=True)
class Pen:
    """Draws on the picture whatever the surface does not hide."""

    image: pygame.Surface
    camera: Camera
    codes: Codes  # of the same picture, at any size

    def seen(self, spots: Floats, heights: Floats | float) -> tuple[Ints, Ints]:
        """Which of these can be seen, and their pixels."""
        columns, rows, depths = self.camera.project(spots, heights)
        scale = len(self.codes) / self.image.get_width()
        which = np.flatnonzero(raster.in_sight(self.codes, columns * scale, rows * scale, depths))
        return which, np.column_stack([columns[which], rows[which]]).astype(np.intp)

    def beads(self, spots: Floats, heights: Floats | float, colour: Colour, width: float) -> None:
        """A dot at each, `width` dots across. Close together, they are a line."""
        bead = _bead(colour, max(1, round(width * self.camera.zoom)))
        field = Field(self.image.get_rect())
        markers.stamp(self.image, field, bead, self.seen(spots, heights)[1], many=True)

    def outline(self, box: Box, height: float, colour: Colour, width: float) -> None:
        corners = corners_of(box)
        count = round(500 * self.camera.zoom / max(1, width * self.camera.zoom / 2))
        sides = np.linspace(corners, np.roll(corners, 1, axis=0), count)
        self.beads(sides.reshape(-1, 2), height, colour, width)


def corners_of(box: Box) -> Floats:
    (left, near), (right, far) = box
    return np.array([(left, near), (right, near), (right, far), (left, far)])


def _surfaces(
    shot: Shot, sheet: Sheet, scale: float, samples: int
) -> Work[tuple[Codes, pygame.Surface]]:
    size = (round(shot.size[0] * scale), round(shot.size[1] * scale))
    camera, stand = shot.camera.scaled(scale), shot.stand
    codes, image = np.zeros(size, np.int32), pygame.Surface(size, depth=32)
    table = shading.colours(shot.look, shot.relief.sides, shot.pose.risen)
    columns = STRIP_SAMPLES // samples
    for left in range(0, size[0], columns):
        strip = codes[left : left + columns]
        raster.cast(strip, left, camera, sheet, shot.relief.gauge, stand, samples)
        pygame.surfarray.pixels2d(image)[left : left + columns] = table.take(strip & len(table) - 1)
        yield left / size[0]
    return codes, image


def _draw_lines(pen: Pen, shot: Shot, cut: Floats) -> None:
    look, stand, pose, relief = shot.look, shot.stand, shot.pose, shot.relief
    if pose.risen:
        pen.outline(FIELD, stand.floor, look.edge, 0.8)
        few = slice(None, None, 1 + len(relief.spots) // markers.MANY)
        for label in np.unique(relief.labels[few]).tolist():
            colour = theme.mix(look.regions[label][1], look.classes[label], 0.45)
            pen.beads(relief.spots[few][relief.labels[few] == label], stand.floor, colour, 2.2)
    if isinstance(kernel := relief.machine.kernel, Gaussian):
        _draw_reaches(pen, shot, kernel.sigma2**0.5)
    if stand.plane is None:
        return
    if pose.dropped and len(cut):
        level = stand.floor * pose.dropped
        tops = relief.threads[:: 1 + len(relief.threads) // THREADS]
        steps = np.arange(0, level, -THREAD_PITCH)
        colour = theme.mix(look.empty_field, look.text, 0.45)
        pen.beads(np.repeat(tops, len(steps), axis=0), np.tile(steps, len(tops)), colour, 0.8)
        pen.beads(cut, level, look.text, 1.3 * look.line_weight)
    pen.outline(stand.plane, 0.0, look.chosen, 0.8)
    pen.beads(cut[cut[:, 0] < stand.plane[1][0]], 0.0, look.text, 1.7 * look.line_weight)


def _draw_reaches(pen: Pen, shot: Shot, sigma: float) -> None:
    """On the floor, a dotted ring for each of the latest bumps."""
    relief, look = shot.relief, shot.look
    angles = np.linspace(0, 2 * np.pi, min(12 + round(1.6 * sigma), 600), endpoint=False)
    ring = sigma * np.column_stack([np.cos(angles), np.sin(angles)])
    for index in relief.built[-MOST_REACHES:].tolist():
        spots = relief.machine.points[index] + ring
        colour = look.chosen if index == relief.built[-1] else look.classes[relief.labels[index]]
        pen.beads(spots[(spots == on_field(spots)).all(axis=1)], shot.stand.floor, colour, 1.3)


def _draw_points(pen: Pen, shot: Shot) -> None:
    relief, field = shot.relief, Field(pen.image.get_rect())
    heights, count = shot.stand.z(relief.heights), len(relief.spots)
    radius = markers.point_radius(field, count)
    radius = max(min(radius, 1.5), round(2 * radius * (1 - 0.22 * shot.pose.tilted)) / 2)
    which, pixels = pen.seen(relief.spots, heights)
    kinds = (relief.labels + MAX_CLASSES * relief.marks)[which]
    for kind in np.flatnonzero(np.bincount(kinds)).tolist():
        marker, many = (kind % MAX_CLASSES, kind // MAX_CLASSES, radius), count > markers.MANY
        image = markers.sprite(*marker) if many else _outlined(*marker, shot.look)
        markers.stamp(pen.image, field, image, pixels[kinds == kind], many)
    for pixel in pixels[np.isin(which, relief.built[-1:])].tolist():
        pygame.draw.circle(pen.image, shot.look.chosen, pixel, 4 * radius, round(radius / 2))


@lru_cache(maxsize=64)
def _outlined(label: int, mark: int, radius: float, look: Theme) -> pygame.Surface:
    """A marker with a rim, to stand out from ground of its own colour."""
    marker = markers.sprite(label, mark, radius)
    rim = max(0.8, radius / 3.5) / (1 if mark == markers.Mark.PLAIN else 2)
    image = markers.sprite(label, mark, radius + rim).copy()
    pygame.surfarray.pixels3d(image)[:] = look.background
    image.blit(marker, marker.get_rect(center=image.get_rect().center))
    return image


@lru_cache(maxsize=64)
def _bead(colour: Colour, width: int) -> pygame.Surface:
    image = pygame.Surface((width, width), pygame.SRCALPHA, depth=32)
    image.fill(colour)
    offsets = np.arange(width) - (width - 1) / 2
    pygame.surfarray.pixels_alpha(image)[:] = 255 * (
        np.hypot(*np.ix_(offsets, offsets)) <= width / 2
    )
    return image
