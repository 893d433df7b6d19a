"""Activities on the Lift view's picture."""

from functools import partial

import pygame

from game.language import N_
from game.ui.field.markers import thumbnail
from game.ui.field.pointer import Pointer
from game.ui.kit import sound
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import PRIMARY, Actions, Control, letter
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.course.activities.base import Activity
from game.ui.sandbox.course.activities.street import LEFT, RIGHT
from game.ui.sandbox.views.lift.view import LiftView

FLAT, RISEN, SLICED, DROPPED = 0, 2, 3, 4  # how many of the view's acts have been played
NOTCH, ENOUGH = 15.0, 60.0  # degrees
BUMP = letter("B", N_("add a bump"), repeats=True)


class Rig:
    """One view for several steps, so that the picture stays up between them."""

    view: LiftView | None = None

    def on(self, bench: Bench) -> LiftView:
        if self.view is None or self.view.bench is not bench:
            self.view = LiftView(bench, Pointer(bench.shell))
        return self.view


class Lifted(Activity):
    """The picture after some acts. It can always be turned."""

    def __init__(self, rig: Rig, act: int) -> None:
        self._rig, self._act = rig, act

    def begin(self, bench: Bench) -> None:
        super().begin(bench)
        self.view = self._rig.on(bench)
        self.motion = self.view.motion
        self.motion.replay()
        self.motion.played = self._act
        self.motion.play_to(self._act)

    def actions(self) -> Actions:
        swing = self.motion.swing
        return {LEFT: partial(swing, -NOTCH, 0), RIGHT: partial(swing, NOTCH, 0)}

    def handle(self, event: pygame.event.Event) -> bool:
        return self.view.handle(event)

    def update(self, dt: float) -> bool:
        return self.view.update(dt)

    def leave(self) -> None:
        self.view.leave()

    def draw(self, canvas: Canvas) -> None:
        if self.motion.played:
            self.view.draw_field(canvas, named=False)
        else:  # the map would give the ending away
            field = canvas.layout.field.rect
            canvas.frame(canvas.layout.arena.inflate(2, 2))
            canvas.surface.blit(thumbnail(self.bench.problem.board, field.size), field)


class Play(Lifted):
    """Space plays on to a later act."""

    def __init__(self, rig: Rig, act: int, goal: int, label: str) -> None:
        super().__init__(rig, act)
        self._goal, self._control = goal, Control("Space", PRIMARY.keys, label)

    @property
    def done(self) -> bool:
        return self.motion.played >= self._goal

    def solve(self) -> None:
        self.motion.play_to(self._goal)
        self.bench.shell.speaker.play(sound.TICK)

    def actions(self) -> Actions:
        return super().actions() | ({} if self.done else {self._control: self.solve})

    def keys(self) -> list[Control]:
        return [self._control]


class Swing(Lifted):
    def begin(self, bench: Bench) -> None:
        super().begin(bench)
        self._first, self._furthest = self.motion.turn, 0.0

    @property
    def done(self) -> bool:
        return self._furthest >= ENOUGH

    def solve(self) -> None:
        self.motion.swing(2 * ENOUGH, 0)

    def update(self, dt: float) -> bool:
        self._furthest = max(self._furthest, abs(self.motion.turn - self._first))
        return super().update(dt)


class Build(Lifted):
    """The surface, a bump at a time."""

    def begin(self, bench: Bench) -> None:
        super().begin(bench)
        self._bumps = 1

    @property
    def done(self) -> bool:
        return self.motion.grown == self.view.bumps_in_all

    def solve(self) -> None:
        self._bumps = self.view.bumps_in_all or self._bumps

    def facts(self) -> dict[str, str]:
        return {"bumps": f"{self._bumps} / {self.view.bumps_in_all}"}

    def actions(self) -> Actions:
        return super().actions() | ({} if self.done else {BUMP: self._add})

    def keys(self) -> list[Control]:
        return [BUMP]

    def update(self, dt: float) -> bool:
        if self.view.bumps_in_all and self.motion.bumps != self._bumps:
            self.motion.build(self._bumps)
        return super().update(dt)

    def _add(self) -> None:
        self._bumps = min(self._bumps + 1, max(self.view.bumps_in_all, 1))
        self.bench.shell.speaker.play(sound.TICK)
