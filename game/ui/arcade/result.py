"""The end of a level: the stars on the field, the lesson beside it, and where to go next."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.arcade.levels import Level
from game.language import N_, _
from game.ui.arcade import jingles
from game.ui.arcade.effects import Effects
from game.ui.arcade.route import Route, swap
from game.ui.arcade.widgets import Choice, Menu, draw_advice, draw_award
from game.ui.kit import chrome, controls, panel, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Scene, Shell

STAR_SECONDS = 0.35
HEADLINES = (N_("NOT YET"), N_("CLEARED"), N_("WELL DONE"), N_("PERFECT!"))


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """Its words are functions, since the language can change."""

    stars: int
    medal: bool = False
    note: Callable[[], str]  # under the stars
    verdict: Callable[[], str]
    show: Callable[[], None]  # keeps the field's picture up to date
    draw_field: Callable[[Canvas], None]
    draw_chart: Callable[[Canvas, Rect], Rect] = lambda canvas, rect: rect  # returns what is left
    again: Choice
    copyable: bool = False  # whether the note is for sharing


class ResultScene(Scene):
    def __init__(self, shell: Shell, level: Level, route: Route, outcome: Outcome) -> None:
        super().__init__(shell)
        self.level, self.outcome, self._route = level, outcome, route
        self._effects = Effects(shell)
        self._seconds, self._lit = 0.0, 0
        choices = [outcome.again, (route.way_out, shell.pop)]
        if next_level := route.next_level:
            onward = (N_("GO ON"), lambda: swap(shell, next_level()))
            choices.insert(0 if outcome.stars else 1, onward)
        if outcome.copyable:
            choices.insert(0, (N_("COPY MY RESULT"), self._copy))
        self._menu = Menu(shell, choices)
        if not outcome.stars:
            shell.speaker.play(jingles.NO_STARS)

    def actions(self) -> Actions:
        return self._menu.actions() | {controls.BACK: self.shell.pop}

    def update(self, dt: float) -> bool:
        self.outcome.show()
        self._seconds += dt
        counting = self._lit < self.outcome.stars
        if counting and self._seconds > STAR_SECONDS * (self._lit + 0.5):
            self.shell.speaker.play(jingles.STARS[self._lit])
            self._lit += 1
            self._effects.confetti(2 * self._lit)
        return self._effects.update() or counting

    def draw(self, canvas: Canvas) -> None:
        outcome, level = self.outcome, self.level
        self._route.draw_header(canvas, level)
        outcome.draw_field(canvas)
        self._effects.draw(canvas)
        draw_award(canvas, _(HEADLINES[outcome.stars]), self._lit, outcome.medal, outcome.note())
        rest = outcome.draw_chart(canvas, canvas.layout.panel)
        lesson, menu = panel.stack(rest, None, self._menu.height)
        draw_advice(canvas, lesson, level.worded(level.lesson) or _(level.task))
        self._menu.draw(canvas, menu)
        chrome.draw_caption(canvas, outcome.verdict(), theme.now.text)
        chrome.draw_key_bar(canvas, [controls.CHOOSE, controls.UP, controls.DOWN, controls.BACK])

    def _copy(self) -> None:
        line = self.outcome.note()
        try:
            if hasattr(pygame.scrap, "put_text"):  # pygame-ce
                pygame.scrap.put_text(line)
            else:
                pygame.scrap.init()
                pygame.scrap.put("text/plain;charset=utf-8", line.encode())
        except pygame.error:
            self.shell.complain(_("The clipboard cannot be reached. Your result is on the field."))
        else:
            self.shell.say(_("Copied. Paste it anywhere."), sound.DONE)
