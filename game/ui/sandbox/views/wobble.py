"""The boundaries that a dozen other samples would have given."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pygame

from game.jobs.work import part
from game.jobs.worker import Job
from game.sandbox.learner import Fit, Problem
from game.sandbox.resampling import SAMPLES, resamples
from game.sandbox.scoring import disputed_share
from game.svm import Model
from game.ui.field.contours import tinted, trace
from game.ui.field.region_map import decision_field, line_width
from game.ui.kit import controls, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Size
from game.ui.sandbox.views.base import Study


@dataclass(frozen=True)
class Scatter:
    sheet: pygame.Surface
    disputed: float | None = None


class WobbleView(Study[Scatter]):
    control = controls.WOBBLE
    title = "WOBBLE"

    def sentence(self) -> str:
        source = "fresh sample" if self.bench.problem.board.sample else "bootstrap sample"
        text = f"Each green line is the boundary from another {source}; the more they scatter, "
        text += "the more the map owes to luck"
        if self.answer and self.answer.disputed is not None:
            return f"{text}: they dispute {self.answer.disputed:.1%} of the field."
        return f"{text}."

    def inquiry(self, fit: Fit) -> tuple[object, Callable[[], Job[Scatter]]]:
        size = self.shell.layout.field.rect.size
        return (fit, size), lambda: _scatter(fit.problem, size)

    def draw_on_field(self, canvas: Canvas) -> None:
        if self.answer:
            canvas.surface.blit(self.answer.sheet, canvas.layout.field.rect)
        self.draw_progress(canvas)


def _scatter(problem: Problem, size: Size) -> Job[Scatter]:
    alpha = np.zeros(size[::-1], np.uint8)
    models: list[Model] = []
    for index, board in enumerate(resamples(problem.board)):
        model = yield from part(Problem(board, problem.settings).solver().run(), index, SAMPLES)
        models.append(model)
        trace(alpha, decision_field(model, size), line_width(size) / 2, opacity=170)
        yield Scatter(tinted(alpha, theme.GREEN))
    disputed = yield from part(disputed_share(models), SAMPLES - 1, SAMPLES)
    return Scatter(tinted(alpha, theme.GREEN), disputed)
