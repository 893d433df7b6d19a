"""The list of kept drawings, newest first, with a picture of each."""

import time
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from pygame import Rect

from game.files.opening import open_points
from game.language import _
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.ui.dialogs.menu import Entry, MenuScene
from game.ui.field.markers import thumbnail
from game.ui.field.subtitle import subtitle
from game.ui.kit import font, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Field
from game.ui.scene import Shell

Kept = Path | Problem  # on disk, or only in memory because it could not be written


class KeptDrawings(MenuScene):
    def __init__(
        self,
        shell: Shell,
        folder: Path,
        unsaved: list[Problem],
        dated: list[tuple[float, Path]],
        restore: Callable[[Problem], None],
    ) -> None:
        titled: list[tuple[str, Kept]] = [(_("Not saved yet"), problem) for problem in unsaved]
        for saved_at, path in dated:
            titled.append((time.strftime("%Y-%m-%d  %H:%M:%S", time.localtime(saved_at)), path))
        self._kept: dict[Entry, Kept] = {}
        for title, kept in titled:
            choose = partial(shell.errand, partial(_load, kept), restore)
            self._kept[Entry(title, choose, self._preview)] = kept
        self._reading = False
        self._shown: tuple[Entry, Problem | str] | None = None  # a drawing, or why there is none
        self._picture = lru_cache(1)(lambda board, size, colours: thumbnail(board, size))
        where = _("They are in {folder}").format(folder=folder)
        super().__init__(shell, _("Your kept drawings"), where, list(self._kept))

    def update(self, dt: float) -> bool:
        entry = self.entries[self.selected]

        def show(outcome: Problem | str) -> None:
            self._reading, self._shown = False, (entry, outcome)

        if not self._reading and not (self._shown and self._shown[0] is entry):
            self._reading = True
            self.shell.errand(partial(_load, self._kept[entry]), show, show)
        return super().update(dt)

    def _preview(self, canvas: Canvas, rect: Rect) -> None:
        """The last one read stays up until the next is ready, so that nothing flickers."""
        if self._shown is None:
            return
        if isinstance(outcome := self._shown[1], str):
            canvas.paragraph(outcome[:400], rect, theme.now.wrong)
            return
        canvas.text(subtitle(outcome.board), (rect.x, rect.y + 3), theme.now.text, width=rect.w)
        below = Rect(rect.x, rect.y + font.LINE + 4, rect.w, rect.h - font.LINE - 4)
        frame = Field.within(canvas.layout.pixels(below)).rect
        canvas.surface.blit(self._picture(outcome.board, frame.size, theme.now), frame)


def _load(kept: Kept) -> Problem:
    if isinstance(kept, Problem):
        return kept
    opened = open_points(kept)
    return Problem(opened.board, opened.settings or Settings())
