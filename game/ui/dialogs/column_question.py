"""Asks what a file leaves unclear, showing its first rows and what each answer would give."""

from collections.abc import Callable
from functools import cache, partial

import pygame
from pygame import Rect

from game.errors import InputError
from game.files.opening import Choices, Source, Unclear, resolve
from game.ui.dialogs.menu import Entry, MenuScene
from game.ui.field.markers import thumbnail
from game.ui.kit import theme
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
            return str(further)
        except InputError as error:
            return str(error)

    def preview(choices: Choices, canvas: Canvas, rect: Rect) -> None:
        top = rect.y
        below = Rect(rect.x, top, rect.w, rect.bottom - top)
        frame = Rect(0, 0, 400, 300).fit(canvas.layout.pixels(below))
        result = outcome(choices, frame.size)
        if isinstance(result, str):
            canvas.paragraph(result[:400], below.move(0, 4), theme.now.chosen)
        else:
            canvas.surface.blit(result, frame)

    entries = [
        Entry(text, partial(answer, choices), partial(preview, choices))
        for text, choices in [("Open", unclear.suggestion)]
    ]
    caption = f"{name} can be read in more than one way. Esc leaves it unopened."
    return MenuScene(shell, name, caption, entries)
