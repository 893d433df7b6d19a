"""Views that set several finished maps side by side."""

import math
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.jobs.work import Work
from game.numerals import percent
from game.sandbox.board import Board
from game.sandbox.problem import Fit
from game.sandbox.scoring import unseen_name, unseen_score_of
from game.ui.field.painter import picture
from game.ui.kit import panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import MARGIN, Layout, Size
from game.ui.sandbox.views.base import Covers, Study

TITLE_HEIGHT = 19
FIGURES = 3


@dataclass(frozen=True)
class Pane:
    title: str
    image: pygame.Surface
    stored: int
    seen: float
    unseen: float


def svm_pane(title: str, fit: Fit, size: Size) -> Work[Pane]:
    image = picture(fit, size)
    unseen = yield from unseen_score_of(fit)
    title = title if fit.model.converged else "NOT CONVERGED"
    return Pane(
        title, image, len(fit.model.support), fit.score.merit, unseen.merit if unseen else math.nan
    )


class Gallery(Study[list[Pane]]):
    covers = Covers.EVERYTHING
    pane_count = 0
    stored_name = ""

    def pane_size(self) -> Size:
        layout = self.shell.layout
        return layout.pixels(self._frames(layout)[0]).size

    def draw(self, canvas: Canvas, side: Rect) -> None:
        panes, board = self.answer or [], self.bench.problem.board
        for index, frame in enumerate(self._frames(canvas.layout)):
            canvas.box(frame)
            if index >= len(panes):
                canvas.text("learning", frame.center, theme.now.faint, align="centre")
                continue
            pane = panes[index]
            canvas.text(
                pane.title, (frame.centerx, frame.y - TITLE_HEIGHT), theme.now.chosen, 2, "centre"
            )
            canvas.surface.blit(pane.image, canvas.layout.pixels(frame))
            below = Rect(frame.x, frame.bottom + panel.GAP, frame.w, panel.rows_height(FIGURES))
            panel.draw_rows(canvas, below, self._rows(pane, board))

    def _rows(self, pane: Pane, board: Board) -> list[panel.Row]:
        return [
            (self.stored_name, f"{pane.stored:,}", theme.now.support),
            ("Right on these points", percent(pane.seen), theme.now.text),
            (unseen_name(self.bench.problem), percent(pane.unseen), theme.now.truth),
        ]

    def _frames(self, layout: Layout) -> list[Rect]:
        body, count = layout.body, self.pane_count
        trim = TITLE_HEIGHT + panel.GAP + panel.rows_height(FIGURES)
        quarter = min((body.width - MARGIN * (count - 1)) // count // 4, (body.height - trim) // 3)
        pitch = 4 * quarter + MARGIN
        left = body.centerx - (count * pitch - MARGIN) // 2
        top = body.centery - (3 * quarter + trim) // 2 + TITLE_HEIGHT
        return [Rect(left + index * pitch, top, 4 * quarter, 3 * quarter) for index in range(count)]
