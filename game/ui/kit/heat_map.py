"""Draws a tuning map."""

import math

import numpy as np
from pygame import Rect

from game.numerals import short_number
from game.sandbox.tuning import TuningMap
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

Cell = tuple[int, int]
LEAST_SPREAD = 0.1  # of accuracy over the ramp, so that near ties look alike
RAMP = [(30, 24, 64), (72, 52, 130), (40, 130, 150), (110, 205, 140), (245, 235, 130)]


def draw_heat_map(canvas: Canvas, rect: Rect, tuning: TuningMap) -> dict[Cell, Rect]:
    """Larger σ² is higher and larger C further right, as on the arrow keys."""
    inside = canvas.box(rect)
    grid = Rect(inside.x + 26, inside.y + 10, inside.w - 26, inside.h - 20)
    width, height = grid.w // len(tuning.cs), grid.h // len(tuning.rows)
    foot = grid.y + height * len(tuning.rows)
    done = tuning.accuracy[~np.isnan(tuning.accuracy)]
    worst, top = (done.min(), done.max()) if done.size else (0.0, 1.0)
    spread = max(top - worst, LEAST_SPREAD)

    kernel = tuning.rows[0].kernel_name
    axis = {"gaussian": "σ²", "polynomial": "degree"}.get(kernel, "")
    canvas.text(axis, (inside.x, inside.y - 1), theme.now.text)
    canvas.text("% right, cross-validated", (inside.right, inside.y - 1), align="right")
    canvas.text("C", (inside.x + 12, foot + 3), theme.now.text)
    for column, c in enumerate(tuning.cs):
        at = (grid.x + column * width + width // 2, foot + 3)
        canvas.text(short_number(c), at, align="centre")

    cells, best = {}, tuning.best
    for row, settings in enumerate(tuning.rows):
        y = foot - (row + 1) * height
        middle = y + (height - 8) // 2
        value = settings.sigma2 if kernel == "gaussian" else settings.degree
        canvas.text(short_number(value) if axis else "", (grid.x - 4, middle), align="right")
        for column, accuracy in enumerate(tuning.accuracy[row].tolist()):
            cell = cells[row, column] = Rect(grid.x + column * width, y, width - 1, height - 1)
            if math.isnan(accuracy):
                canvas.fill(cell, theme.now.background)
                continue
            # Cubing spreads out the good cells, which are the ones worth telling apart.
            heat = (1 - (top - accuracy) / spread) ** 3
            canvas.fill(cell, _ramp(heat))
            text = f"{'★' if (row, column) == best else ''}{100 * accuracy:.0f}"
            ink = theme.now.background if heat > 0.55 else theme.now.text
            canvas.text(text, (cell.centerx, middle), ink, align="centre")
    return cells


def _ramp(heat: float) -> theme.Colour:
    position = min(heat, 0.999) * (len(RAMP) - 1)
    return theme.mix(RAMP[int(position)], RAMP[int(position) + 1], position % 1)
