"""What a row of points looks like in a file, judged from most of its rows."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.errors import InputError
from game.files.tables.cells import is_numeral, is_word
from game.files.tables.splitting import Cells, Row, count_numbers
from game.files.tables.table import spread
from game.language import _


class NoPoints(InputError):
    def __init__(self) -> None:
        super().__init__(_("found no rows of points: each needs two numbers, as in 1.5,2.5,red"))


@dataclass(frozen=True)
class Shape:
    width: int
    numeric: tuple[int, ...]  # the places that hold numbers

    @staticmethod
    def of(rows: Sequence[Row]) -> "Shape":
        judged = [cells for _line, cells in spread(rows)]
        sample = [cells for cells in judged if count_numbers(cells) >= 2]
        lone = [cells for cells in judged if count_numbers(cells) == 1]
        # One number is enough to ask a curve about, but a page of prose is no table.
        sample = sample or (lone if 2 * len(lone) >= len(judged) else [])
        if not sample:
            raise NoPoints
        widths = Counter(map(len, sample))
        width = max(widths, key=lambda width: (widths[width], width))
        numbers = Counter(i for cells in sample for i, cell in enumerate(cells) if is_numeral(cell))
        words = Counter(i for cells in sample for i, cell in enumerate(cells) if is_word(cell))
        return Shape(width, tuple(i for i in numbers if i < width and numbers[i] >= words[i]))

    def words(self, cells: Cells) -> int:
        """How many words stand where numbers belong."""
        return sum(is_word(cells[place]) for place in self.numeric if place < len(cells))

    def is_unsplit_point(self, cells: Cells) -> bool:
        """Whether this is a point that was typed with another delimiter than the rest."""
        parts = tuple(re.split(r"[\s;,|]+", cells[0])) if len(cells) == 1 else ()
        whole = len(parts) == self.width and count_numbers(parts) >= 2
        return whole and not self.words(parts)

    def fits(self, cells: Cells) -> bool:
        numbers = count_numbers([cells[place] for place in self.numeric if place < len(cells)])
        if len(cells) == self.width:
            return numbers >= max(1, self.words(cells))
        return numbers >= 2 and not self.words(cells)
