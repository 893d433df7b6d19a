"""Pictures as PNG files. They need no display."""

import io

import pygame

from game.sandbox.board import BLUE, RED, Board
from game.sandbox.problem import Fit, Problem
from game.sandbox.settings import Settings
from game.sandbox.tuning import TuningMap
from game.svm import Model
from game.ui.field.axes import draw_axes
from game.ui.field.legend import draw_entry
from game.ui.field.markers import Mark
from game.ui.field.painter import picture
from game.ui.kit.canvas import Canvas
from game.ui.kit.font import LINE
from game.ui.kit.heat_map import draw_heat_map
from game.ui.kit.layout import SMALLEST, Layout
from game.ui.kit.panel import rows_height

UNIT = 3
AREA = (0, 0, 400, 300)
SIZE = (400 * UNIT, 300 * UNIT)


def field_png(board: Board, model: Model) -> bytes:
    image = picture(Fit(Problem(board, Settings()), model, 0), SIZE)
    canvas = _canvas(image)
    draw_axes(canvas, pygame.Rect(AREA), board.axes)
    if board.classes != Board().classes:
        _name_classes(canvas, board.classes)
    return _png(image)


def tuning_png(tuning: TuningMap) -> bytes:
    image = pygame.Surface(SIZE, depth=32)
    draw_heat_map(_canvas(image), pygame.Rect(AREA), tuning)
    return _png(image)


def _name_classes(canvas: Canvas, names: tuple[str, ...]) -> None:
    room = min(max(map(canvas.measure, names)), AREA[2] // 3)
    inside = canvas.box(pygame.Rect(AREA[2] - room - 25, 3, room + 22, rows_height(2)))
    for row, (label, name) in enumerate(zip((RED, BLUE), names, strict=True)):
        draw_entry(canvas, (inside.x, inside.y + row * LINE), label, Mark.PLAIN, name, room)


def _canvas(image: pygame.Surface) -> Canvas:
    return Canvas(image, Layout((SMALLEST[0] * UNIT, SMALLEST[1] * UNIT)))


def _png(image: pygame.Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(image, file, "picture.png")
    return file.getvalue()
