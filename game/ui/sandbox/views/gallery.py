"""Views that set several finished maps side by side."""

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.jobs.work import Work
from game.numerals import percent
from game.sandbox.board import Board
from game.sandbox.learner import Problem
from game.sandbox.scoring import unseen_accuracy, unseen_name
from game.svm import Model
from game.ui.field.markers import marks_of
from game.ui.field.region_map import map_with_points, paint_model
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


def svm_pane(title: str, problem: Problem, model: Model, size: Size) -> Work[Pane]:
    image = map_with_points(paint_model(model, size), problem.board, marks_of(model))
    unseen = yield from unseen_accuracy(problem, model)
    title = title if model.converged else "NOT CONVERGED"
    return Pane(title, image, len(model.support), model.train_accuracy, unseen)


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
                canvas.text("learning", frame.center, theme.FAINT, align="centre")
                continue
            pane = panes[index]
            canvas.text(
                pane.title, (frame.centerx, frame.y - TITLE_HEIGHT), theme.GOLD, 2, "centre"
            )
            canvas.surface.blit(pane.image, canvas.layout.pixels(frame))
            below = Rect(frame.x, frame.bottom + panel.GAP, frame.w, panel.rows_height(FIGURES))
            panel.draw_rows(canvas, below, self._rows(pane, board))

    def _rows(self, pane: Pane, board: Board) -> list[panel.Row]:
        return [
            (self.stored_name, f"{pane.stored:,}", theme.VIOLET),
            ("Right on these points", percent(pane.seen), theme.WHITE),
            (unseen_name(board), percent(pane.unseen), theme.GREEN),
        ]

    def _frames(self, layout: Layout) -> list[Rect]:
        body, count = layout.body, self.pane_count
        trim = TITLE_HEIGHT + panel.GAP + panel.rows_height(FIGURES)
        quarter = min((body.width - MARGIN * (count - 1)) // count // 4, (body.height - trim) // 3)
        pitch = 4 * quarter + MARGIN
        left = body.centerx - (count * pitch - MARGIN) // 2
        top = body.centery - (3 * quarter + trim) // 2 + TITLE_HEIGHT
        return [Rect(left + index * pitch, top, 4 * quarter, 3 * quarter) for index in range(count)]
