"""After the rain: the true score of every setting, the player's tries on it, and a verdict."""

import numpy as np
import pygame
from pygame import Rect

from game.arcade.learning import MOST_STARS
from game.arcade.samples import RAIN_DROPS
from game.arcade.score_map import Cell, ScoreMap
from game.arcade.tune import Attempt, Tune
from game.language import N_, _
from game.numerals import number, percent, short_number
from game.ui.kit import panel, theme
from game.ui.kit.canvas import Canvas

CHART_HEIGHT = 104
STAR_TINTS = (0.42, 0.62, 1.0)
TURNS = {
    ("sigma2", True): N_("Too jumpy: a larger σ² does better. At {value} it gets {score}."),
    ("sigma2", False): N_("Too smooth: a smaller σ² does better. At {value} it gets {score}."),
    ("c", True): N_("Too timid: a higher C does better. At {value} it gets {score}."),
    ("c", False): N_("Too obedient: a lower C does better. At {value} it gets {score}."),
    ("nu", True): N_("Too trusting: a higher ν does better. At {value} it gets {score}."),
    ("nu", False): N_("Too strict: a lower ν does better. At {value} it gets {score}."),
}


def verdict(scores: ScoreMap, attempt: Attempt) -> str:
    if scores.stars(attempt.hits) == MOST_STARS:
        return _("A good fit: it found the pattern. On the chart, the dots are your tries.")
    if advice := scores.advice(attempt.settings):
        value, score = advice.settings.value(advice.dial), percent(advice.hits / RAIN_DROPS)
        return _(TURNS[advice.dial.setting, advice.up]).format(value=number(value), score=score)
    best = scores.settings_at(scores.best_cell)
    shape, cost = (
        f"{dial.symbol} {number(best.value(dial))}" for dial in scores.sample.level.dials
    )
    text = _("No small turn of one gauge helps here. The best was {first} with {second}.")
    return text.format(first=shape, second=cost)


def draw_score_chart(scores: ScoreMap, game: Tune, canvas: Canvas, rect: Rect) -> Rect:
    """Returns the space below it."""
    box, rest = panel.stack(rect, CHART_HEIGHT, None)
    inside, (shape, cost) = canvas.box(box), game.sample.level.dials
    canvas.text(_("Greener does better in the rain"), inside.topleft, width=inside.width)
    grid = Rect(inside.x + 22, inside.y + 12, inside.width - 23, inside.height - 21)
    pixels = canvas.layout.pixels(grid)
    xs = np.linspace(pixels.left, pixels.right, len(shape.ladder) + 1).astype(int).tolist()
    ys = np.linspace(pixels.bottom, pixels.top, len(cost.ladder) + 1).astype(int).tolist()

    def place(cell: Cell) -> Rect:
        across, up = cell
        return Rect(xs[across], ys[up + 1], xs[across + 1] - xs[across], ys[up] - ys[up + 1])

    worst, marks = int(scores.hits.min()), scores.marks
    for (across, up), hits in np.ndenumerate(scores.hits):
        stars = sum(hits >= mark for mark in marks)
        tint = STAR_TINTS[stars - 1] if stars else 0.27 * (hits - worst) / (marks[0] - worst)
        canvas.surface.fill(
            theme.mix(theme.now.background, theme.now.truth, tint), place((across, up))
        )

    if len(shape.ladder) > 1:
        y = grid.bottom + 3
        canvas.text(short_number(shape.ladder[0]), (grid.x, y))
        canvas.text(shape.symbol, (grid.centerx, y), theme.now.text, align="centre")
        canvas.text(short_number(shape.ladder[-1]), (grid.right, y), align="right")
    canvas.text(short_number(cost.ladder[-1]), (grid.x - 3, grid.y), align="right")
    canvas.text(cost.symbol, (grid.x - 3, grid.centery - 4), theme.now.text, align="right")
    canvas.text(short_number(cost.ladder[0]), (grid.x - 3, grid.bottom - 8), align="right")

    path = [place(scores.cell(attempt.settings)).center for attempt in game.attempts]
    if len(path) > 1:
        pygame.draw.lines(canvas.surface, theme.now.text, False, path, canvas.unit)
    for attempt, middle in zip(game.attempts, path, strict=True):
        ink, radius = (theme.now.chosen, 3) if attempt is game.chosen else (theme.now.text, 2)
        pygame.draw.circle(canvas.surface, theme.now.background, middle, (radius + 1) * canvas.unit)
        pygame.draw.circle(canvas.surface, ink, middle, radius * canvas.unit)
    return rest
