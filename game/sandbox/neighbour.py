"""The nearest-neighbour rule, to set beside the SVM."""

import numpy as np

from game.jobs.work import Work
from game.sandbox.board import Board
from game.sandbox.presets import unseen_points
from game.sandbox.problem import Problem
from game.sandbox.scoring import folds_of
from game.sandbox.settings import Settings
from game.svm.gaussian_sums import squared_distances
from game.svm.types import Floats, Ints

BRUTE_FORCE = 60_000  # this many distances are quicker to measure than to avoid


def nearest_labels(queries: Floats, points: Floats, labels: Ints) -> Work[Floats]:
    """The label of the point nearest each query. Halves the queries until few points matter."""
    answers, answered = np.empty(len(queries)), 0
    columns = [queries[:, 0].copy(), queries[:, 1].copy()]
    boxes = [(np.arange(len(queries)), np.arange(len(points)))]
    while boxes:
        asked, candidates = boxes.pop()
        xs, ys = columns[0][asked], columns[1][asked]
        low, high = np.array([xs.min(), ys.min()]), np.array([xs.max(), ys.max()])
        middle, diagonal = (low + high) / 2, np.hypot(*(high - low))
        distances = np.hypot(*(points[candidates] - middle).T)
        candidates = candidates[distances <= distances.min() + diagonal]
        if np.ptp(labels[candidates]) == 0:
            answers[asked] = labels[candidates[0]]
        elif len(asked) * len(candidates) <= BRUTE_FORCE or diagonal < 1e-9:
            nearest = squared_distances(queries[asked], points[candidates]).argmin(axis=1)
            answers[asked] = labels[candidates[nearest]]
        else:
            axis = int(np.argmax(high - low))
            first = (xs, ys)[axis] <= middle[axis]
            boxes += [(asked[first], candidates), (asked[~first], candidates)]
            answered -= len(asked)
        answered += len(asked)
        yield answered / len(queries)
    return answers


def neighbour_accuracy(board: Board) -> Work[float]:
    """On the same unseen points, or the same folds, as the SVM; NaN if there are neither."""
    if board.sample:
        points, labels = unseen_points(board.sample.preset)
        guesses = yield from nearest_labels(points, board.points, board.labels)
        return float(np.mean(guesses == labels))
    folds = folds_of(Problem(board, Settings()))
    if folds is None:
        return float("nan")
    scores = []
    for fold in np.unique(folds):
        held, points = folds == fold, board.points
        guesses = yield from nearest_labels(points[held], points[~held], board.labels[~held])
        scores.append(np.mean(guesses == board.labels[held]))
    return float(np.mean(scores))
