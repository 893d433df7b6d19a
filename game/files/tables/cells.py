"""What one cell means: a number as people write it, a missing value, or a word."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

LONGEST_NUMBER = 400
NO_DELIMITER = ""  # a workbook's
NO_CLASS = frozenset({"", "na", "n/a", "#n/a", "<na>", "?", "null", "\\n"})
# These can name a class, as in "+" and "-", but never a coordinate.
NO_NUMBER = NO_CLASS | {"-", "--", "–", "—", ".", "none", "missing", "n.a."}

_TO_ASCII = str.maketrans("０１２３４５６７８９．，＋－−–’", "0123456789.,+---'")
_EXPONENT = r"(?:[eE][+-]?[0-9]+)?"
_PLAIN = re.compile(rf"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+){_EXPONENT}")
_NOT_PLAIN = re.compile(r"[^0-9.eE+-]")
_DECIMAL_COMMA = re.compile(rf"[+-]?[0-9]*,[0-9]+{_EXPONENT}")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}([,.' ])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)([.,])[0-9]+)?")
_EITHER_WAY = re.compile(r"[+-]?[1-9][0-9]{0,2}([.,])[0-9]{3}")
_NOT_FINITE = re.compile(r"[+-]?(?:nan|inf|infinity|∞)", re.IGNORECASE | re.ASCII)
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")


def is_missing(cell: str) -> bool:
    return cell.lower() in NO_NUMBER


def is_number(cell: str) -> bool:
    if len(cell) > LONGEST_NUMBER:
        return False
    return bool(_PLAIN.fullmatch(cell)) or plain_value(cell.translate(_TO_ASCII)) is not None


def is_numeral(cell: str) -> bool:
    """A number, or one dressed up as in 5% or (5): to be refused by name, not taken for a word."""
    return is_number(cell) or is_number(cell.strip("()%$€£¥-<>~* "))


def is_word(cell: str) -> bool:
    return not (is_numeral(cell) or is_missing(cell))


def defused(name: str) -> str:
    """A name that no spreadsheet will run as a formula."""
    return f"'{name}" if _FORMULA.match(name) and not _PLAIN.fullmatch(name) else name


def restored(cell: str) -> str:
    """Undoes `defused`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


class Ambiguous(ValueError):
    """A number such as 1,234 in a file that does not show what its comma means."""


@dataclass(frozen=True)
class Notation:
    """The marks that a file is known to use in its numbers."""

    decimal: frozenset[str] = frozenset(".")
    thousands: frozenset[str] = frozenset()
    sure: bool = True  # false if no number in the file shows it
    commas_part: bool = False  # then a dot is all but sure to be a decimal point

    @staticmethod
    def seen_in(cells: Iterable[str], delimiter: str) -> "Notation":
        decimal: set[str] = set()
        thousands: set[str] = set()
        for cell in (cell.translate(_TO_ASCII) for cell in cells):
            if _EITHER_WAY.fullmatch(cell):
                continue
            if grouped := _GROUPED.fullmatch(cell):
                thousands.add(grouped[1])
                decimal.update(grouped[2] or "")
            elif is_number(cell):
                decimal.update(mark for mark in ".," if mark in cell)
        sure = bool(decimal or thousands) or delimiter == NO_DELIMITER
        if not decimal:
            decimal = {".", ","} if delimiter == ";" else {"."}
            decimal -= thousands
        elif decimal == {"."} and delimiter == ",":
            thousands.add(",")
        marks = frozenset(decimal - thousands), frozenset(thousands - decimal)
        return Notation(*marks, sure, delimiter == ",")

    def in_column(self, cells: Sequence[str]) -> "Notation":
        """Beside 950 and 870, 1.200 is more likely thousands: then it must not be guessed at."""
        marked = [cell for cell in cells if _EITHER_WAY.fullmatch(cell)]
        if self.sure or not marked:
            return self
        hundreds = any(re.fullmatch(r"[+-]?[0-9]{3}", cell) for cell in cells)
        bare = any(cell.lstrip("+-").isdecimal() for cell in cells)
        padded = bare and not self.commas_part and any(cell.endswith("0") for cell in marked)
        return Notation(frozenset()) if hundreds or padded else self

    def is_plain(self, cells: Iterable[str]) -> bool:
        """Whether Python's `float` reads these as `read` does, if it reads them at all."""
        return "." in self.decimal and not _NOT_PLAIN.search("".join(cells))

    def read(self, cell: str) -> float | None:
        """The cell's value, which may be NaN or infinite; None if it is not a number."""
        if "." in self.decimal and _PLAIN.fullmatch(cell):
            return float(cell)
        cell = cell.translate(_TO_ASCII)
        if (either := _EITHER_WAY.fullmatch(cell)) and either[1] not in self.decimal:
            if either[1] not in self.thousands:
                raise Ambiguous
            return float(cell.replace(either[1], ""))
        return plain_value(cell)


def plain_value(cell: str) -> float | None:
    if _PLAIN.fullmatch(cell) or _DECIMAL_COMMA.fullmatch(cell):
        return float(cell.replace(",", "."))
    if grouped := _GROUPED.fullmatch(cell):
        return float(cell.replace(grouped[1], "").replace(",", "."))
    if _NOT_FINITE.fullmatch(cell):
        return float(cell.replace("∞", "inf"))
    return None
