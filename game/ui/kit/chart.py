"""Lines on a small chart."""

import math
from collections.abc import Iterable

import pygame
from pygame import Rect

from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour


def plot(canvas: Canvas, area: Rect, shares: Iterable[tuple[float, float]], colour: Colour) -> None:
    """Join up points given as shares of the area's width and height, y up. NaN is left out."""
    pixels = canvas.layout.pixels(area)
    path = [
        (pixels.x + across * (pixels.w - 1), pixels.bottom - 1 - up * (pixels.h - 1))
        for across, up in shares
        if not math.isnan(up)
    ]
    if len(path) > 1:
        pygame.draw.lines(canvas.surface, colour, False, path, canvas.unit)
