"""Points and models for LIBSVM's own programs.

The range file makes svm-scale give u = (dots − CENTRE) / UNIT, the coordinates in which each
kernel's entry states its LIBSVM form. Feature 0 is the exception: see `_shift`.
"""

import re

import numpy as np

from game.errors import InputError
from game.files.store.sandbox_file import point_rows
from game.language import N_, _
from game.sandbox.board import CENTRE, UNIT, Board, on_field
from game.sandbox.kernels import LibsvmForm
from game.sandbox.problem import Fit, Problem
from game.sandbox.settings import Settings
from game.sandbox.tasks import Learned
from game.svm import Machine, Model, Novelty, Regression
from game.svm.types import Floats, Ints

LONGEST_SHIFT = 50.0  # six digits then still place a point to a hundredth of a dot
NO_FEATURE_0 = N_(
    "svm-scale would misread feature 0 of this file; number its features from 1 "
    "(in scikit-learn, zero_based=False), or export the scikit-learn script"
)
_TYPES = {"classify": "c_svc", "novelty": "one_class", "regress": "epsilon_svr"}
_FEATURE = re.compile(r"feature ([0-9]{1,9})")
_WHOLE = re.compile(r"[+-]?[0-9]{1,9}(?=(\.0*)?$)")


def kernel_form(settings: Settings) -> LibsvmForm:
    if (form := settings.kernel_entry.libsvm) is None:
        raise InputError(_("LIBSVM and scikit-learn have no such kernel"))
    return form(settings.shape_value)


def class_numbers(board: Board) -> list[int]:
    """LIBSVM's labels are whole numbers: the file's own, else −1 and 1, or 1, 2, 3…"""
    count = len(board.classes)
    numbers = [int(match[0]) for name in board.classes if (match := _WHOLE.match(name))]
    if len(set(numbers)) == count:
        return numbers
    return [-1, 1] if count == 2 else list(range(1, count + 1))


def data_text(problem: Problem) -> str:
    board, task, line = problem.board, problem.settings.task, _line_format(problem)
    if task == "regress":
        return "".join(line.format(y, x) for x, y, _label in point_rows(board))
    numbers = class_numbers(board) if task == "classify" else [1] * len(board.classes)
    return "".join(line.format(numbers[label], x, y) for x, y, label in point_rows(board))


def range_text(problem: Problem) -> str:
    axes, features = problem.board.axes, _features(problem)
    middle = np.where(_shift(problem) != 0, 0.0, axes.from_field(np.array(CENTRE)))
    low, high = ((middle + side * UNIT / np.array(axes.scale)).tolist() for side in (-1, 1))
    rows = list(zip(features, low, high, strict=False))
    if 0 not in features and _FEATURE.fullmatch(axes.names[0]):
        rows.append((0, 0.0, 0.0))  # svm-scale drops the other unlisted features, but not this one
    return "x\n-1 1\n" + "".join(f"{index} {low!r} {high!r}\n" for index, low, high in sorted(rows))


def model_text(fit: Fit) -> str:
    problem, model, board = fit.problem, fit.model, fit.problem.board
    name, parameters = form = kernel_form(problem.settings)
    for machine in [model.machine] if isinstance(model, Regression) else fit.machines.values():
        _require_plain_sum(machine)
    support = model.support
    if isinstance(model, Model):
        support = support[np.argsort(board.labels[support], kind="stable")]
    signed, biases = _machines(board, model)
    scaled = np.asarray((board.points[support] - CENTRE) / UNIT)
    vectors, factors, constants = _shifted(form, scaled, _shift(problem))
    rhos = -(biases + signed[:, support] @ constants)
    weights: Floats = signed[:, support] * factors
    header = [
        f"svm_type {_TYPES[problem.settings.task]}",
        f"kernel_type {name}",
        *(f"{key} {value!r}" for key, value in parameters.items()),
        f"nr_class {len(model.classes) if isinstance(model, Model) else 2}",
        f"total_sv {len(support)}",
    ]
    if isinstance(model, Model):
        places = np.searchsorted(board.present, board.labels[support])
        weights = _by_opponent(model, places, weights)
        # At exactly 0 LIBSVM votes for a pair's second class, and we for the first.
        rhos[rhos == 0] = -1e-300
        header.append(f"label {_words(np.array(class_numbers(board))[board.present])}")
        header.append(f"nr_sv {_words(np.bincount(places, minlength=len(model.classes)))}")
    line, rows = _line_format(problem), zip(weights.T, vectors.tolist(), strict=True)
    lines = "".join(line.format(_words(row), *spot) for row, spot in rows)
    return "\n".join([*header, f"rho {_words(rhos)}", "SV", lines])


def _require_plain_sum(machine: Machine) -> None:
    """LIBSVM adds up weight × kernel, where terms that are huge leave nothing but rounding."""
    probes = on_field(machine.points[:: 1 + len(machine.points) // 50])
    plain = machine.kernel.matrix(probes, machine.points[machine.support]) @ machine.weights
    if not np.allclose(plain + machine.bias, machine.decision(probes), rtol=0.01, atol=0.01):
        raise InputError(_("LIBSVM would lose this model in rounding; lower C or the degree"))


def _machines(board: Board, model: Learned) -> tuple[Floats, Floats]:
    """A row of every point's weight for each machine, and the biases, as LIBSVM means them."""
    if isinstance(model, Model):  # where a positive value is a vote for the first class
        signed = np.zeros((len(model.machines), len(board)))
        for row, (pair, machine) in zip(signed, model.machines.items(), strict=True):
            row[model.members[pair][machine.support]] = -machine.weights
        return signed, -np.array([machine.bias for machine in model.machines.values()])
    signed, biases = np.zeros((1, len(board))), np.array([model.bias])
    signed[0, model.support] = model.weights
    if isinstance(model, Novelty):
        return signed, biases
    stretch = UNIT / board.axes.scale[1]  # so that the answers are in the file's own units
    return signed * stretch, biases * stretch + board.axes.from_field(np.array(CENTRE))[1]


def _by_opponent(model: Model, places: Ints, weights: Floats) -> Floats:
    """LIBSVM's k − 1 weights for each support vector: one against each other class, in order."""
    table = np.zeros((len(model.classes) - 1, len(places)))
    for (first, second), row in zip(model.machines, weights, strict=True):
        table[second - 1, places == first] = row[places == first]
        table[first, places == second] = row[places == second]
    return table


def _shift(problem: Problem) -> Floats:
    """What svm-scale gives, less u.

    It leaves an absent feature 0 absent, which is right only if that feature's range is centred
    on zero. So it is, and the model makes up for the difference. But svm-scale writes only six
    digits, so a feature whose values are all far from zero keeps its usual range.
    """
    zeroth = np.array([feature == 0 for feature in [*_features(problem), None][:2]])
    zero = (problem.board.axes.to_field(np.zeros(2)) - CENTRE) / UNIT
    near = abs(zero) <= LONGEST_SHIFT
    if (problem.board.values[:, zeroth & ~near] == 0).any():
        raise InputError(_(NO_FEATURE_0))
    return np.where(zeroth & near, -zero, 0.0)


def _shifted(form: LibsvmForm, vectors: Floats, shift: Floats) -> tuple[Floats, Floats, Floats]:
    """New vectors, factors and constants with K(u, v) = factor · K(u + shift, new) + constant."""
    (name, parameters), ones = form, np.ones(len(vectors))
    if name == "rbf" or not shift.any():
        return vectors + shift, ones, 0 * ones
    if name == "linear":
        return vectors, ones, -vectors @ shift
    if name != "polynomial" or not parameters["coef0"]:
        raise InputError(_(NO_FEATURE_0))
    scales = 1 - parameters["gamma"] / parameters["coef0"] * (vectors @ shift)
    scales[abs(scales) < 1e-12] = 1e-12
    return vectors / scales[:, None], scales ** parameters["degree"], 0 * ones


def _features(problem: Problem) -> list[int]:
    """The numbers of x and, unless it is the answer, y: a LIBSVM file's own, or else from 1."""
    names = problem.board.axes.names[: 1 if problem.settings.task == "regress" else 2]
    own = [int(match[1]) for name in names if (match := _FEATURE.fullmatch(name))]
    return own if len(set(own)) == len(names) else [1, 2][: len(names)]


def _line_format(problem: Problem) -> str:
    """Takes what starts the line, x and y. LIBSVM wants the features in rising order."""
    rising = sorted((feature, place) for place, feature in enumerate(_features(problem), 1))
    return "{0}" + "".join(f" {feature}:{{{place}}}" for feature, place in rising) + "\n"


def _words(numbers: Floats | Ints) -> str:
    return " ".join(map(repr, numbers.tolist()))
