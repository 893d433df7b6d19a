"""A row of buttons for each option."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import Rect

from game.language import _
from game.ui.kit import chrome, controls, panel, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.scene import Scene, Shell

WIDTH, ROW, BUTTON = 330, 30, 76


@dataclass(frozen=True)
class Option:
    control: Control  # steps to the next choice, on any screen
    title: str
    purpose: str
    choices: Mapping[Any, str]  # each one's name
    chosen: Callable[[], Any]
    choose: Callable[[Any], None]

    def step(self, places: int = 1) -> None:
        choices = list(self.choices)
        self.choose(choices[(choices.index(self.chosen()) + places) % len(choices)])


class OptionsScene(Scene):
    def __init__(self, shell: Shell, options: Sequence[Option]) -> None:
        super().__init__(shell)
        self._options, self._row = options, 0

    def actions(self) -> Actions:
        option = self._options[self._row]
        return {
            controls.BACK: self.shell.pop,
            controls.CHOOSE: option.step,
            controls.UP: partial(self._shift, -1),
            controls.DOWN: partial(self._shift, 1),
            controls.LEFT: partial(option.step, -1),
            controls.RIGHT: option.step,
            controls.OPTIONS: self.shell.pop,
        }

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_header(canvas, _("Options"))
        table = Rect(0, 0, WIDTH, ROW * len(self._options))
        table.center = canvas.box(canvas.layout.body).center
        for index, option in enumerate(self._options):
            row, selected = Rect(table.x, table.y + index * ROW, WIDTH, ROW), index == self._row
            y = row.centery - 3
            if selected:
                canvas.text("▶", (row.x, y), theme.now.chosen)
            canvas.keycap(option.control.cap, (row.x + 12, y))
            canvas.text(_(option.title), (row.x + 44, y), theme.now.text)
            for place, (choice, name) in enumerate(option.choices.items(), -len(option.choices)):
                button = Rect(row.right + place * BUTTON, y - 6, BUTTON - 4, panel.BUTTON_HEIGHT)
                click = partial(self._choose, index, choice)
                panel.draw_button(canvas, button, _(name), click, choice == option.chosen())
        chrome.draw_caption(canvas, _(self._options[self._row].purpose))
        chrome.draw_key_bar(canvas, list(self.actions())[:4])

    def _shift(self, places: int) -> None:
        self._row = (self._row + places) % len(self._options)
        self.shell.speaker.play(sound.TICK)

    def _choose(self, row: int, choice: object) -> None:
        self._row = row
        self._options[row].choose(choice)
