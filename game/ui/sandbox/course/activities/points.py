"""Activities that put points on the field, or move one."""

import math
from collections.abc import Sequence

import numpy as np
import pygame

from game.language import N_, _
from game.sandbox.board import Spot
from game.ui.field.pointer import DIRECTIONS, Pointer
from game.ui.kit import controls, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.course.activities.base import Activity
from game.ui.sandbox.course.tags import Label

ELBOW_ROOM = 30.0  # dots between a new point and any of another colour
RING = 14.0
ADD = Control("Space", controls.PRIMARY.keys, N_("add a point"))


class Pointing(Activity):
    """The cursor, which the mouse and the plain arrows both move."""

    def begin(self, bench: Bench) -> None:
        super().begin(bench)
        self.pointer = Pointer(bench.shell, lambda spot, label: self.press(spot), self.drag)
        self.pointer.steering = True

    def press(self, spot: Spot) -> None:
        self.drag(spot)

    def drag(self, spot: Spot) -> None:
        pass

    def handle(self, event: pygame.event.Event) -> bool:
        return not self.done and self.pointer.handle(event)

    def update(self, dt: float) -> bool:
        if self.done:
            self.leave()
        return self.pointer.update(dt)

    def leave(self) -> None:
        self.pointer.let_go()


class Place(Pointing):
    """Each click adds the next colour in `wanted`, whose spots are only suggestions."""

    def __init__(self, wanted: Sequence[tuple[int, Spot]]) -> None:
        self._wanted = wanted

    def begin(self, bench: Bench) -> None:
        super().begin(bench)
        self._placed = 0
        self.pointer.spot = self._wanted[0][1]

    @property
    def done(self) -> bool:
        return self._placed == len(self._wanted)

    def solve(self) -> None:
        while not self.done:
            spots = [spot for label, spot in self._wanted]
            self._add(next(filter(self._has_room, spots[self._placed :] + spots), spots[0]))

    def actions(self) -> Actions:
        return {} if self.done else {ADD: lambda: self.press(self.pointer.spot)}

    def press(self, spot: Spot) -> None:
        if self.done:
            return
        if self._has_room(spot):
            self._add(spot)
        else:
            advice = _("Too near another colour. Move away with the mouse or the arrows.")
            self.bench.shell.say(advice, sound.REFUSED)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.done:
            self.pointer.visible = True
            self.pointer.draw(canvas)

    def _has_room(self, spot: Spot) -> bool:
        board, label = self.bench.problem.board, self._wanted[self._placed][0]
        return bool((board.labels[board.near(spot, ELBOW_ROOM)] == label).all())

    def _add(self, spot: Spot) -> None:
        label = self._wanted[self._placed][0]
        self.bench.set_board(self.bench.problem.board.adding(np.array([spot]), label))
        self.bench.stage.pop_in(spot, label)
        self.bench.shell.notice = None
        self.bench.shell.speaker.play(sound.BLUE_POINT if label else sound.RED_POINT)
        suggested, self._placed = self._wanted[self._placed][1], self._placed + 1
        if spot == suggested and not self.done:  # so Space alone gets through
            self.pointer.spot = self._wanted[self._placed][1]


class Carry(Pointing):
    """One point follows the mouse or the arrows, until it drops into a ring."""

    def __init__(self, index: int, target: Spot) -> None:
        self._index, self._target = index, target

    @property
    def done(self) -> bool:
        return self._spot == self._target

    def solve(self) -> None:
        self.drag(self._target)

    def drag(self, spot: Spot) -> None:
        if not self.done and spot != self._spot:
            spot = self._target if math.dist(spot, self._target) < RING else spot
            self.bench.set_board(self.bench.problem.board.moving(self._index, spot), self)

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return super().handle(event)
        if event.key not in DIRECTIONS:
            return False
        self.pointer.spot = self._spot
        taken = super().handle(event)
        self.drag(self.pointer.spot)
        return taken

    def update(self, dt: float) -> bool:
        if gliding := super().update(dt):
            self.drag(self.pointer.spot)
        return gliding

    def labels(self) -> list[Label]:
        return [Label(N_("this point"), self._spot)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.done:
            field = canvas.layout.field
            centre, radius = field.pixel(self._target), RING * field.zoom
            pygame.draw.circle(canvas.surface, theme.now.chosen, centre, radius, canvas.unit)

    @property
    def _spot(self) -> Spot:
        x, y = self.bench.problem.board.points[self._index].tolist()
        return x, y
