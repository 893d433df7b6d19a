"""What a page of Scores is, and the words and rows that the pages share."""

from typing import ClassVar

import pygame
from pygame import Rect

from game.language import _
from game.sandbox.examination import (
    Marks,
)
from game.sandbox.problem import Fit, Problem
from game.sandbox.scoring import can_fold
from game.ui.kit import font, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.views.scores.examiner import Examiner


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
