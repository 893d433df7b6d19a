"""Decides which columns hold x, y and the class, and asks when the file does not settle it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.errors import InputError
from game.files.messages import listing, quoted
from game.files.tables.choices import Choices, Unclear
from game.files.tables.classes import commonest, labels_of
from game.files.tables.roles import features, is_target, label_candidates
from game.files.tables.separation import best_pair
from game.files.tables.table import Column, Table
from game.language import _
from game.sandbox.board import MAX_CLASSES

LABELS_COMPARED = 5
NO_LABEL = ""  # as a choice: the table has no class


class Picked(NamedTuple):
    x: Column
    y: Column
    label: Column | None


def pick_columns(table: Table, choices: Choices) -> Picked:
    """Raises Unclear, with the best guess, if the file and the choices leave several ways."""
    x, y, label = chosen_columns(table, choices)
    labels = [label] if label else label_candidates(table, choices, [x, y])
    if choices.label == NO_LABEL:
        labels = []
    elif choices.classless:  # colours are kept only where they cost no question and no row
        labels = labels if len(labels) == 1 and _fits_the_field(labels[0]) else []
    elif not labels and (choices.task == "classify" or choices.classes):
        none = _("no column looks like a class, such as 0/1 or red/blue, among {columns}")
        raise InputError(none.format(columns=titles(table.columns)))
    if not labels and not y and choices.task != "novelty":
        y = next(filter(is_target, features(table, [x])), None)
    label = _likeliest(table, labels, x, y)
    free = features(table, [x, y, label])
    if table.sparse and not label:  # LIBSVM's unused features are no rivals
        used = [column for column in free if column.spellings != {"0"}]
        free = used if len(used) >= [x, y].count(None) else free
    needed = [x, y].count(None)
    if len(free) < needed:
        few = _("it needs two columns of numbers besides any class, and has only these: {columns}")
        raise InputError(few.format(columns=titles(features(table, [label])) or "–"))
    if needed == 2 and [column.name.lower() for column in free] == ["y", "x"]:
        free.reverse()
    open_axes = 0 < needed < len(free)
    if not open_axes and len(labels) <= 1:
        return Picked(x or free[0], y or free[-1], label)

    guess = _best_axes(free, x, y, label, choices.classes)[0]
    flags = " and ".join(flag for flag, column in (("--x", x), ("--y", y)) if not column)
    if len(labels) > 1:
        message = f"several columns could hold the class; choose --label from {titles(labels)}"
        message += f", and {flags} from {titles(free)}" if open_axes else ""
    else:
        message = f"several columns could be plotted; choose {flags} from {titles(free)}"
    suggestion = choosing(table, guess, choices)
    if label and not choices.classes and len(label.class_counts) > MAX_CLASSES:
        suggestion = replace(suggestion, classes=commonest(label))
    raise Unclear(f"{message}. {_advice(table, guess)}", suggestion)


def chosen_columns(table: Table, choices: Choices) -> list[Column | None]:
    """The x, y and label columns, as far as the user has named them."""
    wanted = {"--x": choices.x, "--y": choices.y, "--label": choices.label}
    found = [_find(table, flag, name) if name else None for flag, name in wanted.items()]
    for column in found:
        if column and found.count(column) > 1:
            raise InputError(f"--x, --y and --label must differ, but two are {column.title}")
    return found


def choosing(table: Table, picked: Picked, choices: Choices) -> Choices:
    """The choices that name these columns."""
    x, y, label = (table.handle(column) if column else None for column in picked)
    return replace(choices, x=x, y=y, label=label or NO_LABEL)


def titles(columns: Sequence[Column]) -> str:
    return listing([column.title for column in columns])


def _find(table: Table, flag: str, wanted: str) -> Column:
    matches = [column for column in table.columns if wanted == f"#{column.number}"]
    matches = matches or table.named(wanted)
    if len(matches) > 1:
        raise InputError(f"{flag} could mean {titles(matches)}; give the column's number")
    matches = matches or [c for c in table.columns if str(c.number) == wanted.strip()]
    if not matches:
        raise InputError(f"{flag}: no column {quoted(wanted)}; there are {titles(table.columns)}")
    return matches[0]


def _fits_the_field(label: Column) -> bool:
    counts = label.class_counts
    gaps = counts.total() < len(label.cells) or "nan" in counts
    return len(counts) <= MAX_CLASSES and not gaps


def _likeliest(
    table: Table, labels: list[Column], x: Column | None, y: Column | None
) -> Column | None:
    """Words before numbers: of words, the clearest to see, and of numbers, the last or first."""
    words = [c for c in labels if not c.numeric and len(c.class_counts) <= MAX_CLASSES]
    free = features(table, [x, y])
    if len(words) > 1 and len(free) >= [x, y].count(None):
        return max(words[:LABELS_COMPARED], key=lambda c: _best_axes(free, x, y, c, None)[1])
    ends = [column for column in (table.columns[-1], table.columns[0]) if column in labels]
    return next(iter(words or ends or labels[::-1]), None)


def _best_axes(
    free: list[Column],
    x: Column | None,
    y: Column | None,
    label: Column | None,
    classes: tuple[str, ...] | None,
) -> tuple[Picked, float]:
    """The best way to fill the axes that are not chosen, and how well it shows the classes."""
    sound = [column for column in free if column.readable]
    free = sound if len(sound) >= [x, y].count(None) else free
    given = [column for column in (x, y) if column]
    pool = given if len(given) == 2 else given + free
    if label and label.class_counts:
        labels = labels_of(label, classes or commonest(label))
        labels = labels if (labels >= 0).any() else labels_of(label, commonest(label))
        pair, score = best_pair([c.values for c in pool], labels, 0 if given else None)
        first, second = (pool[place] for place in pair)
    else:
        first = next((c for c in pool if c in given or len(c.spellings) > 2), pool[0])
        others = (column for column in pool if column is not first)
        second, score = max(others, key=lambda column: _correlation(first, column)), 0.0
    return Picked(second, first, label) if first is y else Picked(first, second, label), score


def _correlation(a: Column, b: Column) -> float:
    both = ~np.isnan(a.values + b.values)
    if both.sum() < 2:
        return -1.0
    with np.errstate(all="ignore"):
        return float(np.nan_to_num(abs(np.corrcoef(a.values[both], b.values[both])[0, 1]), nan=-1))


def _advice(table: Table, guess: Picked) -> str:
    def typed(column: Column) -> str:
        """A name only if no shell would change it."""
        handle = table.handle(column)
        return handle if handle.isidentifier() else str(column.number)

    axes = f"--x {typed(guess.x)} --y {typed(guess.y)}"
    names = f"({guess.x.name} and {guess.y.name})"
    named = guess.x.name in axes and guess.y.name in axes
    axes += "" if named or not table.has_header else f" {names}"
    if guess.label:
        return f"The classes lie furthest apart with --label {typed(guess.label)} {axes}"
    return f"No column looks like a class: name one with --label, or fit a curve with {axes}"
