"""Opens any file of points. The window and the command line both come through here."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from game.errors import InputError
from game.files.messages import counted, shown
from game.files.store.sandbox_file import Saved, is_sandbox, parse_sandbox
from game.files.tables.choices import Choices, Unclear
from game.files.tables.classes import OTHER_CLASS, labels_of, pick_classes
from game.files.tables.columns import pick_columns
from game.files.tables.delimited import parse_delimited
from game.files.tables.libsvm_text import is_libsvm, parse_libsvm
from game.files.tables.mapping import fit_axes
from game.files.tables.table import Table
from game.files.tables.text import filled_lines, read_text
from game.sandbox.board import Board
from game.sandbox.settings import Settings
from game.svm.types import Floats, Ints

__all__ = [
    "Choices",
    "Opened",
    "Source",
    "Unclear",
    "naming",
    "open_points",
    "read_source",
    "resolve",
    "usable_rows",
]

NO_CHOICES = Choices()


@dataclass(frozen=True)
class Opened:
    board: Board
    settings: Settings | None  # only a saved sandbox has them
    skipped: int  # rows with a missing value
    note: str


@dataclass(frozen=True)
class Source:
    path: Path
    content: Table | Saved

    @property
    def table(self) -> Table:
        return self.content if isinstance(self.content, Table) else self.content.table

    @property
    def preview(self) -> list[list[str]]:
        """The header and the first few rows."""
        return self.table.preview


def open_points(path: Path, choices: Choices = NO_CHOICES) -> Opened:
    return resolve(read_source(path), choices)


def read_source(path: Path) -> Source:
    with naming(path):
        text = read_text(path)
        if is_sandbox(text):
            return Source(path, parse_sandbox(text))
        lines = filled_lines(text)
        return Source(path, parse_libsvm(lines) if is_libsvm(lines) else parse_delimited(lines))


def resolve(source: Source, choices: Choices) -> Opened:
    """The board that a file gives. Raises Unclear when it needs one more choice."""
    content = source.content
    with naming(source.path):
        if isinstance(content, Table):
            return _open_table(content, shown(source.path.name), choices)
        if choices != NO_CHOICES:
            raise InputError(
                "a saved sandbox has its own columns, classes and scale; "
                "leave out --x, --y, --label, --classes and --scale"
            )
        note = f"Opened {counted(len(content.board), 'point')} and their settings"
        return Opened(content.board, content.settings, 0, note)


def usable_rows(values: Floats, labels: Floats) -> tuple[Floats, Ints, int, str]:
    """The complete rows of the two classes, how many had gaps, and a clause on what was left."""
    others = labels == OTHER_CLASS
    gaps = ~others & (np.isnan(values).any(axis=1) | np.isnan(labels))
    kept = ~others & ~gaps
    if not kept.any():
        raise InputError("no row has both coordinates and one of the two classes")
    skipped, clause = int(gaps.sum()), ""
    if skipped:
        clause += f"; skipped {counted(skipped, 'row')} with a missing value"
    if others.any():
        clause += f"; left out {counted(int(others.sum()), 'row')} of other classes"
    return values[kept], labels[kept].astype(np.intp), skipped, clause


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Puts the file's name before any refusal."""
    try:
        yield
    except InputError as error:
        error.args = (f"{shown(path.name or path)}: {error}",)
        raise


def _open_table(table: Table, title: str, choices: Choices) -> Opened:
    x, y, label = pick_columns(table, choices)
    values = np.column_stack([x.values, y.values])
    classes = pick_classes(label, choices)
    values, labels, skipped, clause = usable_rows(values, labels_of(label, classes))
    board = Board(values, labels, title, fit_axes(values, (x.name, y.name), choices.scale), classes)
    return Opened(board, None, skipped, f"Opened {counted(len(board), 'point')}{clause}")
