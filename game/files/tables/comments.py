"""Tells a comment from a row whose first cell starts with a comment mark, such as #1002."""

import re

from game.files.tables.cells import is_word
from game.files.tables.splitting import Row, count_numbers, split_line
from game.files.tables.table import spread

# A spreadsheet's #N/A and a colour such as #ff0000 are cells, not comments.
_MARKED = re.compile(r"\s*(?:#(?!N/A|DIV/0|[A-Z]+[!?][,;\t]|[0-9a-fA-F]{6}[,;\t])|%|//)")
_NAME = re.compile(r"(?:#|%|//)[^\s#%/].*")


def is_marked(text: str) -> bool:
    return _MARKED.match(text) is not None


def marked_rows(
    marked: dict[int, str], unmarked: list[Row], delimiter: str
) -> tuple[list[Row], list[Row]]:
    """The marked lines that are points, whose mark begins a name where names belong, and those
    that may be: #1002 among plain numbers is an id, or else a row that was commented out."""
    split = ((line, split_line(text, delimiter)) for line, text in marked.items())
    rows = [row for row in split if row[1] and count_numbers(row[1][1:]) >= 1]
    points = [cells for _line, cells in spread(unmarked) if count_numbers(cells) >= 2]
    if not points:  # then either every row is marked, or there are none
        return [r for r in rows if count_numbers(r[1][1:]) >= 2 and _NAME.match(r[1][0])], []
    firsts = [cells[0] for cells in points]
    widths = {len(cells) for cells in points}
    rows = [row for row in rows if len(row[1]) in widths and _NAME.match(row[1][0])]
    if 2 * sum(map(is_word, firsts)) >= len(firsts):
        # A mark before a name that other rows have is a row that was commented out.
        known = {cells[0] for _line, cells in unmarked if cells}
        return [row for row in rows if row[1][0].lstrip("#%/") not in known], []
    numbered = [row for row in rows if row[1][0][1:].isdecimal()]
    whole = [row for row in numbered if count_numbers(row[1][1:]) >= 2]
    return (whole, []) if len(whole) > len(unmarked) else ([], numbered)
