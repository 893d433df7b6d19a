"""A board's column names and units, along the edges of the field."""

import math

import numpy as np
from pygame import Rect

from game.sandbox.board import HEIGHT, WIDTH, Axes
from game.ui.kit import font, theme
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
    """Inside the field, where a window has room for them. Plain dots need none."""
    if axes == Axes():
        return

    def label(text: str, at: Place, colour: theme.Colour, align: Align = "left") -> Rect:
        room = arena.width // 2
        canvas.text(text, (at[0] + 1, at[1] + 1), theme.now.background, align=align, width=room)
        canvas.texts.pop()  # that was only the shadow
        return canvas.text(text, at, colour, align=align, width=room)

    label(f"↑ {axes.titles[1]}", (arena.x + 4, arena.y + 4), theme.now.text)
    label(f"{axes.titles[0]} →", (arena.right - 4, arena.bottom - 23), theme.now.text, "right")
    for x, text in _across(canvas, arena, axes):
        canvas.fill(Rect(x, arena.bottom - 3, 1, 3), theme.now.quiet)
        label(text, (x, arena.bottom - 12), theme.now.quiet, "centre")
    for y, text in _up(arena, axes):
        if arena.top + 18 < y < arena.bottom - 18:
            canvas.fill(Rect(arena.x, y, 3, 1), theme.now.quiet)
            label(text, (arena.x + 5, y - 3), theme.now.quiet)


def draw_axes_outside(canvas: Canvas, arena: Rect, axes: Axes) -> None:
    """Around the field, for a figure: a line above it, two below and `arena.x` to its left."""
    canvas.text(
        f"↑ {axes.titles[1]}", (arena.x, arena.y - font.LINE - 2), theme.now.text, width=arena.w
    )
    foot = (arena.centerx, arena.bottom + 7 + font.LINE)
    canvas.text(f"{axes.titles[0]} →", foot, theme.now.text, align="centre", width=arena.w)
    for x, text in _across(canvas, arena, axes):
        canvas.fill(Rect(x, arena.bottom + 1, 1, 3), theme.now.quiet)
        canvas.text(text, (x, arena.bottom + 6), align="centre")
    for y, text in _up(arena, axes):
        canvas.fill(Rect(arena.x - 4, y, 3, 1), theme.now.quiet)
        canvas.text(text, (arena.x - 6, y - 3), align="right", width=arena.x - 7)


def _across(canvas: Canvas, arena: Rect, axes: Axes) -> list[tuple[int, str]]:
    """The ticks whose labels have room."""
    low, high = axes.from_field(np.array([(0, 0), (WIDTH, HEIGHT)]))[:, 0].tolist()
    placed, free_from = [], arena.x
    for value, text in ticks(low, high):
        x = arena.x + round((value - low) / (high - low) * arena.width)
        half = canvas.measure(text) // 2 + 3
        if free_from + half < x < arena.right - half:
            placed.append((x, text))
            free_from = x + half
    return placed


def _up(arena: Rect, axes: Axes) -> list[tuple[int, str]]:
    low, high = axes.from_field(np.array([(0, 0), (WIDTH, HEIGHT)]))[:, 1].tolist()
    shares = (((value - low) / (high - low), text) for value, text in ticks(low, high))
    return [(arena.bottom - round(share * arena.height), text) for share, text in shares]
