"""How well a learner does on points it has not seen, and how far two fits differ."""

import operator
from collections.abc import Sequence
from functools import reduce

import numpy as np

from game.jobs.cores import spread
from game.jobs.work import Work, finish
from game.language import _
from game.sandbox.board import HEIGHT, WIDTH, field_axes, grid_points
from game.sandbox.grids import winners_of
from game.sandbox.learner import Learner, Predictor
from game.sandbox.presets import unseen_points
from game.sandbox.problem import Fit, Problem
from game.sandbox.scores import Score
from game.sandbox.tasks import Answers
from game.svm.types import Floats, Ints, Mask
from game.svm.validation import stratified_folds

FOLDS = 5


def can_fold(problem: Problem) -> bool:
    """Whether every fold can have a point of each class; quick enough to ask every frame."""
    counts = np.bincount(problem.task.strata(problem.board))
    return bool(counts[counts > 0].min(initial=len(problem.board)) >= FOLDS)


def folds_of(problem: Problem, seed: int = 0) -> Ints | None:
    """A fold number for each point, if they can be folded."""
    strata = problem.task.strata(problem.board)
    return stratified_folds(strata, FOLDS, seed) if can_fold(problem) else None


def seen_name(problem: Problem) -> str:
    return _(problem.task.score_names(problem.board).seen)


def unseen_name(problem: Problem) -> str:
    names = problem.task.score_names(problem.board)
    return _(names.unseen if problem.board.sample else names.cross_validated)


def score_on(problem: Problem, predictor: Predictor, points: Floats, labels: Ints) -> Score:
    return finish(marking(problem, predictor, points, labels))


def marking(problem: Problem, predictor: Predictor, points: Floats, labels: Ints) -> Work[Score]:
    """As `score_on`, but it can be paused."""
    answers = yield from predictor.answering(points)
    return problem.task.score(problem.board, points, labels, answers, predictor.predict)


def fold_scores(problem: Problem, learner: Learner, folds: Ints) -> Work[list[Score]]:
    """Each fold's score, by a model of the other folds."""
    board = problem.board

    def score(held: Mask) -> Work[Score]:
        predictor = yield from learner(board.keeping(~held))
        return (yield from marking(problem, predictor, board.points[held], board.labels[held]))

    return spread(score(folds == fold) for fold in range(FOLDS))


def unseen_score(problem: Problem, predictor: Predictor, learner: Learner) -> Work[Score | None]:
    """On fresh points while the preset's truth holds, else cross-validated; None if neither."""
    if sample := problem.board.sample:
        return (yield from marking(problem, predictor, *unseen_points(sample.preset)))
    if (folds := folds_of(problem)) is None:
        return None
    scores = yield from fold_scores(problem, learner, folds)
    return reduce(operator.add, scores)


def unseen_score_of(fit: Fit) -> Work[Score | None]:
    return unseen_score(fit.problem, fit, fit.refit)


def disputed_share(fits: Sequence[Fit]) -> Work[float]:
    """The share of the field's dots on whose colour, or side of the curve, they disagree."""
    xs, ys = field_axes(int(WIDTH), int(HEIGHT))
    first, disputed = None, np.zeros((len(ys), len(xs)), bool)
    for done, fit in enumerate(fits, 1):
        colours = _sides(fit, xs, ys)
        first = colours if first is None else first
        disputed |= colours != first
        yield done / len(fits)
    return float(disputed.mean())


def _sides(fit: Fit, xs: Floats, ys: Floats) -> Answers:
    if not fit.machines:
        return np.greater.outer(ys, fit.predict(grid_points(xs, np.zeros(1))))
    return winners_of(fit.field(xs, ys))
