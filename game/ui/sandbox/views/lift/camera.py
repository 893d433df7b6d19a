"""From the lifted field to pixels. x and y are the field's dots, and z is dots above the plane.

The lens is shifted, not tipped, so uprights stay upright and each column of pixels looks along
one line on the ground.
"""

import math
from dataclasses import dataclass

import numpy as np

from game.sandbox.board import CENTRE, WIDTH
from game.svm.types import Floats
from game.ui.kit.layout import Size

PERSPECTIVE = 1 / 1500  # one over the eye's distance
HALF_WIDTH = 277.0  # what must fit at any turn, so that turning never zooms

Box = tuple[Floats, Floats]  # the least and the greatest (x, y)


@dataclass(frozen=True)
class Camera:
    turn: float  # in radians
    pitch: float  # in radians above the plane
    zoom: float  # pixels a dot
    origin: tuple[float, float]  # the pixel of the plane's middle

    @staticmethod
    def framing(size: Size, turn: float, pitch: float, extremes: Floats, tilted: float) -> "Camera":
        """Fits each (depth, z) of `extremes`. Until it is `tilted`, the field fills the picture."""
        rows = -Camera(turn, pitch, 1, (0, 0)).rows(*extremes.T)
        low, high = float(rows.min()), float(rows.max())
        fitting = min(size[0] / (2 * HALF_WIDTH), 0.97 * size[1] / (high - low))
        zoom = size[0] / WIDTH * (1 - tilted) + fitting * tilted
        return Camera(turn, pitch, zoom, (size[0] / 2, size[1] / 2 + zoom * (low + high) / 2))

    def scaled(self, factor: float) -> "Camera":
        x, y = self.origin
        return Camera(self.turn, self.pitch, self.zoom * factor, (x * factor, y * factor))

    def project(self, spots: Floats, heights: Floats | float) -> tuple[Floats, Floats, Floats]:
        """Each one's column, row and depth."""
        x, y = spots[:, 0] - CENTRE[0], spots[:, 1] - CENTRE[1]
        cos, sin = math.cos(self.turn), math.sin(self.turn)
        across, depths = x * cos - y * sin, x * sin + y * cos
        columns = self.origin[0] + self.zoom * across / (1 + self._shrink * depths)
        return columns, self.rows(depths, heights), depths

    def rows(self, depths: Floats, heights: Floats | float) -> Floats:
        up = depths * (self.zoom * math.sin(self.pitch))
        up += heights * (self.zoom * math.cos(self.pitch))
        up /= 1 + self._shrink * depths
        np.subtract(self.origin[1], up, out=up)
        return up

    def sight_lines(self, columns: Floats) -> tuple[Floats, Floats]:
        """For each column, the spot that it sees at depth 0 and the step for each dot of depth."""
        cos, sin = math.cos(self.turn), math.sin(self.turn)
        aside = np.outer((columns - self.origin[0]) / self.zoom, (cos, -sin))
        return aside + CENTRE, aside * self._shrink + (sin, cos)

    def spans(self, columns: Floats, box: Box) -> tuple[Floats, Floats]:
        """The depths at which each column enters and leaves a box. A miss leaves first."""
        starts, steps = self.sight_lines(columns)
        steps[steps == 0] = 1e-12
        first, second = (box[0] - starts) / steps, (box[1] - starts) / steps
        return np.minimum(first, second).max(axis=1), np.maximum(first, second).min(axis=1)

    @property
    def _shrink(self) -> float:
        return PERSPECTIVE * math.cos(self.pitch)
