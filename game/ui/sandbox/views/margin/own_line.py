"""A line that the player sets by its two handles."""

import math

import numpy as np

from game.sandbox.board import Spot, on_field
from game.svm.types import Floats

FIRST = ((170.0, 80.0), (230.0, 220.0))
GRIP = 12.0  # dots
SHORTEST = 4.0  # between the handles


class OwnLine:
    def __init__(self, start: Spot = FIRST[0], end: Spot = FIRST[1]) -> None:
        self.ends = (start, end)
        self._anchor: Spot | None = None  # what stays put during a drag

    def grab(self, spot: Spot) -> None:
        """Take a handle or, away from both, begin a new line."""
        near, far = sorted(self.ends, key=lambda end: math.dist(end, spot))
        self._anchor = far if math.dist(near, spot) <= GRIP else spot

    def drag(self, spot: Spot) -> None:
        if self._anchor and math.dist(self._anchor, spot) >= SHORTEST:
            self.ends = (self._anchor, spot)

    def release(self) -> None:
        self._anchor = None

    def turn(self, degrees: float) -> None:
        """Anticlockwise, about its middle."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        self._place(np.mean(self.ends, axis=0), self._half @ [[cos, sin], [-sin, cos]])

    def move_to(self, spot: Spot) -> None:
        self._place(np.array(spot), self._half)

    @property
    def _half(self) -> Floats:
        return np.asarray(np.subtract(*self.ends) / 2)

    def _place(self, middle: Floats, half: Floats) -> None:
        """The handles draw in, if they must, to stay on the field."""
        while math.hypot(*half) > SHORTEST and any(
            (end != on_field(end)).any() for end in (middle + half, middle - half)
        ):
            half = 0.9 * half
        (a, b), (c, d) = (middle + half).tolist(), (middle - half).tolist()
        self.ends = ((a, b), (c, d))
