"""What a column could be: a row number, a coordinate, a class or a quantity to predict."""

from collections.abc import Sequence

from game.files.tables.cells import is_missing, is_number
from game.files.tables.choices import Choices
from game.files.tables.table import LABEL_NAMES, Column, Table, spread
from game.sandbox.board import MAX_CLASSES

MOST_NUMBERED_CLASSES = 12
INDEX_NAMES = frozenset(
    {"id", "index", "idx", "no", "no.", "nr", "#", "row", "rowid", "rownames", "unnamed: 0", "番号"}
)


def features(table: Table, taken: Sequence[Column | None]) -> list[Column]:
    """The columns that could still be coordinates."""
    numeric = [column for column in table.columns if column.numeric and column not in taken]
    return [column for column in numeric if not _is_index(table, column)]


def label_candidates(table: Table, choices: Choices, axes: list[Column | None]) -> list[Column]:
    """The columns that most look as if they hold the class. One alone settles it."""
    spare_numbers = len(features(table, axes)) > axes.count(None)
    possible = [
        column
        for column in table.columns
        if column not in axes
        and not _is_index(table, column)
        and (spare_numbers or not column.numeric)
    ]
    named = [column for column in possible if column.name.lower() in LABEL_NAMES]
    if len(named) == 1:
        return [] if is_target(named[0]) and not choices.classes else named
    likely = [column for column in possible if could_be_classes(column)]
    varied = [column for column in likely if len(column.class_counts) > 1]
    if choices.classes:
        varied = [column for column in varied if _holds(column, choices.classes)] or varied
    candidates = varied or likely or _unlikely_labels(possible, choices)
    if len(candidates) > 1 and len(possible) == 3:
        return _conventional_label(possible, candidates) or candidates
    return candidates


def could_be_classes(column: Column) -> bool:
    if column.numeric and len(set(spread(column.cells))) > 3 * MOST_NUMBERED_CLASSES:
        return False  # without reading the whole column
    count = len(column.class_counts)
    if count <= 2:
        return count > 0
    if not column.numeric:
        return count < len(column.cells)
    return _is_whole(column) and count <= MOST_NUMBERED_CLASSES and not _is_measure(column)


def is_target(column: Column) -> bool:
    """Named as the answer, but a measure and not a class."""
    return column.name.lower() in LABEL_NAMES and _is_measure(column)


def _is_measure(column: Column) -> bool:
    if not column.numeric:
        return False
    count, rows = len(column.class_counts), len(column.cells)
    if _is_whole(column):
        return count > max(MAX_CLASSES, min(rows / 3, 100))
    return count > max(2, min(rows / 2, MAX_CLASSES))


def _is_whole(column: Column) -> bool:
    return all(name.lstrip("+-").isdigit() or not is_number(name) for name in column.class_counts)


def _unlikely_labels(possible: list[Column], choices: Choices) -> list[Column]:
    """Words that never repeat, or a last column of many whole numbers after fractions."""
    most = len(possible[0].cells) if possible and choices.classes else MAX_CLASSES
    words = [c for c in possible if not c.numeric and 0 < len(c.class_counts) <= most]
    last = possible[-1:] if len(possible) == 3 else []
    if words or not last or not last[0].numeric or _is_measure(last[0]):
        return words
    return last if list(filter(_is_whole, possible)) == last else []


def _is_index(table: Table, column: Column) -> bool:
    if table.has_header:
        named = column.name.lower() in INDEX_NAMES or column.name == "column 1"
        cells = (cell for cell in spread(column.cells) if not is_missing(cell))
        return named and all(cell.lstrip("#").removesuffix(".0").isdigit() for cell in cells)
    if column.name != "column 1" or len(table.columns) <= 3 or column.cells[0] not in ("0", "1"):
        return False
    return all(cell == str(n) for n, cell in enumerate(column.cells, int(column.cells[0])))


def _conventional_label(three: list[Column], candidates: list[Column]) -> list[Column]:
    """Small whole coordinates look like classes too, but the layout can leave no doubt."""
    others = [column for column in three if column.name.lower() not in ("x", "y")]
    if len(others) == 1 and others[0] in candidates:
        return others
    two_valued = [column for column in candidates if len(column.class_counts) == 2]
    first = two_valued == [three[0]] and len(three[-1].class_counts) > 4
    return two_valued if first or two_valued == [three[-1]] else []


def _holds(column: Column, classes: tuple[str, ...]) -> bool:
    return set(map(column.class_key, classes)) <= set(map(column.class_key, column.class_counts))
