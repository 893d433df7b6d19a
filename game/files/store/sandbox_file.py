"""The sandbox file: versioned JSON with points, names, mapping and settings. See docs/files.md."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from game.errors import InputError
from game.files.atomic import write_atomically
from game.files.messages import shown
from game.files.tables.cells import Notation
from game.files.tables.table import Table
from game.sandbox.board import BLUE, MAX_POINTS, Axes, Board, Sample, Spot, on_field
from game.sandbox.dials import DEGREES
from game.sandbox.kernels import KERNELS
from game.sandbox.presets import make_board
from game.sandbox.settings import Settings
from game.svm.types import Floats

FORMAT = "svm-arcade sandbox"
VERSION = 1
SETTING_LIMITS = (1e-100, 1e100)  # of σ² and C
_LARGEST = 1e150
_CHUNK = 500  # points: little enough that the window's thread never waits long for the GIL
_OPENING = re.compile(r'\s*\{\s*(?:["}]|$)')


class NewerVersion(InputError):
    """Not damaged: a later release wrote it."""


@dataclass(frozen=True)
class Saved:
    board: Board
    settings: Settings

    @property
    def table(self) -> Table:
        board = self.board
        rows = [[repr(x), repr(y), board.classes[blue]] for x, y, blue in point_rows(board)]
        names = [*board.axes.names, "class"]
        return Table.of(names, rows, range(1, len(rows) + 1), Notation(), has_header=True)


def point_rows(board: Board) -> Iterator[tuple[float, float, bool]]:
    """Each point's own x and y, and whether it is blue."""
    for start in range(0, len(board), _CHUNK):
        part = slice(start, start + _CHUNK)
        xs, ys = board.values[part].T.tolist()
        yield from zip(xs, ys, (board.labels[part] == BLUE).tolist(), strict=True)


def save_sandbox(path: Path, board: Board, settings: Settings) -> None:
    head = {
        "format": FORMAT,
        "version": VERSION,
        "title": board.title,
        "classes": board.classes,
        "axes": asdict(board.axes),
        "settings": dict(list(asdict(settings).items())[:4]),
        "sample": board.sample and asdict(board.sample),
    }
    fields = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in head.items())
    table = np.column_stack([board.values, 2 * board.labels - 1]).astype(np.float64)
    starts = range(0, len(board), _CHUNK)
    points = ",".join(_chunk_text(table[start : start + _CHUNK].tobytes()) for start in starts)
    write_atomically(path, f'{{\n{fields}  "points": [{points}\n  ]\n}}\n'.encode())


@lru_cache(maxsize=2 * MAX_POINTS // _CHUNK)
def _chunk_text(rows: bytes) -> str:
    """Remembered, since autosave writes a drawing often and a stroke changes little of it."""
    points = np.frombuffer(rows).reshape(-1, 3).tolist()
    return ",".join(f"\n    [{x!r}, {y!r}, {label:.0f}]" for x, y, label in points)


def is_sandbox(text: str) -> bool:
    return bool(_OPENING.match(text))


def parse_sandbox(text: str) -> Saved:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise _damaged(f"line {error.lineno} is not valid JSON") from None
    except (ValueError, RecursionError):
        raise _damaged("it is not valid JSON") from None
    if document.get("format") != FORMAT:
        raise InputError("it is JSON, but not a saved sandbox; save the points as CSV")
    version = _field(document, "version", int)
    if version > VERSION:
        raise NewerVersion(
            f"a newer SVM Arcade saved it, as version {version}, and this one reads version "
            f"{VERSION}; upgrade to open it"
        )
    if version < 1:
        raise _wrong("version")
    return Saved(_board(document), _settings(_field(document, "settings", dict)))


def _board(document: dict[str, Any]) -> Board:
    axes = _field(document, "axes", dict)
    points = _points(_field(document, "points", list))
    board = Board(
        points[:, :2].copy(),
        (points[:, 2] > 0).astype(np.intp),
        shown(_field(document, "title", str)),
        Axes(
            _spot(axes, "origin", -_LARGEST),
            _spot(axes, "scale", 1 / _LARGEST),
            _names(axes, "names"),
        ),
        _names(document, "classes"),
    )
    if board.classes[0] == board.classes[1]:
        raise _wrong("classes")
    outside = (abs(board.points - on_field(board.points)) > 1).any(axis=1)
    if outside.any():
        raise _damaged(f"point {outside.argmax() + 1} lies outside the field")
    if document.get("sample") is None:
        return board
    return replace(board, sample=_sample(_field(document, "sample", dict), board))


def _points(rows: list[Any]) -> Floats:
    if len(rows) > MAX_POINTS:
        raise InputError(f"it has over {MAX_POINTS:,} points, which is all that the field holds")
    for number, row in enumerate(rows, 1):
        complete = isinstance(row, list) and len(row) == 3 and all(map(_is_within, row))
        if not complete or row[2] not in (-1, 1):
            raise _damaged(f"point {number} is not [x, y, -1 or 1] in finite numbers")
    return np.array(rows, dtype=np.float64).reshape(-1, 3)


def _sample(recipe: dict[str, Any], board: Board) -> Sample | None:
    """The recipe, if it still gives these points: presets and numpy's streams can change."""
    sample = Sample(
        _field(recipe, "preset", str),
        _field(recipe, "count", int),
        _number(recipe, "noise", 0, 1),
        _field(recipe, "seed", int),
    )
    try:
        fresh = make_board(sample)
    except InputError:
        return None
    same = np.array_equal(fresh.labels, board.labels) and np.allclose(fresh.points, board.points)
    return sample if same else None


def _settings(fields: dict[str, Any]) -> Settings:
    settings = Settings(
        _number(fields, "sigma2", *SETTING_LIMITS),
        _number(fields, "c", *SETTING_LIMITS),
        _field(fields, "kernel_name", str),
        _field(fields, "degree", int),
    )
    if settings.kernel_name not in KERNELS:
        raise _wrong("kernel_name")
    if settings.degree not in DEGREES:
        raise _wrong("degree")
    return settings


def _field(fields: dict[str, Any], key: str, kind: type) -> Any:
    if type(fields.get(key)) is not kind:
        raise _wrong(key)
    return fields[key]


def _number(fields: dict[str, Any], key: str, low: float, high: float) -> float:
    if not _is_within(fields.get(key), low, high):
        raise _wrong(key)
    return float(fields[key])


def _spot(fields: dict[str, Any], key: str, low: float) -> Spot:
    pair = _field(fields, key, list)
    if len(pair) != 2 or not all(_is_within(value, low) for value in pair):
        raise _wrong(key)
    return float(pair[0]), float(pair[1])


def _names(fields: dict[str, Any], key: str) -> tuple[str, str]:
    pair = _field(fields, key, list)
    if len(pair) != 2 or not all(isinstance(name, str) and name.strip() for name in pair):
        raise _wrong(key)
    return shown(pair[0]), shown(pair[1])


def _is_within(value: Any, low: float = -_LARGEST, high: float = _LARGEST) -> bool:
    return type(value) in (int, float) and bool(low <= value <= high)


def _wrong(key: str) -> InputError:
    return _damaged(f'"{key}" is missing or not valid')


def _damaged(cause: str) -> InputError:
    return InputError(f"the saved sandbox is damaged: {cause}")
