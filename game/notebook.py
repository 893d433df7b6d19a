"""`play`: the window, from a script, the REPL or a notebook."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from game.files.messages import shown
from game.files.store.autosave import data_folder
from game.files.tables.mapping import fit_axes
from game.jobs.cores import dismiss_helpers
from game.sandbox.board import COLOUR_NAMES, MAX_CLASSES, MAX_POINTS, Board
from game.sandbox.own_units import model_in_own_units
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.sandbox.tasks import TASKS, Learned
from game.svm.inputs import Labels, as_labels, as_points, as_values
from game.svm.types import Floats

LARGEST = 1e100

Meanings = dict[str, Any]  # the caller's label for each class's name


@dataclass(frozen=True, eq=False)
class Drawn:
    """What was on the field when the window closed, in the caller's own units and labels."""

    points: Floats
    labels: Labels
    model: Learned | None  # None if there was too little to learn from
    settings: Settings


def play(
    points: ArrayLike | None = None,
    labels: ArrayLike | None = None,
    *,
    task: str | None = None,
    view: str | None = None,
    theme: str | None = None,
    lang: str | None = None,
) -> Drawn:
    """Open the window on `points` (n, 2) and their `labels`, or on an empty field.

    `play(xs, ys)`, with both of shape (n,), opens for regression. Returns when the window closes.
    """
    if points is not None and labels is not None and np.shape(points)[1:] in ((), (1,)):
        xs, ys = as_values(points, "xs"), as_values(labels, "ys")
        if len(xs) != len(ys):
            raise ValueError(f"{len(xs)} xs need {len(xs)} ys, not {len(ys)}")
        points, labels, task = np.column_stack([xs, ys]), None, task or "regress"
    if task not in (None, *TASKS):
        raise ValueError(f"task must be one of {', '.join(TASKS)}, not {task!r}")
    board, meanings = _board(points, labels)
    with _process_kept():
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        from game.ui.app import App
        from game.ui.launch import run
        from game.ui.sandbox.views.listing import VIEWS

        if view not in (None, *(names := [kind.name for kind in VIEWS])):
            raise ValueError(f"view must be one of {', '.join(names)}, not {view!r}")
        settings = Settings(task=task or "classify")
        app = App(data_folder(), board, settings, view=view, theme=theme, lang=lang)
        for failure in run(app):
            warnings.warn(failure, stacklevel=2)
        problem = app.sandbox.bench.problem
        return _drawn(problem, meanings if problem.board.axes == board.axes else {})


def _board(points: ArrayLike | None, labels: ArrayLike | None) -> tuple[Board, Meanings]:
    values = as_points([] if points is None else points)
    if len(values) > MAX_POINTS:
        raise ValueError(f"the field holds {MAX_POINTS:,} points, not {len(values):,}")
    if (abs(values) > LARGEST).any():
        raise ValueError(f"points must lie within {LARGEST:g} of zero")
    given = np.zeros(len(values), np.intp) if labels is None else as_labels(labels, len(values))
    if not len(values):
        return Board(), {}
    kinds, places = np.unique(given, return_inverse=True)
    if len(kinds) > MAX_CLASSES:
        raise ValueError(f"labels must be of at most {MAX_CLASSES} classes, not {len(kinds)}")
    names = _names(kinds) if labels is not None else [COLOUR_NAMES[0]]
    classes = tuple(names)
    if set(names) <= set(COLOUR_NAMES):  # each keeps its own colour
        classes = COLOUR_NAMES[: 1 + max(map(COLOUR_NAMES.index, names))]
    numbers = np.array([classes.index(name) for name in names])[places]
    x, y = (shown(name).strip() or "?" for name in getattr(points, "columns", "xy"))
    axes = fit_axes(values, (x, y), None, numbers)
    board = Board(values, numbers, "Python", axes, classes, framed=True)
    if len(classes) == 1:
        board = board.adding_class()
    return board, dict(zip(names, kinds, strict=True))


def _names(kinds: Labels) -> list[str]:
    """Labels that would look blank or alike on the screen are shown as Python writes them."""
    names = [shown(kind) for kind in kinds]
    plain = all(map(str.strip, names)) and len(set(names)) == len(names)
    return names if plain else [ascii(kind) for kind in kinds.tolist()]


def _drawn(problem: Problem, meanings: Meanings) -> Drawn:
    board = problem.board
    kinds = _labels([board.classes[label] for label in board.present], meanings)
    labels = kinds[np.searchsorted(board.present, board.labels)]
    model = model_in_own_units(problem, labels) if problem.learnable else None
    return Drawn(board.values.copy(), labels, model, problem.settings)


def _labels(names: list[str], meanings: Meanings) -> Labels:
    """The caller's own, and for a colour added in the window a new one of the same kind."""
    if not meanings:
        colours = set(names) <= set(COLOUR_NAMES)
        return np.array([*map(COLOUR_NAMES.index, names)], np.intp) if colours else np.array(names)
    known = np.array(list(meanings.values()))
    if known.dtype.kind not in "biuf":
        return np.array([meanings.get(name, name) for name in names])
    unused = count(int(known.max()) + 1)
    return np.array([meanings[name] if name in meanings else next(unused) for name in names])


@contextmanager
def _process_kept() -> Iterator[None]:
    """What outlasts the window: variables that importing pygame sets, and idle threads."""
    before = dict(os.environ)
    try:
        yield
    finally:
        dismiss_helpers()
        for name in os.environ.keys() - before.keys():
            del os.environ[name]
        os.environ.update(before)
