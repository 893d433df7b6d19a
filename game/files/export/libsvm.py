"""Points and models for LIBSVM's own programs.

The range file makes svm-scale give u = (dots − CENTRE) / UNIT, the coordinates that the
dot-product kernels use. The Gaussian kernel works there too, with γ = UNIT² / σ².
"""

import re

import numpy as np

from game.errors import InputError
from game.files.store.sandbox_file import point_rows
from game.files.tables.libsvm_text import feature_indices
from game.sandbox.board import CENTRE, UNIT, Board
from game.svm import Gaussian, Kernel, Linear, Model, Polynomial
from game.svm.types import Floats


def kernel_parameters(kernel: Kernel) -> tuple[str, dict[str, float]]:
    """LIBSVM's name for a kernel, and its parameters on u."""
    match kernel:
        case Gaussian(sigma2):
            return "rbf", {"gamma": UNIT**2 / float(sigma2)}
        case Polynomial(degree):
            return "polynomial", {"degree": int(degree), "gamma": 1.0, "coef0": 1.0}
        case Linear():
            return "linear", {}
    raise InputError("LIBSVM and scikit-learn have no such kernel")


def class_numbers(board: Board) -> tuple[int, int]:
    """LIBSVM's labels are whole numbers: the file's own if it has them, else −1 and 1."""
    red, blue = board.classes
    whole = all(re.fullmatch(r"[+-]?[0-9]{1,9}", name) for name in board.classes)
    return (int(red), int(blue)) if whole and int(red) != int(blue) else (-1, 1)


def data_text(board: Board) -> str:
    labels, line = class_numbers(board), _line_format(board)
    return "".join(line.format(labels[blue], x, y) for x, y, blue in point_rows(board))


def range_text(board: Board) -> str:
    low, high = (board.axes.from_field(np.add(CENTRE, side * UNIT)).tolist() for side in (-1, 1))
    rows = sorted(zip(feature_indices(board.axes.names), low, high, strict=True))
    return "x\n-1 1\n" + "".join(f"{index} {low!r} {high!r}\n" for index, low, high in rows)


def model_text(board: Board, model: Model) -> str:
    name, parameters = kernel_parameters(model.kernel)
    red, blue = class_numbers(board)
    blues = int((model.weights > 0).sum())
    header = [
        "svm_type c_svc",
        f"kernel_type {name}",
        *(f"{key} {value!r}" for key, value in parameters.items()),
        "nr_class 2",
        f"total_sv {len(model.support)}",
        f"rho {-float(model.bias)!r}",
        f"label {blue} {red}",  # f > 0 predicts the first, whose vectors come first
        f"nr_sv {blues} {len(model.support) - blues}",
        "SV",
    ]
    scaled: Floats = (model.points[model.support] - CENTRE) / UNIT
    vectors = np.column_stack([model.weights, scaled])[np.argsort(model.weights < 0, kind="stable")]
    line = _line_format(board)
    return "\n".join(header) + "\n" + "".join(line.format(*row.tolist()) for row in vectors)


def _line_format(board: Board) -> str:
    """Takes a first number, x and y. LIBSVM wants the features in rising order."""
    x, y = feature_indices(board.axes.names)
    return f"{{0}} {x}:{{1}} {y}:{{2}}\n" if x < y else f"{{0}} {y}:{{2}} {x}:{{1}}\n"
