"""Every key that works on the screen underneath. Pressing or clicking one does it."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.ui.kit import chrome, controls, font, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.scene import Scene, Shell

CAP_COLUMN = 36


class HelpScene(Scene):
    def __init__(self, shell: Shell, actions: Actions) -> None:
        super().__init__(shell)
        self._listed: dict[Control, Callable[[], None]] = {}
        taken: set[tuple[int, bool]] = set()
        for control, action in actions.items():
            keys = {(key, control.ctrl) for key in control.keys}
            if control.label and not keys <= taken:
                self._listed[control] = partial(self._close_and, action)
            taken |= keys

    def actions(self) -> Actions:
        closing: Actions = {controls.BACK: self.shell.pop, controls.HELP: self.shell.pop}
        return closing | self._listed | closing

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_header(canvas, "All keys")
        body = canvas.layout.body
        inside = canvas.box(body).inflate(-8, 0)
        rows = max(12, -(-len(self._listed) // 2))
        pitch = min(font.LINE + 4, (inside.height + 2) // rows)
        for index, control in enumerate(self._listed):
            x = inside.x + index // rows * inside.width // 2
            y = inside.y + 1 + index % rows * pitch
            row = Rect(x, y - 1, inside.width // 2, pitch)
            colour = (
                theme.now.text if canvas.button(row, canvas.actions[control]) else theme.now.quiet
            )
            canvas.text(control.cap, (x + CAP_COLUMN - 6, y), theme.now.chosen, align="right")
            text = control.help or control.label
            canvas.text(text, (x + CAP_COLUMN, y), colour, width=row.width - CAP_COLUMN)
        chrome.draw_caption(canvas, "Press a key, or click its line.", theme.now.quiet)
        chrome.draw_key_bar(canvas, [controls.BACK])

    def _close_and(self, action: Callable[[], None]) -> None:
        self.shell.pop()
        action()
