"""The end of a level: stars, what happened, and where to go next. The field stays in view."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from game.arcade.levels import Level
from game.sandbox.board import HEIGHT, WIDTH
from game.ui.arcade import jingles
from game.ui.arcade.effects import Effects
from game.ui.arcade.route import Route, swap
from game.ui.arcade.widgets import Choice, Menu, draw_stars
from game.ui.kit import chrome, controls, panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Scene, Shell

STAR_SECONDS = 0.35
HEADLINES = ("NOT YET", "CLEARED", "WELL DONE", "PERFECT!")


@dataclass(frozen=True)
class Outcome:
    level: Level
    stars: int
    rows: list[panel.Row]
    verdict: str
    draw_field: Callable[[Canvas], None]
    again: Choice


class ResultScene(Scene):
    def __init__(self, shell: Shell, route: Route, outcome: Outcome) -> None:
        super().__init__(shell)
        self.outcome, self._route = outcome, route
        self._effects = Effects(shell)
        self._seconds, self._lit = 0.0, 0
        choices = [outcome.again, (route.way_out, shell.pop)]
        if next_level := route.next_level:
            onward = ("NEXT LEVEL", lambda: swap(shell, next_level()))
            choices.insert(0 if outcome.stars else 1, onward)
        self._menu = Menu(shell, choices)
        route.record_stars(outcome.stars)
        if not outcome.stars:
            shell.speaker.play(jingles.NO_STARS)

    def actions(self) -> Actions:
        return self._menu.actions() | {controls.BACK: self.shell.pop}

    def update(self, dt: float) -> bool:
        self._seconds += dt
        counting = self._lit < self.outcome.stars
        if counting and self._seconds > STAR_SECONDS * (self._lit + 0.5):
            self.shell.speaker.play(jingles.STARS[self._lit])
            self._lit += 1
            self._throw_confetti()
        return self._effects.update() or counting

    def draw(self, canvas: Canvas) -> None:
        outcome = self.outcome
        chrome.draw_header(canvas, self._route.title, outcome.level.mode)
        outcome.draw_field(canvas)
        self._effects.draw(canvas)
        top, rows, verdict, menu = panel.stack(
            canvas.layout.panel, 60, panel.rows_height(len(outcome.rows)), None, self._menu.height
        )
        inside = canvas.box(top, theme.now.chosen if outcome.stars else theme.now.edge)
        colour = theme.now.text if outcome.stars else theme.now.wrong
        canvas.text(HEADLINES[outcome.stars], (top.centerx, inside.y + 2), colour, 2, "centre")
        draw_stars(canvas, (top.centerx, inside.y + 24), self._lit, size=3)
        panel.draw_rows(canvas, rows, outcome.rows)
        canvas.paragraph(outcome.verdict, canvas.box(verdict), theme.now.text)
        self._menu.draw(canvas, menu)
        chrome.draw_caption(canvas, outcome.level.lesson, theme.now.chosen)
        chrome.draw_key_bar(canvas, [controls.CHOOSE, controls.UP, controls.DOWN, controls.BACK])

    def _throw_confetti(self) -> None:
        random = np.random.default_rng(self._lit)
        for colour in (theme.now.chosen, theme.now.truth, theme.now.support)[: self._lit] * 2:
            x, y = random.uniform(0.15, 0.85, 2)
            self._effects.burst((x * WIDTH, y * HEIGHT), colour, count=40, reach=55)
