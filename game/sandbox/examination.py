"""An SVM's marks in full: on its own points, on fresh ones, and fold by fold."""

import operator
from dataclasses import dataclass
from functools import reduce
from typing import Literal

import numpy as np

from game.jobs import cores
from game.jobs.work import Work
from game.sandbox.odds import Roc, Sigmoid, fit_sigmoid, shares_by_value
from game.sandbox.presets import unseen_points
from game.sandbox.problem import Fit
from game.sandbox.scores import Score, Tally
from game.sandbox.scoring import FOLDS, folds_of, score_on
from game.sandbox.tasks import Answers
from game.svm.types import Floats, Ints

Source = Literal["own", "unseen", "folds"]
GROUPS = 12  # of points, to set against the sigmoid


@dataclass(frozen=True, eq=False)
class Marks:
    source: Source
    count: int
    score: Score
    roc: Roc | None  # for two classes; the second is the positive one


@dataclass(frozen=True, eq=False)
class Fold:
    held: Ints  # which of the board's points were hidden
    fit: Fit  # of the others
    answers: Answers  # for the hidden ones
    score: Score
    values: Floats | None  # their f, for two classes


@dataclass(frozen=True, eq=False)
class CrossValidation:
    fit: Fit
    folds: list[Fold]
    marks: Marks
    sigmoid: Sigmoid | None
    shares: list[tuple[float, float]]  # what the sigmoid should pass through


def own_marks(fit: Fit) -> Work[Marks]:
    yield 0.0
    values = next(iter(fit.machines.values())).fitted if _two_classes(fit) else None
    return _marks("own", fit.score, values, fit.problem.board.labels)


def unseen_marks(fit: Fit, preset: str) -> Work[Marks]:
    points, labels = unseen_points(preset)
    score = score_on(fit.problem, fit, points, labels)
    yield 0.5
    # A small sample of many classes may hold only two, and the rest belong to neither side.
    paired = np.isin(labels, fit.problem.board.present)
    roc = _marks("unseen", score, _values(fit, points[paired]), labels[paired]).roc
    return Marks("unseen", len(labels), score, roc)


def cross_validation(fit: Fit) -> Work[CrossValidation]:
    """Only for a problem that can be folded."""
    numbers = folds_of(fit.problem)
    folds = yield from cores.spread(
        _fold(fit, np.flatnonzero(numbers == number)) for number in range(FOLDS)
    )
    labels = fit.problem.board.labels[np.concatenate([fold.held for fold in folds])]
    score = reduce(operator.add, (fold.score for fold in folds))
    if not _two_classes(fit):
        return CrossValidation(fit, folds, _marks("folds", score, None, labels), None, [])
    values = np.concatenate([fold.values for fold in folds if fold.values is not None])
    positive = labels == labels.max()
    sigmoid = yield from fit_sigmoid(values, positive)
    shares = shares_by_value(values, positive, min(GROUPS, len(values) // 5))
    return CrossValidation(fit, folds, _marks("folds", score, values, labels), sigmoid, shares)


def guessing(tally: Tally) -> tuple[int, Tally]:
    """The board's commonest class, and the tally of always answering it on the same points."""
    commonest, sums = int(tally.board.counts.argmax()), np.zeros_like(tally.sums)
    sums[:, commonest] = tally.sums.sum(axis=1)
    return commonest, Tally(sums, tally.board)


def _fold(whole: Fit, held: Ints) -> Work[Fold]:
    problem, board = whole.problem, whole.problem.board
    fit = yield from whole.refit(board.keeping(np.delete(np.arange(len(board)), held)))
    points = board.points[held]
    answers = fit.predict(points)
    yield 1.0
    score = problem.task.score(board, points, board.labels[held], answers, fit.predict)
    return Fold(held, fit, answers, score, _values(fit, points))


def _two_classes(fit: Fit) -> bool:
    return fit.problem.task.has_classes and len(fit.machines) == 1


def _values(fit: Fit, points: Floats) -> Floats | None:
    return next(iter(fit.machines.values())).decision(points) if _two_classes(fit) else None


def _marks(source: Source, score: Score, values: Floats | None, labels: Ints) -> Marks:
    roc = None if values is None else Roc.of(values, labels == labels.max())
    return Marks(source, len(labels), score, roc)
