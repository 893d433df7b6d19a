"""`svm-arcade predict`: an answer for each row."""

import sys
from argparse import Namespace

import numpy as np

from game.commands.inputs import choices_of, refuse_flags, require_learnable
from game.commands.outputs import DASH
from game.commands.running import learned, warn
from game.errors import InputError
from game.files.opening import read_source
from game.files.store.sandbox_file import Saved
from game.files.tables.matching import read_to_predict
from game.sandbox.problem import Fit, Problem
from game.svm.types import Floats

NO_ANSWER = "NA"
ROWS_AT_ONCE = 100_000


def run(arguments: Namespace) -> int:
    if arguments.saved == arguments.file == DASH:
        raise InputError("standard input can be read only once; give SAVED or FILE a name")
    saved = read_source(arguments.saved).content
    if not isinstance(saved, Saved):
        raise InputError(f"{arguments.saved} is not a saved sandbox; make one with learn --save")
    problem, task = Problem(saved.board, saved.settings), saved.settings.task
    require_learnable(problem)
    if task == "regress":
        refuse_flags(arguments, ["y"], "is what regression predicts, so it needs no column")
    rows = read_to_predict(arguments.file, saved.board, task, choices_of(arguments))
    fit = learned(problem)
    for start in range(0, len(rows.points), ROWS_AT_ONCE):
        points = rows.points[start : start + ROWS_AT_ONCE]
        whole = ~np.isnan(points).any(axis=1)
        lines = np.full(len(points), NO_ANSWER, dtype=object)
        lines[whole] = _answers(fit, points[whole])
        print("\n".join(lines))
    sys.stdout.flush()  # so that the warnings come last, where they are seen
    warn(*rows.warnings)
    return 0


def _answers(fit: Fit, points: Floats) -> list[str]:
    board, task, answers = fit.problem.board, fit.problem.settings.task, fit.predict(points)
    if task == "regress":
        heights = board.axes.from_field(np.column_stack([points[:, 0], answers]))[:, 1]
        return list(map(repr, heights.tolist()))
    if task == "novelty":
        return ["normal" if answer > 0 else "novel" for answer in answers.tolist()]
    return [board.classes[label] for label in answers.tolist()]
