"""Tells the header from the titles above it, the units below it and the first row of points."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.files.tables.cells import is_missing, is_numeral, is_word
from game.files.tables.shape import NoPoints, Shape
from game.files.tables.splitting import Cells, Row, count_numbers
from game.files.tables.table import LABEL_NAMES, spread

FAMILIAR_NAMES = LABEL_NAMES | {"x", "y"}
_BRACKETED = re.compile(r"[(\[].*[)\]]|")
_UNIT = re.compile(
    r"[(\[].*|.{0,6}[/°%$€£¥µμ²³^℃].{0,4}|[-cgkms円歳年個人]|[a-z]{2,3}|mmhg|in \w+|(?:"
    r"(?:kilo|centi|milli)?(?:met(?:er|re)|gram|lit(?:er|re)|second)|inch|inche|feet|mile|pound"
    r"|minute|hour|day|week|month|year|degree|celsius|kelvin|volt|dollar|euro|percent|unit|count"
    r"|continuou|numeric|number|real|double|integer|(?:float|int)[0-9]*|<\w+>)s?",
    re.IGNORECASE,
)
_STARTS_AS_NUMBER = re.compile(r"[-+−~<>≈$€£¥]?\s*[0-9]*[.,]?[0-9]")
_FRACTION = re.compile(r"[0-9][.,][0-9]")


class Top(NamedTuple):
    header: Row | None
    start: int  # the place of the first row of points


def find_top(rows: Sequence[Row], shape: Shape) -> Top:
    first = 1 if _is_count_line(rows, shape) else 0
    start = _first_fitting(rows, first, shape)
    if _is_caption(rows[start][1], rows[start + 1 :], shape):
        first = start + 1
        start = _first_fitting(rows, first, shape)
    if _is_header_of_numbers(rows[start][1], rows[start + 1 :], shape):
        return Top(rows[start], start + 1)
    classes = {cell for _line, cells in spread(rows[start:]) for cell in cells if is_word(cell)}
    while start > first and _is_flawed_point(rows[max(first, start - 3) : start], shape, classes):
        start -= 1
    header = _header_among(rows[first:start], shape)
    if header and len(rows[start][1]) < shape.width and set(rows[start][1]) == {"-"}:
        start += 1  # a row of units, with none to give
    return Top(header, start)


def _first_fitting(rows: Sequence[Row], first: int, shape: Shape) -> int:
    for place in range(first, len(rows)):
        if shape.fits(rows[place][1]):
            return place
    raise NoPoints


def _is_count_line(rows: Sequence[Row], shape: Shape) -> bool:
    """Such as "150,4,setosa,versicolor": how many rows and columns follow."""
    cells = rows[0][1]
    if cells[0] != str(len(rows) - 1) or shape.width == 1:
        return False
    if cells[1:2] not in ((), (str(shape.width),), (str(shape.width - 1),)):
        return False
    return len(cells) != shape.width or shape.words(cells) > 0 or _over_fractions(rows[1:], shape)


def _over_fractions(rest: Sequence[Row], shape: Shape) -> bool:
    """Whether whole numbers would be out of place in the first two columns of numbers."""
    below = ["".join(cells[p : p + 1]) for _line, cells in spread(rest) for p in shape.numeric[:2]]
    return len(rest) >= 4 and sum(map(bool, map(_FRACTION.search, below))) >= 0.8 * len(below)


def _repeats(cells: Cells, rest: Sequence[Row], place: int) -> bool:
    return any(others[place : place + 1] == cells[place : place + 1] for _line, others in rest)


def _is_header_of_numbers(cells: Cells, rest: Sequence[Row], shape: Shape) -> bool:
    """Such as "2019,2020,class", or the "0,1,2" that pandas writes over unnamed columns."""
    if len(rest) < 2:
        return False
    words = [place for place, cell in enumerate(cells) if is_word(cell)]
    new = [place for place in words if not _repeats(cells, rest, place)]
    if any(cells[place].lower() in LABEL_NAMES for place in new):
        return True
    numbers = [cell for cell in cells if is_numeral(cell)]
    if new != words or len(numbers) < 2 or not all(map(str.isdecimal, numbers)):
        return False
    counted = [str(n) for n in range(int(numbers[0]), int(numbers[0]) + len(numbers))]
    if len(words) == 1 and numbers == counted and 1900 < int(numbers[0]) < 2100:
        return True  # years
    if _names_the_class(cells, rest, shape):
        return True
    if numbers[:2] != ["0", "1"] or numbers not in (counted, [*counted[:-1], "0"]):
        return False
    if any(place in shape.numeric or cells[place] in FAMILIAR_NAMES for place in new):
        return True
    new_class = len(cells) >= 3 and not words and not _repeats(cells, rest, len(cells) - 1)
    if not cells[0] or (numbers == counted and new_class):
        return True
    # A first point can truly be (0, 1), so the header must be the only row like it.
    return _none_whole(rest, shape)


def _none_whole(rest: Sequence[Row], shape: Shape) -> bool:
    pairs = (
        ["".join(cells[p : p + 1]) for p in shape.numeric[:2]] for _line, cells in spread(rest)
    )
    return _over_fractions(rest, shape) and not any("".join(pair).isdecimal() for pair in pairs)


def _names_the_class(cells: Cells, rest: Sequence[Row], shape: Shape) -> bool:
    """Such as "450,550,species": whole numbers over fractions, and a class that no row has."""
    place = len(cells) - 1 if 0 in shape.numeric else 0
    classes = Counter(others[place : place + 1] for _line, others in spread(rest))
    few = len(cells) >= 3 and len(rest) >= 10 and min(classes.values()) > 1
    return few and _none_whole(rest, shape) and not _repeats(cells, rest, place)


def _is_caption(cells: Cells, rest: Sequence[Row], shape: Shape) -> bool:
    """A line with numbers in it, such as "Exported,2024,5", above the real header."""
    if len(rest) < 2 or not (shape.words(cells) or len(cells) != shape.width):
        return False
    below = rest[0][1]
    return shape.words(below) == len(shape.numeric) and not count_numbers(below)


def _is_flawed_point(above: Sequence[Row], shape: Shape, classes: set[str]) -> bool:
    """Whether the last of these is a point with gaps, or with units on its numbers."""
    cells = above[-1][1]
    if len(above) > 1 and shape.is_unsplit_point(cells):
        return any(_could_be_names(names, shape) for _line, names in above[:-1])
    if not shape.words(cells):
        headers = sum(_could_be_names(c, shape) and shape.words(c) > 0 for _line, c in above[:-1])
        words = set(filter(is_word, cells))
        if not words or count_numbers(cells):
            return True
        if (words - classes) & LABEL_NAMES or (headers == 2 and not words & classes):
            return False  # it marks columns as "class" or "meta", under names and types
        return len(cells) > 1 or headers == 1 or bool(words & classes)
    if len(cells) != shape.width:
        return False
    numbers = [cells[place] for place in shape.numeric if not is_missing(cells[place])]
    others = [cell for place, cell in enumerate(cells) if place not in shape.numeric]
    if not all(map(_STARTS_AS_NUMBER.match, numbers)):
        return False
    known_class = any(cell in classes for cell in others) or cells[-1] in ("0", "1", "-1")
    return known_class or all(map(_FRACTION.search, numbers))


def _header_among(above: Sequence[Row], shape: Shape) -> Row | None:
    """Titles come before the names, and units or types after them."""
    above = [row for row in above if sum(map(bool, row[1])) >= min(2, shape.width)]
    full = [row for row in above if _could_be_names(row[1], shape)]
    if not full:
        return above[-1] if above else None
    chosen = full.pop()
    while full and _describes(chosen, full[-1], shape):
        chosen = full.pop()
    last = above[-1]
    shorter = last[0] > chosen[0] + 1 and last not in full and len(last[1]) == shape.width - 1
    return last if shorter and shape.words(last[1]) >= 2 else chosen


def _describes(lower: Row, upper: Row, shape: Shape) -> bool:
    """Whether a row gives the units or types of the names above it."""
    cells = [lower[1][place] for place in shape.numeric]
    if all(map(_BRACKETED.fullmatch, cells)):
        return True
    if lower[0] > upper[0] + 1:  # a blank line parts a title from the header
        return False
    familiar = [any(cell.lower() in FAMILIAR_NAMES for cell in row[1]) for row in (lower, upper)]
    alike = len(cells) > 1 and len(set(cells)) == 1
    worded = [all(cell.count(" ") >= 2 for cell in row[1]) for row in (lower, upper)]
    explains = alike or worded == [True, False]
    return explains or all(map(_UNIT.fullmatch, cells)) or familiar == [False, True]


def _could_be_names(cells: Cells, shape: Shape) -> bool:
    if len(cells) < shape.width:
        return False
    unnamed = [place for place in shape.numeric if not cells[place]]
    return unnamed in ([], [0])
