"""The legend, which is also the palette: click a class to paint with it."""

from functools import partial

import pygame
from pygame import Rect

from game.language import N_, _
from game.sandbox.board import COLOUR_NAMES, MAX_CLASSES
from game.ui.field import legend
from game.ui.field.markers import Mark
from game.ui.field.pointer import Pointer
from game.ui.kit import font, panel, sound, theme
from game.ui.kit.canvas import Canvas, Place
from game.ui.kit.controls import Actions, Control, Group
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Caption, Feature

SWATCH = 13
MOST_ROWS = 3

ADD = Control(
    "+", (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), N_("add a colour"), group=Group.DRAWING
)
DUEL = Control(
    "/",
    (pygame.K_SLASH, pygame.K_KP_DIVIDE),
    N_("one pair"),
    N_("one pair's machine"),
    group=Group.LOOKING,
)


class Colours(Feature):
    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench)
        self._pointer, self._palette = pointer, bench.palette
        self._on_show: list[Rect] = []  # where each class was last drawn

    def height(self, canvas: Canvas) -> int:
        cells = self._cells(canvas, canvas.layout.panel.inflate(-12, 0))
        return panel.rows_height(len({cell.y for cell in cells}) + self._key_rows)

    def actions(self) -> Actions:
        if not self._classifying:
            return {}
        several = len(self.bench.problem.board.classes) > 2
        return {ADD: self._add} | ({DUEL: self._toggle_duel} if several else {})

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            for label, cell in enumerate(self._on_show[: self._pointer.classes]):
                if self.shell.layout.pixels(cell).collidepoint(event.pos):
                    self._pick(label, secondary=True)
                    return True
        return False

    def update(self, dt: float) -> bool:
        self._pointer.classes = len(self.bench.problem.board.classes)
        return False

    def caption(self) -> Caption | None:
        if not (self._palette.duel and self._classifying):
            return None
        first, second = map(self.bench.problem.board.class_name, self.bench.pair)
        text = _(
            "The machine for {first} against {second}, with its margin: it never sees the others. "
            "Left and right clicks in the legend choose the two."
        )
        return Caption(text.format(first=first, second=second))

    def hide(self) -> None:
        self._on_show = []

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        inside, board = canvas.box(rect), self.bench.problem.board
        several = self._classifying and len(board.classes) > 2
        if self._key_rows:
            at = legend.draw_marks(canvas, inside, self.bench.problem.task, not several)
            if several:
                self._draw_duel(canvas, at)
        # The classes come last, so that they stay put when the marks appear.
        inside.top += self._key_rows * font.LINE
        self._on_show = cells = self._cells(canvas, inside)
        for label, (cell, name) in enumerate(zip(cells, self._names(), strict=False)):
            hovered = canvas.button(cell, partial(self._pick, label))
            if hovered or (several and label == self._palette.right):
                canvas.fill(cell, theme.now.edge)
            if several and label == self._palette.left:
                canvas.frame(cell, theme.now.chosen)
            room = cell.w - legend.MARK_WIDTH - 3
            legend.draw_entry(canvas, (cell.x + 3, cell.y + 2), label, Mark.PLAIN, name, room)
        if cells and len(board.classes) < MAX_CLASSES:
            plus = Rect(inside.right - 8, inside.y - 2, 11, font.LINE)
            canvas.fill(plus, theme.now.edge)
            colour = theme.now.chosen if canvas.button(plus, self._add) else theme.now.text
            canvas.text("+", (plus.centerx, inside.y), colour, align="centre")

    @property
    def _key_rows(self) -> int:
        """The marks of a map are explained once there is one."""
        return legend.KEY_ROWS if self.bench.started or not self._classifying else 0

    @property
    def _classifying(self) -> bool:
        return self.bench.problem.task.has_classes

    def _names(self) -> list[str]:
        """A colour needs no name, so two of them say which click they are."""
        board = self.bench.problem.board
        if board.classes != COLOUR_NAMES[: len(board.classes)]:
            return [board.class_name(label) for label in range(len(board.classes))]
        if len(board.classes) > 2:
            return [""] * len(board.classes)
        clicks = [_("left click"), _("right click")]
        return clicks[::-1] if self._palette.left else clicks

    def _cells(self, canvas: Canvas, inside: Rect) -> list[Rect]:
        if not self._classifying:
            return []
        names, room = self._names(), inside.w - 7
        widest = max(map(canvas.measure, names))
        fewest = max(2, -(-len(names) // MOST_ROWS))
        columns = min(len(names), max(fewest, room // (widest + SWATCH + 2 * bool(widest))))
        pitch = room // columns if widest else SWATCH
        places = (divmod(label, columns) for label in range(len(names)))
        left, top = inside.x - 3, inside.y - 2
        return [Rect(left + x * pitch, top + y * font.LINE, pitch, font.LINE) for y, x in places]

    def _draw_duel(self, canvas: Canvas, at: Place) -> None:
        tick = Rect(at, (7, 7))
        place = Rect(tick.x - 2, tick.y - 2, 62, font.LINE)
        hovered = canvas.button(place, self._toggle_duel)
        (canvas.fill if self._palette.duel else canvas.frame)(tick, theme.now.chosen)
        colour = theme.now.text if hovered else theme.now.quiet
        canvas.text(_("one pair"), (tick.x + legend.MARK_WIDTH, tick.y), colour)

    def _pick(self, label: int, secondary: bool = False) -> None:
        self._palette.pick(label, secondary)
        self.shell.say(self._pointer.advice)

    def _add(self) -> None:
        board = self.bench.problem.board.adding_class()
        self.bench.set_board(board)
        self._palette.pick(len(board.classes) - 1)
        self.shell.say(self._pointer.advice, sound.DONE)

    def _toggle_duel(self) -> None:
        self._palette.duel = not self._palette.duel
        self.shell.speaker.play(sound.TICK)
        if not self.bench.started:
            self.bench.learn()
