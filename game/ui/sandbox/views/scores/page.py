"""What the pages of Scores share: the SVM's marks, and a picture laid over the live field."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

import pygame
from pygame import Rect

from game.jobs.work import T, Work
from game.language import _
from game.sandbox.board import COLOUR_NAMES, Board
from game.sandbox.examination import (
    CrossValidation,
    Marks,
    cross_validation,
    own_marks,
    unseen_marks,
)
from game.sandbox.problem import Fit, Problem
from game.sandbox.scoring import can_fold
from game.ui.field.axes import draw_axes
from game.ui.kit import font, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.kit.layout import Size
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.views.slot import Slot

LONGEST_NAME = 9


class Examiner:
    """Works out only what a page asks for, and keeps it for the next page."""

    def __init__(self, bench: Bench) -> None:
        self.folds: Slot[CrossValidation] = Slot(bench.shell)
        self.direct: Slot[Marks] = Slot(bench.shell)
        self.picture: Slot[pygame.Surface] = Slot(bench.shell)
        self.waiting_on: Slot[CrossValidation] | Slot[Marks] = self.direct
        self._bench, self._moving = bench, False
        self._unused: list[Slot[Any]] = []

    def attend(self, page: "Page", fit: Fit | None) -> bool:
        """Let the page ask, and drop the work that it does not ask for. True if there is news."""
        self._moving, self._unused = False, [self.folds, self.direct, self.picture]
        if fit:
            page.update(fit)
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


class Page:
    name: ClassVar[str]
    title: ClassVar[str]

    def __init__(self, bench: Bench, examiner: Examiner) -> None:
        self.bench, self.shell, self.examiner = bench, bench.shell, examiner

    def objection(self, problem: Problem) -> str:
        return ""

    def actions(self) -> Actions:
        """All of them are listed at the foot of the panel."""
        return {}

    def handle(self, event: pygame.event.Event) -> bool:
        return False

    def update(self, fit: Fit) -> None:
        """Ask the examiner for what the page shows."""

    def sentence(self) -> str:
        raise NotImplementedError

    def draw(self, canvas: Canvas, inside: Rect) -> None:
        raise NotImplementedError


def short_name(board: Board, label: int) -> str:
    """A long name gives way to its colour's, since two names cut short could read the same."""
    name = board.class_name(label)
    return name if len(name) <= LONGEST_NAME else _(COLOUR_NAMES[label])


def why_not_two_classes(problem: Problem) -> str:
    if not problem.task.has_classes:
        return _("This page is about telling colours apart. Folds works for every task.")
    if len(problem.board.present) > 2:
        return _("This page needs just two colours: more have no one scale of f between them.")
    return ""


def why_no_folds(problem: Problem) -> str:
    if problem.board.whole:
        return _("The support vectors alone are no fair sample. Z brings the other points back.")
    if can_fold(problem):
        return ""
    if problem.task.has_classes:
        return _("This page hides a fifth of the points in turn, so it needs five of each colour.")
    return _("This page hides a fifth of the points in turn, so it needs five points.")


def draw_source(canvas: Canvas, inside: Rect, marks: Marks) -> Rect:
    """Say which points the figures are measured on. Returns the space below."""
    text = {
        "own": _("On the {count:,} it learned from"),
        "unseen": _("On {count:,} unseen points"),
        "folds": _("Cross-validated on {count:,}"),
    }[marks.source]
    canvas.text(text.format(count=marks.count), inside.topleft, ink_of(marks), width=inside.w)
    return below(inside, font.LINE + 1)


def ink_of(marks: Marks) -> theme.Colour:
    return theme.now.text if marks.source == "own" else theme.now.truth


def draw_row(canvas: Canvas, rect: Rect, name: str, figure: str, colour: theme.Colour) -> Rect:
    """A name and its figure along the top of `rect`. Returns the space below."""
    drawn = canvas.text(figure, rect.topright, colour, align="right")
    canvas.text(name, rect.topleft, width=drawn.x - rect.x - 3)
    return below(rect, font.LINE)


def below(rect: Rect, height: int) -> Rect:
    return Rect(rect.x, rect.y + height, rect.w, rect.h - height)
