"""The true boundary over the learned one, with the mistakes shaded."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pygame

from game.jobs.work import Work
from game.sandbox.board import grid_points
from game.sandbox.learner import Fit
from game.sandbox.presets import PRESETS
from game.svm.types import Mask
from game.ui.field import markers
from game.ui.field.contours import outline, tinted
from game.ui.field.region_map import decision_field, line_width, pixel_axes
from game.ui.kit import controls, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Field, Size
from game.ui.sandbox.views.base import Study

SHADE = 130


@dataclass(frozen=True)
class Mistakes:
    sheet: pygame.Surface
    share: float | None  # of the field; None where no truth is known
    wrong_points: int


class TruthView(Study[Mistakes]):
    control = controls.TRUTH
    title = "TRUTH"
    _kept: tuple[str, Size, Mask] | None = None

    def sentence(self) -> str:
        found = self.answer
        if self.bench.problem.board.sample:
            share = f": {found.share:.1%} of the field" if found else ""
            return (
                f"The green line is the true boundary, and gold is where the SVM is wrong{share}."
            )
        count = f" {found.wrong_points:,}" if found else ""
        return f"Your own points have no known truth, so rings mark the{count} it gets wrong."

    def inquiry(self, fit: Fit) -> tuple[object, Callable[[], Work[Mistakes]]]:
        size = self.shell.layout.field.rect.size
        return (fit, size), lambda: self._mistakes(fit, size)

    def draw_on_field(self, canvas: Canvas) -> None:
        if self.answer:
            canvas.surface.blit(self.answer.sheet, canvas.layout.field.rect)

    def _mistakes(self, fit: Fit, size: Size) -> Work[Mistakes]:
        board = fit.problem.board
        wrong_points = board.points[(fit.model.fitted > 0) != (board.labels > 0)]
        if board.sample is None:
            sheet = pygame.Surface(size, pygame.SRCALPHA)
            field = Field(sheet.get_rect())
            radius = 3.4 * markers.point_radius(field, len(board))
            for centre in field.pixels(wrong_points).tolist():
                pygame.draw.circle(sheet, theme.GREEN, centre, radius, max(1, round(radius / 6)))
            return Mistakes(sheet, None, len(wrong_points))

        if self._kept is None or self._kept[:2] != (board.sample.preset, size):
            self._kept = (board.sample.preset, size, (yield from _truth(board.sample.preset, size)))
        truth = self._kept[2]
        wrong = (decision_field(fit.model, size) > 0) != truth
        yield 1.0
        sheet = tinted(wrong * np.uint8(SHADE), theme.GOLD)
        sheet.blit(outline(truth - np.float32(0.5), theme.GREEN, 1.4 * line_width(size)), (0, 0))
        return Mistakes(sheet, float(wrong.mean()), len(wrong_points))


def _truth(preset: str, size: Size) -> Work[Mask]:
    """Which pixels are truly blue, indexed [y, x]."""
    xs, ys = pixel_axes(size)
    strips = []
    for top in range(0, len(ys), 32):
        blue = PRESETS[preset].truth(grid_points(xs, ys[top : top + 32]))
        strips.append(blue.reshape(len(xs), -1).T)
        yield top / len(ys)
    return np.ascontiguousarray(np.concatenate(strips))
