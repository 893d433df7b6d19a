"""The confusion matrix, with each class's recall and precision, and the score of a mere guess."""

import pygame
from pygame import Rect

from game.language import N_, _
from game.numerals import percent
from game.sandbox.examination import Marks, guessing
from game.sandbox.problem import Fit, Problem
from game.sandbox.scores import Tally
from game.sandbox.scoring import can_fold
from game.ui.field.legend import short_name
from game.ui.kit import font, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.sandbox.views.scores.page import (
    Page,
    below,
    draw_row,
    draw_source,
    ink_of,
    why_not_two_classes,
)
from game.ui.sandbox.views.scores.table import Table
from game.ui.sandbox.views.slot import veil

OTHER_POINTS = Control(
    ".",
    (pygame.K_PERIOD, pygame.K_COMMA),
    N_("other points"),
    N_("score on its own points, or not"),
)
SOURCES = {
    "own": N_("Points that it learned from flatter it."),
    "unseen": N_("Unseen points are fresh ones that it never learned from."),
    "folds": N_("Cross-validated: each point is answered by an SVM that never saw it."),
}


class MatrixPage(Page):
    name, title = "matrix", N_("Matrix")
    own = False  # count the points that it learned from
    marks: Marks | None = None
    _pointed = ""  # what the figure under the mouse means

    def objection(self, problem: Problem) -> str:
        return "" if problem.task.has_classes else why_not_two_classes(problem)

    def actions(self) -> Actions:
        return {OTHER_POINTS: self._switch}

    def update(self, fit: Fit) -> None:
        self.marks = self.examiner.mark(fit, self.own)

    def sentence(self) -> str:
        reading = _(
            "Rows are true colours, columns its answers. Recall: how much of a colour it finds. "
            "Precision: how often that answer is right."
        )
        source = _(SOURCES[self.marks.source]) if self.marks else ""
        return self._pointed or f"{reading} {source}"

    def draw(self, canvas: Canvas, inside: Rect) -> None:
        self._pointed = ""
        if not self.marks or not isinstance(tally := self.marks.score, Tally):
            return
        rest, rows = draw_source(canvas, inside, self.marks), _figures(tally)
        room = Rect(rest.topleft, (rest.w, rest.h - len(rows) * font.LINE))
        table = Table.within(canvas, tally, room)
        if not room.contains(table.rect):
            table = Table.squeezed(canvas, tally, room)
        if room.contains(table.rect):
            rest = below(rest, table.rect.h + min(4, room.h - table.rect.h))
        else:
            table = self._over_the_field(canvas, tally)
        self._pointed = table.draw(canvas) or self._pointed
        if not room.contains(table.rect) and self.examiner.waiting_on.stale:
            veil(canvas, table.rect)
        for name, figure, guessed in rows:
            ink = theme.now.quiet if guessed else ink_of(self.marks)
            rest = draw_row(canvas, rest, name, figure, ink)

    def _over_the_field(self, canvas: Canvas, tally: Tally) -> Table:
        """Where a table goes that is too large for the panel."""
        arena = canvas.layout.arena
        table = Table.within(canvas, tally, arena.inflate(-6, -6), stretch=False)
        table.rect.topright = (arena.right - 3, arena.y + 3)
        canvas.box(table.rect.inflate(6, 6))
        canvas.button(table.rect.inflate(6, 6), lambda: None)  # no points are drawn under it
        return table

    def _switch(self) -> None:
        problem = self.bench.problem
        if problem.board.sample or can_fold(problem):
            self.own = not self.own
            self.shell.speaker.play(sound.TICK)
        else:
            self.shell.say(_("There are no other points until each colour has five."))


def _figures(tally: Tally) -> list[tuple[str, str, bool]]:
    """Each with whether it is the guess's."""
    commonest, guess = guessing(tally)
    name = short_name(tally.board, commonest)
    rows = [
        (_("The SVM is right on"), percent(tally.accuracy), False),
        (_("Always guessing {name}").format(name=name), percent(guess.accuracy), True),
    ]
    if tally.board.uneven:
        rows.append((_("The SVM's mean recall"), percent(tally.mean_recall), False))
    return rows
