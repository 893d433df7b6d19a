"""What a stroke does to the board, tool by tool."""

import math
from typing import ClassVar

import numpy as np

from game.language import N_
from game.sandbox.board import MAX_POINTS, Board, Spot, on_field

BRUSH_RADII = (6.0, 12.0, 20.0, 32.0, 50.0)
GRAB_RADIUS = 12.0
DOT_SPACING = 12.0


class Stroke:
    """One press of a button. `at` is called on the press, on each frame and on release."""

    hint: ClassVar[str]
    uses_brush: ClassVar[bool] = False
    follows_every_move: ClassVar[bool] = False

    def __init__(self, spot: Spot, label: int, radius: float) -> None:
        self.last, self.label, self.radius = spot, label, radius
        self.pressing = True

    def at(self, board: Board, spot: Spot, dt: float) -> Board:
        edited = self._edit(board, spot, dt)
        self.pressing = False
        return edited

    def _edit(self, board: Board, spot: Spot, dt: float) -> Board:
        raise NotImplementedError


class Dot(Stroke):
    hint = N_("Dot: click to add a point, or drag to leave a trail.")
    follows_every_move = True

    def _edit(self, board: Board, spot: Spot, dt: float) -> Board:
        if not self.pressing and math.dist(spot, self.last) < DOT_SPACING:
            return board
        self.last = spot
        return board.adding(np.array([spot]), self.label)


class Spray(Stroke):
    hint = N_("Spray: hold a button to scatter points.")
    uses_brush = True

    def __init__(self, spot: Spot, label: int, radius: float) -> None:
        super().__init__(spot, label, radius)
        self._owed = 3.0

    def _edit(self, board: Board, spot: Spot, dt: float) -> Board:
        self._owed += dt * (20 + 2 * self.radius) + math.dist(spot, self.last) / 8
        count, self._owed = divmod(self._owed, 1)
        start, self.last = np.array(self.last), spot
        along, turn, out = np.random.default_rng(len(board)).random((3, int(count), 1))
        angle = 2 * np.pi * turn
        scatter = self.radius * np.sqrt(out) * np.hstack([np.cos(angle), np.sin(angle)])
        dots = start + along * (spot - start) + scatter
        dots = dots[(dots == on_field(dots)).all(axis=1)][: max(1, MAX_POINTS - len(board))]
        return board.adding(dots, self.label) if len(dots) else board


class Move(Stroke):
    hint = N_("Move: drag a point.")
    held: int | None = None

    def _edit(self, board: Board, spot: Spot, dt: float) -> Board:
        if self.pressing and board.near(spot, GRAB_RADIUS).any():
            self.held = int(board.distances(spot).argmin())
        if self.held is None or spot == self.last:
            return board
        self.last = spot
        return board.moving(self.held, spot)


class Erase(Stroke):
    hint = N_("Erase: rub points out.")
    uses_brush = True

    def _edit(self, board: Board, spot: Spot, dt: float) -> Board:
        if spot == self.last and not self.pressing:
            return board
        # Rub along the whole segment, so that a quick hand leaves no gaps.
        path, offsets = np.subtract(spot, self.last), on_field(board.points) - self.last
        along = np.clip(offsets @ path / max(path @ path, 1e-12), 0, 1)
        rubbed = np.hypot(*(offsets - along[:, None] * path).T) <= self.radius
        self.last = spot
        return board.keeping(~rubbed) if rubbed.any() else board


TOOLS: tuple[type[Stroke], ...] = (Dot, Spray, Move, Erase)
