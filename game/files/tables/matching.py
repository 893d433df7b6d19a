"""Reads further points, to test or to predict, in the terms of the board that was learned."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from game.errors import InputError
from game.files.messages import line_list, listing, quoted
from game.files.opening import Opened, left_out_note, usable_rows
from game.files.source import Source, name_of, naming, parse_source
from game.files.tables.cells import is_number
from game.files.tables.choices import Choices
from game.files.tables.classes import OTHER_CLASS, labels_of
from game.files.tables.counterparts import axis_columns, has_axes, label_column
from game.files.tables.table import Column, Table
from game.files.tables.text import FOR_ANSWERS, read_bytes
from game.files.tables.workbook import is_workbook
from game.language import ngettext
from game.sandbox.board import HEIGHT, WIDTH, Board, on_field
from game.svm.types import Floats, Ints

FAR = (WIDTH / 4, HEIGHT / 4)  # dots beyond the field's edge
_FARTHEST = 1e30  # dots; any farther and a polynomial kernel overflows


@dataclass(frozen=True)
class Rows:
    """A further file's points, in dots and unclipped."""

    points: Floats
    labels: Ints
    skipped: int  # rows with a missing value
    far: int  # rows far outside the range of the training points
    note: str
    warnings: tuple[str, ...]
    unknown: dict[str, int] = field(default_factory=dict)  # rows of each class never learned
    left_out: int = 0  # rows of classes that were left out of the training on purpose


def read_to_predict(path: Path, board: Board, task: str, choices: Choices) -> Rows:
    """A point for each row, NaN where a value is missing. Regression needs only x."""
    source = _read(path, choices, None)
    with naming(source.name):
        table = source.table
        x, y = axis_columns(table, board, choices, None, x_alone=task == "regress")
        # A row that is not learned from still gets its answer, or the later ones would shift.
        last = max(x.number, y.number if y else 0)
        aside = {
            line: cells
            for line, cells in table.set_aside
            if len(cells) >= last and all(is_number(cells[c.number - 1]) for c in (x, y) if c)
        }
        x, y = _with_rows(x, aside), y and _with_rows(y, aside)
        passed_over = [line for line in table.passed_over if line not in aside]
        source = replace(source, content=replace(table, passed_over=passed_over))
        lines = np.array([*x.lines, *table.empty_lines])
        points = np.concatenate([_dots(x, y, board), np.full((len(table.empty_lines), 2), np.nan)])
        order = np.argsort(lines)
        points, lines = points[order], lines[order]
    gaps = np.isnan(points).any(axis=1)
    points[gaps] = np.nan
    far, warnings = _far(points, lines, board, task)
    if skipped := int(gaps.sum()):
        warnings.append(
            ngettext(
                "Printed NA for {count:,} row with a missing value (line {lines}).",
                "Printed NA for {count:,} rows with a missing value (lines {lines}).",
                skipped,
            ).format(count=skipped, lines=line_list(lines[gaps].tolist()))
        )
    labels = np.zeros(len(points), np.intp)
    return Rows(points, labels, skipped, far, "", _named(source, warnings))


def read_to_test(path: Path, training: Opened, task: str, choices: Choices) -> Rows:
    """The complete rows. `choices` are those that opened the training file, if it was a table."""
    board, source = training.board, _read(path, choices, training)
    with naming(source.name):
        table = source.table
        flags = _for_this_file(table, training, choices)
        x, y = axis_columns(table, board, flags, training.columns)
        points, lines = _dots(x, y, board), np.asarray(x.lines)
        labels: Ints = np.zeros(len(points), np.intp)
        unknown = Counter[str]()
        if task == "classify":
            label = label_column(table, board, flags, [x, y])
            labels = _learned_labels(label, board)
            unknown = _unknown_classes(label, labels, training)
        left_out = int((labels == OTHER_CLASS).sum()) - unknown.total()
        kept, skipped, notes = usable_rows(points, labels, lines)
    far, warnings = _far(points[kept], lines[kept], board, task)
    if unknown:
        names = listing([f"{quoted(name)} ({count:,})" for name, count in unknown.most_common()])
        warnings.append(
            ngettext(
                "{count:,} row is not scored, since its class was never learned: {names}.",
                "{count:,} rows are not scored, since their classes were never learned: {names}.",
                unknown.total(),
            ).format(count=unknown.total(), names=names)
        )
    count = int(kept.sum())
    tested = ngettext("Tested on {count:,} point.", "Tested on {count:,} points.", count)
    note = " ".join([tested.format(count=count), *notes, *left_out_note(left_out)])
    named = _named(source, warnings)
    return Rows(points[kept], labels[kept], skipped, far, note, named, dict(unknown), left_out)


def _read(path: Path, choices: Choices, training: Opened | None) -> Source:
    with naming(name_of(path)):
        data = read_bytes(path, FOR_ANSWERS)
    if training and training.columns:  # these flags may be for the training file alone
        unsuited = "encoding" if is_workbook(data) else "sheet"
        choices = replace(choices, **{unsuited: None})
    return parse_source(path, data, choices, FOR_ANSWERS)


def _with_rows(column: Column, rows: dict[int, Sequence[str]]) -> Column:
    cells = [*column.cells, *(row[column.number - 1] for row in rows.values())]
    return replace(column, cells=cells, lines=[*column.lines, *rows]) if rows else column


def _named(source: Source, warnings: list[str]) -> tuple[str, ...]:
    return tuple(f"{source.name}: {warning}" for warning in (*source.warnings, *warnings))


def _for_this_file(table: Table, training: Opened, choices: Choices) -> Choices:
    """Names come first, as the test file's columns may be in another order."""
    if not training.columns:
        return choices
    if has_axes(table, training.board):
        label = training.columns.label
        return Choices(label=label.name if label and len(table.named(label.name)) == 1 else None)
    x, y, number = (c if c and c.isdigit() else None for c in (choices.x, choices.y, choices.label))
    return Choices(x, y, number)


def _learned_labels(label: Column, board: Board) -> Ints:
    labels = labels_of(label, board.classes)
    return np.where((labels < 0) | np.isin(labels, board.present), labels, OTHER_CLASS)


def _unknown_classes(label: Column, labels: Ints, training: Opened) -> Counter[str]:
    trained = training.columns and training.columns.label
    seen = set(map(label.class_key, trained.class_counts)) if trained else set()
    rows = np.flatnonzero(labels == OTHER_CLASS).tolist()
    others = Counter(label.class_names[label.cells[row]] for row in rows)
    return Counter({name: n for name, n in others.items() if label.class_key(name) not in seen})


def _dots(x: Column, y: Column | None, board: Board) -> Floats:
    heights = y.values if y else np.full(len(x.values), board.axes.origin[1])
    dots = board.axes.to_field(np.column_stack([x.values, heights]))
    far = (abs(dots) > _FARTHEST).any(axis=1)
    if far.any():
        raise InputError(f"line {x.lines[int(far.argmax())]} is too far from the training points")
    return dots


def _far(points: Floats, lines: Ints, board: Board, task: str) -> tuple[int, list[str]]:
    beyond = abs(points - on_field(points)) > FAR
    far = beyond[:, 0] if task == "regress" else beyond.any(axis=1)
    if not (count := int(far.sum())):
        return 0, []
    low, high = board.axes.from_field(np.array([(0, 0), (WIDTH, HEIGHT)]))
    ranges = [
        f"{n} {a:.3g} to {b:.3g}" for n, a, b in zip(board.axes.names, low, high, strict=True)
    ]
    sentence = ngettext(
        "{count:,} row of {total:,} lies far outside the training range ({range}): line {lines}.",
        "{count:,} rows of {total:,} lie far outside the training range ({range}): lines {lines}.",
        count,
    ).format(
        count=count,
        total=len(points),
        range=", ".join(ranges[: 1 if task == "regress" else 2]),
        lines=line_list(lines[far].tolist()),
    )
    return count, [sentence]
