"""The truth over the learned map, with the mistakes shaded."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pygame

from game.jobs.work import Work
from game.language import N_, _
from game.sandbox.board import grid_points
from game.sandbox.grids import winners_of
from game.sandbox.presets import PRESETS
from game.sandbox.problem import Fit, Problem
from game.ui.field import markers
from game.ui.field.contours import Bytes, contour, outline, sheet, tinted
from game.ui.field.region_map import line_width, pixel_axes
from game.ui.kit import controls, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Field, Size
from game.ui.sandbox.views.base import Study
from game.ui.sandbox.views.slot import draw_answer

SHADE = 150
STRIP_ROWS = 32


@dataclass(frozen=True)
class Mistakes:
    sheet: pygame.Surface
    sentence: Callable[[], str]


@dataclass(frozen=True, eq=False)
class TrueMap:
    drawn_for: object
    labels: Bytes  # [y, x]
    borders: pygame.Surface


class TruthView(Study[Mistakes]):
    control = controls.TRUTH
    name, title = "truth", N_("Truth")
    _true_map: TrueMap | None = None

    @classmethod
    def objection(cls, problem: Problem) -> str:
        sample, task = problem.board.sample, problem.settings.task
        if task == "novelty":
            return _("No point is labelled normal or novel, so there is no truth to show.")
        if task == "regress" and not (sample and PRESETS[sample.preset].curve):
            return _("These points have no known true curve. D has some that do.")
        return ""

    def sentence(self) -> str:
        return self.answer.sentence() if self.answer else _("Finding the mistakes.")

    def inquiry(self, fit: Fit) -> tuple[object, Callable[[], Work[Mistakes]]]:
        size = self.shell.layout.field.rect.size
        return (fit, size), lambda: self._mistakes(fit, size)

    def draw_on_field(self, canvas: Canvas) -> None:
        if self.answer:
            draw_answer(canvas, self.answer.sheet)

    def _mistakes(self, fit: Fit, size: Size) -> Work[Mistakes]:
        sample, (xs, ys) = fit.problem.board.sample, pixel_axes(size)
        if sample is None:
            return _ringed(fit, size)
        if curve := PRESETS[sample.preset].curve:
            line = outline(np.subtract.outer(ys, curve(xs)), theme.now.truth, line_width(size))
            text = N_("The green line is the true curve, about which the points were scattered.")
            return Mistakes(line, lambda: _(text))
        wanted = (sample.preset, size, theme.now)
        if self._true_map is None or self._true_map.drawn_for != wanted:
            labels = yield from _true_labels(sample.preset, size)
            self._true_map = TrueMap(wanted, labels, _borders(labels, size))
        learned = winners_of(fit.field(xs, ys))
        wrong = learned != self._true_map.labels
        yield 1.0
        shaded, share = tinted(wrong * np.uint8(SHADE), theme.now.wrong), float(wrong.mean())
        shaded.blit(self._true_map.borders, (0, 0))
        text = N_(
            "The green line is the true boundary, and orange is where the SVM is wrong: "
            "{share:.1%} of the field."
        )
        return Mistakes(shaded, lambda: _(text).format(share=share))


def _ringed(fit: Fit, size: Size) -> Mistakes:
    board, rings = fit.problem.board, pygame.Surface(size, pygame.SRCALPHA, depth=32)
    wrong, field = board.points[fit.answers != board.labels], Field(rings.get_rect())
    radius = 3.4 * markers.point_radius(field, len(board))
    for centre in field.pixels(wrong).tolist():
        pygame.draw.circle(rings, theme.now.wrong, centre, radius, max(1, round(radius / 6)))
    text = N_("Your own points have no known truth, so rings mark the {count:,} it gets wrong.")
    return Mistakes(rings, lambda: _(text).format(count=len(wrong)))


def _true_labels(preset: str, size: Size) -> Work[Bytes]:
    xs, ys = pixel_axes(size)
    strips = []
    for top in range(0, len(ys), STRIP_ROWS):
        labels = PRESETS[preset].truth(grid_points(xs, ys[top : top + STRIP_ROWS]))
        strips.append(labels.reshape(len(xs), -1).T)
        yield top / len(ys)
    return np.ascontiguousarray(np.concatenate(strips), np.uint8)


def _borders(labels: Bytes, size: Size) -> pygame.Surface:
    fields = ((labels == label) - np.float32(0.5) for label in range(1, labels.max() + 1))
    line = (ink for field in fields for ink in contour(field, 0.0, 1.4 * line_width(size)))
    return sheet(size, line, theme.now.truth)
