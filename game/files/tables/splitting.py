"""Splits lines into cells, by whichever delimiter reveals a table of numbers."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.errors import InputError
from game.files.tables.cells import is_number, is_numeral, restored
from game.files.tables.table import MAX_COLUMNS, spread
from game.files.tables.text import Line

SPACES = " "
DELIMITERS = ("\t", ";", ",", "|", SPACES)
_SPACED_CELL = re.compile(r'"((?:[^"]|"")*)"|(\S+)')
_END_COMMENT = re.compile(r"\s#(?:\s|$)")


class Row(NamedTuple):
    line: int
    cells: list[str]  # trimmed, and without the empty ones at the end


def count_numbers(cells: Sequence[str]) -> int:
    return sum(map(is_numeral, cells))


def find_delimiter(lines: Sequence[Line]) -> str:
    sample = [text[:2000] for _, text in spread(lines, 60)]
    scores = {
        delimiter: sum(_holds_a_point(split_line(text, delimiter)) for text in sample)
        for delimiter in DELIMITERS
    }
    # The order decides between near equals: spaces also split a class such as "group 1".
    return next(mark for mark, score in scores.items() if 2 * score >= max(scores.values()))


def split_line(text: str, delimiter: str) -> list[str]:
    if delimiter != SPACES:
        return _trimmed(next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), []))
    if '"' in text:
        return _trimmed([a.replace('""', '"') or b for a, b in _SPACED_CELL.findall(text)])
    return _END_COMMENT.split(text, maxsplit=1)[0].split()


def split_rows(lines: Sequence[Line], delimiter: str) -> Iterator[Row]:
    """The rows that hold anything."""
    for row in _spaced_rows(lines) if delimiter == SPACES else _quoted_rows(lines, delimiter):
        if len(row.cells) > MAX_COLUMNS:
            raise InputError(f"line {row.line} has over {MAX_COLUMNS} columns")
        if row.cells:
            yield row


def _spaced_rows(lines: Sequence[Line]) -> Iterator[Row]:
    return (Row(number, split_line(text, SPACES)) for number, text in lines)


def _quoted_rows(lines: Sequence[Line], delimiter: str) -> Iterator[Row]:
    texts = (f"{text}\n" for _, text in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            # A cell may span lines, but a stray quote must not swallow the points after it.
            if reader.line_num > start + 1 and _swallows_points(cells, delimiter):
                raise csv.Error
            yield Row(lines[start][0], _trimmed(cells))
            start = reader.line_num
    except csv.Error:
        raise InputError(f"line {lines[start][0]} opens a quote that is not closed") from None


def _swallows_points(cells: list[str], delimiter: str) -> bool:
    inner_lines = (line for cell in cells if "\n" in cell for line in cell.split("\n"))
    return any(_holds_a_point(_trimmed(line.split(delimiter))) for line in inner_lines)


def _holds_a_point(cells: list[str]) -> bool:
    run_together = any(
        " " in cell and not is_number(cell) and all(map(is_number, cell.split())) for cell in cells
    )
    return count_numbers(cells) >= 2 and not run_together


def _trimmed(cells: list[str]) -> list[str]:
    cells = [restored(" ".join(cell.split())) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells
