"""Colours, and how numbers are written."""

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
