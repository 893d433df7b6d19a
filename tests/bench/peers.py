"""The solvers that we are timed against, at our tolerance."""

import importlib
import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn import exceptions, model_selection, svm  # type: ignore[import-untyped]

from game.sandbox.board import Board
from game.sandbox.tuning import CS, SIGMA2S
from game.svm import TOLERANCE
from game.svm.types import Floats, Ints

MOST_STEPS = 10_000_000


@dataclass(frozen=True)
class Peer:
    name: str
    estimator: Any
    dtype: type

    def fit(self, board: Board, sigma2: float, c: float) -> Any:
        svc = self.estimator(C=c, gamma=1 / sigma2, tol=TOLERANCE, max_iter=MOST_STEPS)
        with warnings.catch_warnings(action="ignore", category=exceptions.ConvergenceWarning):
            return svc.fit(board.points.astype(self.dtype), board.labels)

    def decision(self, fitted: Any, points: Floats) -> Floats:
        return np.ravel(fitted.decision_function(points.astype(self.dtype, copy=False)))


LIBSVM = Peer("LIBSVM", svm.SVC, np.float64)


def installed() -> list[Peer]:
    """LIBSVM first, then oneDAL where it is installed."""
    try:
        onedal = importlib.import_module("sklearnex.svm").SVC
    except ImportError:
        return [LIBSVM]
    return [LIBSVM, Peer("oneDAL f32", onedal, np.float32), Peer("oneDAL f64", onedal, np.float64)]


def grid_search(board: Board, folds: Ints) -> Floats:
    """scikit-learn's scores on the tuning map's grid, a row per σ²."""
    search = model_selection.GridSearchCV(
        svm.SVC(tol=TOLERANCE),
        {"C": CS, "gamma": [1 / sigma2 for sigma2 in SIGMA2S]},
        cv=model_selection.PredefinedSplit(folds),
        refit=False,
    ).fit(board.points, board.labels)
    return np.asarray(search.cv_results_["mean_test_score"]).reshape(len(CS), -1).T
