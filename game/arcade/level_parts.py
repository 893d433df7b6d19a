"""The parts of a level file that several modes share."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from game.arcade.learning import learn
from game.arcade.levels import board_of
from game.arcade.shapes import COLOURS, LearnedMap
from game.errors import InputError
from game.files.fields import Fields
from game.files.opening import Choices, Unclear, open_points
from game.jobs.work import finish
from game.language import _
from game.sandbox.board import Board, on_field
from game.sandbox.dials import Dial, step
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings

LARGEST_FILE = 100_000
# TUNE fits every setting on its gauges, so they stop where nothing is left to gain.
TUNING_RANGES = {"sigma2": (30, 200_000), "c": (0.01, 10_000), "nu": (0.01, 0.9)}


def read_text(path: Path) -> str:
    """A level or a result."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(_("this is a folder or a device, not a file"))
        if path.stat().st_size > LARGEST_FILE:
            raise InputError(_("too large: the limit is 100 kB"))
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(_("cannot be read: {cause}").format(cause=error.strerror)) from error
    except UnicodeDecodeError as error:
        raise InputError(_("not UTF-8 text; save it as UTF-8")) from error


def read_spots(fields: Fields) -> Board:
    """A list of spots under each colour's name."""
    return board_of([fields.spots(name, fewest=0) if fields.has(name) else () for name in COLOURS])


def read_given(level: Fields, folder: Path) -> Board:
    if name := level.text("data", 200, default=""):
        x, y, label = (level.text(part, 200, default="") or None for part in ("x", "y", "label"))
        try:
            board = open_points(folder / name, Choices(x=x, y=y, label=label)).board
        except Unclear as unclear:
            ask = _("{file} can be read in several ways: name its columns with x, y and label")
            raise InputError(ask.format(file=name)) from unclear
        if len(board.classes) > len(COLOURS):
            many = _("{file} has {count} classes, and a level takes three at most")
            raise InputError(many.format(file=name, count=len(board.classes)))
        return Board(on_field(board.points), board.labels, classes=COLOURS[: len(board.classes)])
    if not level.has("given"):
        return Board()
    table = level.table("given")
    board = read_spots(table)
    table.refuse_strangers()
    return board


def read_settings(
    fields: Fields, default: Settings, dials: Sequence[Dial], prefix: str = ""
) -> Settings:
    """Settings that a player could reach."""
    settings = default
    for dial in dials:
        rungs = dial.ladder
        value = fields.number(dial.setting, rungs[0], rungs[-1], default.value(dial))
        if value not in rungs:
            below, above = (f"{step(rungs, value, way):g}" for way in (-1, 1))
            off = _("{name} must be a step of the gauge, such as {below} or {above}")
            raise InputError(off.format(name=prefix + dial.setting, below=below, above=above))
        settings = settings.turning(dial, value)
    return settings


def tuning_dials(settings: Settings, whole: bool) -> tuple[Dial, ...]:
    def shortened(dial: Dial) -> Dial:
        low, high = TUNING_RANGES[dial.setting]
        return replace(dial, ladder=tuple(rung for rung in dial.ladder if low <= rung <= high))

    return tuple(dial if whole else shortened(dial) for dial in settings.dials[:2])


def fitted_map(problem: Problem) -> LearnedMap:
    return LearnedMap(finish(learn(problem)))
