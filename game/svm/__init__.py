"""A two-class support vector machine for points in the plane. Needs numpy only."""

from game.svm.kernels import Gaussian, Kernel, Linear, Polynomial
from game.svm.model import Model
from game.svm.solver import TOLERANCE, Solver, train

__all__ = ["TOLERANCE", "Gaussian", "Kernel", "Linear", "Model", "Polynomial", "Solver", "train"]
