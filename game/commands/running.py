"""Slow work with a progress bar, and warnings."""

import sys
from collections.abc import Generator

from game.files.messages import shown
from game.jobs.work import T, finish
from game.sandbox.problem import Fit, Problem

BAR_WIDTH = 30


def warn(*messages: str) -> None:
    for message in messages:
        print(f"svm-arcade: {shown(message)}", file=sys.stderr)


def learned(problem: Problem) -> Fit:
    fit = with_progress("Learning", problem.fit())
    if not fit.model.converged:
        advice = "" if problem.settings.task == "novelty" else "; lower C"
        warn(f"not converged: the solver reached its work limit, so the model is rough{advice}")
    return fit


def with_progress(title: str, work: Generator[object, None, T]) -> T:
    """Run pausable work to its end, with a bar if someone is watching."""
    if not sys.stderr.isatty():
        return finish(work)
    line = ""
    try:
        while True:
            progress = next(work)
            if isinstance(progress, float):
                bar = f"{title} [{'#' * int(progress * BAR_WIDTH):{BAR_WIDTH}}] {progress:4.0%}"
                if bar != line:
                    line = bar
                    print(f"\r{line}", end="", file=sys.stderr, flush=True)
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
