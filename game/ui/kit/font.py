"""Our pixel font, scaled by whole numbers only. Users' own scripts use a system font."""

from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.assets_folder import asset
from game.ui.kit.theme import Colour
from game.ui.kit.typeface import system_typeface

CAP_HEIGHT = 7
HEIGHT = 9
LINE = 11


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


@lru_cache(maxsize=1024)
def render(text: str, colour: Colour, scale: int) -> pygame.Surface:
    glyphs = _glyphs()
    if not glyphs.keys() >= set(text):
        return _render_with_system_font(text, colour, scale)
    bitmap = np.concatenate([glyphs[character] for character in text or " "])[:-1]
    image = pygame.Surface((len(bitmap) * scale, HEIGHT * scale), pygame.SRCALPHA)
    image.fill(colour)
    pygame.surfarray.pixels_alpha(image)[:] = (bitmap * 255).repeat(scale, 0).repeat(scale, 1)
    return image


@lru_cache(maxsize=4096)
def width(text: str, scale: int) -> int:
    """In pixels."""
    glyphs = _glyphs()
    if glyphs.keys() >= set(text):
        return max(0, sum(len(glyphs[character]) for character in text) - 1) * scale
    return render(text, (0, 0, 0), scale).get_width()


@cache
def _system_font(scale: int) -> pygame.font.Font:
    pygame.font.init()
    pygame.register_quit(_system_font.cache_clear)
    return pygame.font.Font(system_typeface().file, HEIGHT * scale)


def close() -> None:
    _system_font.cache_clear()


def _render_with_system_font(text: str, colour: Colour, scale: int) -> pygame.Surface:
    font = _system_font(scale)
    printable = "".join(character if character.isprintable() else "?" for character in text)
    # The space keeps a text of combining marks alone from having no width, which is an error.
    drawn = font.render(printable + " ", True, colour)
    image = pygame.Surface((max(1, font.size(printable)[0]), HEIGHT * scale), pygame.SRCALPHA)
    image.blit(drawn, (0, round((CAP_HEIGHT + 0.5) * scale) - font.get_ascent()))
    return image
