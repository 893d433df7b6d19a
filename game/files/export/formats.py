"""Everything that can be taken away. To add a format, write its renderer and list it in EXPORTS."""

import csv
import io
from collections.abc import Callable
from dataclasses import dataclass

from game.files.export.libsvm import data_text, model_text, range_text
from game.files.export.sklearn_script import script_text
from game.files.store.sandbox_file import point_rows
from game.files.tables.cells import defused
from game.language import N_
from game.sandbox.problem import Fit, Problem


@dataclass(frozen=True)
class Export:
    title: str
    suffixes: tuple[str, ...]
    needs_model: bool
    render: Callable[[Problem, Fit | None], tuple[bytes, ...]]  # a file for each suffix


def _csv(problem: Problem, fit: Fit | None) -> tuple[bytes, ...]:
    board, text = problem.board, io.StringIO()
    # Two columns of numbers open for regression again.
    width = 2 if problem.settings.task == "regress" and not board.learnable else 3
    # Quoted names cannot pass for a comment, or be split at a semicolon into a formula.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    taken = {name.lower() for name in board.axes.names}
    label = next(name for name in ("class", "label", "target") if name not in taken)
    writer.writerow([*map(defused, board.axes.names), label][:width])
    classes = [defused(name) for name in board.classes]
    writer.writerows((x, y, classes[own])[:width] for x, y, own in point_rows(board))
    content = text.getvalue()
    # Excel reads UTF-8 only after a byte-order mark.
    return (content.encode("ascii" if content.isascii() else "utf-8-sig"),)


def _libsvm_data(problem: Problem, fit: Fit | None) -> tuple[bytes, ...]:
    return (data_text(problem).encode(),)


def _libsvm(problem: Problem, fit: Fit | None) -> tuple[bytes, ...]:
    assert fit
    return model_text(fit).encode(), range_text(problem).encode()


def _sklearn(problem: Problem, fit: Fit | None) -> tuple[bytes, ...]:
    return (script_text(problem).encode(),)


EXPORTS = {
    "csv": Export(N_("Points as CSV"), (".csv",), False, _csv),
    "libsvm-data": Export(N_("Points as LIBSVM text"), (".libsvm",), False, _libsvm_data),
    "libsvm": Export(N_("LIBSVM model"), (".model", ".range"), True, _libsvm),
    "sklearn": Export(N_("scikit-learn script"), (".py",), True, _sklearn),
}
