"""Reads the fields of a TOML table or a JSON object, so that every mistake names its field."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any, NoReturn

from game.errors import InputError
from game.language import _
from game.sandbox.board import HEIGHT, WIDTH, Spot

LONGEST_QUOTE = 40
LONGEST_LIST = 100
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Fields:
    def __init__(self, table: Mapping[str, object], prefix: str = "") -> None:
        self._table, self._prefix = table, prefix
        self._asked: set[str] = set()

    def refuse(self, name: str, problem: str) -> NoReturn:
        """`problem` is a sentence with {field} where the name goes, or the words after the name."""
        sentence = problem if "{field}" in problem else "{field} " + problem
        raise InputError(sentence.replace("{field}", self._prefix + name, 1))

    def refuse_strangers(self) -> None:
        """Call after reading, or a misspelt optional field would be silently ignored."""
        for name in self._table:
            if name not in self._asked:
                stranger = _("{field} is not a field here; the fields are {known}")
                self._fail(stranger, _quote(name), known=", ".join(sorted(self._asked)))

    def has(self, name: str) -> bool:
        self._asked.add(name)
        return self._table.get(name) is not None

    def verbatim(self, name: str) -> str:
        return self._string(name, self._get(name))

    def names(self, name: str, fewest: int, most: int) -> tuple[str, ...]:
        """Texts, none of them blank."""
        value = self.entries(name, fewest, most)
        names = tuple(self._string(item, entry) for item, entry in _items(name, value))
        if not all(map(str.strip, names)):
            self._fail(_("{field} must hold no blank name"), name)
        return names

    def text(self, name: str, longest: int, default: str | None = None) -> str:
        """One tidy line."""
        value = self._string(name, self._get(name, default))
        line = " ".join(value.split())
        if len(line) > longest or UNPRINTABLE.search(line) or (default is None and not line):
            wanted = _("{field} must be 1 to {longest} printable characters, not {value}")
            self._fail(wanted, name, value, longest=longest)
        return line

    def choice(self, name: str, choices: Collection[str], default: str | None = None) -> str:
        value = self._get(name, default)
        if not isinstance(value, str) or value.strip().lower() not in choices:
            wanted = _("{field} must be one of {choices}, not {value}")
            self._fail(wanted, name, value, choices=", ".join(choices))
        return value.strip().lower()

    def flag(self, name: str) -> bool:
        value = self._get(name, False)
        if not isinstance(value, bool):
            self._fail(_("{field} must be true or false, not {value}"), name, value)
        return value

    def number(self, name: str, low: float, high: float, default: float | None = None) -> float:
        return float(self._number(name, self._get(name, default), low, high))

    def whole(self, name: str, low: float, high: float, default: int | None = None) -> int:
        value = self._number(name, self._get(name, default), low, high)
        if value % 1:
            self._fail(_("{field} must be a whole number, not {value}"), name, value)
        return int(value)

    def numbers(self, name: str, count: int, low: float, high: float) -> tuple[float, ...]:
        value = self._get(name)
        if not isinstance(value, list) or len(value) != count:
            wanted = _("{field} must be a list of {count} numbers, not {value}")
            self._fail(wanted, name, value, count=count)
        items = _items(name, value)
        return tuple(float(self._number(item, entry, low, high)) for item, entry in items)

    def entries(self, name: str, fewest: int, most: int) -> list[Any]:
        """A list, whose entries the caller checks."""
        value = self._get(name)
        if not isinstance(value, list) or not fewest <= len(value) <= most:
            wanted = _("{field} must be a list of {fewest} to {most:,} entries, not {value}")
            self._fail(wanted, name, value, fewest=fewest, most=most)
        return value

    def spot(self, name: str) -> Spot:
        return self._spot(name, self._get(name))

    def spots(self, name: str, fewest: int) -> tuple[Spot, ...]:
        value = self._get(name)
        if not isinstance(value, list) or not fewest <= len(value) <= LONGEST_LIST:
            wanted = _("{field} must be a list of {fewest} to {most} [x, y] pairs, not {value}")
            self._fail(wanted, name, value, fewest=fewest, most=LONGEST_LIST)
        return tuple(self._spot(item, entry) for item, entry in _items(name, value))

    def table(self, name: str) -> "Fields":
        return self._fields(name, self._get(name))

    def tables(self, name: str, most: int) -> list["Fields"]:
        value = self._get(name)
        if isinstance(value, dict):  # [shape] where [[shape]] was meant
            return [self._fields(name, value)]
        if not isinstance(value, list) or not 1 <= len(value) <= most:
            wanted = _("{field} must be 1 to {most} [[{table}]] tables, not {value}")
            self._fail(wanted, name, value, most=most, table=name)
        return [self._fields(item, entry) for item, entry in _items(name, value)]

    def _get(self, name: str, default: object = None) -> object:
        self._asked.add(name)
        if name not in self._table and default is None:
            unread = {key.lower(): key for key in self._table if key not in self._asked}
            if alike := get_close_matches(name, unread, n=1, cutoff=0.75):
                slip = _("{field} is missing; is {value} a misspelling of it?")
                self._fail(slip, name, unread[alike[0]])
            self._fail(_("{field} is missing"), name)
        return self._table.get(name, default)

    def _string(self, name: str, value: object) -> str:
        if not isinstance(value, str):
            self._fail(_("{field} must be text in quotes, not {value}"), name, value)
        return value

    def _number(self, name: str, value: object, low: float, high: float) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float):
            self._fail(_("{field} must be a number, not {value}"), name, value)
        if not low <= value <= high:
            wanted = _("{field} must be a number from {low:g} to {high:g}, not {value}")
            self._fail(wanted, name, value, low=low, high=high)
        return value

    def _spot(self, name: str, value: object) -> Spot:
        if not isinstance(value, list) or len(value) != 2:
            self._fail(_("{field} must be an [x, y] pair, not {value}"), name, value)
        x = self._number(f"{name} x", value[0], 0, WIDTH)
        return float(x), float(self._number(f"{name} y", value[1], 0, HEIGHT))

    def _fields(self, name: str, value: object) -> "Fields":
        if not isinstance(value, dict):
            self._fail(_("{field} must be a table, not {value}"), name, value)
        return Fields(value, f"{self._prefix}{name}.")

    def _fail(self, sentence: str, name: str, value: object = None, **more: object) -> NoReturn:
        raise InputError(sentence.format(field=self._prefix + name, value=_quote(value), **more))


def _items(name: str, values: list[object]) -> list[tuple[str, object]]:
    return [(f"{name}[{place}]", value) for place, value in enumerate(values, 1)]


def _quote(value: object) -> str:
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # thousands of digits, or of nested tables
        return "..."
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 3] + "..."
