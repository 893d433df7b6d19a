"""The ROC curve, and the boundary at a threshold that the player moves along it."""

from functools import partial

import numpy as np
import pygame
from pygame import Rect

from game.jobs.work import Work
from game.language import N_, _
from game.numerals import percent
from game.sandbox.dials import step
from game.sandbox.examination import Marks
from game.sandbox.problem import Fit, Problem
from game.ui.field import markers
from game.ui.field.contours import outline
from game.ui.field.legend import short_name
from game.ui.field.painter import with_points
from game.ui.field.region_map import decision_field, line_width, paint
from game.ui.kit import chart, font, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.kit.layout import Size
from game.ui.sandbox.views.scores.page import (
    Page,
    below,
    draw_row,
    draw_source,
    ink_of,
    why_not_two_classes,
)

LOWER = Control(",", (pygame.K_COMMA,), N_("lower"), N_("lower the threshold"), repeats=True)
HIGHER = Control(".", (pygame.K_PERIOD,), N_("raise"), N_("raise the threshold"), repeats=True)

_RUNGS = (0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0, 5.0, 10.0, 20.0, 50.0)
LADDER = (*(-rung for rung in reversed(_RUNGS)), 0.0, *_RUNGS)
CURVE_POINTS = 300


class ThresholdPage(Page):
    name, title = "threshold", N_("ROC")
    threshold = 0.0
    marks: Marks | None = None
    plot = Rect(0, 0, 0, 0)  # in pixels, as last drawn
    _dragging = False

    def objection(self, problem: Problem) -> str:
        return why_not_two_classes(problem)

    def actions(self) -> Actions:
        return {LOWER: partial(self._step, -1), HIGHER: partial(self._step, 1)}

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._dragging = self.plot.inflate(8, 8).collidepoint(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging = False
        elif event.type != pygame.MOUSEMOTION:
            return False
        if self._dragging and self.marks and self.marks.roc:
            plot, (x, y) = self.plot, event.pos
            self.threshold = self.marks.roc.nearest(
                (x - plot.x) / plot.w, (plot.bottom - y) / plot.h
            )
        return self._dragging

    def update(self, fit: Fit) -> None:
        self.marks = self.examiner.mark(fit)
        self.examiner.paint((fit, self.threshold), partial(threshold_picture, fit, self.threshold))

    def sentence(self) -> str:
        board = self.bench.problem.board
        first, second = (short_name(board, label) for label in self.bench.pair)
        return _(
            "It answers {second} where its score f is above a threshold. Drag along this ROC curve "
            "to move the threshold: finding more {second} risks mistaking more {first} for it."
        ).format(first=first, second=second)

    def draw(self, canvas: Canvas, inside: Rect) -> None:
        if not self.marks or not (roc := self.marks.roc):
            return
        board, look, ink = self.marks.score.board, theme.now, ink_of(self.marks)
        first, second = (short_name(board, label) for label in board.present)
        false_alarms, found = roc.at(self.threshold)
        rest = draw_source(canvas, inside, self.marks)
        rest = draw_row(canvas, rest, _("↑ {name} found").format(name=second), percent(found), ink)
        plot = Rect(rest.x, rest.y, rest.w, min(rest.h - font.LINE, rest.w))
        across = _("→ {first} called {second}").format(first=first, second=second)
        draw_row(canvas, below(rest, plot.h + 3), across, percent(false_alarms), ink)

        canvas.fill(plot, look.background)
        canvas.frame(plot)
        plot = plot.inflate(-6, -6)
        self.plot = canvas.layout.pixels(plot)
        chart.plot(canvas, plot, [(0, 0), (1, 1)], look.edge)
        picks = np.unique(np.linspace(0, len(roc.found) - 1, CURVE_POINTS).astype(int))
        chart.plot(canvas, plot, zip(roc.false_alarms[picks], roc.found[picks], strict=True), ink)
        for threshold, colour, radius in ((0.0, look.quiet, 2), (self.threshold, look.chosen, 3)):
            x, y = roc.at(threshold)
            at = (self.plot.x + x * self.plot.w, self.plot.bottom - y * self.plot.h)
            pygame.draw.circle(canvas.surface, colour, at, radius * canvas.unit)
        notes = [
            (
                _("area under it {area:.3f}").format(
                    area=min(roc.area, 0.999) if roc.area < 1 else 1
                ),
                ink,
            ),
            (_("threshold {value:+.2f}").format(value=self.threshold), look.chosen),
        ]
        for row, (note, colour) in enumerate(notes, 1):
            canvas.text(
                note, (plot.right, plot.bottom + 3 - row * font.LINE), colour, align="right"
            )

    def _step(self, direction: int) -> None:
        rung = step(LADDER, self.threshold, direction)
        roc = self.marks.roc if self.marks else None
        end = roc and roc.at(self.threshold) == ((0, 0) if direction > 0 else (1, 1))
        if end or rung == self.threshold:
            self.shell.say(_("That is the end of the curve"))
        else:
            self.threshold = rung
            self.shell.speaker.play(sound.rung(LADDER.index(rung) / len(LADDER)))


def threshold_picture(fit: Fit, threshold: float, size: Size) -> Work[pygame.Surface]:
    """The map at this threshold, with the SVM's own boundary as a thin line."""
    ((pair, machine),) = fit.machines.items()
    field = decision_field(machine, size)
    yield 0.4
    regions = paint(field - threshold, pair, margins=False)
    yield 0.7
    image = with_points(regions, fit.problem.board, markers.marks_of(fit.model))
    if threshold:
        image.blit(outline(field, theme.now.faint, 0.5 * line_width(size)), (0, 0))
    return image
