"""A file's column names and units, along the edges of the field."""

import math

import numpy as np
from pygame import Rect

from game.sandbox.board import HEIGHT, WIDTH, Axes
from game.ui.kit import theme
from game.ui.kit.canvas import Align, Canvas, Place


def ticks(low: float, high: float) -> list[tuple[float, str]]:
    """A few round values in a range, with their labels."""
    rough = (high - low) / 6
    if not rough > 1e-14 * max(abs(low), abs(high)) or math.isinf(rough):
        return []
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough * 0.999)
    digits = max(6, math.ceil(math.log10(max(abs(low), abs(high)) / step)) + 1)
    counts = range(math.ceil(low / step), math.floor(high / step) + 1)
    return [(count * step, f"{count * step:.{digits}g}") for count in counts]


def draw_axes(canvas: Canvas, arena: Rect, axes: Axes) -> None:
    if axes == Axes():
        return

    def label(text: str, at: Place, colour: theme.Colour, align: Align = "left") -> Rect:
        room = arena.width // 2
        canvas.text(text, (at[0] + 1, at[1] + 1), theme.now.background, align=align, width=room)
        canvas.texts.pop()  # that was only the shadow
        return canvas.text(text, at, colour, align=align, width=room)

    label(f"↑ {axes.names[1]}", (arena.x + 4, arena.y + 4), theme.now.text)
    label(f"{axes.names[0]} →", (arena.right - 4, arena.bottom - 23), theme.now.text, "right")
    low, high = axes.from_field(np.array([(0, 0), (WIDTH, HEIGHT)])).tolist()
    free_from = arena.x
    for value, text in ticks(low[0], high[0]):
        x = arena.x + round((value - low[0]) / (high[0] - low[0]) * arena.width)
        half = canvas.measure(text) // 2 + 3
        if free_from + half < x < arena.right - half:
            canvas.fill(Rect(x, arena.bottom - 3, 1, 3), theme.now.quiet)
            free_from = label(text, (x, arena.bottom - 12), theme.now.quiet, "centre").right
    for value, text in ticks(low[1], high[1]):
        y = arena.bottom - round((value - low[1]) / (high[1] - low[1]) * arena.height)
        if arena.top + 18 < y < arena.bottom - 18:
            canvas.fill(Rect(arena.x, y, 3, 1), theme.now.quiet)
            label(text, (arena.x + 5, y - 3), theme.now.quiet)
