"""Asks for a file name."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.language import _
from game.ui.dialogs.text_entry import HEIGHT, TextEntry
from game.ui.kit import chrome, controls, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Scene, Shell


class NamingScene(Scene):
    typing = True

    def __init__(
        self,
        shell: Shell,
        title: str,
        hint: str,
        name: str,
        use: Callable[[str], None],
        suggested: bool,
    ) -> None:
        super().__init__(shell)
        self._entry = TextEntry(name, suggested)
        self._title, self._hint, self._use = title, hint, use

    @property
    def name(self) -> str:
        return self._entry.text

    def actions(self) -> Actions:
        return {
            controls.CONFIRM: self._confirm,
            controls.BACK: self.shell.pop,
            controls.RUB_OUT: self._entry.rub_out,
        }

    def handle(self, event: pygame.event.Event) -> bool:
        return self._entry.handle(event)

    def update(self, dt: float) -> bool:
        self._entry.listen(self.shell.layout.pixels(self._line))
        return False

    def leave(self) -> None:
        self._entry.stop()

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_header(canvas, self._title)
        canvas.box(canvas.layout.body)
        line = self._line
        canvas.text(_("FILE NAME"), (line.x, line.y - 24), theme.now.chosen, size=2)
        self._entry.draw(canvas, line)
        canvas.paragraph(self._hint, Rect(line.x, line.bottom + 9, line.w, 0))
        chrome.draw_key_bar(canvas, list(self.actions()))

    @property
    def _line(self) -> Rect:
        body = self.shell.layout.body
        return Rect(body.x + 26, body.centery - 22, body.w - 52, HEIGHT)

    def _confirm(self) -> None:
        if self.name.strip():
            self.shell.pop()
            self._use(self.name.strip())
        else:
            self.shell.say(_("Type a name first"))
