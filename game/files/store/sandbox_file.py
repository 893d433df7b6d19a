"""The sandbox file: versioned JSON with points, names, mapping and settings. See docs/saving.md."""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from game.errors import InputError
from game.files.atomic import write_atomically
from game.files.fields import Fields
from game.files.messages import shown
from game.files.tables.cells import Notation
from game.files.tables.table import Table
from game.language import _
from game.sandbox.board import MAX_CLASSES, MAX_POINTS, Axes, Board, Sample
from game.sandbox.dials import DEGREES
from game.sandbox.kernels import KERNELS
from game.sandbox.presets import make_board
from game.sandbox.settings import CLASS_WEIGHTS, Settings
from game.sandbox.tasks import TASKS
from game.svm.types import Floats

FORMAT = "svm-arcade sandbox"
VERSION = 2
SETTING_LIMITS = (1e-100, 1e100)  # of σ² and C
NU_LIMITS = (1e-9, 1.0)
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
        rows = [[repr(x), repr(y), board.classes[own]] for x, y, own in point_rows(board)]
        names = [*board.axes.names, "class"]
        return Table.of(names, rows, range(1, len(rows) + 1), Notation(), has_header=True)


def point_rows(board: Board) -> Iterator[tuple[float, float, int]]:
    """Each point's own x and y, and its label."""
    for start in range(0, len(board), _CHUNK):
        part = slice(start, start + _CHUNK)
        xs, ys = board.values[part].T.tolist()
        yield from zip(xs, ys, board.labels[part].tolist(), strict=True)


def save_sandbox(path: Path, board: Board, settings: Settings) -> None:
    write_atomically(path, sandbox_bytes(board, settings))


def sandbox_bytes(board: Board, settings: Settings) -> bytes:
    head = {
        "format": FORMAT,
        "version": VERSION,
        "title": board.title,
        "classes": board.classes,
        "axes": asdict(board.axes),
        "settings": asdict(settings),
        "sample": board.sample and asdict(board.sample),
    }
    fields = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in head.items())
    table = np.column_stack([board.values, board.labels]).astype(np.float64)
    starts = range(0, len(board), _CHUNK)
    points = ",".join(_chunk_text(table[start : start + _CHUNK].tobytes()) for start in starts)
    return f'{{\n{fields}  "points": [{points}\n  ]\n}}\n'.encode()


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
        raise _damaged(_("line {line} is not valid JSON").format(line=error.lineno)) from None
    except (ValueError, RecursionError):
        raise _damaged(_("it is not valid JSON")) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(_("it is JSON, but not a saved sandbox; save the points as CSV"))
    try:
        return _saved(Fields(document))
    except NewerVersion:
        raise
    except InputError as error:
        raise _damaged(str(error)) from None


def _saved(fields: Fields) -> Saved:
    version = fields.whole("version", 1, _LARGEST)
    if version > VERSION:
        newer = _(
            "a newer SVM Arcade saved it, as version {version}, and this one reads up to version "
            "{known}; upgrade to open it"
        )
        raise NewerVersion(newer.format(version=version, known=VERSION))
    classes = tuple(map(shown, fields.names("classes", 2, 2 if version == 1 else MAX_CLASSES)))
    if len(set(classes)) < len(classes):
        fields.refuse("classes", _("{field} must all differ"))
    # Version 1 wrote its two classes as −1 and 1.
    marks = (-1, 1) if version == 1 else tuple(range(len(classes)))
    points = _points(fields.entries("points", 0, MAX_POINTS), marks)
    labels = np.searchsorted(marks, points[:, 2])
    title, axes = shown(fields.verbatim("title")), _axes(fields.table("axes"))
    board = Board(points[:, :2].copy(), labels, title, axes, classes)
    if fields.has("sample"):
        board = replace(board, sample=_sample(fields.table("sample"), board))
    return Saved(board, _settings(fields.table("settings"), version))


def _points(rows: list[Any], marks: tuple[int, ...]) -> Floats:
    for number, row in enumerate(rows, 1):
        complete = isinstance(row, list) and len(row) == 3 and all(map(_is_finite, row))
        if not complete or row[2] not in marks:
            wrong = _("point {number} is not finite x and y, then a class from {marks}")
            raise InputError(wrong.format(number=number, marks=", ".join(map(str, marks))))
    return np.array(rows, dtype=np.float64).reshape(-1, 3)


def _is_finite(value: Any) -> bool:
    return type(value) in (int, float) and bool(-_LARGEST <= value <= _LARGEST)


def _axes(fields: Fields) -> Axes:
    left, bottom = fields.numbers("origin", 2, -_LARGEST, _LARGEST)
    across, up = fields.numbers("scale", 2, 1 / _LARGEST, _LARGEST)
    x, y = map(shown, fields.names("names", 2, 2))
    return Axes((left, bottom), (across, up), (x, y))


def _sample(recipe: Fields, board: Board) -> Sample | None:
    """The recipe, if it still gives these points: presets and numpy's streams can change."""
    sample = Sample(
        recipe.verbatim("preset"),
        recipe.whole("count", 0, _LARGEST),
        recipe.number("noise", 0, 1),
        recipe.whole("seed", 0, math.inf),
    )
    try:
        fresh = make_board(sample)
    except InputError:
        return None
    same = np.array_equal(fresh.labels, board.labels) and np.allclose(fresh.points, board.points)
    return sample if same else None


def _settings(fields: Fields, version: int) -> Settings:
    settings = Settings(
        fields.number("sigma2", *SETTING_LIMITS),
        fields.number("c", *SETTING_LIMITS),
        fields.choice("kernel_name", KERNELS),
        fields.whole("degree", min(DEGREES), max(DEGREES)),
    )
    if version == 1:  # which could only classify, with equal weights
        return replace(settings, task="classify", class_weight="equal")
    return replace(
        settings,
        task=fields.choice("task", TASKS),
        class_weight=fields.choice("class_weight", CLASS_WEIGHTS),
        nu=fields.number("nu", *NU_LIMITS),
        epsilon=fields.number("epsilon", 0, SETTING_LIMITS[1]),
    )


def _damaged(cause: str) -> InputError:
    return InputError(_("the saved sandbox is damaged: {cause}").format(cause=cause))
