"""Picking the best cell of the tuning map."""

from game.language import _
from game.sandbox.settings import Settings
from game.ui.field.pointer import Pointer
from game.ui.kit import controls
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.course.activities.base import Activity
from game.ui.sandbox.views.tuning import TuningView


class TakeBest(Activity):
    def begin(self, bench: Bench) -> None:
        super().begin(bench)
        self._view = TuningView(bench, Pointer(bench.shell))
        self._wanted = False  # the best cell, as soon as the map is whole

    @property
    def done(self) -> bool:
        return self.bench.problem.settings == self._best

    def solve(self) -> None:
        self._wanted = True
        if self._best is None:
            self.bench.shell.say(_("The best cell will be taken once the map is filled in."))

    def actions(self) -> Actions:
        return self._view.actions() | {controls.TAKE_BEST: self.solve}

    def keys(self) -> list[Control]:
        return [controls.TAKE_BEST]

    def update(self, dt: float) -> bool:
        if self._wanted and (best := self._best):
            self._wanted = False
            self.bench.set_settings(best)
        return self._view.update(dt)

    def leave(self) -> None:
        self._view.leave()

    def draw(self, canvas: Canvas) -> None:
        self._view.draw_map(canvas)

    @property
    def _best(self) -> Settings | None:
        tuning = None if self._view.channel.busy else self._view.answer
        return tuning.settings_at(*tuning.best) if tuning and tuning.best else None
