"""The card beside the field, which holds all that the course says."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.ui.kit import font, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.kit.theme import Colour

PADDING, GAP, TAIL = 6, 4, 5


@dataclass(frozen=True)
class Button:
    control: Control
    label: str


def draw_card(
    canvas: Canvas,
    card: Rect,
    paragraphs: Sequence[tuple[str, Colour]],
    rows: Sequence[Sequence[Button]],
    foot: Sequence[Button | None],
) -> None:
    """It grows past `card` if it must.

    The buttons at its foot keep their places, so that one click too many never skips anything.
    """
    paragraphs = [(text, colour) for text, colour in paragraphs if text]
    inside = card.inflate(-2 * PADDING, -2 * PADDING)
    heights = [len(canvas.wrap(text, inside.w)) * font.LINE + GAP for text, colour in paragraphs]
    rows = [row for wanted in rows for row in _fitted(canvas, wanted, inside.w)]
    needed = sum(heights) + sum(_height(canvas, row, inside.w) + 2 for row in [*rows, foot])
    card = Rect(card.topleft, (card.w, max(card.h, needed + 2 * PADDING - 2)))
    canvas.box(card, theme.now.chosen)
    tail = [(card.x, card.y + 5), (card.x - TAIL, card.y + 5 + TAIL), (card.x, card.y + 15)]
    pygame.draw.polygon(
        canvas.surface, theme.now.chosen, [(x * canvas.unit, y * canvas.unit) for x, y in tail]
    )
    for (text, colour), height in zip(paragraphs, heights, strict=True):
        canvas.paragraph(text, inside, colour)
        inside.y += height
    for row in rows:
        _draw_row(canvas, inside, row)
        inside.y += _height(canvas, row, inside.w) + 2
    inside.y = card.bottom - PADDING - _height(canvas, foot, inside.w)
    _draw_row(canvas, inside, foot)


def _fitted(canvas: Canvas, row: Sequence[Button], width: int) -> list[Sequence[Button]]:
    """Side by side if each then keeps to one line."""
    if row and all(len(_lines(canvas, button, _share(row, width))) == 1 for button in row):
        return [row]
    return [[button] for button in row]


def _indent(canvas: Canvas, button: Button) -> int:
    return max(11, canvas.measure(button.control.cap) + 6) + 6


def _lines(canvas: Canvas, button: Button, width: int) -> list[str]:
    return canvas.wrap(button.label, width - _indent(canvas, button) - 1)


def _height(canvas: Canvas, row: Sequence[Button | None], width: int) -> int:
    lines = [len(_lines(canvas, button, _share(row, width))) for button in row if button]
    return max(lines) * font.LINE + 6 if lines else 0


def _share(row: Sequence[Button | None], width: int) -> int:
    return (width + 2) // len(row) - 2


def _draw_row(canvas: Canvas, inside: Rect, row: Sequence[Button | None]) -> None:
    size = _share(row, inside.w), _height(canvas, row, inside.w)
    for place, button in enumerate(row):
        if button:
            _draw_button(canvas, Rect((inside.x + place * (size[0] + 2), inside.y), size), button)


def _draw_button(canvas: Canvas, rect: Rect, button: Button) -> None:
    hovered = canvas.button(rect, canvas.actions[button.control])
    canvas.fill(rect, theme.now.edge)
    if hovered:
        canvas.frame(rect, theme.now.chosen)
    canvas.keycap(button.control.cap, (rect.x + 2, rect.y + 5), lit=True)
    for row, line in enumerate(_lines(canvas, button, rect.w)):
        at = (rect.x + _indent(canvas, button), rect.y + 5 + row * font.LINE)
        canvas.text(line, at, theme.now.text)
