"""A place on screen that the worker fills, and that never goes blank while it is refilled."""

from collections.abc import Callable
from typing import Generic

import pygame
from pygame import Rect

from game.jobs.work import T
from game.jobs.worker import Channel, Job, Priority
from game.ui.kit import chrome, theme
from game.ui.kit.canvas import Canvas
from game.ui.scene import Shell

VEIL = 175


class Slot(Channel[T], Generic[T]):
    def __init__(self, shell: Shell, priority: Priority = Priority.VIEW) -> None:
        super().__init__(shell.worker, priority)
        self.shown: T | None = None
        self.stale = False  # what is shown is out of date, and has been for long enough to see
        self._asked: object = None
        self._paused = False

    def follow(self, question: object, start: Callable[[], Job[T]]) -> bool:
        """Call this every frame. True if there is something new to draw."""
        question = (question, theme.now)
        if self._paused and question != self._asked:
            self.clear()  # its answer may be of long ago, and must not stand in
        self._asked, self._paused = question, False
        self.want(question, start)
        before, was_stale, steady = self.shown, self.stale, self.steady
        self.shown, self.stale = before if steady is None else steady, steady is None
        # While the last answer stands in, no progress is shown, and drawing would slow the job.
        progressed = self.moved_on() and steady is self.current
        return progressed or self.stale != was_stale or self.shown is not before

    def pause(self) -> None:
        """A finished answer is still good on coming back."""
        self._paused = True
        if self.busy:
            self.clear()


def draw_answer(canvas: Canvas, image: pygame.Surface, frame: Rect | None = None) -> None:
    """Over `frame`, or the field. One that stands in may have been painted for another size."""
    pixels = canvas.layout.pixels(frame or canvas.layout.arena)
    if image.get_size() != pixels.size:
        image = pygame.transform.scale(image, pixels.size)
    canvas.surface.blit(image, pixels)


def veil(canvas: Canvas, rect: Rect, progress: float | None = None) -> None:
    """Dim what is out of date, and show how far its successor has come."""
    sheet = pygame.Surface(canvas.layout.pixels(rect).size, depth=32)
    sheet.fill(theme.now.panel)
    sheet.set_alpha(VEIL)
    canvas.surface.blit(sheet, canvas.layout.pixels(rect))
    if progress is not None:
        chrome.draw_progress(canvas, progress, rect)
