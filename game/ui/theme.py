"""Colours, and how numbers are written."""

import math

from game.sandbox.settings import Settings

Colour = tuple[int, int, int]

BACKGROUND = (10, 10, 22)
PANEL = (20, 20, 38)
EDGE = (48, 49, 82)
EMPTY_FIELD = (15, 16, 30)
WHITE = (244, 244, 255)
GREY = (156, 163, 192)
FAINT = (100, 105, 138)
GOLD = (255, 214, 90)
RED = (255, 106, 96)
BLUE = (76, 174, 255)
GREEN = (110, 231, 168)
VIOLET = (190, 146, 255)
ORANGE = (255, 160, 70)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """The colour `share` of the way from a to b."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def class_colour(label: float) -> Colour:
    return BLUE if label > 0 else RED


def number(value: float) -> str:
    """1500, 0.03, 38.7 or 250,000."""
    if 10_000 <= abs(value) < 1e7:
        return f"{value:,.0f}"
    return f"{value:.0f}" if 100 <= abs(value) < 10_000 else f"{value:.3g}"


def short_number(value: float) -> str:
    """For axes: 300, 1.5k or 1M."""
    for size, suffix in ((1e6, "M"), (1e3, "k")):
        if value >= size:
            return f"{value / size:g}{suffix}"
    return f"{value:g}"


def percent(share: float) -> str:
    """Never rounds up to a perfect score. NaN, for not known, is a dash."""
    if math.isnan(share):
        return "–"
    return "100%" if share >= 1 else f"{min(share, 0.999):.1%}"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def describe(settings: Settings) -> str:
    shapes = {
        "gaussian": f"σ² {number(settings.sigma2)}",
        "polynomial": f"degree {settings.degree}",
    }
    return f"{shapes.get(settings.kernel_name, settings.kernel_name)} · C {number(settings.c)}"
