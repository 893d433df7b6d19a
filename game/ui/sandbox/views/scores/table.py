"""A confusion matrix as a table, as wide as its room allows."""

import math
from dataclasses import dataclass, replace

from pygame import Rect

from game.language import _
from game.numerals import percent
from game.sandbox.board import COLOUR_NAMES, Board
from game.sandbox.scores import Tally
from game.ui.field import markers
from game.ui.kit import font, theme
from game.ui.kit.canvas import Canvas

MARKER = 10
BARE_LEFT = 8
WIDEST_NAMES = 90
LONGEST_NAME = 40  # characters


@dataclass
class Table:
    tally: Tally
    labels: list[int]
    rect: Rect
    left: int  # the width of the rows' names
    cell: tuple[int, int]
    brief: bool  # shares have no decimals
    bare: bool = False  # markers alone name the rows, and "precision" follows its figures

    @staticmethod
    def within(canvas: Canvas, tally: Tally, room: Rect, stretch: bool = True) -> "Table":
        """It may come out larger than the room."""
        sums = tally.sums
        labels = [label for label in range(len(sums)) if sums[label].any() or sums[:, label].any()]
        left = max(canvas.measure(_("precision")), canvas.measure(_("true ↓"))) + 2
        right = max(canvas.measure(_("recall")), canvas.measure("99.9%")) + 3
        count = canvas.measure("0" * len(str(sums.max()))) + 2
        full = max(count, canvas.measure("99.9%") + 3)
        names = (_name(tally.board, label) for label in labels)
        named = MARKER + 2 + max(map(canvas.measure, names))
        if left < named <= min(WIDEST_NAMES, room.w - right - full * len(labels)):
            left = named
        spare = (room.w - left - right) // len(labels)
        brief = max(count, canvas.measure("100") + 3)
        width = brief if spare < full else spare if stretch else min(spare, full + 2)
        lines = len(labels) + 2
        height = max(font.LINE, min(room.h // lines, font.LINE + (9 if stretch else 2)))
        rect = Rect(room.topleft, (left + width * len(labels) + right, height * lines))
        return Table(tally, labels, rect, left, (width, height), spare < full)

    @staticmethod
    def squeezed(canvas: Canvas, tally: Tally, room: Rect) -> "Table":
        """As narrow as it can be, which may still be larger than the room."""
        table = Table.within(canvas, tally, Rect(room.topleft, (0, 0)))
        right = max(map(canvas.measure, (_("precision"), _("recall"), "99.9%"))) + 1
        table.rect.w = BARE_LEFT + table.cell[0] * len(table.labels) + right
        return replace(table, left=BARE_LEFT, bare=True)

    def draw(self, canvas: Canvas) -> str:
        """Returns the meaning of whatever the mouse is over."""
        tally, rect, (width, height), look = self.tally, self.rect, self.cell, theme.now
        drop, pointed = (height - font.CAP_HEIGHT) // 2, ""
        canvas.text(_("recall"), (rect.right, rect.y + drop), align="right")
        foot = rect.bottom - height + drop
        if not self.bare:
            canvas.text(_("true ↓"), (rect.x, rect.y + drop), look.faint)
            canvas.text(_("precision"), (rect.x, foot))
        for place, label in enumerate(self.labels):
            x, y = rect.x + self.left + place * width, rect.y + (place + 1) * height
            _draw_marker(canvas, (x + width // 2, rect.y + height // 2), label)
            _draw_marker(canvas, (rect.x + 3, y + height // 2), label)
            name = _name(tally.board, label)
            if canvas.measure(name) > self.left - MARKER - 1:  # pointing at its row gives it whole
                name = _(COLOUR_NAMES[label])
            if not self.bare:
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
            canvas.text(_("precision") if self.bare else "%", (rect.right, foot), align="right")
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
            truth=_name(board, label),
            count=count,
            answer=_name(board, answer),
        )


def _name(board: Board, label: int) -> str:
    return board.class_name(label)[:LONGEST_NAME]


def _draw_marker(canvas: Canvas, at: tuple[int, int], label: int) -> None:
    pixel = (at[0] * canvas.unit, at[1] * canvas.unit)
    markers.draw_marker(canvas.surface, pixel, label, markers.Mark.PLAIN, 2.7 * canvas.unit)
