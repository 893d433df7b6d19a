"""Which view is on show: one at a time."""

from functools import partial

from game.ui.field.pointer import Pointer
from game.ui.kit import controls, sound
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Caption, Feature
from game.ui.sandbox.views.base import View
from game.ui.sandbox.views.compare import CompareView
from game.ui.sandbox.views.neighbour import NeighbourView
from game.ui.sandbox.views.smo import WatchView
from game.ui.sandbox.views.truth import TruthView
from game.ui.sandbox.views.tuning import TuningView
from game.ui.sandbox.views.why import WhyView
from game.ui.sandbox.views.wobble import WobbleView

VIEWS: list[type[View]] = [
    CompareView,
    WhyView,
    NeighbourView,
    TruthView,
    WobbleView,
    WatchView,
    TuningView,
]


class Viewing(Feature):
    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench)
        self._pointer = pointer
        self.view = View(bench, pointer)

    @property
    def looking(self) -> bool:
        """False for the plain map."""
        return type(self.view) is not View

    def close(self) -> None:
        self._open(View)

    def actions(self) -> Actions:
        switches: Actions = {controls.VIEW: self._next}
        switches |= {view.control: partial(self._toggle, view) for view in VIEWS}
        return self.view.actions() | switches | {controls.BACK: self._back}

    def update(self, dt: float) -> bool:
        if self.looking and not self.bench.problem.board.learnable:
            self.close()
        return self.view.update(dt)

    def draw_on_field(self, canvas: Canvas) -> None:
        self.view.draw_on_field(canvas)

    def caption(self) -> Caption | None:
        return self.view.caption()

    def keys(self) -> dict[Control, str]:
        if not self.looking:
            return {}
        own = {control: control.label for control in self.view.actions()}
        return {controls.BACK: "back", controls.VIEW: "next view"} | own

    def leave(self) -> None:
        self.view.leave()

    def _back(self) -> None:
        if self.looking:
            self.close()
        else:
            self.shell.say("This is the sandbox. H lists the keys; close the window to quit.")

    def _next(self) -> None:
        order: list[type[View]] = [View, *VIEWS]
        self._toggle(order[(order.index(type(self.view)) + 1) % len(order)])

    def _toggle(self, view: type[View]) -> None:
        if not self.bench.problem.board.learnable:
            self.shell.say("Views need a point of each colour", sound.REFUSED)
            return
        self._open(View if type(self.view) is view else view)
        self.bench.learn()
        self.shell.speaker.play(sound.TICK)

    def _open(self, view: type[View]) -> None:
        self.view.leave()
        self.view = view(self.bench, self._pointer)
