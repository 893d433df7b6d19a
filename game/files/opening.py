"""Opens any file of points. The window and the command line both come through here."""

from dataclasses import dataclass, replace
from pathlib import Path
from unicodedata import normalize

import numpy as np

from game.errors import InputError
from game.files.messages import line_list, quoted
from game.files.source import Source, naming, read_source
from game.files.tables.choices import NO_CHOICES, Choices, Unclear
from game.files.tables.classes import (
    MISSING_CLASS,
    OTHER_CLASS,
    at_least_two,
    coloured,
    labels_of,
    pick_classes,
)
from game.files.tables.columns import Picked, choosing, pick_columns
from game.files.tables.mapping import fit_axes
from game.files.tables.table import Column, Table
from game.language import _, ngettext
from game.sandbox.board import Board
from game.sandbox.settings import Settings
from game.svm.types import Floats, Ints, Mask

__all__ = [
    "NO_CHOICES",
    "Choices",
    "Opened",
    "Source",
    "Unclear",
    "left_out_note",
    "open_points",
    "read_source",
    "resolve",
    "usable_rows",
]

USUAL_CLASS = 5  # rows; beside classes this large, a class of one row may be a slip


@dataclass(frozen=True)
class Opened:
    board: Board
    settings: Settings | None  # only a saved sandbox has them
    skipped: int  # rows with a missing value
    note: str
    task: str = "classify"  # the one that was asked for, or else the one that suits the file
    warnings: tuple[str, ...] = ()
    columns: Picked | None = None  # only a table has them


def open_points(path: Path, choices: Choices = NO_CHOICES) -> Opened:
    return resolve(read_source(path, choices), choices)


def resolve(source: Source, choices: Choices) -> Opened:
    """The board that a file gives. Raises Unclear when it needs more choices."""
    content = source.content
    with naming(source.name):
        if isinstance(content, Table):
            return _open_table(source, content, choices)
        if replace(choices, task=None, encoding=None) != NO_CHOICES:
            raise InputError(
                "a saved sandbox has its own columns, classes and scale; "
                "leave out --x, --y, --label, --classes and --scale"
            )
        count, settings = len(content.board), content.settings
        note = ngettext(
            "Opened {count:,} point and its settings.",
            "Opened {count:,} points and their settings.",
            count,
        )
        task = choices.task or settings.task
        return Opened(content.board, settings, 0, note.format(count=count), task)


def usable_rows(values: Floats, labels: Ints, lines: Ints) -> tuple[Mask, int, list[str]]:
    """Which rows are complete and of a wanted class, how many had gaps, and a sentence on those."""
    others = labels == OTHER_CLASS
    gaps = ~others & (np.isnan(values).any(axis=1) | (labels == MISSING_CLASS))
    kept = ~others & ~gaps
    if not kept.any():
        raise InputError(_("every row has a missing value, or is of another class"))
    skipped = int(gaps.sum())
    sentence = ngettext(
        "Skipped {count:,} row with a missing value (line {lines}).",
        "Skipped {count:,} rows with a missing value (lines {lines}).",
        skipped,
    ).format(count=skipped, lines=line_list(lines[gaps].tolist()))
    return kept, skipped, [sentence] if skipped else []


def left_out_note(count: int) -> list[str]:
    sentence = ngettext(
        "Left out {count:,} row of other classes.",
        "Left out {count:,} rows of other classes.",
        count,
    )
    return [sentence.format(count=count)] if count else []


def _open_table(source: Source, table: Table, choices: Choices) -> Opened:
    x, y, label = picked = pick_columns(table, choices)
    values, lines = np.column_stack([x.values, y.values]), np.asarray(x.lines)
    classes = pick_classes(label, choosing(table, picked, choices)) if label else ()
    if label and not choices.classes:
        classes = _with_points(classes, label, values)
    colours = at_least_two(classes)
    labels = labels_of(label, classes) if label else np.zeros(len(values), np.intp)
    if not choices.classes:
        labels[labels == OTHER_CLASS] = MISSING_CLASS
    if classes and colours[0] != classes[0]:  # the only class is named blue
        labels[labels == 0] = 1
    kept, skipped, notes = usable_rows(values, labels, lines)
    notes += left_out_note(int((labels == OTHER_CLASS).sum()))
    values, labels, lines = values[kept], labels[kept], lines[kept]
    axes = fit_axes(values, (x.name, y.name), choices.scale, labels)
    board = Board(values, labels, source.name, axes, colours)

    opened = ngettext("Opened {count:,} point.", "Opened {count:,} points.", len(board))
    note = " ".join([opened.format(count=len(board)), *notes])
    warnings = (*source.warnings, *_strays(lines[board.far]), *_slips(board, label, lines))
    suited = "regress" if not label else "novelty" if len(choices.classes or ()) == 1 else None
    task = choices.task or suited or "classify"
    return Opened(board, None, skipped, note, task, warnings, picked)


def _with_points(classes: tuple[str, ...], label: Column, values: Floats) -> tuple[str, ...]:
    """A word with no point beside it, such as a last line of END, is no class."""
    used = set(labels_of(label, classes)[~np.isnan(values).any(axis=1)].tolist())
    return coloured([name for place, name in enumerate(classes) if place in used]) or classes


def _strays(lines: Ints) -> list[str]:
    sentence = ngettext(
        "The point on line {lines} lies far from the rest. It is learned from, off the field.",
        "The points on lines {lines} lie far from the rest. They are learned from, off the field.",
        len(lines),
    )
    return [sentence.format(lines=line_list(lines.tolist()))] if len(lines) else []


def _slips(board: Board, label: Column | None, lines: Ints) -> list[str]:
    """Classes that may be mistypings of others."""
    if not label or len(board.present) < 3:
        return []
    names = [normalize("NFKC", name).casefold().rstrip(".") for name in board.classes]
    warnings = []
    for place in board.present:
        name, count = board.classes[place], board.counts[place]
        twin = max(board.present, key=lambda p: (names[p] == names[place], board.counts[p]))
        if twin != place:
            sentence = _("{name} (line {line}) and {other} in {column} count as two classes.")
        elif count == 1 and np.median(board.counts) >= USUAL_CLASS:
            sentence = _("The class {name} in {column} is only on line {line}.")
        else:
            continue
        line, other = lines[board.labels == place][0], quoted(board.classes[twin])
        column = label.shown_name
        warnings.append(sentence.format(name=quoted(name), line=line, other=other, column=column))
    return warnings
