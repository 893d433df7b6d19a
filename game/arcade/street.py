"""STREET: the player lays a line through two handles, and the street widens until it is stopped."""

import numpy as np

from game.arcade.learning import Trial
from game.arcade.levels import STREET_MARKS, StreetLevel, board_of
from game.sandbox.board import BLUE, CENTRE, HEIGHT, RED, Board
from game.sandbox.problem import Fit, Problem
from game.sandbox.settings import Settings
from game.svm.types import Floats, Mask

HARD_LINE = Settings(kernel_name="linear", c=1e6)
NARROWEST = 0.5  # dots: half the width that a blocked street is drawn with
TOUCHING = 1.5  # dots


def widest_street(fit: Fit) -> float:
    """The width of the empty street along a linear SVM's boundary, in dots."""
    machine, board = fit.machines[RED, BLUE], fit.problem.board
    across = machine.weights @ machine.points[machine.support]
    along = board.points @ across / max(float(np.hypot(*across)), 1e-12)
    return float(along[board.labels == BLUE].min() - along[board.labels == RED].max())


class Street(Trial):
    """One position. `layout` holds the two handles."""

    medal = False

    def __init__(self, level: StreetLevel, layout: Problem) -> None:
        self.level, self.layout = level, layout
        self.legal = len(layout.board) == 2 and level.allows(layout.settings)
        first, second = (layout if self.legal else self.opening(level)).board.points
        angle = np.arctan2(*(second - first)[::-1])
        across = np.array([-np.sin(angle), np.cos(angle)])
        signs = np.where(level.given.labels == BLUE, 1, -1)
        room = (level.given.points - first) @ across * signs
        if np.count_nonzero(room < 0) > len(room) / 2:
            across, room = -across, -room
        self.room: Floats = room  # each point's distance from the line; negative on the wrong side
        self.width = 2 * max(float(room.min()), 0.0)
        self.match = min(self.width / level.widest, 1.0)
        # A point on each kerb gives an SVM whose margin is exactly this street.
        kerbs = first + np.outer((-1, 1), across) * max(self.width / 2, NARROWEST)
        super().__init__(Problem(Board(kerbs, np.array([RED, BLUE])), HARD_LINE))

    @staticmethod
    def opening(level: StreetLevel) -> Problem:
        handles = [(CENTRE[0], 0.15 * HEIGHT), (CENTRE[0], 0.85 * HEIGHT)]
        return Problem(board_of([handles]), level.start)

    @property
    def in_the_way(self) -> Mask:
        """The points that stop the street from widening."""
        return self.room < self.width / 2 + (TOUCHING if self.width else 0)

    @property
    def stars(self) -> int:
        return sum(self.match >= mark for mark in STREET_MARKS)
