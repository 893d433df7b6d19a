"""Keeps one boundary on the field as an outline, to compare others with."""

import pygame

from game.jobs.work import Work
from game.jobs.worker import Channel, Priority
from game.language import _
from game.sandbox.problem import Fit
from game.ui.field.contours import sheet
from game.ui.field.painter import boundary
from game.ui.kit import chrome, controls, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.kit.layout import Size
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Feature


class Pin(Feature):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._pinned: Fit | None = None
        self._sheet: Channel[pygame.Surface] = Channel(self.shell.worker, Priority.SCORE)

    def actions(self) -> Actions:
        return {controls.PIN: self._toggle}

    def update(self, dt: float) -> bool:
        if fit := self._pinned:
            size = self.shell.layout.field.rect.size
            self._sheet.want((fit, size, theme.now), lambda: _trace(fit, size))
        else:
            self._sheet.clear()
        return False

    def draw_on_field(self, canvas: Canvas) -> None:
        if self._pinned and self._sheet.current:
            canvas.surface.blit(self._sheet.current, canvas.layout.field.rect)
            text = _("pinned: {settings}").format(settings=self._pinned.problem.settings.summary)
            chrome.draw_tag(canvas, text, canvas.layout.arena.bottomleft, theme.now.chosen)

    def _toggle(self) -> None:
        if self._pinned:
            self._pinned = None
            self.shell.say(_("Unpinned"))
        elif self.bench.stage.fit:
            self._pinned = self.bench.stage.fit
            self.shell.say(_("Pinned. Now change anything; P unpins."))
        else:
            self.shell.say(_("There is no learned boundary to pin yet"))


def _trace(fit: Fit, size: Size) -> Work[pygame.Surface]:
    line = boundary(fit, size)
    yield 0.5
    return sheet(size, line, theme.now.chosen)
