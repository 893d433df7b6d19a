"""Gauges for the settings, by key, wheel and mouse."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import pygame
from pygame import Rect

from game.numerals import number
from game.sandbox.settings import C_LADDER, DEGREES, SIGMA2_LADDER, Settings, step
from game.ui.kit import controls, font, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.kit.panel import draw_bar
from game.ui.scene import Shell

GAUGE_HEIGHT = 28
GAUGES_HEIGHT = 2 * GAUGE_HEIGHT + 7


@dataclass(frozen=True)
class Gauge:
    name: str
    setting: str
    ladder: Sequence[float]
    meaning: str


COST = Gauge("Cost C", "c", C_LADDER, "C, the cost of a mistake")
# What Up and Down adjust, for each kernel that has anything to adjust.
SHAPE_GAUGES = {
    "gaussian": Gauge("σ²", "sigma2", SIGMA2_LADDER, "σ², the reach of each point"),
    "polynomial": Gauge("Degree", "degree", DEGREES, "the degree"),
}


class Gauges:
    """σ² and C, by key, wheel and mouse. `change` gets the new settings and the drag, if any."""

    def __init__(
        self,
        shell: Shell,
        settings: Callable[[], Settings],
        change: Callable[[Settings, object], None],
    ) -> None:
        self._shell, self._settings, self._change = shell, settings, change

    def actions(self) -> Actions:
        jumps: Actions = {
            control: partial(self._jump, sigma2) for control, sigma2 in controls.SIGMA_JUMPS.items()
        }
        return {
            controls.SIGMA_UP: lambda: self._step(self._shape, 1),
            controls.SIGMA_DOWN: lambda: self._step(self._shape, -1),
            controls.COST_UP: lambda: self._step(COST, 1),
            controls.COST_DOWN: lambda: self._step(COST, -1),
        } | jumps

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type != pygame.MOUSEWHEEL or not event.y:
            return False
        self._step(self._shape, event.y)
        return True

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """`rect` is GAUGES_HEIGHT high."""
        inside = canvas.box(rect)
        self.draw_shape(canvas, inside)
        self._draw_gauge(canvas, inside.move(0, GAUGE_HEIGHT), COST, "←→", "")

    def draw_shape(self, canvas: Canvas, inside: Rect) -> None:
        if self._shape is None:
            canvas.text("Linear kernel", inside.topleft, theme.WHITE)
            canvas.text("one straight line", (inside.x, inside.y + font.LINE))
        elif self._shape.setting == "sigma2":
            note = f"σ = {number(math.sqrt(self._settings().sigma2))}"
            self._draw_gauge(canvas, inside, self._shape, "↑↓", note)
        else:
            self._draw_gauge(canvas, inside, self._shape, "↑↓", "polynomial")

    @property
    def _shape(self) -> Gauge | None:
        return SHAPE_GAUGES.get(self._settings().kernel_name)

    def _draw_gauge(self, canvas: Canvas, rect: Rect, gauge: Gauge, keys: str, note: str) -> None:
        value = getattr(self._settings(), gauge.setting)
        figure = canvas.text(number(value), rect.topright, theme.GOLD, 2, "right")
        name = canvas.text(gauge.name, (rect.x, rect.y + (-1 if note else 7)), theme.WHITE)
        canvas.text(keys, (name.right + 5, name.y), theme.FAINT)
        canvas.text(note, (rect.x, rect.y + 8), width=figure.x - rect.x - 2)
        bar = Rect(rect.x, rect.y + 19, rect.width + 1, 5)
        draw_bar(canvas, bar, gauge.ladder, value, partial(self._set, gauge))

    def _step(self, gauge: Gauge | None, direction: int) -> None:
        if gauge is None:
            self._shell.say("A linear kernel has no σ². K changes the kernel.")
            return
        value = getattr(self._settings(), gauge.setting)
        rung = step(gauge.ladder, value, direction)
        if rung == value:
            self._shell.say(f"{gauge.name} goes no {'higher' if direction > 0 else 'lower'}")
        self._set(gauge, rung, None)

    def _jump(self, sigma2: float) -> None:
        wanted = replace(self._settings(), sigma2=sigma2, kernel_name="gaussian")
        if wanted == self._settings():
            self._shell.say(f"σ² is {number(sigma2)} already")
        else:
            self._shell.speaker.play(sound.rung(SIGMA2_LADDER.index(sigma2) / len(SIGMA2_LADDER)))
            self._change(wanted, None)

    def _set(self, gauge: Gauge, value: Any, drag: object) -> None:
        if value != getattr(self._settings(), gauge.setting):
            self._shell.speaker.play(sound.rung(gauge.ladder.index(value) / len(gauge.ladder)))
            self._change(replace(self._settings(), **{gauge.setting: value}), drag)
