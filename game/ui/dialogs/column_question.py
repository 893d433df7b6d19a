"""Asks what a file leaves unclear, showing its first rows and what each answer would give."""

from collections.abc import Callable
from functools import cache, partial

import pygame
from pygame import Rect

from game.errors import InputError
from game.files.opening import Choices, Source, Unclear, resolve
from game.ui.dialogs.menu import Entry, MenuScene
from game.ui.field.markers import thumbnail
from game.ui.kit import font, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Size
from game.ui.scene import Shell

ROWS_SHOWN = 4


def chooser(
    shell: Shell, name: str, source: Source, unclear: Unclear, answer: Callable[[Choices], None]
) -> MenuScene:
    @cache
    def outcome(choices: Choices, size: Size) -> pygame.Surface | str:
        try:
            return thumbnail(resolve(source, choices).board, size)
        except Unclear as further:
            return f"Next: {further.question}"
        except InputError as error:
            return str(error)

    def preview(choices: Choices, canvas: Canvas, rect: Rect) -> None:
        top = _draw_table(canvas, rect, source.preview) + 4
        below = Rect(rect.x, top, rect.w, rect.bottom - top)
        frame = Rect(0, 0, 400, 300).fit(canvas.layout.pixels(below))
        result = outcome(choices, frame.size)
        if isinstance(result, str):
            canvas.paragraph(result[:400], below.move(0, 4), theme.now.chosen)
        else:
            canvas.surface.blit(result, frame)

    entries = [
        Entry(text, partial(answer, choices), partial(preview, choices))
        for text, choices in unclear.options
    ]
    caption = f"{name} can be read in more than one way. Esc leaves it unopened."
    return MenuScene(shell, unclear.question, caption, entries)


def _draw_table(canvas: Canvas, rect: Rect, rows: list[list[str]]) -> int:
    """A line for each column, since names are longer than values. Returns the y below it."""
    columns = list(zip(*rows[:ROWS_SHOWN], strict=False))[: rect.h // 2 // font.LINE]
    name_width = rect.w * 2 // 5
    pitch = (rect.w - name_width) // (ROWS_SHOWN - 1)
    for line, (name, *values) in enumerate(columns):
        y = rect.y + 3 + line * font.LINE
        canvas.text(name, (rect.x, y), theme.now.text, width=name_width - 4)
        for index, value in enumerate(values):
            canvas.text(value, (rect.x + name_width + index * pitch, y), width=pitch - 3)
    return rect.y + 3 + len(columns) * font.LINE
