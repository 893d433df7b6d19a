"""Buttons, menus, stars and meters, shared by the arcade's screens."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.arcade.learning import MOST_STARS
from game.ui.arcade.controls import NO_COST
from game.ui.field.gauges import GAUGE_HEIGHT, GAUGES_HEIGHT, Gauges
from game.ui.kit import controls, font, panel, sound, theme
from game.ui.kit.canvas import Canvas, Place
from game.ui.kit.controls import Actions
from game.ui.kit.panel import BUTTON_HEIGHT, draw_button
from game.ui.kit.theme import Colour
from game.ui.scene import Shell

DIALOG_WIDTH = 210
SIGMA_GAUGE_HEIGHT = GAUGES_HEIGHT - GAUGE_HEIGHT

Choice = tuple[str, Callable[[], None]]


def draw_stars(canvas: Canvas, top_middle: Place, earned: int, size: int = 1) -> None:
    pitch = canvas.measure("★", size) + 2 * size
    for index in range(MOST_STARS):
        at = (top_middle[0] + (index - 1) * pitch, top_middle[1])
        canvas.text("★", at, theme.now.chosen if index < earned else theme.now.edge, size, "centre")


def draw_meter(
    canvas: Canvas, rect: Rect, share: float, colour: Colour, marks: Sequence[float] = ()
) -> None:
    canvas.fill(rect, theme.now.edge)
    filled = round(rect.width * min(max(share, 0), 1))
    canvas.fill(Rect(rect.topleft, (filled, rect.height)), colour)
    for mark in marks:
        x = rect.x + round(rect.width * mark)
        canvas.fill(Rect(x, rect.y - 2, 1, rect.height + 4), theme.now.text)


class Menu:
    def __init__(self, shell: Shell, choices: Sequence[Choice]) -> None:
        self._shell, self._choices = shell, choices
        self.selected = 0
        self.height = len(choices) * (BUTTON_HEIGHT + panel.GAP) - panel.GAP

    def actions(self) -> Actions:
        return {
            controls.CHOOSE: lambda: self._choose(self.selected),
            controls.UP: lambda: self._move(-1),
            controls.DOWN: lambda: self._move(1),
        }

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        rects = panel.stack(rect, *[BUTTON_HEIGHT] * len(self._choices))
        for index, (label, _) in enumerate(self._choices):
            lit = index == self.selected
            draw_button(canvas, rects[index], label, partial(self._choose, index), lit)

    def _move(self, direction: int) -> None:
        self.selected = (self.selected + direction) % len(self._choices)
        self._shell.speaker.play(sound.TICK)

    def _choose(self, index: int) -> None:
        self.selected = index
        self._shell.speaker.play(sound.TICK)
        self._choices[index][1]()


class SigmaGauge(Gauges):
    """The sandbox's gauges without C, for the modes that fix it."""

    def actions(self) -> Actions:
        actions = super().actions()
        del actions[controls.COST_UP], actions[controls.COST_DOWN]
        advice = "Cost C is fixed here. To move the cursor, hold Shift or press Q."
        return actions | {NO_COST: lambda: self._shell.say(advice)}

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        self.draw_shape(canvas, canvas.box(rect))


def draw_advice(canvas: Canvas, rect: Rect, paragraphs: Sequence[str]) -> None:
    inside = canvas.box(rect)
    for text in paragraphs:
        inside.top = canvas.paragraph(text, inside) + 4


def draw_dialog(canvas: Canvas, title: str, text: str, menu: Menu) -> None:
    """A message and a menu in the middle of the field."""
    text_height = len(canvas.wrap(text, DIALOG_WIDTH - 24)) * font.LINE
    rect = Rect(0, 0, DIALOG_WIDTH, 48 + text_height + menu.height)
    rect.center = canvas.layout.arena.center
    canvas.box(rect, theme.now.chosen)
    canvas.text(title, (rect.centerx, rect.y + 10), theme.now.chosen, 2, "centre")
    inside = Rect(rect.x + 12, rect.y + 32, rect.width - 24, menu.height)
    inside.top = canvas.paragraph(text, inside, theme.now.text, "centre") + 5
    menu.draw(canvas, inside)
