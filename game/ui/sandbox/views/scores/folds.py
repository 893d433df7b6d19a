"""Cross-validation, one fold at a time."""

from functools import partial

import numpy as np
import pygame
from pygame import Rect

from game.jobs.work import Work
from game.language import N_, _
from game.sandbox.dials import EPSILON
from game.sandbox.examination import CrossValidation, Fold
from game.sandbox.problem import Fit, Problem
from game.sandbox.scoring import FOLDS
from game.ui.field import markers
from game.ui.field.painter import Painter, shown_labels, with_points
from game.ui.kit import font, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.kit.layout import Field, Size
from game.ui.sandbox.views.scores.page import Page, below, draw_row, why_no_folds

NEXT_FOLD = Control(".", (pygame.K_PERIOD,), N_("next fold"))
NEXT_FOLD_ASIDE = Control("X", (pygame.K_x,), N_("next fold"))  # where full stop changes ε


class FoldsPage(Page):
    name, title = "folds", N_("Folds")
    fold = 0
    folds: CrossValidation | None = None

    def objection(self, problem: Problem) -> str:
        return why_no_folds(problem)

    def actions(self) -> Actions:
        taken = EPSILON in self.bench.problem.settings.dials
        return {
            NEXT_FOLD_ASIDE if taken else NEXT_FOLD: lambda: self._show((self.fold + 1) % FOLDS)
        }

    def update(self, fit: Fit) -> None:
        self.folds = self.examiner.cross_validate(fit)
        if self.folds:
            fold, problem = self.folds.folds[self.fold], self.folds.fit.problem
            self.examiner.paint(fold, partial(fold_picture, problem, fold))

    def sentence(self) -> str:
        problem = self.bench.problem
        count = len(range(self.fold, len(problem.board), FOLDS))
        return _(problem.task.on_a_fold).format(fold=self.fold + 1, count=count)

    def draw(self, canvas: Canvas, inside: Rect) -> None:
        if not self.folds:
            return
        look = theme.now
        learned = canvas.text(_("learned from"), inside.topleft)
        canvas.text(_("hidden, then tested"), (learned.right + 7, inside.y), look.truth)
        rest = below(inside, font.LINE + 1)
        pitch = min((rest.h - font.LINE) // FOLDS, 2 * font.LINE)
        scores = [fold.score.text for fold in self.folds.folds]
        block = (rest.w - 14 - max(map(canvas.measure, [*scores, "99.9%"]))) // FOLDS
        for number, score in enumerate(scores):
            row = Rect(rest.x - 3, rest.y + number * pitch, rest.w + 6, pitch)
            hovered, lit = canvas.button(row, partial(self._show, number)), number == self.fold
            y = row.y + (pitch - font.CAP_HEIGHT) // 2
            canvas.text(str(number + 1), (rest.x, y), look.chosen if lit else look.quiet)
            for place in range(FOLDS):
                colour = look.truth if place == number else look.faint
                cell = Rect(rest.x + 10 + place * block, y, block - 1, font.CAP_HEIGHT)
                canvas.fill(cell, colour if lit else theme.mix(look.panel, colour, 0.45))
            canvas.text(score, (rest.right, y), look.truth if lit else look.quiet, align="right")
            if lit or hovered:
                canvas.frame(row, look.chosen if lit else look.edge)
        problem = self.folds.fit.problem
        name = _(problem.task.score_names(problem.board).cross_validated)
        draw_row(
            canvas, below(rest, FOLDS * pitch + 3), name, self.folds.marks.score.text, look.truth
        )

    def _show(self, fold: int) -> None:
        self.fold = fold
        self.shell.speaker.play(sound.rung(fold / FOLDS))


def fold_picture(problem: Problem, fold: Fold, size: Size) -> Work[pygame.Surface]:
    """The map learned without the fold, and on it the fold's points, large."""
    board, labels = problem.board, shown_labels(problem)
    yield 0.0
    regions = Painter().paint(fold.fit, size)
    yield 0.6
    aside = np.full(len(board), markers.Mark.ASIDE)
    image = with_points(regions, board, aside, labels)
    field = Field(image.get_rect())
    radius, pixels = 1.7 * markers.point_radius(field, len(board)), field.pixels(board.points)
    for label in np.unique(labels[fold.held]).tolist():
        sprite, which = (
            markers.sprite(label, markers.Mark.PLAIN, radius),
            labels[fold.held] == label,
        )
        markers.stamp(image, field, sprite, pixels[fold.held[which]], many=False)
    wrong = fold.held[problem.task.mistakes(board.labels[fold.held], fold.answers)]
    for extra in (1, 2):
        markers.stamp(image, field, markers.ring(1.6 * radius + extra), pixels[wrong], many=False)
    return image
