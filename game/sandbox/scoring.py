"""How well a model does on points it has not seen, and how far two models differ."""

from collections.abc import Sequence

import numpy as np

from game.jobs.work import Work
from game.sandbox.board import Board, field_axes
from game.sandbox.learner import Problem
from game.sandbox.presets import unseen_points
from game.svm import Model
from game.svm.types import Ints
from game.svm.validation import cross_validate, stratified_folds


def folds_of(board: Board) -> Ints | None:
    """None if a class is too small to fold."""
    try:
        return stratified_folds(board.labels)
    except ValueError:
        return None


def unseen_name(board: Board) -> str:
    return "Right on unseen points" if board.sample else "Right, cross-validated"


def unseen_accuracy(problem: Problem, model: Model) -> Work[float]:
    """Against the preset's truth while it holds, else cross-validated; NaN if neither can be."""
    board = problem.board
    if board.sample:
        points, labels = unseen_points(board.sample.preset)
        return model.accuracy(points, labels)
    folds = folds_of(board)
    if folds is None:
        return float("nan")
    starts = [model] * (int(folds.max()) + 1)
    accuracy, _ = yield from cross_validate(
        board.points, board.labels, model.kernel, model.c, folds, starts
    )
    return accuracy


def disputed_share(models: Sequence[Model]) -> Work[float]:
    """The share of the field's dots on whose colour the models do not all agree."""
    votes = np.zeros((400, 300), int)
    for done, model in enumerate(models):
        votes += model.decision_grid(*field_axes(*votes.shape)) > 0
        yield (done + 1) / len(models)
    return float(np.mean((votes > 0) & (votes < len(models))))
