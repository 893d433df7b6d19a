"""A list to choose from, with room for a preview beside it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect

from game.language import _
from game.ui.kit import chrome, controls, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Scene, Shell

ROW = 14
Preview = Callable[[Canvas, Rect], None]


@dataclass(frozen=True)
class Entry:
    text: str
    choose: Callable[[], None]  # called once the menu has closed
    preview: Preview | None = None


class MenuScene(Scene):
    def __init__(self, shell: Shell, title: str, caption: str, entries: Sequence[Entry]) -> None:
        super().__init__(shell)
        self.entries, self.selected = entries, 0
        self._title, self._caption = title, caption

    def actions(self) -> Actions:
        return {
            controls.CHOOSE: lambda: self._choose(self.entries[self.selected]),
            controls.UP: lambda: self._shift(-1),
            controls.DOWN: lambda: self._shift(1),
            controls.BACK: self.shell.pop,
            controls.PAGE_UP: lambda: self._shift(-self._page),
            controls.PAGE_DOWN: lambda: self._shift(self._page),
        }

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._shift(-event.y)
        elif event.type == pygame.MOUSEMOTION:
            for index, row in self._rows().items():
                if self.shell.layout.pixels(row).collidepoint(event.pos):
                    self.selected = index
        return False

    def draw(self, canvas: Canvas) -> None:
        body = canvas.layout.body
        pages = -(-len(self.entries) // self._page)
        page = _("page {page} of {pages}").format(page=self.selected // self._page + 1, pages=pages)
        chrome.draw_header(canvas, self._title, page if pages > 1 else "")
        canvas.box(body)
        for index, row in self._rows().items():
            entry, selected = self.entries[index], index == self.selected
            canvas.button(row, partial(self._choose, entry))
            if selected:
                canvas.fill(row, theme.now.edge)
                canvas.text("▶", (row.x + 3, row.y + 3), theme.now.chosen)
            colour = theme.now.chosen if selected else theme.now.text
            canvas.text(entry.text, (row.x + 12, row.y + 3), colour, width=row.w - 14)
        if preview := self.entries[self.selected].preview:
            left = self._list.right + 8
            preview(canvas, Rect(left, self._list.y, body.right - 6 - left, self._list.h))
        chrome.draw_caption(canvas, self._caption)
        chrome.draw_key_bar(canvas, list(self.actions())[: 6 if pages > 1 else 4])

    @property
    def _list(self) -> Rect:
        rect = self.shell.layout.body.inflate(-12, -12)
        if self.entries[0].preview:
            rect.width = rect.width * 2 // 5
        return rect

    @property
    def _page(self) -> int:
        return self._list.h // ROW

    def _rows(self) -> dict[int, Rect]:
        rect, first = self._list, self.selected // self._page * self._page
        shown = range(first, min(first + self._page, len(self.entries)))
        return {index: Rect(rect.x, rect.y + (index - first) * ROW, rect.w, ROW) for index in shown}

    def _shift(self, places: int) -> None:
        self.selected = min(max(self.selected + places, 0), len(self.entries) - 1)
        self.shell.speaker.play(sound.TICK)

    def _choose(self, entry: Entry) -> None:
        self.shell.pop()
        entry.choose()
