"""A parsed file as named columns. A column is interpreted only when it is asked about."""

import math
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.errors import InputError
from game.files.messages import brief, quoted, shown
from game.files.tables.cells import NO_CLASS, Ambiguous, Notation, is_missing, is_numeral
from game.jobs.work import T
from game.language import _
from game.sandbox.board import column_title
from game.svm.types import Floats

MAX_COLUMNS = 500
LARGEST_VALUE = 1e100
SAMPLED = 200
LABEL_NAMES = frozenset(
    {
        "label",
        "labels",
        "class",
        "classes",
        "target",
        "ラベル",
        "クラス",
        "klasse",
        "classe",
        "clase",
    }
)


def spread(items: Sequence[T], most: int = SAMPLED) -> Sequence[T]:
    """Enough items to judge by, taken from end to end."""
    return items[:: max(1, math.ceil(len(items) / most))]


def check_width(line: int, width: int) -> None:
    if width > MAX_COLUMNS:
        wide = _("line {line} has over {count} columns")
        raise InputError(wide.format(line=line, count=MAX_COLUMNS))


def tidy_name(cell: str) -> str:
    return shown(unicodedata.normalize("NFC", cell))


@dataclass(frozen=True, eq=False)
class Column:
    number: int  # from 1
    name: str
    cells: Sequence[str]
    lines: Sequence[int]  # where each cell is in the file
    notation: Notation

    @property
    def shown_name(self) -> str:
        return brief(column_title(self.name))

    @property
    def title(self) -> str:
        numbered = self.name.endswith(f" {self.number}")
        return self.shown_name if numbered else f"{self.shown_name} ({self.number})"

    @cached_property
    def spellings(self) -> frozenset[str]:
        return frozenset(self.cells)

    @cached_property
    def numeric(self) -> bool:
        """Mostly numbers. A slip of the keyboard must be reported, not hide the whole column."""
        filled = [cell for cell in spread(self.cells) if not is_missing(cell)]
        filled = filled or [cell for cell in self.spellings if not is_missing(cell)]
        return bool(filled) and 2 * sum(map(is_numeral, filled)) >= len(filled)

    @cached_property
    def values(self) -> Floats:
        """The column as coordinates, with NaN for a missing one."""
        notation = self.notation.in_column(spread(self.cells, 5 * SAMPLED))
        if notation.is_plain(self.cells):
            with suppress(ValueError):  # the slow way finds the cell, and says what is wrong
                values = np.array([float(cell or "nan") for cell in self.cells])
                if not (abs(values) > LARGEST_VALUE).any():
                    return values
        known = {cell: self._coordinate(cell, notation) for cell in dict.fromkeys(self.cells)}
        return np.array([known[cell] for cell in self.cells])

    @cached_property
    def readable(self) -> bool:
        """Whether every cell is a coordinate or missing."""
        try:
            return len(self.values) > 0
        except InputError:
            return False

    @cached_property
    def class_counts(self) -> Counter[str]:
        """How many rows each class has."""
        return Counter(filter(None, map(self.class_names.get, self.cells)))

    @cached_property
    def class_names(self) -> dict[str, str]:
        """The class that each spelling stands for: 1 and 1.000 are one class."""
        keys = {
            cell: self.class_key(cell) for cell in self.spellings if cell.lower() not in NO_CLASS
        }
        names: dict[float | str, str] = {}
        for cell, key in sorted(keys.items()):
            if isinstance(key, str) or cell.lstrip("+-").isdecimal():
                names.setdefault(key, tidy_name(cell))
        return {cell: names.get(key) or f"{key:.15g}" for cell, key in keys.items()}

    def class_key(self, name: str) -> float | str:
        """Equal for two spellings of one class."""
        try:
            value = self.notation.read(name)
        except Ambiguous:
            value = None
        if value is None or not abs(value) < 1e15:
            return tidy_name(name)
        return float(f"{value + 0.0:.15g}")  # as its name is written

    def refusal(self, cell: str, sentence: str) -> InputError:
        line = self.lines[self.cells.index(cell)]
        return InputError(sentence.format(line=line, cell=quoted(cell), column=self.shown_name))

    def _coordinate(self, cell: str, notation: Notation) -> float:
        try:
            value = notation.read(cell)
        except Ambiguous:
            either = _(
                "line {line}: {cell} in {column} may hold thousands or decimals; "
                "write it as in 1234 or 1.2340"
            )
            raise self.refusal(cell, either) from None
        if value is None:
            if is_missing(cell):
                return math.nan
            raise self.refusal(cell, _("line {line}: {cell} in {column} is not a number"))
        if abs(value) <= LARGEST_VALUE:
            return value
        if math.isnan(value):
            fault = _(
                "line {line}: {cell} in {column} is NaN; "
                "leave the cell empty or write NA to skip the row"
            )
        elif math.isinf(value):
            fault = _("line {line}: {cell} in {column} is infinity, not a finite number")
        else:
            fault = _("line {line}: {cell} in {column} is too large: over 1e+100")
        raise self.refusal(cell, fault)


@dataclass(frozen=True, eq=False)
class Table:
    columns: tuple[Column, ...]
    has_header: bool
    empty_lines: Sequence[int] = ()  # rows of nothing but delimiters, among the rows of points
    passed_over: Sequence[int] = ()  # lines that are neither points nor the header
    set_aside: Sequence[tuple[int, Sequence[str]]] = ()  # those of them that look like rows
    numbers_as_names: int = 0  # the header's line, if it could have been a point
    sparse: bool = False  # LIBSVM text, where a column that is left out is all zeros

    @staticmethod
    def of(
        names: Sequence[str],
        rows: Sequence[Sequence[str]],
        lines: Sequence[int],
        notation: Notation,
        has_header: bool,
    ) -> "Table":
        columns = (
            Column(place + 1, name, [row[place] for row in rows], lines, notation)
            for place, name in enumerate(names)
        )
        return Table(tuple(columns), has_header)

    def named(self, name: str) -> list[Column]:
        """Columns of exactly this name or, failing that, of this name in any case."""
        name = tidy_name(name.strip())
        exact = [column for column in self.columns if column.name == name]
        return exact or [c for c in self.columns if c.name.casefold() == name.casefold()]

    def handle(self, column: Column) -> str:
        """What to call a column so that no other is meant."""
        plain = self.named(column.name) == [column] and not column.name.startswith("#")
        return column.name if plain else f"#{column.number}"
