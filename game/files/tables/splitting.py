"""Splits lines into cells, by whichever delimiter reveals a table of numbers."""

import csv
import re
from collections.abc import Iterator, Sequence

from game.errors import InputError
from game.files.tables.cells import is_missing, is_number, is_numeral, restored
from game.files.tables.table import spread
from game.files.tables.text import Line
from game.language import _

SPACES = " "
DELIMITERS = ("\t", ";", ",", "|", SPACES)
_WIDE_DELIMITERS = "，、；｜"  # as a Japanese or Chinese keyboard types them
_SPACED_CELL = re.compile(r""""((?:[^"]|"")*)"|'([^']*)'(?!\S)|(\S+)""")
_END_COMMENT = re.compile(r"\s#(?:\s|$)")
_DECLARED = re.compile(r'"?sep=(.)"?', re.IGNORECASE)  # Excel's first line

# Plain tuples, as the collector soon stops looking at those: there may be a million.
Cells = tuple[str, ...]  # trimmed, and without the empty ones at the end
Row = tuple[int, Cells]  # its line, and its cells


def count_numbers(cells: Sequence[str]) -> int:
    return sum(map(is_numeral, cells))


def find_delimiter(lines: Sequence[Line]) -> str:
    if lines and (declared := _DECLARED.fullmatch(lines[0][1])) and declared[1] in DELIMITERS:
        return declared[1]
    sample = [text[:2000] for _line, text in spread(lines, 60)]
    if len(sample) > 1 and sample[0].isidentifier() and not any(map(_has_cells, sample[1:])):
        return ";"  # one named column, so a comma is a decimal mark
    for least in (2, 1):
        scores = {
            mark: sum(_holds_a_point(split_line(text, mark), least) for text in sample)
            for mark in DELIMITERS
        }
        if best := max(scores.values()):
            # The order decides between near equals: spaces also split a class such as "group 1".
            return next(mark for mark, score in scores.items() if 2 * score >= best)
    return ","


def with_plain_delimiters(lines: Sequence[Line]) -> Sequence[Line]:
    """Wide commas become plain ones where they part numbers, unless tabs or semicolons do."""
    marks = re.compile(f"[{_WIDE_DELIMITERS}]")
    sample = [text for _line, text in spread(lines, 2000) if marks.search(text)]
    parted = (count_numbers(trimmed(re.split(f"[,{_WIDE_DELIMITERS}]", text))) for text in sample)
    plain = (max(count_numbers(split_line(text, mark)) for mark in "\t;,|") for text in sample)
    if not any(wide >= 2 and wide > narrow for wide, narrow in zip(parted, plain, strict=True)):
        return lines
    narrowed = str.maketrans(_WIDE_DELIMITERS, ",,,,")
    return [(line, text.translate(narrowed)) for line, text in lines]


def split_line(text: str, delimiter: str) -> Cells:
    if delimiter != SPACES:
        return trimmed(next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), []))
    if '"' in text or "'" in text:
        return trimmed([a.replace('""', '"') or b or c for a, b, c in _SPACED_CELL.findall(text)])
    return tuple((_END_COMMENT.split(text, maxsplit=1)[0] if "#" in text else text).split())


def split_rows(lines: Sequence[Line], delimiter: str) -> list[Row]:
    if delimiter == SPACES:
        return [(line, split_line(text, SPACES)) for line, text in lines]
    untidy = re.compile(rf"""[^\S{re.escape(delimiter)}]|['"]""")
    if not any(untidy.search(text) for _line, text in lines):
        bare = ((line, text.rstrip(delimiter)) for line, text in lines)
        return [(line, tuple(text.split(delimiter)) if text else ()) for line, text in bare]
    return list(_quoted_rows(lines, delimiter))


def trimmed(cells: Sequence[str]) -> Cells:
    tidy = [" ".join(cell.split()) for cell in cells]
    while tidy and not tidy[-1]:
        tidy.pop()
    return tuple(map(restored, tidy)) if "'" in "".join(tidy) else tuple(tidy)


def _quoted_rows(lines: Sequence[Line], delimiter: str) -> Iterator[Row]:
    texts = (f"{text}\n" for _line, text in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            # A cell may span lines, but a stray quote must not swallow the points after it.
            if reader.line_num > start + 1 and _swallows_points(cells, delimiter):
                raise csv.Error
            yield lines[start][0], trimmed(cells)
            start = reader.line_num
    except csv.Error:
        unclosed = _("line {line} opens a quote that is not closed")
        raise InputError(unclosed.format(line=lines[start][0])) from None


def _swallows_points(cells: list[str], delimiter: str) -> bool:
    inner_lines = (line for cell in cells if "\n" in cell for line in cell.split("\n"))
    return any(_holds_a_point(trimmed(line.split(delimiter)), 2) for line in inner_lines)


def _has_cells(text: str) -> bool:
    return not (is_number(text) or is_missing(text))


def _holds_a_point(cells: Cells, least: int) -> bool:
    run_together = any(
        " " in cell and not is_number(cell) and all(map(is_number, cell.split())) for cell in cells
    )
    return count_numbers(cells) >= least and not run_together
