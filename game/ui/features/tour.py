"""The guided tour. Each step remarks on what is on screen and asks for one real key."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect

from game.sandbox.board import Sample
from game.sandbox.learner import Problem
from game.sandbox.presets import make_board
from game.sandbox.settings import Settings
from game.ui import controls, sound, theme
from game.ui.bench import Bench, Result
from game.ui.canvas import Canvas
from game.ui.controls import Actions, Control
from game.ui.feature import Caption, Feature
from game.ui.features.only_support import OnlySupport
from game.ui.features.reach import Reach
from game.ui.features.viewing import Viewing
from game.ui.theme import number, percent
from game.ui.views.neighbour import NeighbourView


@dataclass(frozen=True)
class Step:
    remark: Callable[[Result], str]  # on what the previous key did
    key: Control
    purpose: str
    done: Callable[[], bool]
    lesson: str = ""  # what the remark teaches, for the closing summary


class Tour(Feature):
    def __init__(self, bench: Bench, viewing: Viewing, thinning: OnlySupport, reach: Reach) -> None:
        super().__init__(bench)
        self._viewing, self._thinning, self._reach = viewing, thinning, reach
        self._board = make_board(Sample())
        self._index: int | None = None
        self._seen: Result | None = None  # what was on screen when this step began
        one, two, three = controls.SIGMA_JUMPS
        self._steps = [
            Step(str, controls.LEARN, "let the SVM divide red from blue", self._at(1500)),
            Step(
                lambda result: (
                    f"Only {_support(result)} of the {len(self._board)} points matter: "
                    "the large ones near the boundary, the support vectors."
                ),
                controls.ONLY_SUPPORT,
                "throw the rest away",
                lambda: bool(thinning.finding),
                "Only points near the boundary are support vectors. The rest can go.",
            ),
            Step(lambda _: thinning.finding, controls.UNDO, "bring them back", self._at(1500)),
            Step(
                lambda result: (
                    f"The ring at the cursor is σ = {_sigma(result)} dots: "
                    "the reach of one point. Move it about."
                ),
                two,
                "shrink it",
                self._at(100),
                "σ is the reach of one point.",
            ),
            Step(
                lambda result: (
                    f"With a reach of {_sigma(result)} dots the boundary is ragged, "
                    f"and it needs {_support(result)} support vectors."
                ),
                three,
                "shrink it again",
                self._at(30),
            ),
            Step(
                lambda result: (
                    f"Islands! Right on {percent(result.fit.model.train_accuracy)} of these points "
                    f"but only {percent(result.unseen)} of unseen ones: it has memorised them."
                ),
                one,
                "widen σ",
                self._at(1500),
                "Too small a σ memorises the points and fails on new ones.",
            ),
            Step(
                lambda result: (
                    f"Smooth again, and right on {percent(result.unseen)} of unseen points. "
                    "(Far too large a σ fails too: see the curve.)"
                ),
                controls.NEIGHBOUR,
                "meet a relative",
                lambda: bool(self._neighbour_finding),
            ),
            Step(
                lambda _: self._neighbour_finding,
                controls.BACK,
                "finish",
                lambda: not isinstance(viewing.view, NeighbourView),
                "An SVM is a relative of nearest neighbour that stores less.",
            ),
        ]

    def actions(self) -> Actions:
        if self._index is None:
            return {controls.TOUR: self._begin}
        actions: Actions = {controls.TOUR: self._end}
        if self._finished:
            actions[controls.FINISH] = self._end
        if not self._viewing.looking:
            actions[controls.BACK] = self._end
        return actions

    def update(self, dt: float) -> bool:
        if self._index is None:
            return False
        if self._finished:
            if self._seen and self._seen.fit.problem != self.bench.problem:
                self._end()
            return False
        if not (self.bench.result and self._steps[self._index].done()):
            return False
        self._index, self._seen = self._index + 1, self.bench.result
        self.shell.notice = None
        self.shell.speaker.play(sound.LEARNED if self._finished else sound.DONE)
        self._reach.show()
        return True

    def caption(self) -> Caption | None:
        if self._index is None:
            return None
        if self._finished:
            return Caption("Now press C and draw a problem of your own, or G to play.", theme.GOLD)
        step, result = self._steps[self._index], self.bench.result
        text = f"Press {step.key.cap} to {step.purpose}."
        if result and self._seen and result.fit.problem == self._seen.fit.problem:
            text = f"{step.remark(result)} {text}"
        elif self.bench.problem.board.sample != self._board.sample:
            text = "The points have changed. Press Z until they are back, or T to leave the tour."
        return Caption(f"Tour {self._index + 1}/{len(self._steps)} · {text}", theme.GOLD)

    def keys(self) -> dict[Control, str]:
        if self._index is None:
            return {}
        if self._finished:
            return {controls.FINISH: controls.FINISH.label}
        step = self._steps[self._index]
        return {step.key: step.purpose, controls.TOUR: "leave the tour"}

    def draw_on_field(self, canvas: Canvas) -> None:
        if not self._finished:
            return
        card = Rect(0, 0, 250, 136)
        card.center = canvas.layout.arena.center
        inside = canvas.box(card, theme.GOLD).inflate(-8, -8)
        canvas.text("YOU HAVE SEEN", inside.midtop, theme.GOLD, 2, "centre")
        y = inside.y + 24
        for lesson in filter(None, (step.lesson for step in self._steps)):
            canvas.text("✓", (inside.x, y), theme.GREEN)
            y = canvas.paragraph(lesson, Rect(inside.x + 12, y, inside.w - 12, 0), theme.WHITE) + 4

    @property
    def _finished(self) -> bool:
        return self._index == len(self._steps)

    @property
    def _neighbour_finding(self) -> str:
        view = self._viewing.view
        return view.finding if isinstance(view, NeighbourView) else ""

    def _at(self, sigma2: float) -> Callable[[], bool]:
        """Whether the tour's points are on screen, learned at this σ²."""
        return lambda: (
            self.bench.problem.board is self._board
            and self.bench.problem.settings.kernel == Settings(sigma2).kernel
        )

    def _begin(self) -> None:
        if self.bench.problem.board.edited:
            self.shell.say("After the tour, Z steps back to your own points")
        self._viewing.close()
        self.bench.set_problem(Problem(self._board, Settings()))
        self.bench.unlearn()
        self._index, self._seen = 0, None
        self.shell.speaker.play(sound.DONE)

    def _end(self) -> None:
        self._index = None
        self.shell.say("T starts the tour again")


def _support(result: Result) -> int:
    return len(result.fit.model.support)


def _sigma(result: Result) -> str:
    return number(math.sqrt(result.fit.problem.settings.sigma2))
