"""Reads further points, to test or to predict, in the terms of the board that was learned."""

import re
from dataclasses import dataclass

import numpy as np

from game.errors import InputError
from game.files.messages import counted, listing
from game.files.opening import Source, naming, usable_rows
from game.files.tables.choices import Choices
from game.files.tables.classes import labels_of
from game.files.tables.columns import chosen_columns, could_be_classes, features, titles
from game.files.tables.table import LABEL_NAMES, Column, Table
from game.sandbox.board import Axes, Board
from game.svm.types import Floats, Ints

_NUMBERED = re.compile(r"(?:column|feature) ([0-9]{1,9})")
_FARTHEST = 1e30  # dots; any farther and a polynomial kernel overflows

Places = tuple[int, int]  # the numbers of the x and y columns in the training file


@dataclass(frozen=True)
class Held:
    """Labelled points that were kept out of the learning, in dots."""

    points: Floats
    labels: Ints
    skipped: int
    note: str


def points_to_predict(source: Source, board: Board, choices: Choices) -> Floats:
    """In dots and unclipped, one for each row of the file; NaN where a value is missing."""
    with naming(source.path):
        table = source.table
        x, y = _axis_columns(table, board, choices, None)
        points = np.concatenate([_dots(x, y, board), np.full((len(table.empty_lines), 2), np.nan)])
        return points[np.argsort([*x.lines, *table.empty_lines])]


def points_to_test(source: Source, board: Board, choices: Choices, places: Places | None) -> Held:
    with naming(source.path):
        table = source.table
        x, y = _axis_columns(table, board, choices, places)
        label = _label_column(table, board, choices, [x, y])
        points, labels, skipped, clause = usable_rows(
            _dots(x, y, board), labels_of(label, board.classes)
        )
        return Held(points, labels, skipped, f"Tested on {counted(len(labels), 'point')}{clause}")


def has_axes(table: Table, board: Board) -> bool:
    """Whether the table has the board's two columns by name."""
    x, y = (table.named(name) for name in board.axes.names)
    positional = not table.has_header and table.columns[0].name == "column 1"
    return len(x) == len(y) == 1 and x != y and not positional


def _dots(x: Column, y: Column, board: Board) -> Floats:
    dots = board.axes.to_field(np.column_stack([x.values, y.values]))
    far = (abs(dots) > _FARTHEST).any(axis=1)
    if far.any():
        raise InputError(f"line {x.lines[int(far.argmax())]} is too far from the training points")
    return dots


def _axis_columns(
    table: Table, board: Board, choices: Choices, places: Places | None
) -> tuple[Column, Column]:
    x, y, label = chosen_columns(table, choices)
    if x and y:
        return x, y
    names = board.axes.names
    if has_axes(table, board):
        x, y = x or table.named(names[0])[0], y or table.named(names[1])[0]
        if x is not y:
            return x, y
    elif not (x or y) and (pair := _by_position(table, board, label, places)):
        return pair
    raise InputError(
        f"the model needs the columns {listing(names)}, and this has {titles(table.columns)}; "
        "say which to use with --x and --y, by number"
    )


def _by_position(
    table: Table, board: Board, label: Column | None, places: Places | None
) -> tuple[Column, Column] | None:
    """Only where one of the two files has no names to contradict it."""
    names = board.axes.names
    x, y = (_NUMBERED.fullmatch(name) for name in names)
    if table.has_header and not (x and y) and names != Axes().names:
        return None
    places = places or ((int(x[1]), int(y[1])) if x and y else None)
    free = features(table, [label])
    if not label and len(free) > 2 and len(labels := _holding_classes(free, board)) == 1:
        free.remove(labels[0])
    if len(free) == 2:
        across, up = reversed(free) if places and places[0] > places[1] else free
        crossed = across.name.lower() == names[1] or up.name.lower() == names[0]
        return None if crossed and table.has_header else (across, up)
    numbered = {column.number: column for column in free}
    if places and set(places) <= set(numbered):
        return numbered[places[0]], numbered[places[1]]
    return None


def _label_column(table: Table, board: Board, choices: Choices, axes: list[Column]) -> Column:
    if label := chosen_columns(table, choices)[2]:
        return label
    found = _holding_classes([column for column in table.columns if column not in axes], board)
    found = [column for column in found if column.name.lower() in LABEL_NAMES] or found
    if not found:
        raise InputError(f"no column holds the training classes, {listing(board.classes)}")
    if len(found) > 1:
        raise InputError(f"the class could be in {titles(found)}; choose one with --label")
    return found[0]


def _holding_classes(columns: list[Column], board: Board) -> list[Column]:
    """Columns of the board's classes alone or, failing that, of them and others."""
    only, mixed = [], []
    for column in columns:
        if not column.numeric or could_be_classes(column):
            ours = set(map(column.class_key, board.classes))
            theirs = set(map(column.class_key, column.class_names))
            if theirs and theirs <= ours:
                only.append(column)
            elif ours <= theirs or (ours & theirs and not column.numeric):
                mixed.append(column)
    return only or mixed
