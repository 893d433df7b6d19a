"""Buttons, menus, stars and meters, shared by the arcade's screens."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect

from game.arcade.learning import MOST_STARS
from game.language import _
from game.ui.kit import controls, font, panel, sound, theme
from game.ui.kit.canvas import Canvas, Place
from game.ui.kit.controls import Actions
from game.ui.kit.panel import BUTTON_HEIGHT, draw_button
from game.ui.kit.theme import Colour
from game.ui.scene import Shell

DIALOG_WIDTH = 210

Choice = tuple[str, Callable[[], None]]  # its label is translated when shown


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
        for index, choice in enumerate(self._choices):
            lit = index == self.selected
            draw_button(canvas, rects[index], _(choice[0]), partial(self._choose, index), lit)

    def _move(self, direction: int) -> None:
        self.selected = (self.selected + direction) % len(self._choices)
        self._shell.speaker.play(sound.TICK)

    def _choose(self, index: int) -> None:
        self.selected = index
        self._shell.speaker.play(sound.TICK)
        self._choices[index][1]()


def draw_advice(canvas: Canvas, rect: Rect, text: str, colour: Colour | None = None) -> None:
    canvas.paragraph(text, canvas.box(rect), colour or theme.now.text)


def draw_medal(canvas: Canvas, middle: Place, size: int = 1) -> None:
    x, y = (part * canvas.unit for part in middle)
    side = size * canvas.unit
    for lean in (-3 * side, 3 * side):
        pygame.draw.line(canvas.surface, theme.now.text, (x + lean, y - 5 * side), (x, y), 2 * side)
    pygame.draw.circle(canvas.surface, theme.now.chosen, (x, y + side), 3.6 * side)
    pygame.draw.circle(canvas.surface, theme.now.panel, (x, y + side), 2.2 * side, canvas.unit)


def draw_award(
    canvas: Canvas, headline: str, stars: int, medal: bool = False, note: str = ""
) -> None:
    """A win, along the foot of the field."""
    arena = canvas.layout.arena
    wide = canvas.measure(headline, 2) + 3 * canvas.measure("★", 2) + 26 + 20 * medal
    lines = canvas.wrap(note, arena.width - 20)
    rect = Rect(0, 0, max([wide, *map(canvas.measure, lines)]) + 14, 27 + len(lines) * font.LINE)
    rect.midbottom = arena.centerx, arena.bottom - 4
    canvas.box(rect, theme.now.chosen if stars else theme.now.edge)
    words = canvas.text(headline, (rect.centerx - wide // 2 + 2, rect.y + 6), theme.now.text, 2)
    draw_stars(canvas, (words.right + 12 + 3 * canvas.measure("★", 2) // 2, words.y), stars, 2)
    if medal:
        draw_medal(canvas, (rect.centerx + wide // 2 - 9, words.y + 7), 2)
    for row, line in enumerate(lines):
        at = (rect.centerx, words.bottom + 1 + row * font.LINE)
        canvas.text(line, at, theme.now.text, align="centre")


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
