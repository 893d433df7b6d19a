"""Finds the table in CSV, TSV or spaced text, or in a sheet, and accounts for every other line."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from game.errors import InputError
from game.files.tables.cells import NO_DELIMITER, Notation, is_missing, is_word
from game.files.tables.comments import is_marked, marked_rows
from game.files.tables.header import FAMILIAR_NAMES, find_top
from game.files.tables.shape import NoPoints, Shape
from game.files.tables.splitting import (
    SPACES,
    Cells,
    Row,
    count_numbers,
    find_delimiter,
    split_line,
    split_rows,
    with_plain_delimiters,
)
from game.files.tables.summaries import summary_lines
from game.files.tables.table import Table, check_width, spread, tidy_name
from game.files.tables.text import MAX_OTHER_ROWS, Limit, Line
from game.language import _

_RULE = re.compile(r"[-=_:+]{3,}")


def parse_delimited(lines: Sequence[Line], limit: Limit) -> Table:
    if len(lines) > limit.rows + MAX_OTHER_ROWS:  # before the slow part
        filled = sum(bool(text.strip(' \t,;"')) and not is_marked(text) for _line, text in lines)
        limit.check_rows(filled - MAX_OTHER_ROWS)
    lines = with_plain_delimiters(lines)
    marked = {line: text for line, text in lines if is_marked(text)}
    content = [line for line in lines if line[0] not in marked] if marked else lines
    delimiter = find_delimiter(content if len(content) > 2 else lines)
    rows, doubtful = split_rows(content, delimiter), list[Row]()
    if marked:
        points, doubtful = marked_rows(marked, rows, delimiter)
        rows = sorted(rows + points)
        comments = marked.keys() - {line for line, _cells in rows}
        marked = {line: marked[line] for line in comments}
    if delimiter == "\t":
        rows = _without_padding_tabs(rows)
    table = parse_rows(rows, delimiter, marked, lines)
    return replace(table, set_aside=[*table.set_aside, *doubtful])


def parse_rows(
    rows: list[Row],
    delimiter: str = NO_DELIMITER,
    comments: dict[int, str] | None = None,
    lines: Sequence[Line] = (),
) -> Table:
    """The comments are not among the rows. `lines` is the text that the rows were split from."""
    comments = dict(comments or {})
    empty = [line for line, cells in rows if not cells]
    filled = [row for row in rows if row[1] and not _is_rule(row[1])]
    if not filled:
        raise NoPoints
    widest = max(filled, key=lambda row: len(row[1]))
    check_width(widest[0], len(widest[1]))
    shape = Shape.of(filled)
    header, start = find_top(filled, shape)
    body = _body(filled[start:], header, shape)
    sums = summary_lines(body)
    totals = [row for row in body if row[0] in sums]
    body = [row for row in body if row[0] not in sums]
    if not body:
        raise NoPoints
    names = header and _names(header, body, shape, delimiter, lines)
    top = header[0] if header and names else 0
    if not names and (notes := [line for line in comments if line < body[0][0]]):
        names = _names_in_comment(comments[max(notes)], shape, delimiter)
        top = max(notes) if names else 0

    width = len(names) if names else max(shape.width, _widest_common(body))
    cells = [row[1] if len(row[1]) == width else _fitted(row, width, delimiter) for row in body]
    numbers = [line for line, _cells in body]
    table = Table.of(
        [tidy_name(name) or f"column {n}" for n, name in enumerate(names or [""] * width, 1)],
        cells,
        numbers,
        Notation.seen_in((cell for row in spread(cells) for cell in row), delimiter),
        has_header=bool(names),
    )
    others = ({line for line, cells in rows if cells} | comments.keys()) - {top, *numbers}
    above = [line for line in others - sums if line < numbers[0]]
    titled = not comments.keys() >= set(above)  # then an empty row only sets the title apart
    first = max([top, *above]) if names else numbers[0] if titled else 0
    if width == 1:  # with no delimiter, a missing value is a blank line
        empty = sorted(set(range(numbers[0], numbers[-1])).union(empty) - others - set(numbers))
    empty = [line for line in empty if first < line < numbers[-1]]
    doubtful = top if sum(name[:1].isdigit() for name in names or ()) >= 2 else 0
    table = replace(table, empty_lines=empty, passed_over=sorted(others), set_aside=totals)
    return replace(table, numbers_as_names=doubtful)


def _is_rule(cells: Cells) -> bool:
    return not cells[-1][-1].isalnum() and all(_RULE.fullmatch(cell) for cell in cells if cell)


def _without_padding_tabs(rows: list[Row]) -> list[Row]:
    """People press Tab twice to line up columns. Then every row has the same number of values."""
    padded = [cells for _line, cells in rows if "" in cells and count_numbers(cells[:50]) >= 2]
    if not padded:
        return rows
    points = [cells for _line, cells in spread(rows) if count_numbers(cells) >= 2]
    widths = Counter(len(cells) - cells.count("") for cells in points or padded)
    width = max(widths, key=lambda width: (widths[width], width))
    names = next(cells for _line, cells in rows if len(cells) - cells.count("") >= width)
    longest = max(map(len, padded))
    if not count_numbers(names) and len(names) - names[1:].count("") >= longest:
        return rows  # the header has a name for every place, so the empty cells are gaps
    if any("" not in cells and len(cells) >= longest for cells in points):
        return rows
    if len({tuple(map(bool, cells)) for cells in [*points, names]}) == 1:
        return rows  # an empty column, which keeps its number

    def closed_up(cells: Cells) -> Cells:
        return tuple(filter(None, cells)) if len(cells) - cells.count("") >= width else cells

    return [(line, closed_up(cells)) for line, cells in rows]


def _body(rows: list[Row], header: Row | None, shape: Shape) -> list[Row]:
    """Without repeats of the header, or what follows the points."""
    body = [row for row in rows if row[1] != header[1]] if header else list(rows)
    while body and _is_footnote(body, shape):
        body.pop()
    return body


def _is_footnote(body: list[Row], shape: Shape) -> bool:
    cells = body[-1][1]
    if shape.is_unsplit_point(cells):
        return False
    if shape.words(cells):
        return count_numbers(cells) == 0 and len(cells) < shape.width
    alone = len(cells) == 1 and is_word(cells[0])
    return alone and " " in cells[0] and all(others[0] != cells[0] for _line, others in body[:-1])


def _names(
    header: Row, body: list[Row], shape: Shape, delimiter: str, lines: Sequence[Line]
) -> Sequence[str] | None:
    """The header's names, lined up with the columns; None if it is only a title."""
    names: Sequence[str] = header[1]
    if delimiter == SPACES and len(names) > shape.width:
        text = next(text for line, text in lines if line == header[0])
        names = re.split(r"\s{2,}|\t", text.strip())
        if len(names) > shape.width:
            return None
    if len(names) >= shape.width:
        return names
    if len(names) == shape.width - 1 and len(names) >= 2 and _has_row_names(body, delimiter):
        return ["", *names]  # R and pandas leave the index unnamed
    if len(names) >= 3 and delimiter != SPACES:
        return names  # so that the first row that is too wide is reported
    return None


def _has_row_names(body: list[Row], delimiter: str) -> bool:
    """Whether the first column names the rows, and is not one too many because of 1,200 or 1,5."""
    rows = [cells for _line, cells in spread(body)]
    firsts = [cells[0] for cells in rows]
    if len(set(firsts)) < len(firsts) or not all(c.isdigit() or is_word(c) for c in firsts):
        return False
    digits = [all(c.lstrip("-").isdigit() for c in column) for column in zip(*rows, strict=False)]
    split_number = delimiter == "," and any(map(all, pairwise(digits)))
    return not split_number or [row[1][0] for row in body[:2]] in (["0", "1"], ["1", "2"])


def _names_in_comment(comment: str, shape: Shape, delimiter: str) -> Cells | None:
    """A header behind a comment mark, as numpy.savetxt writes it, or over a column named #."""
    names = split_line(comment.lstrip("#%/ "), delimiter)
    if len(names) != shape.width:
        names = split_line(comment, delimiter)
        names = names if names[:1] == ("#",) and delimiter != SPACES else ()
    if len(names) != shape.width or count_numbers(names):
        return None
    familiar = any(name.lower() in FAMILIAR_NAMES for name in names)
    one_word_each = delimiter != SPACES and not any(" " in name for name in names)
    return names if familiar or one_word_each else None


def _widest_common(body: list[Row]) -> int:
    """A last column that is often empty still counts; one overlong row does not."""
    widths = Counter(len(cells) for _line, cells in body)
    return max((width for width in widths if widths[width] > max(1, len(body) / 10)), default=0)


def _fitted(row: Row, width: int, delimiter: str) -> Cells:
    line, cells = row
    note_beside = delimiter != "\t" and cells[width : width + 1] == ("",)
    if not (note_beside or all(map(is_missing, cells[width:]))):
        wide = (
            _("line {line} has {count} cells, not {width}; quote any value that holds a space")
            if delimiter == SPACES
            else _("line {line} has {count} cells, not {width}; take out the extra ones")
            if delimiter in ("\t", NO_DELIMITER) or "" in cells
            else _("line {line} has {count} cells, not {width}; quote any value that holds {mark}")
        )
        mark = repr(delimiter)
        raise InputError(wide.format(line=line, count=len(cells), width=width, mark=mark))
    if delimiter == SPACES and len(cells) < width:
        return ("",) * width  # spaces do not show which cell is the missing one
    return (cells + ("",) * width)[:width]
