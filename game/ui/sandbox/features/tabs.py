"""The strip of tabs, and the one view on show."""

from functools import partial

from pygame import Rect

from game.language import _
from game.ui.field.pointer import Pointer
from game.ui.kit import controls, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Caption, Feature
from game.ui.sandbox.views.base import Covers, View
from game.ui.sandbox.views.listing import VIEWS

MOST_PADDING = 16


class Tabs(Feature):
    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench)
        self._pointer = pointer
        self.chosen: type[View] = View
        self.view = View(bench, pointer)  # the plain map, while the chosen view has an objection

    @property
    def looking(self) -> bool:
        """False for the plain map."""
        return self.chosen is not View

    def show(self, name: str) -> None:
        """Open a view by its name."""
        self._choose(next(view for view in VIEWS if view.name == name))

    def close(self) -> None:
        self.chosen = View
        self._follow()

    def actions(self) -> Actions:
        switches: Actions = {controls.VIEW: self._next, controls.BACK: self._back}
        return switches | {
            view.control: partial(self._toggle, view) for view in VIEWS if view.control
        }

    def update(self, dt: float) -> bool:
        # A view that hides the field must not spring back in the middle of a new drawing.
        if self.chosen.covers != Covers.NOTHING and not self.bench.problem.learnable:
            self.chosen = View
        if self.view.covers != Covers.NOTHING and not self.bench.stage.fit:
            self.bench.learn()  # with the live field hidden, an old map would go unnoticed
        return self._follow() | self.view.update(dt)

    def draw(self, canvas: Canvas) -> None:
        strip, problem = canvas.layout.tabs, self.bench.problem
        widths = [canvas.measure(_(view.title)) for view in VIEWS]
        padding, x = min((strip.w + 2 - sum(widths)) // len(VIEWS) - 2, MOST_PADDING), strip.x
        for view, width in zip(VIEWS, widths, strict=True):
            tab, look = Rect(x, strip.y - 1, width + padding, strip.h - 2), theme.now
            hovered, chosen = canvas.button(tab, partial(self._choose, view)), view is self.chosen
            canvas.fill(tab, look.chosen if chosen else look.edge if hovered else look.panel)
            ink = look.faint if view.objection(problem) else look.text if hovered else look.quiet
            at = (tab.centerx, tab.y + 3)
            canvas.text(_(view.title), at, look.background if chosen else ink, align="centre")
            x = tab.right + 2

    def caption(self) -> Caption | None:
        if objection := self.chosen.objection(self.bench.problem):
            return Caption(objection, theme.now.chosen)
        return self.view.caption()

    def leave(self) -> None:
        self.view.leave()

    def _back(self) -> None:
        if self.looking:
            self.close()
        else:
            self.shell.say(_("This is the sandbox. H lists the keys; close the window to quit."))

    def _next(self) -> None:
        self._choose(VIEWS[(VIEWS.index(self.chosen) + 1) % len(VIEWS)])

    def _toggle(self, view: type[View]) -> None:
        self._choose(View if self.chosen is view else view)

    def _choose(self, view: type[View]) -> None:
        problem = self.bench.problem
        if view.covers != Covers.NOTHING and not problem.learnable:
            self.shell.say(_(problem.task.need), sound.REFUSED)
            return
        self.chosen = view
        self._follow()
        if self.looking:
            self.bench.learn()
        self.shell.speaker.play(sound.TICK)

    def _follow(self) -> bool:
        """Put up the chosen view if it suits the problem. True if that changed anything."""
        wanted = View if self.chosen.objection(self.bench.problem) else self.chosen
        if type(self.view) is wanted:
            return False
        self.view.leave()
        self.view = wanted(self.bench, self._pointer)
        return True
