"""One frame's drawing surface: text, boxes and clickable places, measured in layout units."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import Rect

from game.ui.kit import font, theme
from game.ui.kit.breaking import pieces
from game.ui.kit.controls import Actions
from game.ui.kit.layout import Layout
from game.ui.kit.theme import Colour

Align = Literal["left", "centre", "right"]
Place = tuple[int, int]


@dataclass(frozen=True)
class Hotspot:
    rect: Rect  # in pixels
    click: Callable[[], None] | None = None
    # Told how far along the rectangle the mouse is (0 to 1), and which drag this is.
    slide: Callable[[float, object], None] | None = None


class Canvas:
    def __init__(self, surface: pygame.Surface, layout: Layout, mouse: Place = (-1, -1)) -> None:
        self.surface, self.layout, self.unit = surface, layout, layout.unit
        self.actions: Actions = {}  # what a click on a drawn key does
        self.hotspots: list[Hotspot] = []
        self.texts: list[tuple[str, Rect]] = []  # what can be read on this frame, and where
        self._mouse = mouse

    def measure(self, text: str, size: int = 1) -> int:
        return -(-font.width(text, self.unit, size) // self.unit)

    def text(
        self,
        text: str,
        at: Place,
        colour: Colour | None = None,
        size: int = 1,
        align: Align = "left",
        width: int | None = None,
    ) -> Rect:
        """Draw one line. One wider than `width` is condensed if it can be, or else cut short."""
        colour = theme.now.ink(colour or theme.now.quiet)
        if width is not None and not self.fits(text, width, size):
            text = text[: self._fitting(text, width, size, "…")] + "…"
        image, length = font.render(text, colour, self.unit, size), self.measure(text, size)
        if width is not None and 0 < width < length:
            image, length = font.condensed(image, width * self.unit), width
        x = at[0] - {"left": 0, "centre": length // 2, "right": length}[align]
        rect = Rect(x, at[1], length, font.HEIGHT * size)
        self.surface.blit(image, image.get_rect(midleft=self.layout.pixels(rect).midleft))
        self.texts.append((text, rect))
        return rect

    def fits(self, text: str, width: int, size: int = 1) -> bool:
        """Whether `text` can draw all of it in that width."""
        length = self.measure(text, size)
        return length <= width or (length * font.NARROWEST <= width and not font.is_pixelled(text))

    def wrap(self, text: str, width: int, most: int | None = None) -> list[str]:
        """With `most` lines, the last holds all the rest, however long."""
        lines: list[str] = []
        for piece in pieces(text):
            if lines and (len(lines) == most or self.measure(lines[-1] + piece) <= width):
                lines[-1] += piece
                continue
            word = piece.lstrip()
            while self.measure(word) > width and len(word) > 1 and len(lines) + 1 != most:
                cut = max(1, self._fitting(word, width, 1))
                lines.append(word[:cut])
                word = word[cut:]
            lines.append(word)
        return lines

    def paragraph(
        self, text: str, rect: Rect, colour: Colour | None = None, align: Align = "left"
    ) -> int:
        """Draw wrapped text from the top of `rect`. Returns the y below its last line."""
        x = {"left": rect.left, "centre": rect.centerx, "right": rect.right}[align]
        lines = self.wrap(text, rect.width)
        for row, line in enumerate(lines):
            self.text(line, (x, rect.top + row * font.LINE), colour, align=align)
        return rect.top + len(lines) * font.LINE

    @contextmanager
    def within_field(self) -> Iterator[None]:
        """What is drawn meanwhile is cut off at the field's edge."""
        self.surface.set_clip(self.layout.field.rect)
        try:
            yield
        finally:
            self.surface.set_clip(None)

    def fill(self, rect: Rect, colour: Colour) -> None:
        self.surface.fill(colour, self.layout.pixels(rect))

    def frame(self, rect: Rect, colour: Colour | None = None) -> None:
        colour = colour or theme.now.edge
        pygame.draw.rect(self.surface, colour, self.layout.pixels(rect), self.unit)

    def box(self, rect: Rect, edge: Colour | None = None) -> Rect:
        """A panel that hides whatever is under it. Returns the space inside."""
        edge = edge or theme.now.edge
        self.texts = [entry for entry in self.texts if not rect.colliderect(entry[1])]
        self.fill(rect, theme.now.panel)
        self.frame(rect, edge)
        return rect.inflate(-12, -10)

    def keycap(self, cap: str, at: Place, lit: bool = False) -> Rect:
        rect = Rect(at[0], at[1] - 3, max(11, self.measure(cap) + 6), 13)
        colour = theme.now.chosen if lit else theme.now.edge
        pygame.draw.rect(self.surface, colour, self.layout.pixels(rect), 0, 2 * self.unit)
        ink = theme.now.background if lit else theme.now.text
        self.key_name(cap, (rect.centerx, at[1]), ink, "centre")
        return rect

    def key_name(self, cap: str, at: Place, colour: Colour, align: Align) -> None:
        """A comma or a full stop is enlarged, or its key would look blank."""
        rect = self.text(cap, at, colour, align=align)
        if cap in (",", "."):
            self.fill(Rect(rect.right - 2, rect.y + 4, 3, 3), colour)
        if cap == ",":
            self.fill(Rect(rect.right - 1, rect.y + 7, 2, 1), colour)
            self.fill(Rect(rect.right - 2, rect.y + 8, 2, 1), colour)

    def button(self, rect: Rect, click: Callable[[], None]) -> bool:
        """Make a place clickable. True if the mouse is over it."""
        self.hotspots.append(Hotspot(self.layout.pixels(rect), click=click))
        return self.hotspots[-1].rect.collidepoint(self._mouse)

    def slider(self, rect: Rect, slide: Callable[[float, object], None]) -> None:
        self.hotspots.append(Hotspot(self.layout.pixels(rect), slide=slide))

    def _fitting(self, text: str, width: int, size: int, end: str = "") -> int:
        """How many of the first characters fit, with `end` after them."""
        fits, too_many = 0, min(len(text), max(width, 0)) + 1
        while too_many - fits > 1:
            middle = (fits + too_many) // 2
            if self.measure(text[:middle] + end, size) <= width:
                fits = middle
            else:
                too_many = middle
        return fits
