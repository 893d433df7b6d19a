"""The sandbox's stage as the arcade uses it, and what the arcade lays over it."""

import numpy as np
import pygame

from game.arcade.shapes import Target
from game.sandbox.board import Board, Spot, field_axes
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.svm import Model
from game.svm.types import Mask
from game.ui.field import contours, markers
from game.ui.field.region_map import line_width
from game.ui.field.stage import Stage
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Size
from game.ui.kit.memo import Memo
from game.ui.scene import Shell

STRIPE_PITCH = 5
SEE_THROUGH = (0, 0, 0)


class RulesStage:
    """Shows exactly the map that the rules judge by."""

    def __init__(self, shell: Shell) -> None:
        self._stage = Stage(shell, fanfare=False)
        self._problem: Memo[Problem] = Memo()
        self.pop_in = self._stage.pop_in

    def update(self, dt: float, board: Board, settings: Settings) -> bool:
        # A board with no lineage is learned from cold, as the rules do. A warm start could
        # tip a bias near zero the other way, and with it the colour of all the empty space.
        problem = self._problem.get(
            (board, settings), lambda: Problem(Board(board.values, board.labels), settings)
        )
        return self._stage.update(dt, problem)

    def draw(self, canvas: Canvas) -> None:
        self._stage.draw(canvas, points=False)


class TargetOverlay:
    """A shape's outline in gold, and stripes of the wanted colour wherever a model is wrong."""

    def __init__(self, target: Target) -> None:
        self._target = target
        self._wanted: Memo[Mask] = Memo()
        self._outline: Memo[pygame.Surface] = Memo()
        self._stripes: Memo[pygame.Surface] = Memo()

    def draw(self, canvas: Canvas, model: Model | None) -> None:
        rect, cells = canvas.layout.field.rect, canvas.layout.arena.size
        stripes = self._stripes.get(
            (model, rect.size), lambda: self._make_stripes(model, cells, rect.size)
        )
        canvas.surface.blit(stripes, rect)
        outline = self._outline.get(rect.size, lambda: self._make_outline(rect.size))
        canvas.surface.blit(outline, rect)

    def _make_stripes(self, model: Model | None, cells: Size, size: Size) -> pygame.Surface:
        wanted = self._wanted.get(cells, lambda: self._target.grid(*cells))
        # The colours lean opposite ways, so that they differ in more than hue.
        x, y = np.indices(cells, sparse=True)
        inked = np.where(wanted, x - y, x + y) % STRIPE_PITCH == 0
        if model is not None:
            inked &= (model.decision_grid(*field_axes(*cells)) > 0) != wanted
        image = pygame.Surface(cells, depth=8)
        inks = [
            theme.mix(colour, theme.now.background, 0.4)
            for colour in (theme.now.red, theme.now.blue)
        ]
        image.set_palette([SEE_THROUGH, *inks])
        pygame.surfarray.pixels2d(image)[:] = (inked * (1 + wanted))[:, ::-1]
        image = pygame.transform.scale(image, size)
        image.set_colorkey(SEE_THROUGH)
        return image

    def _make_outline(self, size: Size) -> pygame.Surface:
        field = np.where(self._target.grid(*size).T[::-1], np.float32(1), np.float32(-1))
        for _ in range(4):  # blur along each axis twice, to round off the steps
            padded = np.pad(field, ((1, 1), (0, 0)), mode="edge")
            field = (padded[:-2] + padded[1:-1] + padded[2:]).T
        return contours.outline(np.ascontiguousarray(field), theme.now.chosen, line_width(size))


def draw_board(canvas: Canvas, board: Board, model: Model | None) -> None:
    marks = None if model is None else markers.marks_of(model)
    markers.draw_points(canvas.surface, canvas.layout.field, board.points, board.labels, marks)


def draw_ring(
    canvas: Canvas, spot: Spot, label: int, radius: float, colour: theme.Colour, width: int = 1
) -> None:
    """Hollow, and shaped like its class's points. `radius` is in dots."""
    field = canvas.layout.field
    (x, y), reach = field.pixel(spot), radius * field.zoom
    if label > 0:
        pygame.draw.circle(canvas.surface, colour, (x, y), reach, width * canvas.unit)
    else:
        reach *= 1.2
        corners = [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)]
        pygame.draw.polygon(canvas.surface, colour, corners, round(1.3 * width * canvas.unit))
