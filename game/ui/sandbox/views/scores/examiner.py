"""Asks the worker for the SVM's marks, and for a picture to lay over the live field."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from game.jobs.work import T, Work
from game.sandbox.examination import (
    CrossValidation,
    Marks,
    cross_validation,
    own_marks,
    unseen_marks,
)
from game.sandbox.problem import Fit
from game.sandbox.scoring import can_fold
from game.ui.field.axes import draw_axes
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Size
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.views.slot import Slot


class Examiner:
    """Works out only what a page asks for, and keeps it for the next page."""

    def __init__(self, bench: Bench) -> None:
        self.folds: Slot[CrossValidation] = Slot(bench.shell)
        self.direct: Slot[Marks] = Slot(bench.shell)
        self.picture: Slot[pygame.Surface] = Slot(bench.shell)
        self.waiting_on: Slot[CrossValidation] | Slot[Marks] = self.direct
        self._bench, self._moving = bench, False
        self._unused: list[Slot[Any]] = []

    def attend(self, ask: Callable[[], None] | None) -> bool:
        """Let a page ask, and drop the work that it does not ask for. True if there is news."""
        self._moving, self._unused = False, [self.folds, self.direct, self.picture]
        if ask:
            ask()
        for slot in self._unused:
            slot.pause()
        return self._moving

    def cross_validate(self, fit: Fit) -> CrossValidation | None:
        self.waiting_on = self.folds
        return self._ask(self.folds, fit, lambda: cross_validation(fit))

    def mark(self, fit: Fit, own: bool = False) -> Marks | None:
        """On points that it did not learn from, unless `own` or there are none to be had."""
        sample = None if own else fit.problem.board.sample
        if not own and not sample and can_fold(fit.problem):
            return folds.marks if (folds := self.cross_validate(fit)) else None
        self.waiting_on = self.direct
        start = partial(unseen_marks, fit, sample.preset) if sample else partial(own_marks, fit)
        return self._ask(self.direct, (fit, sample), start)

    def paint(self, question: object, painter: Callable[[Size], Work[pygame.Surface]]) -> None:
        size = self._bench.shell.layout.field.rect.size
        self._ask(self.picture, (question, size), lambda: painter(size))

    def draw_picture(self, canvas: Canvas) -> None:
        """While there is none that is up to date, the plain map shows."""
        image, rect = self.picture.shown, canvas.layout.field.rect
        stale = self.picture.stale or self.waiting_on.stale or self.picture in self._unused
        if image and not stale and image.get_size() == rect.size:
            canvas.box(canvas.layout.arena)  # hides the map's own axes
            canvas.surface.blit(image, rect)
            draw_axes(canvas, canvas.layout.arena, self._bench.problem.board.axes)

    def _ask(self, slot: Slot[T], question: object, start: Callable[[], Work[T]]) -> T | None:
        self._unused.remove(slot)
        self._moving |= slot.follow(question, start)
        return slot.shown
