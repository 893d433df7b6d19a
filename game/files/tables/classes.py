"""Decides which class gets which colour, whatever the order of the rows."""

from dataclasses import replace

import numpy as np

from game.errors import InputError
from game.files.messages import brief, listing, quoted
from game.files.tables.choices import Choices, Unclear
from game.files.tables.table import Column
from game.language import _
from game.sandbox.board import COLOUR_NAMES, MAX_CLASSES
from game.svm.types import Ints

OTHER_CLASS, MISSING_CLASS = -1, -2


def classes_in(column: Column) -> list[str]:
    """All of them, sorted: numbers by value, then words."""
    return sorted(column.class_counts, key=lambda name: _order(column, name))


def commonest(column: Column) -> tuple[str, ...]:
    """As many classes as the field has colours for."""
    names = classes_in(column)
    kept = sorted(names, key=lambda name: -column.class_counts[name])[:MAX_CLASSES]
    return coloured([name for name in names if name in kept])


def coloured(names: list[str]) -> tuple[str, ...]:
    """In the same order, except that a class named after a colour gets that colour."""
    colours = COLOUR_NAMES[: len(names)]
    own = {name.lower(): name for name in reversed(names) if name.lower() in colours}
    rest = (name for name in names if name not in own.values())
    return tuple(own.get(colour) or next(rest) for colour in colours)


def pick_classes(column: Column, choices: Choices) -> tuple[str, ...]:
    """The names of the classes to open, in the order of their colours."""
    names = classes_in(column)
    if not names:
        empty = _("{column} holds no classes: every value is missing")
        raise InputError(empty.format(column=column.title))
    for cell, name in column.class_names.items():
        if name.lower().lstrip("+-") in ("nan", "inf"):
            raise column.refusal(
                cell,
                _(
                    "line {line}: {cell} in {column} is NaN or infinity, not a class; "
                    "write NA to skip the row"
                ),
            )
    if choices.classes:
        return _chosen(column, names, choices.classes)
    if len(names) > MAX_CLASSES:
        raise Unclear(
            f"{brief(column.name)} has {len(names):,} classes; choose up to {MAX_CLASSES} with "
            f"--classes A,B,C from {listing(names)}",
            replace(choices, classes=commonest(column)),
        )
    return coloured(names)


def at_least_two(classes: tuple[str, ...]) -> tuple[str, ...]:
    """A board always has a second colour to draw with."""
    if len(classes) != 1:
        return classes or COLOUR_NAMES[:2]
    return ("red", *classes) if classes[0].lower() == "blue" else (*classes, "blue")


def labels_of(column: Column, classes: tuple[str, ...]) -> Ints:
    """For each row its place in `classes`, OTHER_CLASS or MISSING_CLASS."""
    places = {column.class_key(name): place for place, name in enumerate(classes)}
    known = {cell: places.get(column.class_key(cell), OTHER_CLASS) for cell in column.class_names}
    return np.array([known.get(cell, MISSING_CLASS) for cell in column.cells], np.intp)


def _order(column: Column, name: str) -> tuple[bool, float, str, str]:
    key = column.class_key(name)
    return (True, 0.0, key.casefold(), key) if isinstance(key, str) else (False, key, "", "")


def _chosen(column: Column, names: list[str], wanted: tuple[str, ...]) -> tuple[str, ...]:
    if len(wanted) > MAX_CLASSES:
        raise InputError(f"--classes takes up to {MAX_CLASSES} classes, not {len(wanted)}")
    found = tuple(_find(column, names, name.strip()) for name in wanted)
    for name in found:
        if found.count(name) > 1:
            raise InputError(f"--classes needs different classes, not {quoted(name)} twice")
    return found


def _find(column: Column, names: list[str], wanted: str) -> str:
    key = column.class_key(wanted)
    matches = [name for name in names if name == wanted]
    matches = matches or [name for name in names if column.class_key(name) == key]
    matches = matches or [name for name in names if name.casefold() == wanted.casefold()]
    if len(matches) != 1:
        raise InputError(
            f"--classes: no class {quoted(wanted)} in {brief(column.name)}; "
            f"there are {listing(names)}"
        )
    return matches[0]
