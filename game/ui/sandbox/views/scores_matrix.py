"""The confusion matrix, with each class's recall and precision, and the score of a mere guess."""

import math
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.language import N_, _
from game.numerals import percent
from game.sandbox.examination import Marks, guessing
from game.sandbox.problem import Fit, Problem
from game.sandbox.scores import Tally
from game.ui.field import markers
from game.ui.kit import font, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.sandbox.views.scores_page import (
    Page,
    below,
    can_fold,
    draw_row,
    draw_source,
    ink_of,
    why_not_two_classes,
)
from game.ui.sandbox.views.slot import veil

OTHER_POINTS = Control(
    ".",
    (pygame.K_PERIOD, pygame.K_COMMA),
    N_("other points"),
    N_("score on its own points, or not"),
)
MARKER = 10
LONGEST_NAME = 8


class MatrixPage(Page):
    name, title = "matrix", N_("Matrix")
    own = False  # count the points that it learned from
    marks: Marks | None = None
    _pointed = ""  # what the figure under the mouse means

    def objection(self, problem: Problem) -> str:
        return "" if problem.settings.task == "classify" else why_not_two_classes(problem)

    def actions(self) -> Actions:
        return {OTHER_POINTS: self._switch}

    def update(self, fit: Fit) -> None:
        self.marks = self.examiner.mark(fit, self.own)

    def sentence(self) -> str:
        return self._pointed or _(
            "Rows are true colours and columns the SVM's answers. Recall is how much of a colour "
            "it finds, and precision how often it is right when it answers that colour."
        )

    def draw_on_field(self, canvas: Canvas) -> None:
        """The plain map is the picture."""

    def draw(self, canvas: Canvas, inside: Rect) -> None:
        self._pointed = ""
        if not self.marks or not isinstance(tally := self.marks.score, Tally):
            return
        if canvas.button(Rect(inside.topleft, (inside.w, font.LINE)), self._switch):
            self._pointed = _(SOURCES[self.marks.source])
        rest, rows = draw_source(canvas, inside, self.marks), _figures(tally)
        room = Rect(rest.topleft, (rest.w, rest.h - len(rows) * font.LINE))
        table = Table.within(canvas, tally, room)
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

    def _over_the_field(self, canvas: Canvas, tally: Tally) -> "Table":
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


SOURCES = {
    "own": N_("These are the points that it learned from, so the figures flatter it."),
    "unseen": N_("Unseen points are fresh ones from the same pattern, never learned from."),
    "folds": N_("Each point is answered by an SVM that never saw it. The Folds page shows how."),
}


def _figures(tally: Tally) -> list[tuple[str, str, bool]]:
    """Each with whether it is the guess's."""
    commonest, guess = guessing(tally)
    name = tally.board.class_name(commonest)[:LONGEST_NAME]
    rows = [
        (_("The SVM is right on"), percent(tally.accuracy), False),
        (_("Always guessing {name}").format(name=name), percent(guess.accuracy), True),
    ]
    if tally.board.uneven:
        rows.append((_("The SVM's mean recall"), percent(tally.mean_recall), False))
    return rows


@dataclass
class Table:
    tally: Tally
    labels: list[int]
    rect: Rect
    left: int  # the width of the rows' names
    cell: tuple[int, int]
    brief: bool  # shares have no decimals

    @staticmethod
    def within(canvas: Canvas, tally: Tally, room: Rect, stretch: bool = True) -> "Table":
        """It may come out larger than the room."""
        sums = tally.sums
        labels = [label for label in range(len(sums)) if sums[label].any() or sums[:, label].any()]
        left = max(canvas.measure(_("precision")), canvas.measure(_("true ↓"))) + 1
        right = max(canvas.measure(_("recall")), canvas.measure("99.9%")) + 3
        spare = (room.w - left - right) // len(labels)
        count = canvas.measure("0" * len(str(sums.max()))) + 2
        full = max(count, canvas.measure("99.9%") + 3)
        width = (
            max(full, spare * stretch) if spare >= full else max(count, canvas.measure("100") + 3)
        )
        lines = len(labels) + 2
        height = max(font.LINE, min(room.h // lines, font.LINE + (9 if stretch else 2)))
        rect = Rect(room.topleft, (left + width * len(labels) + right, height * lines))
        return Table(tally, labels, rect, left, (width, height), spare < full)

    def draw(self, canvas: Canvas) -> str:
        """Returns the meaning of whatever the mouse is over."""
        tally, rect, (width, height), look = self.tally, self.rect, self.cell, theme.now
        drop, pointed = (height - font.CAP_HEIGHT) // 2, ""
        canvas.text(_("true ↓"), (rect.x, rect.y + drop), look.faint)
        canvas.text(_("recall"), (rect.right, rect.y + drop), align="right")
        foot = rect.bottom - height + drop
        canvas.text(_("precision"), (rect.x, foot))
        for place, label in enumerate(self.labels):
            x, y = rect.x + self.left + place * width, rect.y + (place + 1) * height
            _draw_marker(canvas, (x + width // 2, rect.y + height // 2), label)
            _draw_marker(canvas, (rect.x + 3, y + height // 2), label)
            name = _shortened(canvas, tally.board.class_name(label), self.left - MARKER - 1)
            canvas.text(name, (rect.x + MARKER, y + drop), look.classes[label])
            recall, precision = float(tally.recalls[label]), float(tally.precisions[label])
            canvas.text(percent(recall), (rect.right, y + drop), look.text, align="right")
            whole = self.brief and not math.isnan(precision)
            text = f"{int(100 * precision)}" if whole else percent(precision)
            canvas.text(text, (x + width // 2, foot), look.text, align="centre")
            for column, answer in enumerate(self.labels):
                cell = Rect(rect.x + self.left + column * width, y, width - 1, height - 1)
                pointed = self._draw_cell(canvas, cell, label, answer) or pointed
        if self.brief:
            canvas.text("%", (rect.right, foot), align="right")
        return pointed

    def _draw_cell(self, canvas: Canvas, cell: Rect, label: int, answer: int) -> str:
        look, board, row = theme.now, self.tally.board, self.tally.sums[label]
        count, hue = int(row[answer]), look.classes[label] if label == answer else look.wrong
        depth = 0.12 + 0.33 * math.sqrt(count / row.sum()) if count else 0.0
        canvas.fill(cell, theme.mix(look.background, hue, depth))
        at = (cell.centerx, cell.y + (cell.h + 1 - font.CAP_HEIGHT) // 2)
        canvas.text(str(count), at, look.text if count else look.faint, align="centre")
        if not canvas.button(cell, lambda: None):
            return ""
        canvas.frame(cell, look.text)
        return _("Of {total:,} that are truly {truth}, the SVM calls {count:,} {answer}.").format(
            total=int(row.sum()),
            truth=board.class_name(label)[:40],
            count=count,
            answer=board.class_name(answer)[:40],
        )


def _draw_marker(canvas: Canvas, at: tuple[int, int], label: int) -> None:
    pixel = (at[0] * canvas.unit, at[1] * canvas.unit)
    markers.draw_marker(canvas.surface, pixel, label, markers.Mark.PLAIN, 2.7 * canvas.unit)


def _shortened(canvas: Canvas, name: str, width: int) -> str:
    """The marker beside it says which class it is, and pointing at its row gives more."""
    name = name[:20]
    while canvas.measure(name) > width:
        name = name[:-1]
    return name
