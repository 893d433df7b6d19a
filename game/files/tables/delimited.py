"""Finds the table in CSV, TSV or spaced text, past any titles and comments."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.errors import InputError
from game.files.tables.cells import Notation, is_missing, is_numeral, is_word
from game.files.tables.splitting import (
    SPACES,
    Row,
    count_numbers,
    find_delimiter,
    split_line,
    split_rows,
)
from game.files.tables.table import LABEL_NAMES, Table, spread, tidy_name
from game.files.tables.text import TOO_MANY_ROWS, Line
from game.sandbox.board import MAX_POINTS

MAX_OTHER_ROWS = 1000  # titles, headers and footnotes
NO_POINTS = "found no rows of points: each needs two numbers and a class, as in 1.5,2.5,red"

# A spreadsheet's #N/A and a colour such as #ff0000 are cells, not comments.
_COMMENT = re.compile(r"\s*(?:#(?!N/A|DIV/0|[A-Z]+[!?][,;\t]|[0-9a-fA-F]{6}[,;\t])|%|//)")
_UNIT = re.compile(r"[(\[].*[)\]]|")
_RULE = re.compile(r"[-=_:+]{3,}")


@dataclass(frozen=True)
class _Shape:
    """What a row of points looks like in this file."""

    width: int
    numeric: tuple[int, ...]  # the places that hold numbers

    @staticmethod
    def of(rows: Sequence[Row]) -> "_Shape":
        sample = [row.cells for row in spread(rows) if count_numbers(row.cells) >= 2]
        if not sample:
            raise InputError(NO_POINTS)
        widths = Counter(map(len, sample))
        width = max(widths, key=lambda width: (widths[width], width))
        numbers = Counter(i for cells in sample for i, cell in enumerate(cells) if is_numeral(cell))
        words = Counter(i for cells in sample for i, cell in enumerate(cells) if is_word(cell))
        return _Shape(width, tuple(i for i in numbers if numbers[i] >= words[i]))

    def words(self, cells: list[str]) -> int:
        """How many words stand where numbers belong."""
        return sum(is_word(cells[place]) for place in self.numeric if place < len(cells))

    def fits(self, cells: list[str]) -> bool:
        numbers = count_numbers([cells[place] for place in self.numeric if place < len(cells)])
        if len(cells) == self.width:
            return numbers >= max(1, self.words(cells))
        return numbers >= 2 and not self.words(cells)


def parse_delimited(lines: Sequence[Line]) -> Table:
    content = [line for line in lines if not _COMMENT.match(line[1])]
    if sum(bool(text.strip(' \t,;"')) for _, text in content) > MAX_POINTS + MAX_OTHER_ROWS:
        raise InputError(TOO_MANY_ROWS)  # before the slow part
    delimiter = find_delimiter(content)
    rows = [row for row in split_rows(content, delimiter) if not _is_rule(row.cells)]
    shape = _Shape.of(rows)
    header, body = _part(rows, shape)
    names = header and _names(header, body, shape, delimiter, dict(lines))
    names = names or _names_in_comment(lines, body[0].line, shape, delimiter)
    width = len(names) if names else max(shape.width, _widest_common(body))
    cells = [_fitted(row, width, delimiter) for row in body]
    return Table.of(
        [tidy_name(name) or f"column {n}" for n, name in enumerate(names or [""] * width, 1)],
        cells,
        [row.line for row in body],
        Notation.seen_in((cell for row in spread(cells) for cell in row), delimiter),
        has_header=bool(names),
        empty_lines=[
            number
            for number, text in content
            if body[0].line < number < body[-1].line and set(text) == {delimiter}
        ],
    )


def _is_rule(cells: list[str]) -> bool:
    return all(_RULE.fullmatch(cell) for cell in cells if cell)


def _part(rows: list[Row], shape: _Shape) -> tuple[Row | None, list[Row]]:
    """The header, if there is one, and the rows of points."""
    start = next((place for place, row in enumerate(rows) if shape.fits(row.cells)), None)
    if start is None:
        raise InputError(NO_POINTS)
    header: Row | None
    if _is_header_of_numbers(rows[start], rows[start + 1 :]):
        header, start = rows[start], start + 1
    else:
        while start and _is_gappy_point(rows[start - 1].cells, shape):
            start -= 1
        header = _header_among(rows[:start], shape)
        if header and len(rows[start].cells) < shape.width and set(rows[start].cells) == {"-"}:
            start += 1  # a row of units, with none to give
    body = [row for row in rows[start:] if not header or row.cells != header.cells]
    while body and _is_footnote(body[-1].cells, body, shape):
        body.pop()
    if not body:
        raise InputError(NO_POINTS)
    return header, body


def _is_header_of_numbers(first: Row, rest: list[Row]) -> bool:
    """Such as "2019,2020,class", or the "0,1,2" that pandas writes over unnamed columns."""

    def unique(place: int) -> bool:
        return all(row.cells[place : place + 1] != [first.cells[place]] for row in rest)

    named = any(cell.lower() in LABEL_NAMES and unique(i) for i, cell in enumerate(first.cells))
    filled = [cell for cell in first.cells if cell]
    counts_up = len(filled) >= 3 and filled == [str(place) for place in range(len(filled))]
    return len(rest) >= 2 and (named or (counts_up and unique(len(first.cells) - 1)))


def _is_gappy_point(cells: list[str], shape: _Shape) -> bool:
    return not shape.words(cells) and (len(cells) > 1 or not is_word(cells[0]))


def _is_footnote(cells: list[str], body: list[Row], shape: _Shape) -> bool:
    if shape.words(cells):
        return count_numbers(cells) == 0 and len(cells) < shape.width
    alone = len(cells) == 1 and is_word(cells[0])
    return alone and " " in cells[0] and all(row.cells[0] != cells[0] for row in body[:-1])


def _header_among(above: list[Row], shape: _Shape) -> Row | None:
    above = [row for row in above if sum(map(bool, row.cells)) >= 2]
    if len(above) >= 2 and len(above[-2].cells) >= shape.width:
        names, units = above[-2].cells, above[-1].cells
        if all(map(_UNIT.fullmatch, units)) or (
            len(units) < len(names) and len(units) < shape.width
        ):
            return above[-2]
    return above[-1] if above else None


def _names(
    header: Row, body: list[Row], shape: _Shape, delimiter: str, texts: dict[int, str]
) -> list[str] | None:
    """The header's names, lined up with the columns; None if it is only a title."""
    names = header.cells
    if delimiter == SPACES and len(names) > shape.width:
        names = re.split(r"\s{2,}|\t", texts[header.line].strip())
        if len(names) > shape.width:
            return None
    if len(names) >= shape.width:
        return names
    firsts = [row.cells[0] for row in body]
    row_names = len(set(firsts)) == len(body) and all(c.isdigit() or is_word(c) for c in firsts)
    if len(names) == shape.width - 1 and len(names) >= 2 and row_names:
        return ["", *names]  # R and pandas leave the index unnamed
    if len(names) >= 3 and delimiter != SPACES:
        return names  # so that the first row that is too wide is reported
    return None


def _names_in_comment(
    lines: Sequence[Line], first_point: int, shape: _Shape, delimiter: str
) -> list[str] | None:
    """A header behind a comment mark, as numpy.savetxt writes it."""
    above = [text for number, text in lines if number < first_point]
    if not above or not _COMMENT.match(above[-1]):
        return None
    names = split_line(above[-1].lstrip("#%/ "), delimiter)
    if len(names) != shape.width or count_numbers(names):
        return None
    familiar = any(name.lower() in LABEL_NAMES | {"x", "y"} for name in names)
    return (
        names if familiar or not any(" " in name or delimiter == SPACES for name in names) else None
    )


def _widest_common(body: list[Row]) -> int:
    """A last column that is often empty still counts; one overlong row does not."""
    widths = Counter(len(row.cells) for row in body)
    return max((width for width in widths if widths[width] > max(1, len(body) / 10)), default=0)


def _fitted(row: Row, width: int, delimiter: str) -> list[str]:
    cells = row.cells
    if len(cells) == width:
        return cells
    if not all(map(is_missing, cells[width:])):
        mark = "a space" if delimiter == SPACES else repr(delimiter)
        raise InputError(
            f"line {row.line} has {len(cells)} cells, not {width}; "
            f"put quotes round a value that holds {mark}"
        )
    if delimiter == SPACES and len(cells) < width:
        return [""] * width  # spaces do not show which cell is the missing one
    return (cells + [""] * width)[:width]
