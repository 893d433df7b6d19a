"""Support vector machines in the plane: classification, novelty detection and regression."""

from game.svm.classifier import MOST_CLASSES, Model, Solver, train
from game.svm.kernels import Gaussian, Kernel, Linear, Polynomial
from game.svm.machine import TOLERANCE, Machine
from game.svm.novelty import Novelty, NoveltySolver, train_one_class
from game.svm.regression import Regression, RegressionSolver, train_regression

__all__ = [
    "MOST_CLASSES",
    "TOLERANCE",
    "Gaussian",
    "Kernel",
    "Linear",
    "Machine",
    "Model",
    "Novelty",
    "NoveltySolver",
    "Polynomial",
    "Regression",
    "RegressionSolver",
    "Solver",
    "train",
    "train_one_class",
    "train_regression",
]
