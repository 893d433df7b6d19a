"""The arcade's field: the very fit that the rules judge by, with the truth laid over it."""

from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np
import pygame

from game.arcade.learning import Trial, learned_grid
from game.arcade.shapes import Target
from game.jobs.work import Work
from game.jobs.worker import Channel, Priority
from game.sandbox.board import BLUE, RED, Board, Spot
from game.sandbox.problem import Fit
from game.svm.types import Floats, Ints
from game.svm.warm import twins
from game.ui.field import contours, markers
from game.ui.field.painter import Painter
from game.ui.field.region_map import line_width
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Size
from game.ui.kit.memo import Memo
from game.ui.scene import Shell

STRIPE_PITCH = 5

Judged = TypeVar("Judged", bound=Trial)


@dataclass(frozen=True, eq=False)
class Picture(Generic[Judged]):
    trial: Judged
    image: pygame.Surface


class RulesMap(Generic[Judged]):
    """Has a trial judged and painted on the worker, so that map and meters change together."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._channel: Channel[Picture[Judged]] = Channel(shell.worker, Priority.LIVE)
        self._wanted: Memo[Ints] = Memo()
        self._outline: Memo[pygame.Surface] = Memo()

    @property
    def shown(self) -> Judged | None:
        return self._channel.value.trial if self._channel.value else None

    def show(self, trial: Judged, truth: Target | None = None) -> None:
        size, cells = self._shell.layout.field.rect.size, self._shell.layout.arena.size
        question = (trial, truth, size, theme.now)
        self._channel.want(question, lambda: self._paint(trial, truth, size, cells))

    def draw(self, canvas: Canvas, rim: theme.Colour | None = None) -> None:
        rect, picture = canvas.layout.field.rect, self._channel.value
        canvas.frame(canvas.layout.arena.inflate(2, 2), rim)
        if picture is None:
            canvas.surface.fill(theme.now.empty_field, rect)
        elif picture.image.get_size() == rect.size:
            canvas.surface.blit(picture.image, rect)
        else:
            canvas.surface.blit(pygame.transform.scale(picture.image, rect.size), rect)

    def draw_points(self, canvas: Canvas, board: Board) -> None:
        """`board` may be a move ahead of the map."""
        fit, marks = self.shown.fit if self.shown else None, None
        if fit:
            learned, marks = fit.problem.board, markers.marks_of(fit.model)
            if len(learned) != len(board):
                same = twins(board.points, board.labels, learned.points, learned.labels)
                marks = np.pad(marks, (0, 1))[same]
        markers.draw_points(canvas.surface, canvas.layout.field, board.points, board.labels, marks)

    def _paint(
        self, trial: Judged, truth: Target | None, size: Size, cells: Size
    ) -> Work[Picture[Judged]]:
        yield from trial.judging()
        image = pygame.Surface(size, depth=32)
        if trial.fit:
            image.blit(Painter().paint(trial.fit, size).surface(), (0, 0))
        else:
            image.fill(theme.now.empty_field)
        if truth and trial.problem.settings.task == "classify":
            wanted = self._wanted.get((truth, cells), lambda: truth.grid(*cells))
            image.blit(_stripes(wanted, trial.fit, size), (0, 0))
        if truth:
            outline = self._outline.get((truth, size, theme.now), lambda: _outline(truth, size))
            image.blit(outline, (0, 0))
        return Picture(trial, image)


def _stripes(wanted: Ints, fit: Fit | None, size: Size) -> pygame.Surface:
    """In the wanted colour, wherever the fit is wrong. Each colour leans its own way."""
    columns, rows = wanted.shape
    x, y = np.indices((columns, rows), sparse=True)
    inked = np.choose(wanted, [x + y, x - y, y]) % STRIPE_PITCH == 0
    if fit:
        inked &= learned_grid(fit, columns, rows) != wanted
    image = pygame.Surface((columns, rows), depth=8)
    inks = [theme.mix(colour, theme.now.background, 0.35) for colour in theme.now.classes]
    image.set_palette([theme.now.background, *inks])
    pygame.surfarray.pixels2d(image)[:] = (inked * (1 + wanted))[:, ::-1]
    image = pygame.transform.scale(image, size)
    image.set_colorkey(0)
    return image


def _outline(truth: Target, size: Size) -> pygame.Surface:
    labels = truth.grid(*size).T[::-1]
    lines: list[contours.Ink] = []
    for label in range(1, len(truth.shares)):
        field = np.where(labels == label, np.float32(1), np.float32(-1))
        for _ in range(4):  # blur along each axis twice, to round off the steps
            padded = np.pad(field, ((1, 1), (0, 0)), mode="edge")
            field = (padded[:-2] + padded[1:-1] + padded[2:]).T
        lines += contours.contour(np.ascontiguousarray(field), 0.0, line_width(size))
    return contours.sheet(size, lines, theme.now.truth)


def draw_unmarked(canvas: Canvas, board: Board) -> None:
    """With nothing to tell the support vectors by, and large enough to aim at."""
    field = canvas.layout.field
    radius = 1.4 * markers.point_radius(field, len(board))
    for label in board.present:
        image = markers.sprite(label, markers.Mark.PLAIN, round(2 * radius) / 2)
        pixels = field.pixels(board.points[board.labels == label])
        markers.stamp(canvas.surface, field, image, pixels, many=False)


def draw_ring(
    canvas: Canvas, spot: Spot, label: int, radius: float, colour: theme.Colour, width: int = 1
) -> None:
    """Hollow, and shaped like its class's points. `radius` is in dots."""
    field = canvas.layout.field
    (x, y), reach = field.pixel(spot), radius * field.zoom
    if label == BLUE:
        pygame.draw.circle(canvas.surface, colour, (x, y), reach, width * canvas.unit)
        return
    reach *= 1.2
    corners = [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)]
    if label != RED:
        corners = [(x, y - reach), (x + reach, y + 0.7 * reach), (x - reach, y + 0.7 * reach)]
    pygame.draw.polygon(canvas.surface, colour, corners, round(1.3 * width * canvas.unit))


def draw_crosses(canvas: Canvas, points: Floats) -> None:
    """Mistakes."""
    field = canvas.layout.field
    arm = round(2.6 * field.zoom)
    with canvas.within_field():
        for x, y in field.pixels(points).tolist():
            for lean in (arm, -arm):
                ends = (x - arm, y - lean), (x + arm, y + lean)
                pygame.draw.line(canvas.surface, theme.now.wrong, *ends, canvas.unit + 1)
