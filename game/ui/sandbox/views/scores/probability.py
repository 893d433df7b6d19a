"""Platt's probabilities: the field shaded by them, and the sigmoid that gives them."""

from functools import partial

import numpy as np
import pygame
from pygame import Rect

from game.jobs.work import Work
from game.language import N_, _
from game.numerals import number
from game.sandbox.examination import CrossValidation
from game.sandbox.learner import Pair
from game.sandbox.odds import Sigmoid
from game.sandbox.problem import Fit, Problem
from game.ui.field import markers
from game.ui.field.contours import outline
from game.ui.field.legend import short_name
from game.ui.field.pointer import Pointer
from game.ui.field.region_map import decision_field, line_width
from game.ui.kit import chart, font, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Field, Size
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.views.scores.examiner import Examiner
from game.ui.sandbox.views.scores.page import (
    Page,
    below,
    draw_row,
    why_no_folds,
    why_not_two_classes,
)

BANDS = 10
KEY_WIDTH = 6


class ProbabilityPage(Page):
    name, title = "probability", N_("Chance")

    def __init__(self, bench: Bench, examiner: Examiner, pointer: Pointer) -> None:
        super().__init__(bench, examiner)
        self.folds: CrossValidation | None = None
        self.pointed: float | None = None  # f at the cursor
        self._pointer = pointer

    def objection(self, problem: Problem) -> str:
        return why_not_two_classes(problem) or why_no_folds(problem)

    def update(self, fit: Fit) -> None:
        self.folds, self.pointed = self.examiner.cross_validate(fit), None
        if self.folds and (sigmoid := self.folds.sigmoid):
            whole = self.folds.fit
            self.examiner.paint((whole, sigmoid), partial(probability_picture, whole, sigmoid))
            if self._pointer.visible:
                (machine,) = whole.machines.values()
                self.pointed = float(machine.decision([self._pointer.spot])[0])

    def sentence(self) -> str:
        return _(
            "The stronger the shade, the likelier its colour. Platt's S-curve turns the score f "
            "into that chance. Each green dot is a group of points that were hidden from the SVM."
        )

    def draw(self, canvas: Canvas, inside: Rect) -> None:
        if not self.folds or not (sigmoid := self.folds.sigmoid):
            return
        look, board, shares = theme.now, self.folds.fit.problem.board, self.folds.shares
        (pair,) = self.folds.fit.machines
        source = _("Fitted to {count:,} hidden points").format(count=len(board))
        canvas.text(source, inside.topleft, look.truth, width=inside.w)
        name = _("Chance of {name} here").format(name=short_name(board, pair[1]))
        chance = None if self.pointed is None else float(sigmoid(np.array(self.pointed)))
        if chance is None:
            name = _("Point at the field to read it")
        rest = draw_row(canvas, below(inside, font.LINE + 1), name, _chance(chance), look.chosen)

        left = canvas.measure("100%") + 3
        plot = Rect(rest.x + left + KEY_WIDTH, rest.y + 1, 0, min(rest.h - font.LINE, rest.w))
        plot.w = rest.right - plot.x
        canvas.fill(plot, look.background)
        for band, colour in enumerate(shades(pair)):
            low, high = (plot.bottom - plot.h * edge // BANDS for edge in (band, band + 1))
            canvas.fill(Rect(plot.x - KEY_WIDTH, high, KEY_WIDTH, low - high), colour)
        canvas.frame(plot)
        for text, y in (("100%", plot.y), ("50%", plot.centery - 3), ("0%", plot.bottom - 7)):
            canvas.text(text, (rest.x + left - 3, y), look.faint, align="right")
        reach = float(f"{1.1 * max(1.5, *(abs(value) for value, share in shares)):.2g}")
        y = plot.bottom + 3
        canvas.text(f"−{number(reach)}", (plot.x, y), look.faint)
        canvas.text("f = 0", (plot.centerx, y), align="centre")
        canvas.text(number(reach), (plot.right, y), look.faint, align="right")

        plot, across = plot.inflate(-6, -6), np.linspace(0, 1, 80)
        chart.plot(canvas, plot, [(0.5, 0), (0.5, 1)], look.edge)
        curve = zip(across, sigmoid((2 * across - 1) * reach), strict=True)
        chart.plot(canvas, plot, curve, look.text)
        dots = [(value, share, look.truth, 2) for value, share in shares]
        if self.pointed is not None and chance is not None:
            dots.append((min(max(self.pointed, -reach), reach), chance, look.chosen, 3))
        pixels = canvas.layout.pixels(plot)
        for value, share, colour, radius in dots:
            at = (pixels.centerx + value / reach * pixels.w / 2, pixels.bottom - share * pixels.h)
            pygame.draw.circle(canvas.surface, colour, at, radius * canvas.unit)


def shades(pair: Pair) -> list[theme.Colour]:
    """For each tenth of probability, from surely the first class to surely the second."""
    look = theme.now
    leans = [(2 * band + 1) / BANDS - 1 for band in range(BANDS)]
    return [
        theme.mix(look.empty_field, look.classes[pair[lean > 0]], 0.5 * abs(lean)) for lean in leans
    ]


def probability_picture(fit: Fit, sigmoid: Sigmoid, size: Size) -> Work[pygame.Surface]:
    ((pair, machine),) = fit.machines.items()
    field, board = decision_field(machine, size), fit.problem.board
    yield 0.3
    bands = pygame.Surface(size, depth=8)
    bands.set_palette(shades(pair))
    pygame.surfarray.pixels2d(bands)[:] = np.minimum(sigmoid(field) * BANDS, BANDS - 1).T
    yield 0.6
    image = pygame.Surface(size, depth=32)
    image.blit(bands, (0, 0))
    image.blit(outline(field, theme.now.text, 0.7 * line_width(size)), (0, 0))
    markers.draw_points(image, Field(image.get_rect()), board.points, board.labels)
    return image


def _chance(chance: float | None) -> str:
    """It is never certain."""
    if chance is None:
        return ""
    return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"
