"""Reads the fields of a TOML table, so that every mistake names its field."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import NoReturn

from game.errors import InputError
from game.sandbox.board import HEIGHT, WIDTH, Spot

LONGEST_QUOTE = 40
LONGEST_LIST = 100
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Fields:
    def __init__(self, table: Mapping[str, object], prefix: str = "") -> None:
        self._table, self._prefix = table, prefix
        self._asked: set[str] = set()

    def refuse(self, name: str, problem: str) -> NoReturn:
        raise InputError(f"{self._prefix}{name} {problem}")

    def refuse_strangers(self) -> None:
        """Call after reading, or a misspelt optional field would be silently ignored."""
        for name in self._table:
            if name not in self._asked:
                known = ", ".join(sorted(self._asked))
                self.refuse(_quote(name), f"is not a field here; the fields are {known}")

    def text(self, name: str, longest: int, default: str | None = None) -> str:
        value = self._get(name, default)
        if not isinstance(value, str):
            self._expected(name, "text in quotes", value)
        line = " ".join(value.split())
        if len(line) > longest or UNPRINTABLE.search(line) or (default is None and not line):
            self._expected(name, f"1 to {longest} printable characters", value)
        return line

    def choice(self, name: str, choices: Collection[str], default: str | None = None) -> str:
        value = self._get(name, default)
        if not isinstance(value, str) or value.strip().lower() not in choices:
            self._expected(name, f"one of {', '.join(choices)}", value)
        return value.strip().lower()

    def flag(self, name: str) -> bool:
        value = self._get(name, False)
        if not isinstance(value, bool):
            self._expected(name, "true or false", value)
        return value

    def number(self, name: str, low: float, high: float, default: float | None = None) -> float:
        return self._number(name, self._get(name, default), low, high)

    def whole(self, name: str, low: int, high: int, default: int | None = None) -> int:
        value = self.number(name, low, high, default)
        if not value.is_integer():
            self._expected(name, "a whole number", value)
        return int(value)

    def numbers(self, name: str, count: int, low: float, high: float) -> tuple[float, ...]:
        value = self._get(name)
        if not isinstance(value, list) or len(value) != count:
            self._expected(name, f"a list of {count} numbers", value)
        return tuple(self._number(item, entry, low, high) for item, entry in _items(name, value))

    def spot(self, name: str) -> Spot:
        return self._spot(name, self._get(name))

    def spots(self, name: str, fewest: int) -> tuple[Spot, ...]:
        value = self._get(name)
        if not isinstance(value, list) or not fewest <= len(value) <= LONGEST_LIST:
            self._expected(name, f"a list of {fewest} to {LONGEST_LIST} [x, y] pairs", value)
        return tuple(self._spot(item, entry) for item, entry in _items(name, value))

    def table(self, name: str) -> "Fields":
        return self._fields(name, self._get(name))

    def tables(self, name: str, most: int) -> list["Fields"]:
        value = self._get(name)
        if isinstance(value, dict):  # [shape] where [[shape]] was meant
            return [self._fields(name, value)]
        if not isinstance(value, list) or not 1 <= len(value) <= most:
            self._expected(name, f"1 to {most} [[{name}]] tables", value)
        return [self._fields(item, entry) for item, entry in _items(name, value)]

    def _get(self, name: str, default: object = None) -> object:
        self._asked.add(name)
        if name not in self._table and default is None:
            unread = {key.lower(): key for key in self._table if key not in self._asked}
            alike = get_close_matches(name, unread, n=1, cutoff=0.75)
            slip = f"; is {_quote(unread[alike[0]])} a misspelling of it?" if alike else ""
            self.refuse(name, f"is missing{slip}")
        return self._table.get(name, default)

    def _number(self, name: str, value: object, low: float, high: float) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float):
            self._expected(name, "a number", value)
        if not low <= value <= high:
            self._expected(name, f"a number from {low:g} to {high:g}", value)
        return float(value)

    def _spot(self, name: str, value: object) -> Spot:
        if not isinstance(value, list) or len(value) != 2:
            self._expected(name, "an [x, y] pair", value)
        x, y = value
        return self._number(f"{name} x", x, 0, WIDTH), self._number(f"{name} y", y, 0, HEIGHT)

    def _fields(self, name: str, value: object) -> "Fields":
        if not isinstance(value, dict):
            self._expected(name, "a table", value)
        return Fields(value, f"{self._prefix}{name}.")

    def _expected(self, name: str, wanted: str, value: object) -> NoReturn:
        self.refuse(name, f"must be {wanted}, not {_quote(value)}")


def _items(name: str, values: list[object]) -> list[tuple[str, object]]:
    return [(f"{name}[{place}]", value) for place, value in enumerate(values, 1)]


def _quote(value: object) -> str:
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # thousands of digits, or of nested tables
        return "something so large"
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 3] + "..."
