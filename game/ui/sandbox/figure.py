"""A view as a picture for a slide or a report, with its axes, legend and caption outside it."""

import io
from collections.abc import Sequence

import pygame
from pygame import Rect

from game.language import _
from game.sandbox.problem import Problem
from game.sandbox.scoring import seen_name, unseen_name
from game.ui.field import legend
from game.ui.field.axes import draw_axes_outside
from game.ui.field.markers import Mark
from game.ui.field.subtitle import subtitle
from game.ui.kit import font, panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Field, Layout
from game.ui.sandbox import readout
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Feature
from game.ui.sandbox.views.base import Covers, View

SIZE = (1920, 1200)


class FigureLayout(Layout):
    def __init__(self) -> None:
        super().__init__(SIZE)
        self.arena = Rect(44, 20, 408, 306)
        self.panel = Rect(self.arena.right + 8, self.arena.y - 1, 172, self.arena.h + 2)
        self.body = Rect(8, 8, self.panel.right - 8, 338)
        self.caption = Rect(8, self.body.bottom + 14, self.body.w, 3 * font.LINE)
        self.field = Field(self.pixels(self.arena))


LAYOUT = FigureLayout()


def blank() -> Canvas:
    canvas = Canvas(pygame.Surface(SIZE, depth=32), LAYOUT)
    canvas.surface.fill(theme.now.background)
    return canvas


def draw_figure(bench: Bench, view: View, overlays: Sequence[Feature] = ()) -> Canvas:
    """The bench and the view must have come to rest at LAYOUT."""
    canvas, side, problem = blank(), LAYOUT.panel, bench.problem
    if view.covers == Covers.NOTHING:
        bench.stage.draw(canvas)
        draw_axes_outside(canvas, LAYOUT.arena, problem.board.axes)
        for overlay in (view, *overlays):
            overlay.draw_on_field(canvas)
    if view.covers != Covers.EVERYTHING:
        side = _draw_legend(canvas, bench, side, with_marks=view.covers == Covers.NOTHING)
    if not view.has_side:
        rows = readout.figures(bench, timed=False)
        figures, rest = panel.stack(side, panel.rows_height(len(rows)), None)
        panel.draw_rows(canvas, figures, rows)
        canvas.paragraph(view.sentence(), rest.inflate(-12, -10))
    view.draw(canvas, side)
    score = ""
    if result := bench.result:
        score = f"{unseen_name(problem)}: {result.unseen.text}" if result.unseen else ""
        score = score or f"{seen_name(problem)}: {result.fit.score.text}"
    draw_caption(canvas, problem, score)
    return canvas


def draw_caption(canvas: Canvas, problem: Problem, score: str) -> None:
    rect, settings = LAYOUT.caption, problem.settings
    kernel = _("{name} kernel").format(name=_(settings.kernel_entry.title))
    parts = [kernel, *settings.readings(problem.board.axes)]
    if settings.balanced:
        parts.append(_("balanced weights"))
    canvas.text(" · ".join(filter(None, [*parts, score])), rect.topleft, theme.now.text)
    canvas.text(subtitle(problem.board), (rect.x, rect.y + font.LINE + 3), width=rect.w)


def png(image: pygame.Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(image, file, "figure.png")
    return file.getvalue()


def _draw_legend(canvas: Canvas, bench: Bench, side: Rect, with_marks: bool) -> Rect:
    """At the top of the panel. Returns the space under it."""
    board, task = bench.problem.board, bench.problem.task
    labels = board.present if task.has_classes else []
    rows = len(labels) + legend.KEY_ROWS * with_marks
    if not rows:
        return side
    box, rest = panel.stack(side, panel.rows_height(rows), None)
    inside = canvas.box(box)
    for label in labels:
        name, room = board.class_name(label), inside.w - legend.MARK_WIDTH
        legend.draw_entry(canvas, inside.topleft, label, Mark.PLAIN, name, room)
        inside.top += font.LINE
    if with_marks:
        legend.draw_marks(canvas, inside, task, band=len(labels) <= 2 or bench.palette.duel)
    return rest
