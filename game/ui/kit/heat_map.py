"""Draws a tuning map."""

import math

import numpy as np
from pygame import Rect

from game.language import _
from game.numerals import short_number
from game.sandbox.scores import Misfit, Score
from game.sandbox.tuning import Cell, TuningMap
from game.svm.types import Floats
from game.ui.kit import font, theme
from game.ui.kit.canvas import Canvas

LEAST_SPREAD = 0.1  # of merit over the ramp: near ties must look alike
INKS = ((0, 0, 0), (255, 255, 255))
RAMP = [(30, 24, 64), (72, 52, 130), (40, 130, 150), (110, 205, 140), (245, 235, 130)]


def draw_heat_map(canvas: Canvas, rect: Rect, tuning: TuningMap) -> dict[Cell, Rect]:
    """The kernel's dial rises upwards and the cost to the right, as on the arrow keys."""
    inside = canvas.box(rect)
    grid = Rect(inside.x + 26, inside.y + 11, inside.w - 26, inside.h - 21)
    width, height = grid.w // len(tuning.columns), grid.h // len(tuning.rows)
    grid.size = width * len(tuning.columns), height * len(tuning.rows)
    _draw_axes(canvas, inside, grid, tuning)
    cells, heats = {}, _heats(tuning)
    for row, scores in enumerate(tuning.scores):
        for column, score in enumerate(scores):
            at = (grid.x + column * width, grid.bottom - (row + 1) * height)
            cell = cells[row, column] = Rect(at, (width - 1, height - 1))
            if score is None:
                canvas.fill(cell, theme.now.background)
            else:
                _draw_cell(canvas, cell, score, heats[row, column], (row, column) == tuning.best)
    return cells


def _heats(tuning: TuningMap) -> Floats:
    """From 0 for the worst cell to 1 for the best."""
    merit = tuning.merit
    if tuning.best is None:
        return merit
    if tuning.rows[0].task == "regress":  # R² crowds near 1, so go by the ratio of the errors
        merit = np.sqrt((1 - merit[tuning.best] + 1e-12) / (1 - merit + 1e-12))
    top = merit[tuning.best]
    # Cubing spreads out the good cells, which are the ones worth telling apart.
    return np.asarray((1 - (top - merit) / max(top - np.nanmin(merit), LEAST_SPREAD)) ** 3)


def _draw_axes(canvas: Canvas, inside: Rect, grid: Rect, tuning: TuningMap) -> None:
    first, look = tuning.rows[0], theme.now
    if score := next((score for row in tuning.scores for score in row if score), None):
        title = _("% {merit}, cross-validated").format(merit=score.merit_name)
        title = _("Error, cross-validated") if isinstance(score, Misfit) else title
        canvas.text(title, (inside.right, inside.y - 1), align="right")
    canvas.text(first.cost.symbol, (inside.x + 12, grid.bottom + 3), look.text)
    labels, width = list(map(short_number, tuning.columns)), grid.w // len(tuning.columns)
    for column in range(0, len(labels), math.ceil((max(map(canvas.measure, labels)) + 3) / width)):
        at = (grid.x + column * width + width // 2, grid.bottom + 3)
        canvas.text(labels[column], at, align="centre")
    if first.shape:
        canvas.text(_(first.shape.symbol), (inside.x, inside.y - 1), look.text)
        height = grid.h // len(tuning.rows)
        for row in range(0, len(tuning.rows), math.ceil(font.HEIGHT / height)):
            at = (grid.x - 4, grid.bottom - row * height - height // 2 - 5)
            canvas.text(short_number(tuning.rows[row].shape_value), at, align="right")


def _draw_cell(canvas: Canvas, cell: Rect, score: Score, heat: float, best: bool) -> None:
    position = min(heat, 0.999) * (len(RAMP) - 1)
    ground = theme.mix(RAMP[int(position)], RAMP[int(position) + 1], position % 1)
    canvas.fill(cell, ground)
    # The ramp is the same in every theme, and so is its ink.
    ink = max(INKS, key=lambda ink: theme.contrast(ink, ground))
    if score.gives_up and theme.contrast(theme.DARK.wrong, ground) > 4.5:
        ink = theme.DARK.wrong
    figure = str(100 if score.merit == 1 else min(round(100 * score.merit), 99))
    figure = score.text if isinstance(score, Misfit) else figure
    choices = [f"★{figure}", "★"] if best else [figure] * (cell.h >= font.HEIGHT - 1)
    if text := next((text for text in choices if canvas.measure(text) < cell.w), ""):
        at = (cell.centerx, cell.y + (cell.h - 7) // 2)
        canvas.text(text, at, ink, align="centre")
