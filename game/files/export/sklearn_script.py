"""A script that learns the same model with scikit-learn, and plots it."""

import numpy as np

from game.files.export.libsvm import kernel_parameters
from game.files.store.sandbox_file import point_rows
from game.sandbox.board import CENTRE, HEIGHT, UNIT, WIDTH, Board
from game.sandbox.settings import Settings

# Names from the user's file enter only as string literals.
_SCRIPT = '''\
"""A model from SVM Arcade, learned again by scikit-learn.

Needs: pip install scikit-learn matplotlib
Run it to see the plot, or give it a path such as plot.png to save the plot there.
"""

import sys

import matplotlib.pyplot as plt
import numpy as np
from sklearn.svm import SVC

COLUMNS = {columns!r}
CLASSES = {classes!r}  # -1 (red), +1 (blue)
CENTRE = np.array({centre!r})
SCALE = np.array({scale!r})
X_LIMITS, Y_LIMITS = {x_limits!r}, {y_limits!r}

# x, y, class
DATA = np.array([
{rows}])
points, labels = DATA[:, :2], DATA[:, 2]


def scaled(points):
    return (np.asarray(points) - CENTRE) * SCALE


model = SVC({arguments}).fit(scaled(points), labels)


def decision(points):
    """f at points in the data's own units; positive is blue."""
    return model.decision_function(scaled(points))


def predict(points):
    return [CLASSES[int(f > 0)] for f in decision(points)]


def plot():
    plt.rcParams.update({{"text.parse_math": False, "text.usetex": False}})  # names are plain text
    xs, ys = np.meshgrid(np.linspace(*X_LIMITS, 200), np.linspace(*Y_LIMITS, 150))
    f = decision(np.column_stack([xs.ravel(), ys.ravel()])).reshape(xs.shape)
    figure, axes = plt.subplots()
    axes.contourf(xs, ys, f, levels=[-np.inf, 0, np.inf], colors=["mistyrose", "lightblue"])
    axes.contour(xs, ys, f, levels=[-1, 0, 1], colors="black", linestyles=[":", "-", ":"])
    sizes = np.full(len(points), 10)
    sizes[model.support_] = 40
    marks = [
        axes.scatter(*points[labels == label].T, s=sizes[labels == label], c=colour, marker=shape)
        for label, colour, shape in [(-1, "red", "o"), (1, "blue", "s")]
    ]
    legend = axes.legend(marks, ["red", "blue"], loc="upper right")
    for text, name in zip(legend.get_texts(), CLASSES):
        text.set_text(name)  # given as a label, a name that starts with _ would be hidden
    axes.set(xlabel=COLUMNS[0], ylabel=COLUMNS[1])
    return figure


if __name__ == "__main__":
    accuracy = model.score(scaled(points), labels)
    print(f"{{len(model.support_)}} support vectors, {{accuracy:.1%}} right on the points")
    figure = plot()
    if len(sys.argv) > 1:
        figure.savefig(sys.argv[1])
    else:
        plt.show()
'''


def script_text(board: Board, settings: Settings) -> str:
    name, parameters = kernel_parameters(settings.kernel)
    arguments = {"kernel": "poly" if name == "polynomial" else name, "C": float(settings.c)}
    x_limits, y_limits = board.axes.from_field(np.array([(0, 0), (WIDTH, HEIGHT)])).T.tolist()
    return _SCRIPT.format(
        columns=board.axes.names,
        classes=board.classes,
        centre=board.axes.from_field(np.array(CENTRE)).tolist(),
        scale=[scale / UNIT for scale in board.axes.scale],
        x_limits=x_limits,
        y_limits=y_limits,
        rows="".join(f"    [{x!r}, {y!r}, {1 if b else -1}],\n" for x, y, b in point_rows(board)),
        arguments=", ".join(f"{key}={value!r}" for key, value in (arguments | parameters).items()),
    )
