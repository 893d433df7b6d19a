"""The boxes beside the field: gauges for the settings, rows of figures and the legend."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import pygame
from pygame import Rect

from game.sandbox.board import BLUE, RED
from game.sandbox.settings import C_LADDER, DEGREES, SIGMA2_LADDER, Settings, step
from game.ui import controls, font, sound, theme
from game.ui.canvas import Canvas, Place
from game.ui.controls import Actions
from game.ui.markers import Mark, draw_marker
from game.ui.scene import Shell
from game.ui.theme import Colour

GAUGE_HEIGHT = 28
GAUGES_HEIGHT = 2 * GAUGE_HEIGHT + 7
LEGEND_HEIGHT = 3 * font.LINE + 7
GAP = 3

Row = tuple[str, str, Colour]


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


def draw_bar(
    canvas: Canvas,
    rect: Rect,
    ladder: Sequence[float],
    value: float,
    choose: Callable[[Any, object], None],
) -> None:
    """A row of lamps, one a rung, lit up to `value`. The mouse can drag it."""
    count, pixels = len(ladder), canvas.layout.pixels(rect)
    pitch = pixels.width / count
    for index, rung in enumerate(ladder):
        lamp = (pixels.x + round(index * pitch), pixels.y, int(pitch) - canvas.unit, pixels.height)
        canvas.surface.fill(theme.GOLD if rung <= value else theme.EDGE, lamp)
    canvas.slider(
        rect.inflate(0, 10),
        lambda share, drag: choose(ladder[min(int(share * count), count - 1)], drag),
    )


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
            note = f"σ = {theme.number(math.sqrt(self._settings().sigma2))}"
            self._draw_gauge(canvas, inside, self._shape, "↑↓", note)
        else:
            self._draw_gauge(canvas, inside, self._shape, "↑↓", "polynomial")

    @property
    def _shape(self) -> Gauge | None:
        return SHAPE_GAUGES.get(self._settings().kernel_name)

    def _draw_gauge(self, canvas: Canvas, rect: Rect, gauge: Gauge, keys: str, note: str) -> None:
        value = getattr(self._settings(), gauge.setting)
        figure = canvas.text(theme.number(value), rect.topright, theme.GOLD, 2, "right")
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
            self._shell.say(f"σ² is {theme.number(sigma2)} already")
        else:
            self._shell.speaker.play(sound.rung(SIGMA2_LADDER.index(sigma2) / len(SIGMA2_LADDER)))
            self._change(wanted, None)

    def _set(self, gauge: Gauge, value: Any, drag: object) -> None:
        if value != getattr(self._settings(), gauge.setting):
            self._shell.speaker.play(sound.rung(gauge.ladder.index(value) / len(gauge.ladder)))
            self._change(replace(self._settings(), **{gauge.setting: value}), drag)


def draw_figure(canvas: Canvas, inside: Rect, name: str, figure: str, colour: Colour) -> None:
    """A name, and a large figure to its right."""
    canvas.text(name, (inside.x, inside.y + 7), theme.WHITE)
    canvas.text(figure, inside.topright, colour, 2, "right")


def rows_height(count: int) -> int:
    return count * font.LINE + 7


def draw_rows(canvas: Canvas, rect: Rect, rows: Sequence[Row]) -> None:
    """Names on the left and figures on the right."""
    inside = canvas.box(rect)
    for index, (name, figure, colour) in enumerate(rows):
        y = inside.y + index * font.LINE
        drawn = canvas.text(figure, (inside.right, y), colour, align="right")
        canvas.text(name, (inside.x, y), width=drawn.x - inside.x - 3)


def draw_legend_entry(
    canvas: Canvas, at: Place, label: float, mark: Mark, name: str, room: int
) -> None:
    (x, y), unit = at, canvas.unit
    centre = ((x + 3) * unit, round((y + 3.5) * unit))
    draw_marker(canvas.surface, centre, label, mark, (1.8 if mark else 2.2) * unit)
    canvas.text(name, (x + 10, y), width=room)


def draw_legend(canvas: Canvas, rect: Rect, red: str, blue: str) -> None:
    """`rect` is LEGEND_HEIGHT high."""
    inside = canvas.box(rect)
    column = max(inside.width // 2, 84)
    entries = [
        (0, 0, RED, Mark.PLAIN, red, column),
        (column, 0, BLUE, Mark.PLAIN, blue, inside.width - column + 4),
        (0, 1, BLUE, Mark.SUPPORT, "support vector", inside.width),
        (column, 1, BLUE, Mark.AT_C, "α at C", inside.width),
    ]
    for across, row, label, mark, name, room in entries:
        at = (inside.x + across, inside.y + row * font.LINE)
        draw_legend_entry(canvas, at, label, mark, name, room - 12)
    y = inside.y + 2 * font.LINE
    canvas.fill(Rect(inside.x, y + 3, 7, 1), theme.WHITE)
    canvas.text("boundary", (inside.x + 10, y))
    band = Rect(inside.x + column, y, 7, 7)
    canvas.fill(band, theme.mix(theme.BACKGROUND, theme.BLUE, 0.15))
    canvas.frame(band, theme.mix(theme.BACKGROUND, theme.BLUE, 0.5))
    canvas.text("margin", (band.x + 10, y))


def stack(panel: Rect, *heights: int | None) -> list[Rect]:
    """Split the panel from the top. The one height that is None takes what is left."""
    spare = panel.height - sum(height or 0 for height in heights) - GAP * (len(heights) - 1)
    rects, y = [], panel.y
    for height in heights:
        rects.append(Rect(panel.x, y, panel.width, height or spare))
        y = rects[-1].bottom + GAP
    return rects
