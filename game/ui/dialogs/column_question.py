"""Asks for the class and both axes at once, starting on the best guess, beside a live preview."""

from collections.abc import Callable
from functools import lru_cache, partial

import pygame
from pygame import Rect

from game.files.opening import Choices
from game.files.trial import Trial, try_reading
from game.language import N_, _, ngettext
from game.sandbox.board import MAX_CLASSES, Board
from game.ui.dialogs.column_parts import Part, parts_of, picking
from game.ui.dialogs.menu import ROW
from game.ui.field.axes import draw_axes
from game.ui.field.markers import thumbnail
from game.ui.kit import chrome, controls, font, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import ENTER, Actions, Control, arrow
from game.ui.kit.layout import Field, Size
from game.ui.scene import Scene, Shell

OPEN = Control("Enter", ENTER, N_("open"))
EARLIER, LATER = arrow("←", N_("previous list")), arrow("→", N_("next list"))
TICK = Control("Space", (pygame.K_SPACE,), N_("in or out"))
HEAD = 2 * font.LINE + 8


class ColumnQuestion(Scene):
    def __init__(
        self, shell: Shell, trial: Trial, answer: Callable[[Trial], None], part: str | None = None
    ) -> None:
        """`part` is the list to start in, when the player has come to change an open file."""
        super().__init__(shell)
        self.trial, self._answer = trial, answer
        self._choices = trial.choices  # ahead of the trial's while the next one is worked out
        self._own_axes = False
        self._trying = self._accepted = False
        self._cursor = 0  # among the classes, of which several are taken
        self._name = part or ("classes" if len(trial.classes) > MAX_CLASSES else "x")

    def actions(self) -> Actions:
        ticking: Actions = {TICK: self._tick} if self._part.name == "classes" else {}
        return {
            OPEN: self._accept,
            controls.BACK: self.shell.pop,
            **ticking,
            controls.UP: lambda: self._shift(-1),
            controls.DOWN: lambda: self._shift(1),
            EARLIER: lambda: self._turn(-1),
            LATER: lambda: self._turn(1),
            controls.PAGE_UP: lambda: self._shift(-self._page),
            controls.PAGE_DOWN: lambda: self._shift(self._page),
        }

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL and event.y:
            self._shift(-event.y)
        return False

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_header(canvas, _("What to show of {file}").format(file=self.trial.source.name))
        inside = canvas.layout.body.inflate(-12, -12)
        canvas.box(canvas.layout.body)
        parts, active = self._parts, self._part
        pitch = (inside.w + 4) // len(parts)
        for place, part in enumerate(parts):
            rect = Rect(inside.x + place * pitch, inside.y, pitch - 4, HEAD)
            lit = canvas.button(rect, partial(self._enter, part.name)) or part == active
            canvas.frame(rect, theme.now.chosen if part == active else theme.now.edge)
            colour = theme.now.chosen if lit else theme.now.quiet
            canvas.text(part.title, (rect.x + 4, rect.y + 5), colour, width=rect.w - 6)
            at = (rect.x + 4, rect.y + 5 + font.LINE)
            canvas.text(part.summary, at, theme.now.text, width=rect.w - 6)
        listed = self._list
        self._draw_options(canvas, active)
        left = listed.right + 6
        self._draw_preview(canvas, Rect(left, listed.y, inside.right - left, listed.h))
        if opened := self.trial.opened:
            count = len(opened.board)
            ready = ngettext("Enter opens {count:,} point.", "Enter opens {count:,} points.", count)
            chrome.draw_caption(canvas, " ".join([ready.format(count=count), *opened.warnings]))
        chrome.draw_key_bar(canvas, list(self.actions())[:-2])

    def _draw_options(self, canvas: Canvas, part: Part) -> None:
        rect, page, at = self._list, self._page, self._place
        first = at // page * page
        for place, option in enumerate(part.options[first : first + page], first):
            row = Rect(rect.x, rect.y + (place - first) * ROW, rect.w, ROW)
            if canvas.button(row, partial(self._pick, part, place)) or place == at:
                canvas.fill(row, theme.now.edge)
            if taken := option.value in part.taken:
                canvas.fill(Rect(row.x + 3, row.centery - 2, 5, 5), theme.now.chosen)
            colour = theme.now.chosen if taken else theme.now.text
            end = canvas.text(option.text, (row.x + 12, row.y + 3), colour, width=row.w - 14).right
            if end + 8 + canvas.measure(option.aside) < row.right:
                canvas.text(option.aside, (row.right - 2, row.y + 3), align="right")
        if len(part.options) > page:
            row = Rect(rect.x, rect.y + page * ROW, rect.w, ROW)
            step = page if first + page < len(part.options) else -first
            lit = canvas.button(row, partial(self._shift, first + step - at))
            pages = _("page {page} of {pages}").format(
                page=at // page + 1, pages=-(-len(part.options) // page)
            )
            canvas.text(f"{pages} ▶", (row.x + 12, row.y + 3), theme.now.text if lit else None)

    def _draw_preview(self, canvas: Canvas, rect: Rect) -> None:
        if not self.trial.opened:
            canvas.paragraph(self.trial.refusal[:400], rect.inflate(-8, -8), theme.now.wrong)
            return
        board = self.trial.opened.board
        frame = Field.within(Rect(rect.topleft, (rect.w, rect.h - font.LINE - 2))).rect
        pixels = canvas.layout.pixels(frame)
        canvas.surface.blit(_picture(board, pixels.size, theme.now), pixels)
        canvas.button(frame, self._accept)
        draw_axes(canvas, frame, board.axes)
        x = frame.x
        for label in board.present if self.trial.classes else []:
            name = board.class_name(label)
            if x + canvas.measure(name) > rect.right:
                break
            colour = theme.now.ink(theme.now.classes[label])
            x = canvas.text(name, (x, frame.bottom + 4), colour).right + 8

    @property
    def _parts(self) -> list[Part]:
        return parts_of(self.trial, self._choices)

    @property
    def _part(self) -> Part:
        parts = self._parts
        return next((part for part in parts if part.name == self._name), parts[0])

    @property
    def _place(self) -> int:
        part = self._part
        if part.name == "classes":
            return min(self._cursor, len(part.options) - 1)
        return next((n for n, option in enumerate(part.options) if option.value in part.taken), 0)

    @property
    def _list(self) -> Rect:
        inside = self.shell.layout.body.inflate(-12, -12)
        return Rect(inside.x, inside.y + HEAD + 5, inside.w * 2 // 5, inside.h - HEAD - 5)

    @property
    def _page(self) -> int:
        return self._list.h // ROW - 1

    def _enter(self, name: str) -> None:
        self._name = name
        self.shell.speaker.play(sound.TICK)

    def _turn(self, step: int) -> None:
        names = [part.name for part in self._parts]
        self._enter(names[(names.index(self._part.name) + step) % len(names)])

    def _shift(self, step: int) -> None:
        part, start = self._part, self._place
        place = min(max(start + step, 0), len(part.options) - 1)
        other = {"x": self._choices.y, "y": self._choices.x}.get(part.name)
        if place >= 0 and part.options[place].value == other:  # stepping past must not swap them
            place += 1 if step > 0 else -1
        if part.name == "classes":
            self._cursor = place
        elif place != start and 0 <= place < len(part.options):
            self._pick(part, place)

    def _tick(self) -> None:
        self._pick(self._part, self._place)

    def _pick(self, part: Part, place: int) -> None:
        value = part.options[place].value
        choices = picking(self.trial, self._choices, part.name, value, self._own_axes)
        if part.name == "classes":
            self._cursor = place
            if choices == self._choices:
                limit = _("Take from 1 to {count} classes.").format(count=MAX_CLASSES)
                self.shell.say(limit, sound.REFUSED)
                return
        self._own_axes |= part.name in ("x", "y")
        self._choices = choices
        self.shell.speaker.play(sound.TICK)
        self._try()

    def _try(self) -> None:
        """One trial at a time, so that a held key leaves no queue."""
        if not self._trying:
            self._trying, source, choices = True, self.trial.source, self._choices
            self.shell.errand(lambda: try_reading(source, choices), partial(self._tried, choices))

    def _tried(self, choices: Choices, trial: Trial) -> None:
        self._trying = False
        if choices != self._choices:
            self._try()
            return
        self.trial, self._choices = trial, trial.choices
        if self._accepted and self.shell.scenes[-1] is self:
            self._accept()
        self._accepted = False

    def _accept(self) -> None:
        self._accepted = self._trying
        if self._trying:
            return
        if self.trial.opened:
            self.shell.pop()
            self._answer(self.trial)
        else:
            self.shell.complain(self.trial.refusal)


@lru_cache(maxsize=1)
def _picture(board: Board, size: Size, look: theme.Theme) -> pygame.Surface:
    return thumbnail(board, size)
