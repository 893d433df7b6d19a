"""The guided tour. Each step remarks on what is on screen and asks for one real key."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.numerals import number
from game.sandbox.board import Sample
from game.sandbox.presets import make_board
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.ui.kit import controls, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.sandbox.bench import Bench, Result
from game.ui.sandbox.feature import Caption, Feature
from game.ui.sandbox.features.only_support import OnlySupport
from game.ui.sandbox.features.reach import Reach
from game.ui.sandbox.features.tabs import Tabs
from game.ui.sandbox.views.neighbour import NeighbourView


@dataclass(frozen=True)
class Step:
    remark: Callable[[Result], str]  # on what the previous key did
    key: Control
    purpose: str
    goal: Problem | Callable[[], bool]  # what the key puts on the field, or a test that it worked
    lesson: str = ""  # what the remark teaches, for the closing summary


class Tour(Feature):
    def __init__(self, bench: Bench, viewing: Tabs, thinning: OnlySupport, reach: Reach) -> None:
        super().__init__(bench)
        self._viewing, self._thinning, self._reach = viewing, thinning, reach
        board = make_board(Sample())
        smooth, ragged, islands = (
            Problem(board, Settings(sigma2)) for sigma2 in controls.SIGMA_JUMPS.values()
        )
        self._home = self._seen = smooth  # `_seen` was on screen when this step began
        self._index: int | None = None
        self._remark = ""
        one, two, three = controls.SIGMA_JUMPS
        self._steps = [
            Step(str, controls.LEARN, "let the SVM divide red from blue", smooth),
            Step(
                lambda result: (
                    f"Only {_support(result)} of the {len(board)} points matter: "
                    "the large ones near the boundary, the support vectors."
                ),
                controls.ONLY_SUPPORT,
                "throw the rest away",
                lambda: bool(thinning.finding),
                "Only points near the boundary are support vectors. The rest can go.",
            ),
            Step(lambda _: thinning.finding, controls.UNDO, "bring them back", smooth),
            Step(
                lambda result: (
                    f"The ring at the cursor is σ = {_sigma(result)} dots: "
                    "the reach of one point. Move it about."
                ),
                two,
                "shrink it",
                ragged,
                "σ is the reach of one point.",
            ),
            Step(
                lambda result: (
                    f"With a reach of {_sigma(result)} dots the boundary is ragged, "
                    f"and it needs {_support(result)} support vectors."
                ),
                three,
                "shrink it again",
                islands,
            ),
            Step(
                lambda result: (
                    f"Islands! Right on {result.fit.score.text} of these points "
                    f"but only {_unseen(result)} of unseen ones: it has memorised them."
                ),
                one,
                "widen σ",
                smooth,
                "Too small a σ memorises the points and fails on new ones.",
            ),
            Step(
                lambda result: (
                    f"Smooth again, and right on {_unseen(result)} of unseen points. "
                    "(Far too large a σ fails too: see the curve.)"
                ),
                controls.NEIGHBOUR,
                "meet a relative",
                lambda: bool(self._neighbour_finding) and bench.problem == smooth,
            ),
            Step(
                lambda _: self._neighbour_finding,
                controls.BACK,
                "finish",
                lambda: not isinstance(viewing.view, NeighbourView),
                "An SVM is a relative of nearest neighbour that stores less.",
            ),
        ]

    @property
    def running(self) -> bool:
        return self._index is not None

    def actions(self) -> Actions:
        if self._index is None:
            return {controls.TOUR: self._begin}
        actions: Actions = {controls.TOUR: self._end}
        if not self._viewing.looking:
            actions[controls.BACK] = self._end
        if self._finished:
            return actions | {controls.FINISH: self._end}
        actions[controls.AUTO] = lambda: self.shell.say("The tour always relearns by itself")
        # Whatever else the learner has tried, the step's key leads back to the tour.
        step = self._steps[self._index]
        if isinstance(step.goal, Problem):
            actions[step.key] = partial(self._show, step.goal)
        elif step.key != controls.BACK and self.bench.problem != self._home:
            actions[step.key] = partial(self._show, self._home)
        return actions

    def update(self, dt: float) -> bool:
        if self._index is None:
            return False
        problem, result = self.bench.problem, self.bench.result
        if self._finished:
            if problem != self._seen:
                self._end()
            return False
        goal = self._steps[self._index].goal
        if result and (problem == goal if isinstance(goal, Problem) else goal()):
            self._advance(self._index + 1, result)
            return True
        return False

    def caption(self) -> Caption | None:
        if self._index is None:
            return None
        if self._finished:
            return Caption(
                "Now press C and draw a problem of your own, or G to play.", theme.now.chosen
            )
        step = self._steps[self._index]
        text = f"{self._remark} Press {step.key.cap} to {step.purpose}."
        if self.bench.problem not in (self._seen, step.goal, self._thinning.thinned):
            text = f"Explore as you like. Press {step.key.cap} to go on with the tour."
        return Caption(f"Tour {self._index + 1}/{len(self._steps)} · {text}", theme.now.chosen)

    def draw_on_field(self, canvas: Canvas) -> None:
        if not self._finished:
            return
        card = Rect(0, 0, 250, 136)
        card.center = canvas.layout.arena.center
        inside = canvas.box(card, theme.now.chosen).inflate(-8, -8)
        canvas.button(card, self._end)
        canvas.text("YOU HAVE SEEN", inside.midtop, theme.now.chosen, 2, "centre")
        y = inside.y + 24
        for lesson in filter(None, (step.lesson for step in self._steps)):
            canvas.text("✓", (inside.x, y), theme.now.truth)
            y = (
                canvas.paragraph(lesson, Rect(inside.x + 12, y, inside.w - 12, 0), theme.now.text)
                + 4
            )

    @property
    def _finished(self) -> bool:
        return self._index == len(self._steps)

    @property
    def _neighbour_finding(self) -> str:
        view = self._viewing.view
        return view.finding if isinstance(view, NeighbourView) else ""

    def _show(self, problem: Problem) -> None:
        self._viewing.close()
        self.bench.set_problem(problem)
        self.bench.learn()
        self.shell.speaker.play(sound.TICK)

    def _advance(self, index: int, result: Result) -> None:
        self._index, self._seen = index, result.fit.problem
        self._remark = "" if self._finished else self._steps[index].remark(result)
        self.shell.notice = None
        self.shell.speaker.play(sound.LEARNED if self._finished else sound.DONE)
        self._reach.show()

    def _begin(self) -> None:
        if self.bench.problem.board.edited:
            self.shell.say("After the tour, Z steps back to your own points")
        self._viewing.close()
        self.bench.set_problem(self._home)
        self.bench.unlearn()
        self._index, self._seen, self._remark = 0, self._home, ""
        self.shell.speaker.play(sound.DONE)

    def _end(self) -> None:
        self._index = None
        self.shell.say("T starts the tour again")


def _support(result: Result) -> int:
    return len(result.fit.model.support)


def _sigma(result: Result) -> str:
    return number(math.sqrt(result.fit.problem.settings.sigma2))


def _unseen(result: Result) -> str:
    return result.unseen.text if result.unseen else ""
