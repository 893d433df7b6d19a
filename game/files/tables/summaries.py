"""Rows of totals and averages, which a spreadsheet's author puts among the points."""

import math
import re
from collections.abc import Sequence
from itertools import takewhile

from game.files.tables.cells import is_word, plain_value
from game.files.tables.splitting import Row
from game.files.tables.table import spread

FEWEST_POINTS = 4
LONGEST_BLOCK = 12
_TOTAL = r"(?:grand )?totals?|sum|summe|gesamt|合計|総計"
_SUBTOTALS = frozenset({"subtotal", "sub-total", "zwischensumme", "小計"})
_OPENING = re.compile(rf"(?:{_TOTAL})[: ]*", re.IGNORECASE)
_CLOSING = re.compile(rf"(?:{_TOTAL}|mean|average|avg|median|平均値?)[: ]*", re.IGNORECASE)
# The further words could be a point's name or class, so they count only beside one of the above.
_STATISTIC = re.compile(
    _CLOSING.pattern
    + r"|(?:min(?:imum)?|max(?:imum)?|range|mode|count|n|var(?:iance)?|s\.?[de]|sem|q[13]|iqr"
    r"|st(?:d|andard)?\.? ?(?:d?ev(?:iation)?|err(?:or)?)?|最[大小]値?|中央値|標準偏差|分散)[.: ]*",
    re.IGNORECASE,
)


def summary_lines(body: list[Row]) -> set[int]:
    """A total that comes first, subtotals, and a closing block of statistics."""
    if len(body) <= FEWEST_POINTS:
        return set()
    rows = body[:1] if _is_named(body[0], _OPENING, body) else []
    rows += [row for row in body if row[1][0].lower() in _SUBTOTALS]
    ending = reversed(body[max(FEWEST_POINTS, len(body) - LONGEST_BLOCK) :])
    block = list(takewhile(lambda row: _is_named(row, _STATISTIC, body), ending))
    if any(_CLOSING.fullmatch(cell) for _line, cells in block for cell in cells):
        rows += block
    elif _sums_the_rest(body):
        rows += body[-1:]
    return {line for line, _cells in rows}


def _is_named(row: Row, names: re.Pattern[str], body: Sequence[Row]) -> bool:
    """By a word that no other row has there, so that it is no class."""
    for place, cell in enumerate(row[1]):
        if names.fullmatch(cell):
            others = {other[1][place : place + 1] for other in body if other is not row}
            return (cell,) not in others and len(others) > 1
    return False


def _sums_the_rest(body: Sequence[Row]) -> bool:
    """Whether the last row has no name, and each of its numbers is its column's sum."""
    last = body[-1][1]
    places = [place for place, cell in enumerate(last) if cell]
    if len(places) < 2 or any(map(is_word, last)):
        return False

    def column(rows: Sequence[Row], place: int) -> list[float]:
        return [plain_value("".join(cells[place : place + 1])) or 0 for _line, cells in rows]

    for place in places:
        total = plain_value(last[place]) or 0
        # A short series such as 1, 2, 3, 4, 10 can add up by chance.
        if total <= 3 * max(0, *column(spread(body[:-1]), place)):
            return False
        if not math.isclose(total, sum(column(body[:-1], place)), rel_tol=1e-3):
            return False
    return True
