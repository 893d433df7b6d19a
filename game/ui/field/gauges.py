"""Gauges for the settings, by key, wheel and mouse."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect

from game.language import _
from game.numerals import number, short_number
from game.sandbox.dials import SIGMA2, Dial, step
from game.sandbox.settings import Settings
from game.ui.kit import controls, font, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.kit.panel import draw_bar
from game.ui.scene import Shell

GAUGE_HEIGHT = 28
GAUGES_HEIGHT = 2 * GAUGE_HEIGHT + 7

# A trackpad's flick is a stream of wheel events, closer together than a hand turns notches.
STREAM_SECONDS, STREAM_STEP_SECONDS, SCROLL_ENDS_SECONDS = 0.04, 0.25, 0.4


class Gauges:
    """The kernel's dial and the cost. `change` gets the new settings and the drag, if any."""

    def __init__(
        self,
        shell: Shell,
        settings: Callable[[], Settings],
        change: Callable[[Settings, object], None],
    ) -> None:
        self._shell, self._settings, self._change = shell, settings, change
        self._scroll = object()
        self._wheel_at = self._wheel_stepped_at = -math.inf

    def actions(self) -> Actions:
        jumps: Actions = {
            control: partial(self._jump, sigma2) for control, sigma2 in controls.SIGMA_JUMPS.items()
        }
        return {
            controls.SIGMA_UP: lambda: self.step(self._settings().shape, 1),
            controls.SIGMA_DOWN: lambda: self.step(self._settings().shape, -1),
            controls.COST_UP: lambda: self.step(self._settings().cost, 1),
            controls.COST_DOWN: lambda: self.step(self._settings().cost, -1),
        } | jumps

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type != pygame.MOUSEWHEEL:
            return False
        now = self._shell.clock
        pause, self._wheel_at = now - self._wheel_at, now
        if pause > SCROLL_ENDS_SECONDS:
            self._scroll = object()
        if event.y and (
            pause > STREAM_SECONDS or now - self._wheel_stepped_at > STREAM_STEP_SECONDS
        ):
            self._wheel_stepped_at = now
            self.step(self._settings().shape, event.y, self._scroll)
        return True

    def step(self, dial: Dial | None, direction: int, gesture: object = None) -> None:
        if dial is None:
            self._shell.say(_("This kernel has nothing to adjust. K changes the kernel."))
            return
        value = self._settings().value(dial)
        rung = step(dial.ladder, value, direction)
        if rung == value:
            end = _("{dial} goes no higher") if direction > 0 else _("{dial} goes no lower")
            self._shell.say(end.format(dial=_(dial.title)))
        self._set(dial, rung, gesture)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """`rect` is GAUGES_HEIGHT high."""
        inside = canvas.box(rect)
        self.draw_shape(canvas, inside)
        self.draw_dial(canvas, inside.move(0, GAUGE_HEIGHT), self._settings().cost, "←→")

    def draw_shape(self, canvas: Canvas, inside: Rect) -> None:
        settings = self._settings()
        if settings.shape is None:
            canvas.paragraph(_(settings.kernel_entry.meaning), inside.move(0, 2))
        elif settings.shape is SIGMA2:
            note = self.draw_dial(canvas, inside, SIGMA2, "↑↓", noted=True)
            canvas.text(f"σ = {number(math.sqrt(settings.sigma2))}", note.topleft, width=note.w)
            gamma = f"γ {1 / settings.sigma2:.2g}".replace("e-0", "e-")
            canvas.text(gamma, (note.x + 32, inside.y - 2))
        else:
            self.draw_dial(canvas, inside, settings.shape, "↑↓")

    def draw_dial(
        self, canvas: Canvas, rect: Rect, dial: Dial, keys: str, noted: bool = False
    ) -> Rect:
        """Returns the line under its name, which is left free if `noted`."""
        value = self._settings().value(dial)
        text = short_number(value) if value >= 1e5 else number(value)
        figure = canvas.text(text, rect.topright, theme.now.chosen, 2, "right")
        name = canvas.text(_(dial.title), (rect.x, rect.y + (-2 if noted else 7)), theme.now.text)
        canvas.text(keys, (name.right + 5, name.y), theme.now.faint)
        bar = Rect(rect.x, rect.y + 19, rect.width + 1, 5)
        draw_bar(canvas, bar, dial.ladder, value, partial(self._set, dial))
        return Rect(rect.x, rect.y + 9, figure.x - rect.x - 2, font.HEIGHT)

    def draw_small(self, canvas: Canvas, rect: Rect, dial: Dial, keys: str, figure: str) -> None:
        """A gauge on one line."""
        name = canvas.text(_(dial.title), rect.topleft, theme.now.text)
        left = canvas.text(keys, (name.right + 4, name.y), theme.now.faint).right + 5
        canvas.text(figure, rect.topright, theme.now.chosen, align="right")
        bar = Rect(left, rect.y + 1, rect.right - 33 - left, 5)
        draw_bar(canvas, bar, dial.ladder, self._settings().value(dial), partial(self._set, dial))

    def _jump(self, sigma2: float) -> None:
        wanted = replace(self._settings(), sigma2=sigma2, kernel_name="gaussian")
        if wanted == self._settings():
            self._shell.say(_("σ² is {value} already").format(value=number(sigma2)))
        else:
            self._sound(SIGMA2, sigma2)
            self._change(wanted, None)

    def _set(self, dial: Dial, value: float, drag: object) -> None:
        if value != self._settings().value(dial):
            self._sound(dial, value)
            self._change(self._settings().turning(dial, value), drag)

    def _sound(self, dial: Dial, value: float) -> None:
        self._shell.speaker.play(sound.rung(dial.ladder.index(value) / len(dial.ladder)))
