"""Asks for a file name."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.ui.kit import chrome, controls, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Scene, Shell

LONGEST = 400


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
        self.name = name
        self._title, self._hint, self._use = title, hint, use
        self._suggested = suggested  # the first character typed replaces the suggestion
        self._listening = False

    def actions(self) -> Actions:
        return {
            controls.CONFIRM: self._confirm,
            controls.BACK: self.shell.pop,
            controls.RUB_OUT: lambda: self._set(self.name[:-1]),
        }

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.TEXTINPUT and event.text.isprintable():
            self._set(("" if self._suggested else self.name) + event.text)
        return False

    def update(self, dt: float) -> bool:
        if not self._listening:
            self._listening = True
            pygame.key.start_text_input()
        return False

    def leave(self) -> None:
        self._listening = False
        pygame.key.stop_text_input()

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_header(canvas, self._title)
        inside = canvas.box(canvas.layout.body).inflate(-40, 0)
        canvas.text("FILE NAME", (inside.x, inside.centery - 44), theme.now.chosen, size=2)
        line = canvas.box(Rect(inside.x, inside.centery - 22, inside.w, 19), theme.now.chosen)
        shown = self.name[-line.w // 2 :]
        while canvas.measure(shown) > line.w - 4:
            shown = shown[1:]
        if self._suggested:
            canvas.fill(Rect(line.x - 1, line.y - 1, canvas.measure(shown) + 2, 11), theme.now.edge)
        end = canvas.text(shown, (line.x, line.y + 1), theme.now.text).right
        canvas.fill(Rect(end + 1, line.y, 1, 9), theme.now.chosen)
        canvas.paragraph(self._hint, Rect(inside.x, inside.centery + 6, inside.w, 0))
        chrome.draw_key_bar(canvas, list(self.actions()))

    def _set(self, name: str) -> None:
        self.name, self._suggested = name[:LONGEST], False

    def _confirm(self) -> None:
        if self.name.strip():
            self.shell.pop()
            self._use(self.name.strip())
        else:
            self.shell.say("Type a name first")
