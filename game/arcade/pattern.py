"""DEFEND's hidden pattern: two crossing ripples that drift, turn and slowly tighten."""

import numpy as np

from game.sandbox.presets import MIDDLE
from game.svm.types import Floats

WIDEST, NARROWEST = 560.0, 200.0  # a ripple's length, in dots
TIGHTENING_SECONDS = 70.0
DRIFT = np.array([0.06, -0.045])  # radians a second
TURN = 0.012


class Pattern:
    def __init__(self, random: np.random.Generator) -> None:
        self._angles = random.uniform(0, 2 * np.pi) + np.array([0.0, random.uniform(1.2, 1.9)])
        self._phases = random.uniform(-0.4, 0.4, 2)

    def blueness(self, points: Floats, seconds: float) -> Floats:
        """From −1, deep in red, to 1, deep in blue."""
        length = NARROWEST + (WIDEST - NARROWEST) * np.exp(-seconds / TIGHTENING_SECONDS)
        angles = self._angles + TURN * seconds
        along = (points - MIDDLE) @ np.array([np.cos(angles), np.sin(angles)])
        ripples = np.sin(2 * np.pi * along / length + self._phases + DRIFT * seconds)
        return np.asarray(ripples.mean(axis=1))
