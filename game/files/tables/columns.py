"""Decides which columns hold x, y and the class, and asks when the file does not settle it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.errors import InputError
from game.files.messages import listing, quoted
from game.files.tables.cells import is_number
from game.files.tables.choices import Choices, Unclear
from game.files.tables.table import LABEL_NAMES, Column, Table, spread

MOST_NUMBERED_CLASSES = 12
INDEX_NAMES = frozenset(
    {"id", "index", "idx", "no", "no.", "nr", "#", "row", "rowid", "rownames", "unnamed: 0", "番号"}
)
QUESTIONS = {
    "x": "Which column goes across?",
    "y": "Which column goes up?",
    "label": "Which column holds the class?",
}


def pick_columns(table: Table, choices: Choices) -> tuple[Column, Column, Column]:
    """The x, y and label columns."""
    x, y, label = chosen_columns(table, choices)
    label = label or _find_label(table, choices, [x, y])
    free = features(table, [x, y, label])
    needed = [x, y].count(None)
    if len(free) < needed:
        raise _too_few_features(table, label)
    if needed and len(free) > needed:
        flags = " and ".join(flag for flag, column in (("--x", x), ("--y", y)) if not column)
        message = f"several columns could be plotted; choose {flags} from {titles(free)}"
        raise _unclear(message, "y" if x else "x", free, table, choices)
    if needed == 2 and [column.name.lower() for column in free] == ["y", "x"]:
        free.reverse()
    return x or free[0], y or free[-1], label


def chosen_columns(table: Table, choices: Choices) -> list[Column | None]:
    """The x, y and label columns, as far as the user has named them."""
    wanted = {"--x": choices.x, "--y": choices.y, "--label": choices.label}
    found = [None if name is None else _find(table, flag, name) for flag, name in wanted.items()]
    for column in found:
        if column and found.count(column) > 1:
            raise InputError(f"--x, --y and --label must differ, but two are {column.title}")
    return found


def features(table: Table, taken: Sequence[Column | None]) -> list[Column]:
    """The columns that could still be coordinates."""
    return [c for c in table.columns if c not in taken and c.numeric and not _is_index(table, c)]


def titles(columns: Sequence[Column]) -> str:
    return listing([column.title for column in columns])


def _find(table: Table, flag: str, wanted: str) -> Column:
    matches = table.named(wanted)
    if len(matches) > 1:
        raise InputError(f"{flag} could mean {titles(matches)}; give the column's number")
    matches = matches or [c for c in table.columns if str(c.number) == wanted.strip()]
    if not matches:
        raise InputError(f"{flag}: no column {quoted(wanted)}; there are {titles(table.columns)}")
    return matches[0]


def _is_index(table: Table, column: Column) -> bool:
    if table.has_header:
        named = column.name.lower() in INDEX_NAMES or column.name == "column 1"
        return named and all(map(str.isdigit, spread(column.cells)))
    if column.name != "column 1" or len(table.columns) <= 3 or column.cells[0] not in ("0", "1"):
        return False
    return all(cell == str(n) for n, cell in enumerate(column.cells, int(column.cells[0])))


def _find_label(table: Table, choices: Choices, axes: list[Column | None]) -> Column:
    numeric = features(table, axes)
    spare_numbers = len(numeric) > axes.count(None)
    possible = [
        column
        for column in table.columns
        if column not in axes
        and not _is_index(table, column)
        and (spare_numbers or not column.numeric)
    ]
    named = [column for column in possible if column.name.lower() in LABEL_NAMES]
    if len(named) == 1:
        return named[0]
    likely = [column for column in possible if could_be_classes(column)]
    varied = [column for column in likely if _class_count(column) > 1]
    if choices.classes:
        varied = [column for column in varied if _holds(column, choices.classes)] or varied
    words = [column for column in possible if not column.numeric and column.class_names]
    candidates = varied or likely or words
    if not candidates:
        if len(numeric) < axes.count(None):
            raise _too_few_features(table, None)
        raise InputError(
            f"no column looks like a class, such as 0/1 or red/blue, among "
            f"{titles(table.columns)}; add one, or name it with --label"
        )
    if len(candidates) == 1:
        return candidates[0]
    if len(possible) == 3 and (conventional := _conventional_label(possible, candidates)):
        return conventional
    message = f"several columns could hold the class; choose --label from {titles(candidates)}"
    if len(axes_left := features(table, [*axes, *candidates])) > 2 and not any(axes):
        message += f", and --x and --y from {titles(axes_left)}"
    raise _unclear(message, "label", candidates, table, choices)


def _conventional_label(three: list[Column], candidates: list[Column]) -> Column | None:
    """Small whole coordinates look like classes too, but the layout can leave no doubt."""
    others = [column for column in three if column.name.lower() not in ("x", "y")]
    if len(others) == 1 and others[0] in candidates:
        return others[0]
    two_valued = [column for column in candidates if _class_count(column) == 2]
    if two_valued == [three[-1]] or (two_valued == [three[0]] and _class_count(three[-1]) > 4):
        return two_valued[0]
    return None


def could_be_classes(column: Column) -> bool:
    if column.numeric and len(set(spread(column.cells))) > 3 * MOST_NUMBERED_CLASSES:
        return False  # without reading the whole column
    count = _class_count(column)
    if count <= 2:
        return count > 0
    if not column.numeric:
        return count < len(column.cells)
    names = column.class_names.values()
    whole = all(name.lstrip("+-").isdigit() or not is_number(name) for name in names)
    return whole and count <= MOST_NUMBERED_CLASSES


def _class_count(column: Column) -> int:
    return len(set(column.class_names.values()))


def _holds(column: Column, classes: tuple[str, str]) -> bool:
    return set(map(column.class_key, classes)) <= set(map(column.class_key, column.class_names))


def _too_few_features(table: Table, label: Column | None) -> InputError:
    found = titles(features(table, [label])) or "none"
    return InputError(f"it needs two columns of numbers besides the class, and has {found}")


def _unclear(
    message: str, field: str, columns: list[Column], table: Table, choices: Choices
) -> Unclear:
    def answer(column: Column) -> Choices:
        unique = table.named(column.name) == [column]
        filled: dict[str, Any] = {field: column.name if unique else str(column.number)}
        return replace(choices, **filled)

    options = [(column.title, answer(column)) for column in columns]
    return Unclear(message, QUESTIONS[field], field, options)
