"""The Margin view: its keys, and the contest between the player's line and the SVM's."""

from dataclasses import replace
from functools import partial

import numpy as np
import pygame
from pygame import Rect

from game.jobs.work import Work, finish
from game.jobs.worker import Priority
from game.language import N_, _
from game.numerals import number
from game.sandbox.board import on_field
from game.sandbox.problem import Problem
from game.sandbox.street import Account, account_of, account_of_line
from game.svm import Machine
from game.ui.field.pointer import Pointer
from game.ui.kit import panel, sound
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control, letter
from game.ui.kit.memo import Memo
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.views.base import View
from game.ui.sandbox.views.margin import figures, overlay
from game.ui.sandbox.views.margin.overlay import Sketch
from game.ui.sandbox.views.margin.own_line import OwnLine
from game.ui.sandbox.views.one_machine import TURN_LEFT, TURN_RIGHT, PairPicker
from game.ui.sandbox.views.slot import Slot

TRY = letter("W", N_("try your own line"))
GIVE_UP = letter("W", N_("done"), N_("put your line away"))
STRAIGHTEN = letter("W", N_("see it for a straight line"))
PLACE = Control("Space", (pygame.K_SPACE,), N_("move to the cursor"))

KEY_TURN = 1.0  # degrees
QUICK = 300  # support vectors
POINTING = 8.0  # dots
LEVEL = 1.01  # a total within this of the SVM's is a draw


class MarginView(View):
    name, title = "margin", N_("Margin")

    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench, pointer)
        self.line: OwnLine | None = None
        self._pairs = PairPicker(bench)
        self._sketch: Sketch | None = None
        self._slow: Slot[Sketch] = self.add_slot(Priority.SCORE)
        self._own_sketch: Sketch | None = None
        self._memo: Memo[Sketch] = Memo()
        self._borrowed_duel = False

    @classmethod
    def objection(cls, problem: Problem) -> str:
        if not problem.task.has_classes:
            return _("Margin needs two colours to keep apart. J changes the task.")
        return ""

    @property
    def has_side(self) -> bool:
        return self.bench.stage.shown is not None

    @property
    def svm(self) -> Account | None:
        return self._sketch.account if self._sketch else None

    @property
    def own(self) -> Account | None:
        """What the player's line costs."""
        return self._own_sketch.account if self._own_sketch else None

    @property
    def pointed(self) -> int | None:
        """Which of the machine's points the cursor is on."""
        if not (self.svm and self.pointer.visible) or self.line:
            return None
        gaps = on_field(self.svm.machine.points) - self.pointer.spot
        squares = np.einsum("ij,ij->i", gaps, gaps)
        return int(squares.argmin()) if squares.min() <= POINTING**2 else None

    def keys(self) -> list[Control]:
        if not self.has_side:
            return []
        if self.line:
            return [TURN_LEFT, TURN_RIGHT, GIVE_UP, PLACE]
        return [TRY] if self._straight else [STRAIGHTEN]

    def actions(self) -> Actions:
        actions = self._pairs.actions()
        if line := self.line:
            return actions | {
                GIVE_UP: self._toggle_line,
                TURN_LEFT: partial(line.turn, KEY_TURN),
                TURN_RIGHT: partial(line.turn, -KEY_TURN),
                PLACE: lambda: line.move_to(self.pointer.spot),
            }
        return actions | (
            {TRY: self._toggle_line} if self._straight else {STRAIGHTEN: self._straighten}
        )

    def handle(self, event: pygame.event.Event) -> bool:
        field, line = self.shell.layout.field, self.line
        if line is None:
            return False
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if field.rect.collidepoint(event.pos):
                line.grab(field.spot(event.pos))
                return True
        elif event.type == pygame.MOUSEMOTION:
            line.drag(field.spot(event.pos))
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            line.release()
        elif event.type == pygame.KEYDOWN and PLACE.matches(event):
            line.move_to(self.pointer.spot)
            return True
        return False

    def update(self, dt: float) -> bool:
        # Only one pair's machine has a margin, so the map shows that one while this view is up.
        palette = self.bench.palette
        borrowing = self._pairs.needed and not palette.duel
        if borrowing:
            palette.duel = self._borrowed_duel = True
        if not self._straight:
            self.line = None
        before, self._sketch = self._sketch, self._newest_sketch()
        self._own_sketch = self._sketch_of_line()
        return borrowing or self._sketch is not before

    def leave(self) -> None:
        super().leave()
        if self.line:
            self.line.release()
        if self._borrowed_duel:
            self.bench.palette.duel = self._borrowed_duel = False

    def sentence(self) -> str:
        if (own := self.own) and self.svm:
            if own.objective <= LEVEL * self.svm.objective:
                return _("You have all but matched the SVM, and no line has a lower total.")
            return _(
                "Drag a line, which is given its best margin, and try to get its total "
                "under the SVM's: you are {gap} over."
            ).format(gap=number(own.objective - self.svm.objective))
        if self.svm and not len(self.svm.offenders):
            return _(
                "The SVM wants a wide margin. No point is inside this one, so there is no slack "
                "to pay for. Lower C to let some in."
            )
        if self._weighted and self.svm and (self.svm.has_edges or not self._straight):
            return _(
                "Each thin line is a point's slack. With balanced weights, a rare colour pays "
                "more than C for it, and a common one less. Point at one."
            )
        if not self._straight:
            return _(
                "Each stub is a point's slack: how far its score falls short of the margin, "
                "at a cost of C for each 1. Point at one."
            )
        if self.svm and not self.svm.has_edges:
            return _(
                "No straight line is worth its cost here, so the margin takes in the whole field. "
                "Try Two blobs under D."
            )
        return _(
            "The SVM wants a wide margin, but pays C for slack: the thin line from a point "
            "back to its own edge. Point at one."
        )

    def draw_on_field(self, canvas: Canvas) -> None:
        if self.bench.stage.old:
            return
        self.draw_slack(canvas)
        if self.line:
            overlay.draw_own_line(
                canvas, np.array(self.line.ends), self.own.street if self.own else None
            )
        elif self.svm and self.svm.street:
            overlay.draw_measures(canvas, self.svm.street)

    def draw_slack(self, canvas: Canvas) -> None:
        """Of the player's line while there is one, and else of the SVM."""
        if sketch := self._own_sketch or self._sketch:
            overlay.draw_slack(canvas, sketch)

    def draw(self, canvas: Canvas, side: Rect) -> None:
        if not self.has_side:
            return
        # Drawn with the panel, so that the cursor's ring does not run through its words.
        if self.svm and not self.bench.stage.old and (pointed := self.pointed) is not None:
            overlay.draw_card(canvas, self.svm, pointed)
        side = self._pairs.draw(canvas, side)
        upper, lower = panel.stack(side, figures.objective_height(bool(self.line)), None)
        if svm := self._sketch:
            figures.draw_objective(canvas, upper, svm.account, self.own, self._weighted)
            figures.draw_hinge(
                canvas, lower, self._own_sketch or svm, self.bench.pair, self.pointed
            )
        else:
            canvas.box(upper)
            canvas.box(lower)

    @property
    def _straight(self) -> bool:
        return self.bench.problem.settings.straight

    @property
    def _weighted(self) -> bool:
        """Whether slack costs anything other than C."""
        board, settings = self.bench.problem.board, self.bench.problem.settings
        return settings.balanced and len(set(board.counts[board.present])) > 1

    def _newest_sketch(self) -> Sketch | None:
        """Of the map on show: in the same frame if that is quick, so that the two never part."""
        fit = self.bench.stage.shown
        if fit is None or not fit.problem.task.has_classes:
            return None
        machine = fit.machines.get(self.bench.pair)
        if machine is None or (self.svm and self.svm.machine is machine):
            return self._sketch
        if len(machine.support) <= QUICK or not fit.problem.settings.kernel_entry.has_reach:
            self._slow.clear()
            return finish(_sketching(machine))
        self._slow.want(machine, lambda: _sketching(machine))
        return self._slow.value or self._sketch

    def _sketch_of_line(self) -> Sketch | None:
        if not (self.line and self.svm and self.svm.street):
            return None
        inputs = (self.svm.machine, *self.line.ends)
        return self._memo.get(inputs, lambda: Sketch.of(account_of_line(*inputs)))

    def _toggle_line(self) -> None:
        self.line = None if self.line else OwnLine()
        self.shell.speaker.play(sound.TICK)

    def _straighten(self) -> None:
        settings = replace(self.bench.problem.settings, kernel_name="linear")
        self.bench.set_settings(settings)
        self.shell.say(_(settings.kernel_entry.meaning))


def _sketching(machine: Machine) -> Work[Sketch]:
    yield 0.0
    return Sketch.of(account_of(machine))
