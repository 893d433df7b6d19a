"""What the marks on the field mean."""

from pygame import Rect

from game.sandbox.board import BLUE, RED
from game.ui.field.markers import Mark, draw_marker
from game.ui.kit import font, theme
from game.ui.kit.canvas import Canvas, Place

LEGEND_HEIGHT = 3 * font.LINE + 7


def draw_legend_entry(
    canvas: Canvas, at: Place, label: float, mark: Mark, name: str, room: int
) -> None:
    (x, y), unit = at, canvas.unit
    centre = ((x + 3) * unit, round((y + 3.5) * unit))
    draw_marker(canvas.surface, centre, label, mark, (1.8 if mark else 2.2) * unit)
    canvas.text(name, (x + 10, y), width=room)


def draw_legend(canvas: Canvas, rect: Rect, red: str, blue: str) -> None:
    """`rect` is LEGEND_HEIGHT high."""
    inside = canvas.box(rect)
    column = max(inside.width // 2, 84)
    entries = [
        (0, 0, RED, Mark.PLAIN, red, column),
        (column, 0, BLUE, Mark.PLAIN, blue, inside.width - column + 4),
        (0, 1, BLUE, Mark.SUPPORT, "support vector", inside.width),
        (column, 1, BLUE, Mark.AT_C, "α at C", inside.width),
    ]
    for across, row, label, mark, name, room in entries:
        at = (inside.x + across, inside.y + row * font.LINE)
        draw_legend_entry(canvas, at, label, mark, name, room - 12)
    y = inside.y + 2 * font.LINE
    canvas.fill(Rect(inside.x, y + 3, 7, 1), theme.WHITE)
    canvas.text("boundary", (inside.x + 10, y))
    band = Rect(inside.x + column, y, 7, 7)
    canvas.fill(band, theme.mix(theme.BACKGROUND, theme.BLUE, 0.15))
    canvas.frame(band, theme.mix(theme.BACKGROUND, theme.BLUE, 0.5))
    canvas.text("margin", (band.x + 10, y))
