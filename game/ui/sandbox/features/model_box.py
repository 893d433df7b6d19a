"""The top of the panel: the task, the kernel, the class weights and the gauges."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import pygame
from pygame import Rect

from game.language import N_, _
from game.numerals import number
from game.sandbox.dials import EPSILON
from game.sandbox.kernels import KERNELS
from game.sandbox.tasks import TASKS
from game.ui.field.gauges import GAUGE_HEIGHT, GAUGES_HEIGHT, Gauges
from game.ui.kit import controls, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control, Group, letter
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Feature

CHIP = 13  # the height of a chip, and of a line of its list
SMALL_GAUGE = 11

TASK = letter("J", N_("task"), N_("classify, novelty or regress"), group=Group.MODEL)
WEIGHTS = letter("I", N_("weights"), N_("class weights"), group=Group.MODEL)
NARROWER = Control(",", (pygame.K_COMMA,), N_("narrower tube"), repeats=True, group=Group.MODEL)
WIDER = Control(".", (pygame.K_PERIOD,), N_("wider tube"), repeats=True, group=Group.MODEL)


@dataclass(frozen=True)
class Weighting:
    title: str
    meaning: str


WEIGHTINGS = {
    "equal": Weighting(N_("equal weights"), N_("Equal weights: every mistake costs C.")),
    "balanced": Weighting(
        N_("balanced"), N_("Balanced weights: a rare colour's mistakes cost more.")
    ),
}
# Each setting that is a name, with entries that have a title and a meaning.
CHOICES: dict[str, dict[str, Any]] = {
    "task": TASKS,
    "kernel_name": KERNELS,
    "class_weight": WEIGHTINGS,
}


class ModelBox(Feature):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._gauges = Gauges(self.shell, lambda: bench.problem.settings, bench.set_settings)
        self._open: tuple[str, Rect] | None = None  # the setting whose list is down, and its chip

    @property
    def height(self) -> int:
        return GAUGES_HEIGHT + CHIP + 1 + SMALL_GAUGE * self._has_tube

    def actions(self) -> Actions:
        actions = self._gauges.actions()
        actions[controls.KERNEL] = partial(self._next, "kernel_name")
        actions[TASK] = partial(self._next, "task")
        if self.bench.problem.task.has_classes:
            actions[WEIGHTS] = partial(self._next, "class_weight")
        if self._has_tube:
            actions[NARROWER] = partial(self._gauges.step, EPSILON, -1)
            actions[WIDER] = partial(self._gauges.step, EPSILON, 1)
        return actions

    def close_list(self, event: pygame.event.Event) -> bool:
        """Any key or click closes an open list. True if that is all the event should do."""
        if self._open is None or event.type not in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            return False
        self._open = None
        return event.type == pygame.MOUSEBUTTONDOWN or controls.BACK.matches(event)

    def handle(self, event: pygame.event.Event) -> bool:
        return self._gauges.handle(event)

    def leave(self) -> None:
        self._open = None

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        problem, fit = self.bench.problem, self.bench.stage.shown
        inside, settings = canvas.box(rect), problem.settings
        chip = Rect(rect.x + 3, rect.y + 3, (rect.w - 8) // 2, CHIP)
        self._draw_chip(canvas, chip, "task")
        self._draw_chip(canvas, chip.move(chip.w + 2, 0), "kernel_name")
        self._gauges.draw_shape(canvas, inside.move(0, CHIP + 2))
        lower = inside.move(0, CHIP + 2 + GAUGE_HEIGHT)
        note = self._gauges.draw_dial(canvas, lower, settings.cost, "←→", not self._has_tube)
        if self._has_tube:
            figure = number(settings.epsilon / problem.board.axes.scale[1])
            self._gauges.draw_small(canvas, lower.move(0, GAUGE_HEIGHT), EPSILON, ", .", figure)
        elif problem.task.has_classes:
            self._draw_chip(canvas, Rect(note.x - 3, note.y - 2, 78, 11), "class_weight", False)
        elif fit and fit.problem.settings.task == settings.task:
            canvas.text(_("{share} fall outside").format(share=fit.score.text), note.topleft)

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._open is None:
            return
        setting, chip = self._open
        canvas.button(canvas.layout.window, self.leave)
        canvas.box(
            Rect(chip.x, chip.bottom, chip.w, CHIP * len(CHOICES[setting]) + 4), theme.now.chosen
        )
        for row, (name, entry) in enumerate(CHOICES[setting].items()):
            line = Rect(chip.x + 1, chip.bottom + 2 + row * CHIP, chip.w - 2, CHIP)
            if canvas.button(line, partial(self._choose, setting, name)):
                canvas.fill(line, theme.now.edge)
            chosen = name == getattr(self.bench.problem.settings, setting)
            colour = theme.now.chosen if chosen else theme.now.text
            canvas.text(_(entry.title), (line.x + 3, line.y + 2), colour)

    @property
    def _has_tube(self) -> bool:
        return EPSILON in self.bench.problem.settings.dials

    def _draw_chip(self, canvas: Canvas, rect: Rect, setting: str, filled: bool = True) -> None:
        hovered = canvas.button(rect, self._opener(setting, rect))
        if filled:
            canvas.fill(rect, theme.now.edge)
        entry = CHOICES[setting][getattr(self.bench.problem.settings, setting)]
        colour = theme.now.chosen if hovered else theme.now.text if filled else theme.now.quiet
        title = canvas.text(_(entry.title), (rect.x + 3, rect.centery - 3), colour)
        arrow = rect.right - 8 if filled else title.right + 4
        canvas.text("▼", (arrow, title.y), theme.now.chosen)

    def _opener(self, setting: str, chip: Rect) -> Callable[[], None]:
        def open_list() -> None:
            self._open = setting, chip

        return open_list

    def _next(self, setting: str) -> None:
        names = list(CHOICES[setting])
        place = names.index(getattr(self.bench.problem.settings, setting))
        self._choose(setting, names[(place + 1) % len(names)])

    def _choose(self, setting: str, name: Any) -> None:
        self._open = None
        self.bench.set_settings(replace(self.bench.problem.settings, **{setting: name}))
        self.shell.say(_(CHOICES[setting][name].meaning))
