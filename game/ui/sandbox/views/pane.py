"""Finished maps with their figures, for the views that set several side by side."""

from dataclasses import dataclass, replace

import numpy as np
import pygame
from pygame import Rect

from game.jobs.work import Job, Partial, Work, part
from game.language import _
from game.sandbox.learner import Learner, Pair, Predictor
from game.sandbox.problem import Fit, Problem
from game.sandbox.rivals import RivalFit, RivalLearner, numbers_stored
from game.sandbox.scores import Score
from game.sandbox.scoring import marking, unseen_score
from game.svm.types import Floats
from game.ui.field.painter import picture, with_points
from game.ui.field.region_map import Ballot, paint_votes, pixel_axes
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Size
from game.ui.sandbox.views.slot import draw_answer

STRIP_PIXELS = 6_000  # of a rival's map, between pauses


@dataclass(frozen=True, eq=False)
class Pane:
    predictor: Predictor
    image: pygame.Surface
    stored: int  # how many numbers the learner needs in order to predict
    seen: Score
    unseen: Score | None = None
    judged: bool = False  # if so and `unseen` is None, there are too few points to fold

    @property
    def unseen_text(self) -> str:
        return self.unseen.text if self.unseen else _("too few") if self.judged else "…"


def svm_pane(fit: Fit, size: Size) -> Pane:
    return Pane(fit, picture(fit, size), numbers_stored(fit), fit.score)


def rival_pane(problem: Problem, fit: RivalFit, size: Size) -> Work[Pane]:
    board, (xs, ys) = problem.board, pixel_axes(size)
    rows = max(1, STRIP_PIXELS // len(xs))
    fields: dict[Pair, list[Floats]] = {}
    for top in range(0, len(ys), rows):
        for pair, strip in fit.field(xs, ys[top : top + rows]):
            fields.setdefault(pair, []).append(strip)
        yield top / len(ys)
    ballots = {}
    for pair in list(fields):
        ballots[pair] = Ballot.of(np.concatenate(fields.pop(pair)))
        yield 1.0
    image = with_points(paint_votes(ballots), board)
    seen = yield from marking(problem, fit, board.points, board.labels)
    return Pane(fit, image, fit.rival.stored, seen)


def judged(pane: Pane, problem: Problem, learner: Learner) -> Work[Pane]:
    """With its score on unseen points, or cross-validated."""
    unseen = yield from unseen_score(problem, pane.predictor, learner)
    return replace(pane, unseen=unseen, judged=True)


def svm_job(fit: Fit, size: Size) -> Job[Pane]:
    yield 0.0
    yield Partial(pane := svm_pane(fit, size))
    return (yield from judged(pane, fit.problem, fit.refit))


def rival_job(problem: Problem, learner: RivalLearner, size: Size) -> Job[Pane]:
    fit = yield from part(learner(problem.board), 0, 2)
    pane = yield from part(rival_pane(problem, fit, size), 2, 4)
    yield Partial(pane)
    return (yield from part(judged(pane, problem, learner), 3, 4))


def draw_pane(canvas: Canvas, frame: Rect, pane: Pane | None) -> None:
    if pane is None:
        canvas.box(frame)
        canvas.text(_("learning"), frame.center, theme.now.faint, align="centre")
    else:
        draw_answer(canvas, pane.image, frame)
