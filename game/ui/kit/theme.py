"""Colours, by what they mean. Drawing reads `theme.now`, and `use` swaps it."""

from dataclasses import dataclass

Colour = tuple[int, int, int]


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """The colour `share` of the way from a to b."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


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


_NIGHT = (10, 10, 22)
_NEON = (
    (255, 106, 96),
    (76, 174, 255),
    (208, 240, 80),
    (255, 176, 232),
    (24, 168, 152),
    (176, 112, 48),
    (232, 236, 244),
    (120, 92, 255),
    (112, 240, 208),
    (184, 56, 136),
)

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
    classes=_NEON,
    regions=(
        ((50, 22, 32), (88, 36, 42)),
        ((16, 36, 60), (28, 64, 102)),
        *((mix(_NIGHT, hue, 0.16), mix(_NIGHT, hue, 0.32)) for hue in _NEON[2:]),
    ),
)
THEMES = {"dark": DARK}

now = DARK


def use(name: str) -> None:
    global now
    now = THEMES[name]
