"""Activities that are one key of the sandbox, or one of its gauges."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from game.language import N_
from game.sandbox.dials import SIGMA2, Dial
from game.sandbox.problem import Problem
from game.ui.field.gauges import GAUGE_HEIGHT, Gauges
from game.ui.field.pointer import Pointer
from game.ui.kit import controls, sound
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control, arrow
from game.ui.sandbox.bench import Bench, Result
from game.ui.sandbox.course.activities.base import Activity
from game.ui.sandbox.features.only_support import OnlySupport
from game.ui.sandbox.views.margin.view import MarginView

LOWER, HIGHER = N_("lower"), N_("higher")
ACROSS = arrow("←", LOWER), arrow("→", HIGHER)
UPRIGHT = arrow("↓", LOWER), arrow("↑", HIGHER)
THIN = replace(controls.ONLY_SUPPORT, label=N_("drop the rest"), help="")


class OneKey(Activity):
    control: Control

    def actions(self) -> Actions:
        return {} if self.done else {self.control: self.solve}


class Learn(OneKey):
    control, learned = controls.LEARN, False

    @property
    def done(self) -> bool:
        return self.bench.started

    def solve(self) -> None:
        self.bench.learn()


class Switch(OneKey):
    """A key that puts another problem on the field."""

    def __init__(self, control: Control, label: str, problem: Problem) -> None:
        self.control, self._problem = replace(control, label=label, help=""), problem

    @property
    def done(self) -> bool:
        return self.bench.problem == self._problem

    def solve(self) -> None:
        self.bench.set_problem(self._problem)


class Thin(OneKey):
    control = THIN

    def begin(self, bench: Bench) -> None:
        super().begin(bench)
        self._thinning, self._wanted = OnlySupport(bench), False

    @property
    def done(self) -> bool:
        return bool(self._thinning.finding)

    def solve(self) -> None:
        self._wanted = True

    def facts(self) -> dict[str, str]:
        return {"outcome": self._thinning.finding}

    def update(self, dt: float) -> bool:
        if self._wanted and self.bench.stage.fit and not self._thinning.thinned:
            self._thinning.actions()[controls.ONLY_SUPPORT]()
        return self._thinning.update(dt)


class Turn(Activity):
    """A gauge with few rungs. `goal` says which fits bear the finding out, as `answer`'s does."""

    gauge_height = GAUGE_HEIGHT + 7

    def __init__(
        self,
        dial: Dial,
        ladder: tuple[float, ...],
        answer: float,
        goal: Callable[[Result], bool] | None = None,
    ) -> None:
        self._dial, self._answer, self._goal = replace(dial, ladder=ladder), answer, goal
        self._keys = UPRIGHT if dial is SIGMA2 else ACROSS

    def begin(self, bench: Bench) -> None:
        super().begin(bench)
        self._gauges = Gauges(bench.shell, lambda: bench.problem.settings, bench.set_settings)

    @property
    def done(self) -> bool:
        if self._goal:
            return self.bench.result is not None and self._goal(self.bench.result)
        return self.bench.problem.settings.value(self._dial) == self._answer

    def solve(self) -> None:
        self.bench.set_settings(self.bench.problem.settings.turning(self._dial, self._answer))
        self.bench.shell.speaker.play(sound.TICK)

    def actions(self) -> Actions:
        return {
            control: partial(self._gauges.step, self._dial, direction)
            for pair in (ACROSS, UPRIGHT)
            for control, direction in zip(pair, (-1, 1), strict=True)
        }

    def keys(self) -> list[Control]:
        return list(self._keys)

    def draw_gauge(self, canvas: Canvas, rect: pygame.Rect) -> None:
        caps = "".join(control.cap for control in self._keys)
        self._gauges.draw_dial(canvas, canvas.box(rect), self._dial, caps)


class TurnReach(Turn):
    """σ², with a ring of radius σ that follows the mouse."""

    def begin(self, bench: Bench) -> None:
        super().begin(bench)
        self._pointer = Pointer(bench.shell)

    def handle(self, event: pygame.event.Event) -> bool:
        field = self.bench.shell.layout.field
        if event.type == pygame.MOUSEMOTION and field.rect.collidepoint(event.pos):
            self._pointer.spot = field.spot(event.pos)
        return False

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._pointer.draw_reach(canvas, self.bench.problem.settings.sigma2)


class TurnCost(Turn):
    """C, with a line from each offender back to its own edge of the margin."""

    def begin(self, bench: Bench) -> None:
        super().begin(bench)
        self._view = MarginView(bench, Pointer(bench.shell))

    def update(self, dt: float) -> bool:
        return self._view.update(dt)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._view.draw_slack(canvas)


def unseen_above(share: float) -> Callable[[Result], bool]:
    return lambda result: result.unseen is not None and result.unseen.merit > share
