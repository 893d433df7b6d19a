"""The solvers that we are timed against, at our tolerance and with all the cores."""

import importlib
from dataclasses import dataclass

import numpy as np
from sklearn import svm

from game.svm import TOLERANCE


@dataclass(frozen=True)
class Peer:
    name: str
    module: object
    dtype: type

    def fit(self, estimator, settings, *data):
        model = getattr(self.module, estimator)(tol=TOLERANCE, **settings)
        return model.fit(data[0].astype(self.dtype), *data[1:])


LIBSVM = Peer("LIBSVM", svm, np.float64)


def offering(estimator):
    """LIBSVM first, then oneDAL where it is installed and has this estimator."""
    try:
        onedal = importlib.import_module("sklearnex.svm")
    except ImportError:
        return [LIBSVM]
    others = [Peer("oneDAL f32", onedal, np.float32), Peer("oneDAL f64", onedal, np.float64)]
    return [LIBSVM, *(others if hasattr(onedal, estimator) else [])]
