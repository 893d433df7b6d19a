"""A line of the learner's own, with the widest empty street that fits along it."""

import math
from functools import partial

import numpy as np
import pygame

from game.language import N_
from game.sandbox.board import BLUE, CENTRE, RED, WIDTH, Spot
from game.svm.types import Floats
from game.ui.field import markers
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, arrow
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.course.activities.points import Pointing

LEFT, RIGHT = arrow("←", N_("turn left")), arrow("→", N_("turn right"))
NOTCH = math.radians(4)


class Street(Pointing):
    learned = False

    def __init__(self, degrees: float, goal: float) -> None:
        self._first, self._goal = math.radians(degrees), goal

    def begin(self, bench: Bench) -> None:
        super().begin(bench)
        self._angle = self._first  # of the line

    @property
    def done(self) -> bool:
        return self._width(self._angle) >= self._goal

    def solve(self) -> None:
        self._angle = max(np.arange(0, math.pi, NOTCH).tolist(), key=self._width)

    def facts(self) -> dict[str, str]:
        return {"street": str(int(self._width(self._angle))), "goal": f"{self._goal:g}"}

    def actions(self) -> Actions:
        return {LEFT: partial(self._turn, NOTCH), RIGHT: partial(self._turn, -NOTCH)}

    def drag(self, spot: Spot) -> None:
        self._angle = math.atan2(spot[1] - CENTRE[1], spot[0] - CENTRE[0])

    def handle(self, event: pygame.event.Event) -> bool:
        return event.type != pygame.KEYDOWN and self.pointer.handle(event)

    def update(self, dt: float) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        field, board = canvas.layout.field, self.bench.problem.board
        self.bench.stage.draw(canvas, points=False)
        low, high = self._kerbs(self._angle)
        with canvas.within_field():
            if high > low:
                corners = self._ends(canvas, low) + self._ends(canvas, high)[::-1]
                tint = theme.mix(theme.now.empty_field, theme.now.chosen, 0.18)
                pygame.draw.polygon(canvas.surface, tint, corners)
            line = self._ends(canvas, (low + high) / 2)
            colour = theme.now.chosen if high > low else theme.now.wrong
            pygame.draw.lines(canvas.surface, colour, False, line, canvas.unit + 1)
            markers.draw_points(canvas.surface, field, board.points, board.labels)

    def _turn(self, angle: float) -> None:
        self._angle += angle

    def _kerbs(self, angle: float) -> tuple[float, float]:
        """How far across the line one colour ends and the other begins."""
        board = self.bench.problem.board
        across = (board.points - CENTRE) @ _normal(angle)
        near, far = sorted((across[board.labels == label] for label in (RED, BLUE)), key=np.mean)
        return float(near.max()), float(far.min())

    def _width(self, angle: float) -> float:
        low, high = self._kerbs(angle)
        return max(high - low, 0.0)

    def _ends(self, canvas: Canvas, offset: float) -> list[list[float]]:
        """In pixels, beyond the field's edges, of a line that runs `offset` dots to one side."""
        field, along = canvas.layout.field, WIDTH * _normal(self._angle + math.pi / 2)
        ends = offset * _normal(self._angle) + np.array([along, -along])
        pixels: list[list[float]] = (ends * (field.zoom, -field.zoom) + field.rect.center).tolist()
        return pixels


def _normal(angle: float) -> Floats:
    return np.array([-math.sin(angle), math.cos(angle)])
