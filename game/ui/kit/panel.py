"""The boxes beside the field: rows of figures, bars and buttons."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import Rect

from game.ui.kit import font, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour

GAP = 3
BUTTON_HEIGHT = 19

Row = tuple[str, str, Colour]


def draw_bar(
    canvas: Canvas,
    rect: Rect,
    ladder: Sequence[float],
    value: float,
    choose: Callable[[Any, object], None],
) -> None:
    """A row of lamps, one a rung, lit up to `value`. The mouse can drag it."""
    count, pixels = len(ladder), canvas.layout.pixels(rect)
    pitch = pixels.width / count
    for index, rung in enumerate(ladder):
        lamp = (pixels.x + round(index * pitch), pixels.y, int(pitch) - canvas.unit, pixels.height)
        canvas.surface.fill(theme.now.chosen if rung <= value else theme.now.edge, lamp)
    canvas.slider(
        rect.inflate(0, 10),
        lambda share, drag: choose(ladder[min(int(share * count), count - 1)], drag),
    )


def draw_figure(canvas: Canvas, inside: Rect, name: str, figure: str, colour: Colour) -> None:
    """A name, and a large figure to its right."""
    canvas.text(name, (inside.x, inside.y + 7), theme.now.text)
    canvas.text(figure, inside.topright, colour, 2, "right")


def rows_height(count: int) -> int:
    return count * font.LINE + 7


def draw_rows(canvas: Canvas, rect: Rect, rows: Sequence[Row]) -> None:
    """Names on the left and figures on the right."""
    inside = canvas.box(rect)
    for index, (name, figure, colour) in enumerate(rows):
        y = inside.y + index * font.LINE
        drawn = canvas.text(figure, (inside.right, y), colour, align="right")
        canvas.text(name, (inside.x, y), width=drawn.x - inside.x - 3)


def draw_button(
    canvas: Canvas, rect: Rect, label: str, click: Callable[[], None], lit: bool = False
) -> None:
    hovered = canvas.button(rect, click)
    canvas.box(rect, theme.now.text if hovered else theme.now.chosen if lit else theme.now.edge)
    if lit:
        canvas.fill(rect.inflate(-2, -2), theme.now.chosen)
    ink = theme.now.background if lit else theme.now.text
    canvas.text(label, (rect.centerx, rect.centery - 3), ink, align="centre", width=rect.w - 4)


def stack(panel: Rect, *heights: int | None) -> list[Rect]:
    """Split the panel from the top. The one height that is None takes what is left."""
    spare = panel.height - sum(height or 0 for height in heights) - GAP * (len(heights) - 1)
    rects, y = [], panel.y
    for height in heights:
        rects.append(Rect(panel.x, y, panel.width, height or spare))
        y = rects[-1].bottom + GAP
    return rects
