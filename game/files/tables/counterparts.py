"""Finds, in a further file, the columns that answer to those that a board was learned from."""

import re
from dataclasses import replace

from game.errors import InputError
from game.files.messages import listing
from game.files.tables.choices import Choices
from game.files.tables.columns import Picked, chosen_columns, titles
from game.files.tables.libsvm_text import feature_index
from game.files.tables.roles import could_be_classes, features
from game.files.tables.table import LABEL_NAMES, Column, Table
from game.sandbox.board import Axes, Board

_NUMBERED = re.compile(r"(?:column|feature) ([0-9]{1,9})")


def has_axes(table: Table, board: Board) -> bool:
    """Whether the table has the board's two columns by name."""
    x, y = (_by_name(table, name) for name in board.axes.names)
    return bool(x and y) and x is not y


def axis_columns(
    table: Table, board: Board, choices: Choices, trained: Picked | None, x_alone: bool = False
) -> tuple[Column, Column | None]:
    """The x and y columns. With `x_alone`, y is not needed and never given."""
    x, y, label = chosen_columns(table, choices)
    names = board.axes.names
    across, up = x or _by_name(table, names[0]), y or _by_name(table, names[1])
    if x_alone and across:
        return across, None
    if x_alone and len(only := features(table, [label])) == 1 and not up:
        if _may_go_by_position(table, names):
            return only[0], None
    elif across and up and across is not up and ((x and y) or has_axes(table, board)):
        return across, up
    elif not (x or y) and (pair := _by_position(table, board, label, trained)):
        return pair[0], None if x_alone else pair[1]
    needed, flags = (names[:1], "--x") if x_alone else (names, "--x and --y")
    raise InputError(
        f"the model needs the column{'s' * (not x_alone)} {listing(needed)}, and this has "
        f"{titles(table.columns)}; say which to use with {flags}, by number"
    )


def label_column(table: Table, board: Board, choices: Choices, axes: list[Column | None]) -> Column:
    if label := chosen_columns(table, choices)[2]:
        return label
    others = [column for column in table.columns if column not in axes]
    named = [column for column in others if column.name.lower() in LABEL_NAMES]
    found = _holding_classes(others, board)
    found = [column for column in found if column in named] or found
    found = found or [c for c in (others if len(others) == 1 else named) if _shared(c, board)]
    if not found:
        raise InputError(f"no column holds the training classes, {listing(board.classes)}")
    if len(found) > 1:
        raise InputError(f"the class could be in {titles(found)}; choose one with --label")
    return found[0]


def _by_name(table: Table, name: str) -> Column | None:
    if not table.has_header and not table.sparse:
        return None
    found = table.named(name)
    if table.sparse and not found and feature_index(name) is not None:
        first = table.columns[0]
        return replace(first, name=name, cells=["0"] * len(first.cells))
    return found[0] if len(found) == 1 else None


def _may_go_by_position(table: Table, names: tuple[str, str]) -> bool:
    """Only where one of the two files has no names to contradict it."""
    return not table.has_header or bool(_NUMBERED.fullmatch(names[0])) or names == Axes().names


def _by_position(
    table: Table, board: Board, label: Column | None, trained: Picked | None
) -> tuple[Column, Column] | None:
    names = board.axes.names
    if not _may_go_by_position(table, names):
        return None
    x, y = (_NUMBERED.fullmatch(name) for name in names)
    places = (int(x[1]), int(y[1])) if x and y else None
    if trained:
        places = (trained.x.number, trained.y.number)
    free = features(table, [label])
    if not label and len(free) > 2:
        labels = _holding_classes(free, board) or (free[-1:] if table.sparse else [])
        if len(labels) == 1:
            free.remove(labels[0])
    if len(free) == 2:
        across, up = reversed(free) if places and places[0] > places[1] else free
        crossed = across.name.lower() == names[1] or up.name.lower() == names[0]
        return None if crossed and table.has_header else (across, up)
    numbered = {column.number: column for column in free}

    if places and set(places) <= set(numbered):
        return numbered[places[0]], numbered[places[1]]
    return None


def _shared(column: Column, board: Board) -> set[float | str]:
    return set(map(column.class_key, board.classes)) & _keys(column)


def _keys(column: Column) -> set[float | str]:
    return set(map(column.class_key, column.class_counts))


def _holding_classes(columns: list[Column], board: Board) -> list[Column]:
    """Columns of the board's classes alone or, failing that, of them and others."""
    only, mixed = [], []
    for column in columns:
        if (not column.numeric or could_be_classes(column)) and (shared := _shared(column, board)):
            if shared == _keys(column):
                only.append(column)
            elif len(shared) >= len(board.present) or not column.numeric:
                mixed.append(column)
    return only or mixed
