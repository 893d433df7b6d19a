"""A script that learns the same model with scikit-learn, and plots it."""

import numpy as np

from game.files.export import script_parts
from game.files.export.libsvm import kernel_form
from game.files.store.sandbox_file import point_rows
from game.sandbox.board import CENTRE, HEIGHT, UNIT, WIDTH
from game.sandbox.dials import SIGMA2
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.svm import TOLERANCE

_TASKS = {
    "classify": ("SVC", script_parts.CLASSIFY),
    "novelty": ("OneClassSVM", script_parts.NOVELTY),
    "regress": ("SVR", script_parts.REGRESS),
}


def script_text(problem: Problem) -> str:
    board, settings = problem.board, problem.settings
    estimator, task = _TASKS[settings.task]
    x_limits, y_limits = board.axes.from_field(np.array([(0, 0), (WIDTH, HEIGHT)])).T.tolist()
    gamma = script_parts.GAMMA.substitute(unit=f"{UNIT:g}", sigma2=f"{settings.sigma2:g}")
    far = f" ({board.far.sum()} off the plot)" if board.far.any() else ""
    return script_parts.FRAME.substitute(
        estimator=estimator,
        task=task,
        columns=repr(board.axes.names),
        classes=repr(board.classes),
        title=repr(f"{board.shown_title}{far}"),
        x_limits=x_limits,
        y_limits=y_limits,
        rows="".join(f"    [{x!r}, {y!r}, {label}],\n" for x, y, label in point_rows(board)),
        width=f"{WIDTH:g}",
        height=f"{HEIGHT:g}",
        unit=f"{UNIT:g}",
        centre=board.axes.from_field(np.array(CENTRE)).tolist(),
        scale=[scale / UNIT for scale in board.axes.scale],
        gamma=gamma if settings.shape is SIGMA2 else "",
        arguments=", ".join(f"{key}={value!r}" for key, value in _arguments(settings).items()),
    )


def _arguments(settings: Settings) -> dict[str, object]:
    name, parameters = kernel_form(settings)
    arguments: dict[str, object] = {"kernel": "poly" if name == "polynomial" else name}
    arguments |= parameters
    if settings.task == "novelty":  # f is of the order of ν, so a small ν needs a finer tolerance
        return arguments | {"nu": settings.nu, "tol": TOLERANCE * min(1.0, 10 * settings.nu)}
    arguments["C"] = float(settings.c)
    if settings.task == "regress":
        arguments["epsilon"] = settings.epsilon / UNIT
    elif settings.class_weight == "balanced":
        arguments["class_weight"] = "balanced"
    return arguments
