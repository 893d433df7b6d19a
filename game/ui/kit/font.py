"""Our pixel font, scaled by whole numbers only. A line that it cannot spell is drawn, all of it,
in the system's font."""

from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game import language
from game.assets_folder import asset
from game.ui.kit.theme import Colour
from game.ui.kit.typeface import system_typeface

CAP_HEIGHT = 7
HEIGHT = 9
LINE = 11
# The system font's size, in units. Kanji need ten pixels, even if that crowds the line.
EM, LARGE_EM, LEAST_EM_PIXELS = 9.5, 8, 10
NARROWEST = 0.82  # the system font can be condensed this far, to fit its place
# The pixel font has these only to offer Japanese; they do not match the rest of it.
BORROWED = frozenset(language.LANGUAGES["ja"])
# Thin strokes that fall between pixels would look faint.
INKED = ((np.arange(256) / 255) ** 0.7 * 255).astype(np.uint8)


def render(text: str, colour: Colour, scale: int, size: int = 1) -> pygame.Surface:
    """`scale` is pixels a unit. The system font overhangs the line, equally above and below."""
    if is_pixelled(text):
        return _pixelled(text, colour, scale * size)
    return _smooth(text, colour, scale, size)


def width(text: str, scale: int, size: int = 1) -> int:
    """In pixels."""
    return _width(text, scale, size, language.now)


def is_pixelled(text: str) -> bool:
    return _glyphs().keys() >= set(text) and (language.now == "en" or BORROWED.isdisjoint(text))


@lru_cache(maxsize=64)
def condensed(image: pygame.Surface, pixels: int) -> pygame.Surface:
    return pygame.transform.smoothscale(image, (pixels, image.get_height()))


def close() -> None:
    _system_font.cache_clear()


@cache
def _glyphs() -> dict[str, NDArray[np.uint8]]:
    """Each glyph as an [x, y] bitmap, with a blank column after it."""
    glyphs = {" ": np.zeros((3, HEIGHT), np.uint8)}
    for line in asset("font.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            character, *rows = line.split()
            glyph = np.zeros((len(rows[0]) + 1, HEIGHT), np.uint8)
            glyph[:-1, : len(rows)] = np.array([list(row) for row in rows]).T == "#"
            glyphs[character] = glyph
    return glyphs


@lru_cache(maxsize=8192)
def _width(text: str, scale: int, size: int, lang: str) -> int:
    if is_pixelled(text):
        glyphs = _glyphs()
        return max(0, sum(len(glyphs[character]) for character in text) - 1) * scale * size
    return _system_font(_em(scale, size)).size(_printable(text))[0]


@lru_cache(maxsize=1024)
def _pixelled(text: str, colour: Colour, scale: int) -> pygame.Surface:
    glyphs = _glyphs()
    bitmap = np.concatenate([glyphs[character] for character in text or " "])[:-1]
    image = pygame.Surface((len(bitmap) * scale, HEIGHT * scale), pygame.SRCALPHA, depth=32)
    image.fill(colour)
    pygame.surfarray.pixels_alpha(image)[:] = (bitmap * 255).repeat(scale, 0).repeat(scale, 1)
    return image


@lru_cache(maxsize=1024)
def _smooth(text: str, colour: Colour, scale: int, size: int) -> pygame.Surface:
    em, unit = _em(scale, size), scale * size
    font, overhang = _system_font(em), 3 * unit
    # The space keeps a text of combining marks alone from having no width, which is an error.
    drawn = font.render(_printable(text) + " ", True, colour)
    length = max(1, width(text, scale, size))
    image = pygame.Surface((length, HEIGHT * unit + 2 * overhang), pygame.SRCALPHA, depth=32)
    image.fill((*colour, 0))
    # The middle of a kanji, 0.38 em above the baseline, goes level with that of a capital.
    baseline = overhang + round(CAP_HEIGHT / 2 * unit + 0.38 * em + 0.3 * scale)
    image.blit(drawn, (0, baseline - font.get_ascent()))
    alpha = pygame.surfarray.pixels_alpha(image)
    alpha[:] = INKED[alpha]
    return image


def _em(scale: int, size: int) -> int:
    return max(LEAST_EM_PIXELS, int(scale * (EM if size == 1 else LARGE_EM * size)))


@cache
def _system_font(pixels: int) -> pygame.font.Font:
    pygame.font.init()
    pygame.register_quit(close)
    return pygame.font.Font(system_typeface().file, pixels)


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() or each == "\u3000" else "?" for each in text)
