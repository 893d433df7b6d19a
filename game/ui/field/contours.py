"""Smooth level lines. Only the pixels beside a line are touched."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.svm.types import Floats, Ints
from game.ui.kit.layout import Size
from game.ui.kit.theme import Colour

Bytes = NDArray[np.uint8]


class Ink(NamedTuple):
    """Pixels under a line, by flat index, with their coverage and the crossing behind each."""

    pixels: Ints
    coverage: Floats
    before: Ints  # the line passes between this pixel and the one `along` after it
    along: int

    def parting(self, regions: Bytes) -> "Ink":
        """Only where the line runs between two different regions."""
        flat = regions.ravel()
        real = flat[self.before] != flat[self.before + self.along]
        return Ink(self.pixels[real], self.coverage[real], self.before[real], self.along)


def contour(field: Floats, level: float, width: float) -> Iterator[Ink]:
    """The line where `field` is `level`.

    Each crossing between two neighbours is found to a fraction of a pixel, and inked along the
    row or the column, whichever cuts the line more squarely.
    """
    rows, columns = field.shape
    values = field.ravel()
    above = values > level
    reach = int(width * 0.8 + 1.2)
    offsets = np.arange(1 - reach, reach + 1)
    for along, across, length in ((1, columns, columns), (columns, 1, rows)):
        before = np.flatnonzero(above[:-along] != above[along:])
        place = before // along % length
        first, second = values[before], values[before + along]
        rise = (second - first).astype(np.float64)
        sides = [values.take(before + shift, mode="clip") for shift in (across, -across)]
        sides += [values.take(before + along + shift, mode="clip") for shift in (across, -across)]
        squareness = np.abs(rise) / np.hypot(rise, (sides[0] - sides[1] + sides[2] - sides[3]) / 4)
        # An exact zero is where every bump has faded to nothing, not a boundary.
        real = (place < length - 1) & (squareness > 0.6) & (first != 0) & (second != 0)
        crossing = ((level - first) / rise)[real, None]
        coverage = width / 2 + 0.5 - np.abs(offsets - crossing) * squareness[real, None]
        places = place[real, None] + offsets
        inked = (coverage > 0) & (places >= 0) & (places < length)
        crossings = before[real, None]
        pixels, origins = crossings + offsets * along, np.broadcast_to(crossings, inked.shape)
        yield Ink(pixels[inked], np.minimum(coverage[inked], 1.0), origins[inked], along)


def trace(alpha: Bytes, line: Iterable[Ink], opacity: int = 255) -> None:
    """Add a line to a [y, x] opacity mask."""
    flat = alpha.ravel()
    for ink in line:
        flat[ink.pixels] = np.maximum(flat[ink.pixels], (ink.coverage * opacity).astype(np.uint8))


def tinted(alpha: Bytes, colour: Colour) -> pygame.Surface:
    """A [y, x] opacity mask as a see-through sheet of one colour."""
    sheet = pygame.Surface(alpha.shape[::-1], pygame.SRCALPHA, depth=32)
    sheet.fill(colour)
    pygame.surfarray.pixels_alpha(sheet)[:] = alpha.T
    return sheet


def sheet(size: Size, line: Iterable[Ink], colour: Colour, opacity: int = 255) -> pygame.Surface:
    """A line on a see-through sheet."""
    alpha = np.zeros(size[::-1], np.uint8)
    trace(alpha, line, opacity)
    return tinted(alpha, colour)


def outline(field: Floats, colour: Colour, width: float) -> pygame.Surface:
    """The line where a [y, x] field changes sign, on a see-through sheet."""
    return sheet((field.shape[1], field.shape[0]), contour(field, 0.0, width), colour)
