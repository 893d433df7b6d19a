"""The boundaries that a dozen other samples would have given."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import pygame

from game.jobs import cores
from game.jobs.work import Partial, Work
from game.jobs.worker import Job
from game.language import N_, _
from game.sandbox.problem import Fit, Problem
from game.sandbox.resampling import resamples
from game.sandbox.scoring import disputed_share
from game.ui.field.contours import Ink, sheet
from game.ui.field.painter import boundary
from game.ui.kit import controls, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Size
from game.ui.sandbox.views.base import Study
from game.ui.sandbox.views.slot import draw_answer

OPACITY = 170


@dataclass(frozen=True)
class Scatter:
    sheet: pygame.Surface
    disputed: float | None = None


class WobbleView(Study[Scatter]):
    control = controls.WOBBLE
    name, title = "wobble", N_("Wobble")

    def sentence(self) -> str:
        board = self.bench.problem.board
        if board.whole:
            lines = _("Each thin line comes from another sample of {count:,}, as before O.")
        elif board.sample:
            lines = _(
                "Each thin line comes from a fresh sample: the more they scatter, the more is luck."
            )
        else:
            lines = _(
                "Each thin line comes from a bootstrap sample: the more they scatter, "
                "the more is luck."
            )
        lines = lines.format(count=len(board.whole or board))
        if not self.answer or self.answer.disputed is None:
            return lines
        dispute = _("They dispute {share:.1%} of the field.").format(share=self.answer.disputed)
        return f"{lines} {dispute}"

    def inquiry(self, fit: Fit) -> tuple[object, Callable[[], Job[Scatter]]]:
        size = self.shell.layout.field.rect.size
        return (fit, size), lambda: _scatter(fit.problem.unthinned, size)

    def draw_on_field(self, canvas: Canvas) -> None:
        if self.answer:
            draw_answer(canvas, self.answer.sheet)
        self.draw_progress(canvas)


@dataclass(frozen=True)
class Trial:
    fit: Fit
    line: list[Ink]


def _trial(problem: Problem, size: Size) -> Work[Trial]:
    fit = yield from problem.fit()
    return Trial(fit, boundary(fit, size, weight=0.5))


def _scatter(problem: Problem, size: Size) -> Job[Scatter]:
    def lines(trials: Iterable[Trial]) -> pygame.Surface:
        inks = (ink for trial in trials for ink in trial.line)
        return sheet(size, inks, theme.now.text, OPACITY)

    jobs = [_trial(Problem(board, problem.settings), size) for board in resamples(problem)]
    trials = yield from cores.spread(jobs)
    yield Partial(Scatter(whole := lines(trials)))
    return Scatter(whole, (yield from disputed_share([trial.fit for trial in trials])))
