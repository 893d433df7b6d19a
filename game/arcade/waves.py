"""DEFEND's waves. Each has a hidden pattern of its own character, and a few points to go by."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from game.arcade.shapes import Target
from game.language import N_
from game.sandbox.board import BLUE, CENTRE, HEIGHT, RED, WIDTH, Board, field_axes, grid_points
from game.svm.types import Floats, Ints

# From a place's distance along and across the pattern: how many dots deep in blue it is.
Depth = Callable[[Floats, Floats], Floats]

STRIPE = 42.0  # dots
JITTER = 0.3  # of the space between scouts


@dataclass(frozen=True, eq=False)
class Character:
    name: str
    clue: str
    depth: Depth
    scouts: tuple[int, int]  # columns and rows of points that the wave starts with
    lies: float = 0.0  # the share of them that are wrong


FRONT = Character(
    N_("ONE BROAD FRONT"),
    N_("One gentle curve, and few points to go by. Let each point reach a long way."),
    lambda along, across: along + across**2 / 900 - 10,
    (4, 3),
)
STRIPES = Character(
    N_("FINE STRIPES"),
    N_("Narrow bands. A point that reaches past its own band blurs them away."),
    lambda along, across: np.sin(np.pi * along / STRIPE) * STRIPE / 2,
    (11, 8),
)
LIARS = Character(
    N_("LIARS"),
    N_("A simple pattern, but some points lie. Reach far enough to outvote them."),
    lambda along, across: along - across**2 / 700 + 10,
    (10, 7),
    lies=0.23,
)
CHARACTERS = (FRONT, STRIPES, LIARS)


class Pattern(Target):
    def __init__(self, character: Character, random: np.random.Generator) -> None:
        self.character = character
        angle = random.uniform(0, 2 * np.pi)
        self._turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        self._middle = CENTRE + random.uniform(-25, 25, 2)
        self.scouts = self._scatter(random)

    def depth(self, points: Floats) -> Floats:
        return self.character.depth(*((points - self._middle) @ self._turn).T)

    def labels_at(self, points: Floats) -> Ints:
        return np.where(self.depth(points) > 0, BLUE, RED)

    def _scatter(self, random: np.random.Generator) -> Board:
        grid = self.character.scouts
        points = grid_points(*field_axes(*grid))
        points += random.uniform(-JITTER, JITTER, points.shape) * (WIDTH, HEIGHT) / grid
        lying = random.permutation(len(points)) < self.character.lies * len(points)
        return Board(points, self.labels_at(points) ^ lying)
