"""Where things go. Lengths are in units: one unit is one pixel of the font."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from pygame import Rect

from game.sandbox.board import HEIGHT, WIDTH, Spot
from game.svm.types import Floats, Ints

SMALLEST = (480, 320)
MARGIN = 6
HEADER, TABS, CAPTION, KEY_BAR = 23, 15, 25, 17
PANEL_WIDTHS = (160, 200)

Size = tuple[int, int]


@dataclass(frozen=True)
class Field:
    """The 400 × 300 field, y up, laid on a rectangle of real pixels."""

    rect: Rect

    @staticmethod
    def within(room: Rect) -> "Field":
        """The largest that fits, in the middle."""
        return Field(Rect(0, 0, WIDTH, HEIGHT).fit(room))

    @property
    def zoom(self) -> float:
        """Pixels per dot."""
        return self.rect.width / WIDTH

    def pixel(self, spot: Spot) -> tuple[int, int]:
        x, y = self.pixels(np.array([spot]))[0].tolist()
        return x, y

    def pixels(self, points: Floats) -> Ints:
        """A point off the field goes to its edge."""
        rect = self.rect
        xs = (points[:, 0] * (rect.width / WIDTH)).clip(0, rect.width - 1) + rect.x
        ys = ((HEIGHT - points[:, 1]) * (rect.height / HEIGHT)).clip(0, rect.height - 1) + rect.y
        return np.column_stack([xs, ys]).astype(np.intp)

    def spot(self, pixel: tuple[int, int]) -> Spot:
        """The nearest place on the field."""
        rect = self.rect
        across = min(max((pixel[0] + 0.5 - rect.x) / rect.width, 0.0), 1.0)
        down = min(max((pixel[1] + 0.5 - rect.y) / rect.height, 0.0), 1.0)
        return across * WIDTH, (1 - down) * HEIGHT


class Layout:
    def __init__(self, size: Size, tabbed: bool = False) -> None:
        self.size = size
        self.fits = size[0] >= SMALLEST[0] and size[1] >= SMALLEST[1]
        self.unit = max(1, min(size[0] // SMALLEST[0], size[1] // SMALLEST[1]))
        width = max(SMALLEST[0], size[0] // self.unit)
        height = max(SMALLEST[1], size[1] // self.unit)
        self.window = Rect(0, 0, width, height)

        chrome = HEADER + TABS * tabbed + CAPTION + KEY_BAR
        quarter = min((width - 3 * MARGIN - PANEL_WIDTHS[0]) // 4, (height - chrome) // 3)
        panel_width = min(width - 3 * MARGIN - 4 * quarter, PANEL_WIDTHS[1])
        body = max(3 * quarter, SMALLEST[1] - chrome)
        whole = 4 * quarter + MARGIN + panel_width
        left, top = (width - whole) // 2, (height - chrome - body) // 2

        self.header = Rect(left, top, whole, HEADER)
        self.tabs = Rect(left, self.header.bottom, whole, TABS * tabbed)
        self.body = Rect(left, self.tabs.bottom, whole, body)
        self.arena = Rect(left, self.body.centery - 3 * quarter // 2, 4 * quarter, 3 * quarter)
        self.panel = Rect(self.arena.right + MARGIN, self.body.top, panel_width, body)
        self.caption = Rect(left, self.body.bottom + 4, whole, CAPTION - 4)
        self.key_bar = Rect(left, self.caption.bottom + 1, whole, KEY_BAR - 1)
        self.field = Field(self.pixels(self.arena))

    def pixels(self, rect: Rect) -> Rect:
        return Rect([side * self.unit for side in rect])


laid_out = lru_cache(maxsize=8)(Layout)
