"""Figures for --png. This imports pygame, so it is imported only when one is asked for."""

from argparse import Namespace
from collections.abc import Callable

from game.errors import InputError
from game.sandbox.problem import Fit, Problem
from game.sandbox.tuning import TuningMap
from game.ui.kit.appearance import appearance
from game.ui.sandbox.studio import figure_png, tuning_png


def of_fit(arguments: Namespace, fit: Fit) -> bytes:
    return _drawn(arguments, lambda: figure_png(fit.problem, arguments.view or "map", fit))


def of_tuning(arguments: Namespace, tuning: TuningMap, best: Problem) -> bytes:
    if arguments.view in (None, "tuning"):
        return _drawn(arguments, lambda: tuning_png(tuning, best.board))
    return _drawn(arguments, lambda: figure_png(best, arguments.view))


def _drawn(arguments: Namespace, draw: Callable[[], bytes]) -> bytes:
    try:
        with appearance(arguments.theme, arguments.lang):
            return draw()
    except InputError:
        if arguments.lang:
            draw()  # to be refused again, in the command line's English
        raise
