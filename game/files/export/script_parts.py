"""The text of the scikit-learn script. Names from the user's file enter only as string literals."""

from string import Template

FRAME = Template('''\
"""A model from SVM Arcade, learned again by scikit-learn.

Needs: pip install scikit-learn matplotlib
Run it to see the plot, or give it paths such as plot.png, plot.svg or plot.pdf to save it.
"""

import sys

import matplotlib.pyplot as plt
import numpy as np
from matplotlib import font_manager
from sklearn.svm import $estimator

COLUMNS = $columns
CLASSES = $classes
TITLE = $title
X_LIMITS, Y_LIMITS = $x_limits, $y_limits
JAPANESE_FONTS = (
    "Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo", "MS Gothic",
    "IPAexGothic", "IPAGothic", "TakaoGothic", "VL Gothic", "Noto Serif CJK JP",
)

# x, y, and the class's place in CLASSES
DATA = np.array([
$rows])
points, labels = DATA[:, :2], DATA[:, 2].astype(int)

# The game lays the points on a field of $width × $height dots. `scaled` gives their places
# from its middle, in units of $unit dots.
CENTRE = np.array($centre)
SCALE = np.array($scale)


def scaled(points):
    return (np.asarray(points) - CENTRE) * SCALE


${gamma}model = $estimator($arguments)
$task

def plot():
    installed = {font.name for font in font_manager.fontManager.ttflist}
    fonts = ["DejaVu Sans", *(name for name in JAPANESE_FONTS if name in installed)]
    # Names are plain text, never TeX.
    plt.rcParams.update({"font.family": fonts, "text.parse_math": False, "text.usetex": False})
    figure, axes = plt.subplots(figsize=(8, 4.8), layout="constrained")
    marks, names = zip(*draw(axes))
    supports = points[model.support_].T
    rings = axes.scatter(*supports, s=70, facecolors="none", edgecolors="dimgrey", linewidths=0.6)
    marks, names = [*marks, rings], [*names, "support vector"]
    legend = axes.legend(marks, ["name"] * len(marks), loc="upper left", bbox_to_anchor=(1.02, 1))
    for text, name in zip(legend.get_texts(), names):
        text.set_text(name)  # given as a label, a name that starts with _ would be hidden
    axes.set(xlabel=COLUMNS[0], ylabel=COLUMNS[1], xlim=X_LIMITS, ylim=Y_LIMITS, title=TITLE)
    return figure


if __name__ == "__main__":
    print(f"{len(model.support_)} support vectors, {score()}")
    figure = plot()
    for path in sys.argv[1:]:
        figure.savefig(path, dpi=150)
    if len(sys.argv) == 1:
        plt.show()
''')

GAMMA = Template("""\
# The game's kernel is exp(−d²/σ²), with d in dots; scikit-learn's is exp(−γ·d²), with d in the
# units of `scaled`. So γ = $unit² / σ² = $unit² / $sigma2.
""")

_GRID = """

def grid():
    xs, ys = np.meshgrid(np.linspace(*X_LIMITS, 400), np.linspace(*Y_LIMITS, 300))
    return xs, ys, np.column_stack([xs.ravel(), ys.ravel()])
"""

CLASSIFY = (
    '''\
model.fit(scaled(points), labels)

COLOURS = (
    "red", "blue", "limegreen", "hotpink", "teal",
    "saddlebrown", "grey", "indigo", "mediumaquamarine", "plum",
)
SHAPES = "os^DvPX*<>"


def decision(points):
    """f at points in the data's own units. With two classes, positive is the second."""
    return model.decision_function(scaled(points))


def predict(points):
    return [CLASSES[label] for label in model.predict(scaled(points))]


def score():
    return f"right on {np.sum(model.predict(scaled(points)) == labels)} of {len(points)} points"
'''
    + _GRID
    + """

def draw(axes):
    xs, ys, places = grid()
    winners = model.predict(scaled(places)).reshape(xs.shape)
    if len(model.classes_) == 2:
        f = decision(places).reshape(xs.shape)
        axes.contour(xs, ys, f, levels=[-1, 0, 1], colors="black", linestyles=[":", "-", ":"])
    for label in model.classes_:
        colour, own = COLOURS[label], points[labels == label]
        axes.contourf(xs, ys, 1.0 * (winners == label), [0.5, 2], colors=[colour], alpha=0.2)
        yield axes.scatter(*own.T, s=14, c=colour, marker=SHAPES[label], zorder=3), CLASSES[label]
"""
)

NOVELTY = (
    '''\
model.fit(scaled(points))


def decision(points):
    """f at points in the data's own units; positive is inside."""
    return model.decision_function(scaled(points))


def is_normal(points):
    """As in the game, a point on the boundary is inside."""
    return decision(points) > -model.tol


def predict(points):
    return ["normal" if inside else "novel" for inside in is_normal(points)]


def score():
    return f"{np.sum(~is_normal(points))} of {len(points)} points outside"
'''
    + _GRID
    + """

def draw(axes):
    xs, ys, places = grid()
    f, inside = decision(places).reshape(xs.shape), is_normal(points)
    axes.contourf(xs, ys, f, levels=[0, np.inf], colors=["blue"], alpha=0.2)
    axes.contour(xs, ys, f, levels=[0], colors="black")
    yield axes.scatter(*points[inside].T, s=14, c="blue", zorder=3), "normal"
    yield axes.scatter(*points[~inside].T, s=24, c="red", marker="x", zorder=3), "novel"
"""
)

REGRESS = '''\
model.fit(scaled(points)[:, :1], scaled(points)[:, 1])  # y is scaled too, and ε with it


def predict(xs):
    """The curve's y at each x, both in the data's own units."""
    across = (np.reshape(xs, (-1, 1)) - CENTRE[0]) * SCALE[0]
    return model.predict(across) / SCALE[1] + CENTRE[1]


def score():
    return f"RMSE {np.sqrt(np.mean((predict(points[:, 0]) - points[:, 1]) ** 2)):.4g}"


def draw(axes):
    xs = np.linspace(*X_LIMITS, 400)
    ys, tube = predict(xs), model.epsilon / SCALE[1]
    yield axes.scatter(*points.T, s=14, c="red", zorder=3), "points"
    yield axes.plot(xs, ys, c="black")[0], "curve"
    yield axes.fill_between(xs, ys - tube, ys + tube, color="blue", alpha=0.2), "ε tube"
'''
