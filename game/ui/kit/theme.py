"""Colours, by what they mean. Drawing reads `theme.now`, and `use` swaps it."""

from dataclasses import dataclass
from functools import lru_cache

Colour = tuple[int, int, int]
LEAST_CONTRAST = 4.5  # of text


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """The colour `share` of the way from a to b."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def contrast(a: Colour, b: Colour) -> float:
    """WCAG's ratio of brightness, from 1 to 21. It is all that a greyscale print keeps."""
    darker, lighter = sorted(map(_luminance, (a, b)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (x / 3294.6 if x <= 10 else ((x + 14.025) / 269.025) ** 2.4 for x in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@dataclass(frozen=True, eq=False)
class Theme:
    background: Colour
    panel: Colour
    edge: Colour
    empty_field: Colour
    text: Colour  # and the learned boundary
    quiet: Colour
    faint: Colour
    chosen: Colour  # what the player sets, picks, wins or can press
    truth: Colour  # the truth, and scores on points that the model was not shown
    wrong: Colour  # mistakes and warnings
    support: Colour  # counts of support vectors
    classes: tuple[Colour, ...]  # in the order of sandbox.board.COLOUR_NAMES
    regions: tuple[tuple[Colour, Colour], ...]  # each class's ground: in the margin, and beyond
    line_weight: float = 1.0  # of the boundary
    margin_weight: float = 0.45  # of the margin's edges, beside the boundary

    @property
    def red(self) -> Colour:
        return self.classes[0]

    @property
    def blue(self) -> Colour:
        return self.classes[1]

    def ink(self, colour: Colour) -> Colour:
        """For text. A class's colour that is too weak to read is taken towards the text's."""
        return _legible(colour, self) if colour in self.classes else colour


# Each class's points, then its ground. tests/kit/test_theme.py holds them apart for all eyes.
_NEON = {
    (255, 106, 96): (88, 36, 42),
    (76, 174, 255): (28, 64, 102),
    (164, 220, 40): (66, 90, 26),
    (244, 152, 204): (91, 59, 85),
    (2, 144, 134): (8, 44, 50),
    (150, 94, 24): (46, 31, 22),
    (240, 242, 246): (104, 104, 112),
    (117, 94, 255): (48, 40, 108),
    (115, 255, 180): (49, 100, 78),
    (194, 40, 176): (67, 19, 69),
}
_PRINT = {
    (205, 32, 28): (255, 206, 196),
    (10, 62, 165): (112, 164, 234),
    (136, 160, 0): (239, 255, 145),
    (194, 36, 160): (218, 193, 202),
    (0, 96, 90): (139, 225, 250),
    (97, 31, 0): (200, 142, 92),
    (136, 121, 140): (220, 227, 239),
    (120, 36, 241): (207, 182, 255),
    (0, 141, 94): (165, 251, 221),
    (105, 0, 111): (231, 115, 227),
}
_NIGHT, _PAPER = (10, 10, 22), (255, 255, 255)

DARK = Theme(
    background=_NIGHT,
    panel=(20, 20, 38),
    edge=(48, 49, 82),
    empty_field=(15, 16, 30),
    text=(244, 244, 255),
    quiet=(156, 163, 192),
    faint=(100, 105, 138),
    chosen=(255, 214, 90),
    truth=(110, 231, 168),
    wrong=(255, 160, 70),
    support=(190, 146, 255),
    classes=tuple(_NEON),
    regions=(
        ((50, 22, 32), (88, 36, 42)),
        ((16, 36, 60), (28, 64, 102)),
        *((mix(_NIGHT, ground, 0.55), ground) for ground in list(_NEON.values())[2:]),
    ),
)
# For projectors and print. Blue's ground is much darker than red's, so grey keeps them apart.
LIGHT = Theme(
    background=_PAPER,
    panel=(244, 244, 248),
    edge=(212, 215, 230),
    empty_field=_PAPER,
    text=(16, 16, 32),
    quiet=(58, 62, 88),
    faint=(100, 104, 128),
    chosen=(134, 82, 0),
    truth=(0, 108, 60),
    wrong=(176, 40, 0),
    support=(104, 44, 190),
    classes=tuple(_PRINT),
    regions=tuple((mix(_PAPER, ground, 0.68), ground) for ground in _PRINT.values()),
    line_weight=1.6,
    margin_weight=0.7,
)
THEMES = {"dark": DARK, "light": LIGHT}

now = DARK


def use(name: str) -> None:
    global now
    now = THEMES[name]


def name() -> str:
    return next(name for name, look in THEMES.items() if look is now)


@lru_cache(maxsize=64)
def _legible(colour: Colour, look: Theme) -> Colour:
    while contrast(colour, look.panel) < LEAST_CONTRAST:
        colour = mix(colour, look.text, 0.05)
    return colour
