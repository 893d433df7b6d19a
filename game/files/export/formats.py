"""Everything that can be taken away. To add a format, write its renderer and list it in EXPORTS."""

import csv
import io
from collections.abc import Callable
from dataclasses import dataclass

from game.errors import InputError
from game.files.export.libsvm import data_text, model_text, range_text
from game.files.export.sklearn_script import script_text
from game.files.store.sandbox_file import point_rows
from game.files.tables.cells import defused
from game.sandbox.board import Board
from game.sandbox.settings import Settings
from game.svm import Model


@dataclass(frozen=True)
class Export:
    title: str
    suffixes: tuple[str, ...]
    needs_model: bool
    render: Callable[[Board, Settings, Model | None], tuple[bytes, ...]]  # a file for each suffix


def _csv(board: Board, settings: Settings, model: Model | None) -> tuple[bytes, ...]:
    text = io.StringIO()
    # Quoted names cannot pass for a comment, or be split at a semicolon into a formula.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    taken = {name.lower() for name in board.axes.names}
    label = next(name for name in ("class", "label", "target") if name not in taken)
    writer.writerow([*map(defused, board.axes.names), label])
    classes = [defused(name) for name in board.classes]
    writer.writerows((x, y, classes[blue]) for x, y, blue in point_rows(board))
    content = text.getvalue()
    # Excel reads UTF-8 only after a byte-order mark.
    return (content.encode("ascii" if content.isascii() else "utf-8-sig"),)


def _libsvm_data(board: Board, settings: Settings, model: Model | None) -> tuple[bytes, ...]:
    return (data_text(board).encode(),)


def _libsvm(board: Board, settings: Settings, model: Model | None) -> tuple[bytes, ...]:
    if model is None:
        raise InputError("there is no model to export yet: learn first")
    return model_text(board, model).encode(), range_text(board).encode()


def _sklearn(board: Board, settings: Settings, model: Model | None) -> tuple[bytes, ...]:
    if not board.learnable:
        raise InputError("the script needs points of both classes")
    return (script_text(board, settings).encode(),)


EXPORTS = {
    "csv": Export("Points as CSV", (".csv",), False, _csv),
    "libsvm-data": Export("Points as LIBSVM text", (".libsvm",), False, _libsvm_data),
    "libsvm": Export("LIBSVM model", (".model", ".range"), True, _libsvm),
    "sklearn": Export("scikit-learn script", (".py",), True, _sklearn),
}
