"""What the commands share in writing: safe paths, a progress bar and warnings."""

import os
import sys
from collections.abc import Generator, Sequence
from pathlib import Path

from game.errors import InputError
from game.files.atomic import check_writable
from game.jobs.work import T, finish
from game.sandbox.board import Board
from game.sandbox.settings import Settings
from game.svm import Model, Solver

BAR_WIDTH = 30


def check_outputs(outputs: Sequence[Path], inputs: Sequence[Path | None]) -> None:
    """Called before the slow work, so that a mistyped path costs nothing."""
    for place, path in enumerate(outputs):
        check_writable(path)
        if any(source and _same_file(path, source) for source in inputs):
            raise InputError(f"{path} is an input file and would be overwritten; use another name")
        if any(_same_file(path, earlier) for earlier in outputs[:place]):
            raise InputError(f"two results would both be written to {path}")


def warn(message: str) -> None:
    print(f"svm-arcade: {message}", file=sys.stderr)


def fit(board: Board, settings: Settings) -> Model:
    solver = Solver(board.points, board.labels, settings.kernel, settings.c)
    model = with_progress("Learning", solver.run())
    if not model.converged:
        warn("not converged: the solver reached its work limit, so the model is rough; lower C")
    return model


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


def _same_file(first: Path, second: Path) -> bool:
    try:
        return first.samefile(second)
    except OSError:
        return os.path.realpath(first) == os.path.realpath(second)
