"""Honest scores, a page for each idea."""

from functools import partial

import pygame
from pygame import Rect

from game.language import N_, _
from game.ui.field.pointer import Pointer
from game.ui.kit import controls, font, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.views.base import View
from game.ui.sandbox.views.scores.examiner import Examiner
from game.ui.sandbox.views.scores.folds import FoldsPage
from game.ui.sandbox.views.scores.matrix import MatrixPage
from game.ui.sandbox.views.scores.page import Page, below
from game.ui.sandbox.views.scores.probability import ProbabilityPage
from game.ui.sandbox.views.scores.threshold import ThresholdPage
from game.ui.sandbox.views.slot import veil

NEXT_PAGE = Control("Enter", controls.ENTER, N_("page"), N_("next page of scores"))


class ScoresView(View):
    name, title = "scores", N_("Scores")

    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench, pointer)
        self._examiner = examiner = Examiner(bench)
        self.pages: list[Page] = [
            MatrixPage(bench, examiner),
            ThresholdPage(bench, examiner),
            ProbabilityPage(bench, examiner, pointer),
            FoldsPage(bench, examiner),
        ]
        self.page = self.pages[0 if bench.problem.task.has_classes else -1]
        self._turned = False

    @property
    def has_side(self) -> bool:
        return True

    def show(self, name: str) -> None:
        """Turn to a page by its name."""
        self._turn(next(page for page in self.pages if page.name == name))

    def keys(self) -> list[Control]:
        return list(self.actions())

    def actions(self) -> Actions:
        own = {} if self._hindrance() else self.page.actions()
        return {NEXT_PAGE: self._next_page} | own

    def handle(self, event: pygame.event.Event) -> bool:
        return not self._hindrance() and self.page.handle(event)

    def sentence(self) -> str:
        return self._hindrance() or self.page.sentence()

    @property
    def error(self) -> Exception | None:
        """Only of what this page asks for."""
        return self._examiner.waiting_on.error or self._examiner.picture.error

    def update(self, dt: float) -> bool:
        fit, turned, self._turned = self.bench.stage.shown, self._turned, False
        if self.bench.stage.old or self._hindrance() or (fit and self.page.objection(fit.problem)):
            fit = None
        return self._examiner.attend(partial(self.page.update, fit) if fit else None) or turned

    def leave(self) -> None:
        self._examiner.attend(None)

    def draw_on_field(self, canvas: Canvas) -> None:
        self._examiner.draw_picture(canvas)

    def draw(self, canvas: Canvas, side: Rect) -> None:
        strip = Rect(side.topleft, (side.w, font.LINE + 2))
        self._draw_tabs(canvas, strip)
        box = below(side, strip.h)
        inside, slot = canvas.box(box).inflate(2, 2), self._examiner.waiting_on
        if hindrance := self._hindrance():
            canvas.paragraph(hindrance, inside)
            return
        self.page.draw(canvas, inside)
        if slot.stale or self.bench.stage.old:
            veil(canvas, box.inflate(-2, -2), slot.progress if slot.busy else None)

    def _hindrance(self) -> str:
        """Why the page has nothing to show."""
        problem = self.bench.problem
        if not problem.learnable:
            return _(problem.task.need)
        waiting = not self.bench.stage.shown and not self.bench.stage.busy
        return self.page.objection(problem) or (_("L learns these points.") if waiting else "")

    def _draw_tabs(self, canvas: Canvas, strip: Rect) -> None:
        look, problem, x = theme.now, self.bench.problem, strip.x
        widths = [canvas.measure(_(page.title)) for page in self.pages]
        padding = (strip.w - sum(widths)) // len(widths)
        for page, width in zip(self.pages, widths, strict=True):
            tab = Rect(x, strip.y, width + padding - 1, strip.h)
            if page is self.pages[-1]:
                tab.w = strip.right - x
            hovered, lit = canvas.button(tab, partial(self._turn, page)), page is self.page
            canvas.fill(tab, look.chosen if lit else look.edge if hovered else look.panel)
            usable = problem.learnable and not page.objection(problem)
            ink = look.background if lit else look.quiet if usable else look.faint
            canvas.text(_(page.title), (tab.centerx, tab.y + 3), ink, align="centre")
            x = tab.right + 1

    def _next_page(self) -> None:
        self._turn(self.pages[(self.pages.index(self.page) + 1) % len(self.pages)])

    def _turn(self, page: Page) -> None:
        self.page, self._turned = page, True
        self.shell.speaker.play(sound.TICK)
