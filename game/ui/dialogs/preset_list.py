"""The data picker: a thumbnail for each preset, with the point count, noise and seed."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import pygame
from pygame import Rect

from game.language import _
from game.sandbox.board import Sample
from game.sandbox.dials import step
from game.sandbox.presets import PRESETS, make_board
from game.ui.field.markers import thumbnail
from game.ui.field.region_map import ONE_COLOUR
from game.ui.kit import chrome, controls, panel, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.kit.layout import Field, Size
from game.ui.scene import Scene, Shell

COUNTS = (10, 20, 50, 100, 200, 350, 500, 1000, 2000, 3500, 5000, 10_000, 20_000)
NOISES = (0.0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5)
COLUMNS = 4
MOST_SHOWN = 500  # points in a thumbnail


def fresh_seed(sample: Sample) -> Sample:
    """The same recipe with another seed, short enough to copy from a projector."""
    return replace(sample, seed=(sample.seed + random.randrange(1, 10_000)) % 10_000)


class PresetList(Scene):
    def __init__(self, shell: Shell, sample: Sample, use: Callable[[Sample], None]) -> None:
        super().__init__(shell)
        self.sample, self._use = sample, use

    def actions(self) -> Actions:
        return {
            controls.CHOOSE: lambda: self._choose(self.sample.preset),
            controls.BACK: self.shell.pop,
            controls.FEWER: lambda: self._step("count", COUNTS, -1),
            controls.MORE: lambda: self._step("count", COUNTS, 1),
            controls.CLEANER: lambda: self._step("noise", NOISES, -1),
            controls.NOISIER: lambda: self._step("noise", NOISES, 1),
            controls.RESAMPLE: lambda: self._set("seed", fresh_seed(self.sample).seed),
            controls.LEFT: lambda: self._shift(-1),
            controls.RIGHT: lambda: self._shift(1),
            controls.UP: lambda: self._shift(-COLUMNS),
            controls.DOWN: lambda: self._shift(COLUMNS),
            controls.DATA: self.shell.pop,
        }

    def draw(self, canvas: Canvas) -> None:
        layout, sample = canvas.layout, self.sample
        chrome.draw_header(canvas, _("Pick some points"), _("DATA"))
        width, height = layout.arena.w // COLUMNS, layout.body.h // -(-len(PRESETS) // COLUMNS)
        for index, name in enumerate(PRESETS):
            row, column = divmod(index, COLUMNS)
            at = (layout.body.x + column * width, layout.body.y + row * height)
            self._draw_card(canvas, Rect(at, (width - 2, height - 2)), name)

        count, noise, seed = panel.stack(layout.panel, 40, 40, None)
        self._draw_gauge(canvas, count, _("Points"), f"{sample.count:,}", "count", COUNTS)
        self._draw_gauge(canvas, noise, _("Noise"), f"{sample.noise:.0%}", "noise", NOISES)
        inside = canvas.box(seed)
        canvas.text(_("Seed"), inside.topleft, theme.now.text)
        canvas.text(str(sample.seed), inside.topright, theme.now.chosen, align="right", width=100)
        canvas.paragraph(
            _(
                "Noise changes the colour of that share of the points or, with one colour, "
                "throws them anywhere. Unseen points have none."
            ),
            inside.move(0, 20),
        )
        flags = f"--preset {sample.preset} --points {sample.count} --noise {sample.noise:g}"
        chrome.draw_caption(
            canvas,
            _("The same board again: {command}").format(
                command=f"svm-arcade {flags} --seed {sample.seed}"
            ),
        )
        chrome.draw_key_bar(canvas, list(self.actions())[:7])

    def _draw_card(self, canvas: Canvas, card: Rect, name: str) -> None:
        chosen, hovered = (
            name == self.sample.preset,
            canvas.button(card, partial(self._choose, name)),
        )
        canvas.box(
            card, theme.now.chosen if chosen else theme.now.quiet if hovered else theme.now.edge
        )
        room = canvas.layout.pixels(Rect(card.x + 3, card.y + 3, card.w - 6, card.h - 17))
        frame = Field.within(room).rect
        shown = replace(self.sample, preset=name, count=min(self.sample.count, MOST_SHOWN))
        canvas.surface.blit(_thumbnail(shown, frame.size, theme.now), frame)
        colour = theme.now.chosen if chosen else theme.now.quiet
        canvas.text(
            _(PRESETS[name].title), (card.centerx, card.bottom - 12), colour, align="centre"
        )

    def _draw_gauge(
        self, canvas: Canvas, rect: Rect, name: str, text: str, part: str, ladder: Sequence[float]
    ) -> None:
        inside = canvas.box(rect)
        panel.draw_figure(canvas, inside, name, text, theme.now.chosen)
        bar = Rect(inside.x, inside.y + 22, inside.w, 6)
        value = getattr(self.sample, part)
        panel.draw_bar(canvas, bar, ladder, value, lambda rung, drag: self._set(part, rung))

    def _step(self, part: str, ladder: Sequence[float], direction: int) -> None:
        self._set(part, step(ladder, getattr(self.sample, part), direction))

    def _shift(self, places: int) -> None:
        names = list(PRESETS)
        self._set("preset", names[(names.index(self.sample.preset) + places) % len(names)])

    def _set(self, part: str, value: Any) -> None:
        self.sample = replace(self.sample, **{part: value})
        self.shell.speaker.play(sound.TICK)

    def _choose(self, preset: str) -> None:
        self.shell.pop()
        self._use(replace(self.sample, preset=preset))


@lru_cache(maxsize=2 * len(PRESETS))
def _thumbnail(sample: Sample, size: Size, look: theme.Theme) -> pygame.Surface:
    board = make_board(sample)
    if PRESETS[sample.preset].task != "classify":
        board = replace(board, labels=board.labels + ONE_COLOUR)
    return thumbnail(board, size)
