"""Weka's ARFF: named attributes, then rows that are dense or, in braces, sparse."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.errors import InputError
from game.files.messages import quoted
from game.files.tables.cells import Notation
from game.files.tables.shape import NoPoints
from game.files.tables.table import Table, check_width, tidy_name
from game.files.tables.text import Limit, Line
from game.language import _

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.*)", re.IGNORECASE)
_CELL = re.compile(rf"""\s*+((?:\d+\s+)?(?:{_QUOTED})(?=\s*(?:,|$))|[^,]*)\s*(?:,|$)""")
_WORD = re.compile(rf"{_QUOTED}|\S+")
_BEFORE_COMMENT = re.compile(rf"""(?:{_QUOTED}|[^%]|(?<=\S)%)*+""")
_WEIGHT = re.compile(r",\s*\{[^{}]*\}$")
_ENTRY = re.compile(r"([0-9]{1,9})\s+(.+)")


class _Attribute(NamedTuple):
    name: str
    default: str  # what a sparse row means by leaving it out


def is_arff(lines: Sequence[Line]) -> bool:
    first = next((text for _line, text in lines if text.strip()[:1] not in "%#"), "")
    return first.lstrip().lower().startswith(("@relation", "@attribute"))


def parse_arff(lines: Sequence[Line], limit: Limit) -> Table:
    attributes: list[_Attribute] = []
    rows: list[list[str]] = []
    numbers, passed_over, in_data = [], [], False
    for line, whole in lines:
        text = _uncommented(whole).strip()
        if in_data and text:
            rows.append(_row(line, text, attributes))
            numbers.append(line)
            limit.check_rows(len(rows))
        elif declared := _ATTRIBUTE.match(text):
            attributes.append(_attribute(*declared.groups()))
            check_width(line, len(attributes))
        elif text.lower().startswith("@data"):
            in_data = True
        elif whole.strip() and not text.lower().startswith("@relation"):
            passed_over.append(line)
    if not rows or not attributes:
        raise NoPoints
    table = Table.of([a.name for a in attributes], rows, numbers, Notation(), has_header=True)
    return replace(table, passed_over=passed_over)


def _uncommented(text: str) -> str:
    before = _BEFORE_COMMENT.match(text) if "%" in text else None
    return before[0] if before else text


def _attribute(name: str, kind: str) -> _Attribute:
    nominal = kind.startswith("{")
    default = _unquoted(_cells(kind.strip("{} "))[0]) if nominal else "0"
    return _Attribute(tidy_name(_unquoted(name)) or "?", default)


def _cells(text: str) -> list[str]:
    if "'" not in text and '"' not in text:
        return [cell.strip() for cell in text.split(",")]
    return [cell.strip() for cell in _CELL.findall(text)[:-1]]


def _unquoted(cell: str) -> str:
    if len(cell) >= 2 and cell[0] == cell[-1] and cell[0] in "'\"":
        return re.sub(r"\\(.)", r"\1", cell[1:-1]).strip()
    return cell


def _row(line: int, text: str, attributes: list[_Attribute]) -> list[str]:
    text = _WEIGHT.sub("", text) if text.endswith("}") else text
    if text.startswith("{"):
        return _sparse_row(line, text.strip("{} "), attributes)
    cells = _cells(text.rstrip(","))
    cells = cells if len(cells) > 1 else _WORD.findall(text)
    if len(cells) != len(attributes):
        wrong = _("line {line} does not have one value for each of the {count} attributes")
        raise InputError(wrong.format(line=line, count=len(attributes)))
    return [_unquoted(cell) for cell in cells]


def _sparse_row(line: int, text: str, attributes: list[_Attribute]) -> list[str]:
    cells = [attribute.default for attribute in attributes]
    for cell in _cells(text) if text else []:
        entry = _ENTRY.fullmatch(cell)
        if not entry or int(entry[1]) >= len(cells):
            wrong = _("line {line}: {cell} is not an attribute's number and its value")
            raise InputError(wrong.format(line=line, cell=quoted(cell)))
        cells[int(entry[1])] = _unquoted(entry[2])
    return cells
