"""The list of kept drawings, newest first, with a picture of each."""

import time
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from pygame import Rect

from game.errors import InputError
from game.files.opening import Opened, open_points
from game.ui.dialogs.menu import Entry, MenuScene
from game.ui.field.markers import thumbnail
from game.ui.field.subtitle import subtitle
from game.ui.kit import font, theme
from game.ui.kit.canvas import Canvas
from game.ui.scene import Shell


def drawings_menu(
    shell: Shell, dated: list[tuple[float, Path]], restore: Callable[[Opened], None]
) -> MenuScene:
    opened, pictured = lru_cache(1)(open_points), lru_cache(1)(thumbnail)

    def preview(path: Path, canvas: Canvas, rect: Rect) -> None:
        try:
            board = opened(path).board
        except InputError as error:
            canvas.paragraph(str(error)[:400], rect, theme.now.wrong)
            return
        canvas.text(subtitle(board), (rect.x, rect.y + 3), theme.now.text, width=rect.w)
        below = Rect(rect.x, rect.y + font.LINE + 4, rect.w, rect.h - font.LINE - 4)
        frame = Rect(0, 0, 400, 300).fit(canvas.layout.pixels(below))
        canvas.surface.blit(pictured(board, frame.size), frame)

    def choose(path: Path) -> None:
        restore(opened(path))

    entries = [
        Entry(
            time.strftime("%Y-%m-%d  %H:%M:%S", time.localtime(saved_at)),
            partial(choose, path),
            partial(preview, path),
        )
        for saved_at, path in dated
    ]
    return MenuScene(shell, "Your kept drawings", f"They are in {dated[0][1].parent}", entries)
