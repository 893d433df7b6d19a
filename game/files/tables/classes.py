"""Decides which class is red and which is blue, whatever the order of the rows."""

from dataclasses import replace
from itertools import combinations, islice

import numpy as np

from game.errors import InputError
from game.files.messages import brief, listing, quoted
from game.files.tables.choices import Choices, Unclear
from game.files.tables.table import Column
from game.sandbox.board import BLUE, RED
from game.svm.types import Floats

OTHER_CLASS = -1.0
MOST_PAIRS = 66  # every pair of twelve classes


def pick_classes(column: Column, choices: Choices) -> tuple[str, str]:
    """Red's name and blue's name."""
    names = sorted(set(column.class_names.values()), key=lambda name: _order(column, name))
    if not names:
        raise InputError(f"{column.title} holds no classes: every value is missing")
    for name in names:
        if isinstance(column.class_key(name), str) and name.lower().lstrip("+-") in ("nan", "inf"):
            cell = next(cell for cell in column.cells if column.class_names.get(cell) == name)
            raise column.refusal(cell, "is NaN or infinity, not a class; write NA to skip the row")
    if choices.classes:
        red, blue = (_find(column, names, wanted) for wanted in choices.classes)
        if red == blue:
            raise InputError(f"--classes needs two different classes, not {quoted(red)} twice")
        return red, blue
    if len(names) == 1:
        only = names[0]
        return ("red", only) if only.lower() == "blue" else (only, "blue")
    if len(names) == 2:
        return _coloured(*names)
    pairs = [_coloured(*pair) for pair in islice(combinations(names, 2), MOST_PAIRS)]
    raise Unclear(
        f"{brief(column.name)} has {len(names):,} classes; choose two with --classes RED,BLUE "
        f"from {listing(names)}{_first_stray(column, names)}",
        "Which two classes?",
        "classes",
        [(" and ".join(map(brief, pair)), replace(choices, classes=pair)) for pair in pairs],
    )


def labels_of(column: Column, classes: tuple[str, ...]) -> Floats:
    """For each row RED, BLUE, OTHER_CLASS, or NaN where the class is missing."""
    colours = {column.class_key(classes[0]): RED, column.class_key(classes[1]): BLUE}
    known = {cell: colours.get(column.class_key(cell), OTHER_CLASS) for cell in column.class_names}
    return np.array([known.get(cell, np.nan) for cell in column.cells])


def _order(column: Column, name: str) -> tuple[bool, float, str, str]:
    key = column.class_key(name)
    return (True, 0.0, key.casefold(), key) if isinstance(key, str) else (False, key, "", "")


def _coloured(first: str, second: str) -> tuple[str, str]:
    swap = first.lower() == "blue" or second.lower() == "red"
    return (second, first) if swap else (first, second)


def _find(column: Column, names: list[str], wanted: str) -> str:
    wanted = wanted.strip()
    matches = [name for name in names if column.class_key(name) == column.class_key(wanted)]
    matches = matches or [name for name in names if name.casefold() == wanted.casefold()]
    if len(matches) != 1:
        raise InputError(
            f"--classes: no class {quoted(wanted)} in {brief(column.name)}; "
            f"there are {listing(names)}"
        )
    return matches[0]


def _first_stray(column: Column, names: list[str]) -> str:
    """A third class with one row is usually a slip, so say where it is."""
    if len(names) == 3:
        rows = [column.class_names.get(cell) for cell in column.cells]
        rare = [name for name in names if rows.count(name) == 1]
        if len(rare) == 1:
            return f" ({quoted(rare[0])} is only on line {column.lines[rows.index(rare[0])]})"
    return ""
