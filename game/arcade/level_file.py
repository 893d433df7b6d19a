"""Reads a level from TOML."""

import hashlib
import json
import re
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.arcade.learning import MOST_STARS
from game.arcade.level_parts import (
    fitted_map,
    read_given,
    read_settings,
    read_spots,
    read_text,
    tuning_dials,
)
from game.arcade.levels import MOST_POINTS, Level, StreetLevel, TeachLevel, ThinLevel, TuneLevel
from game.arcade.samples import FEWEST_OF_A_COLOUR, Sample
from game.arcade.shapes import read_shapes
from game.arcade.street import HARD_LINE, widest_street
from game.errors import InputError
from game.files.fields import Fields
from game.language import _
from game.sandbox.board import Board
from game.sandbox.dials import Dial
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.sandbox.tasks import TASKS

TEACH_COST = 1000.0  # high, so that every point placed is obeyed
WORLD_COUNT = 6
NO_PART_IN_PLAY = ("title", "hint", "lesson", "solution", "guided", "world", "id", "data")

# tomllib's time and memory grow with the square of a dotted key's depth.
QUOTED = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*""",
    re.DOTALL,
)
DEEP_KEY = re.compile(r"(?:\.[ \t]*+[\w-]++[ \t]*+){8}")

Common = dict[str, Any]


def load_level(path: Path) -> Level:
    try:
        return parse_level(read_text(path), path.parent)
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error


def parse_level(text: str, folder: Path = Path()) -> Level:
    table = _parse_toml(text)
    fields = Fields(table)
    read_mode = MODES[fields.choice("mode", MODES)]
    common: Common = {
        "title": fields.text("title", 24),
        "hint": fields.text("hint", 110, default=""),
        "lesson": fields.text("lesson", 140, default=""),
        "world": fields.whole("world", 0, WORLD_COUNT, default=0),
        "key": fields.text("id", 40, default=""),
        "given": read_given(fields, folder),
    }
    level = read_mode(fields, common)
    if len(level.given) > MOST_POINTS and not isinstance(level, TuneLevel):
        too_many = _("there are {count:,} given points, and this mode takes {most} at most")
        raise InputError(too_many.format(count=len(level.given), most=MOST_POINTS))
    if fields.has("solution") and not isinstance(level, StreetLevel):
        level = replace(level, solution=_solution(fields.table("solution"), level))
    fields.refuse_strangers()
    return replace(level, key=level.key or _fingerprint(table, level.given))


def _parse_toml(text: str) -> dict[str, Any]:
    if DEEP_KEY.search(QUOTED.sub("q", text)):
        raise InputError(_("not a level: a key has too many dotted parts"))
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise InputError(_("not valid TOML: {cause}").format(cause=error)) from error
    except RecursionError as error:
        raise InputError(_("not valid TOML: brackets are nested too deeply")) from error


def _fingerprint(table: dict[str, Any], given: Board) -> str:
    """The same for a teacher's copy and for the one that was handed out."""
    rules = {name: value for name, value in table.items() if name not in NO_PART_IN_PLAY}
    text = json.dumps([rules, given.values.tolist(), given.labels.tolist()], sort_keys=True)
    return f"file-{hashlib.sha256(text.encode()).hexdigest()[:16]}"


def _kernel(fields: Fields) -> Settings:
    kernel = fields.choice("kernel", ("gaussian", "linear"), "gaussian")
    plain = Settings(c=TEACH_COST, kernel_name=kernel)
    return read_settings(fields, plain, plain.dials)


def _turned(fields: Fields, dials: tuple[Dial, ...], default: str) -> tuple[Dial, ...]:
    turned = fields.choice("turn", ("sigma2", dials[-1].setting, "both"), default)
    return tuple(dial for dial in dials if turned in (dial.setting, "both"))


def _scoring(fields: Fields, fewest: int) -> Common:
    par = fields.whole("par", fewest, 50)
    best = fields.whole("best", fewest, par) if fields.has("best") else None
    return {"goal": fields.number("goal", 0.5, 1), "par": par, "best": best}


def _teach(fields: Fields, common: Common) -> Level:
    start = _kernel(fields)
    level = TeachLevel(
        **common,
        **_scoring(fields, fewest=0 if len(common["given"]) else 2),
        start=start,
        dials=_turned(fields, start.dials, "sigma2"),
        target=read_shapes(fields),
        guided=fields.flag("guided"),
        pins=fields.spots("pins", fewest=1) if fields.has("pins") else (),
    )
    _need_true_colours(level.given, level)
    return level


def _thin(fields: Fields, common: Common) -> Level:
    start, given = _kernel(fields), _two_colours(common["given"])
    target = fitted_map(Problem(given, start))
    return ThinLevel(**common, **_scoring(fields, fewest=2), start=start, dials=(), target=target)


def _street(fields: Fields, common: Common) -> Level:
    given = _two_colours(common["given"])
    target = fitted_map(Problem(given, HARD_LINE)) if len(given.classes) == 2 else None
    widest = widest_street(target.fit) if target else 0
    if widest < 4:
        raise InputError(_("the given points must be of two colours, with a straight gap between"))
    return StreetLevel(**common, start=HARD_LINE, dials=(), target=target, widest=widest)


def _tune(fields: Fields, common: Common) -> Level:
    given = common["given"]
    plain = Settings(task=fields.choice("task", ("classify",) if given else TASKS, "classify"))
    marks = fields.numbers("stars", MOST_STARS, 0.5, 1) if fields.has("stars") else ()
    dials = tuning_dials(plain, whole=bool(marks))
    half = min(max(len(given) // 2, 10), MOST_POINTS) if given else None
    start, turned = read_settings(fields, plain, dials), _turned(fields, dials, "both")
    level = TuneLevel(
        **common,
        start=start,
        dials=tuple(d if d in turned else replace(d, ladder=(start.value(d),)) for d in dials),
        target=None if given else read_shapes(fields),
        count=fields.whole("points", 10, MOST_POINTS, half),
        noise=0 if given else fields.number("noise", 0, 0.4),
        seed=fields.whole("seed", 0, 999_999, default=1),
        learns=fields.whole("learns", 1, 6),
        fixed_marks=marks,
    )
    if sorted(set(marks)) != list(marks):
        raise InputError(_("stars must rise, as in [0.85, 0.88, 0.91]"))
    if given and given.counts.min() < FEWEST_OF_A_COLOUR:
        few = _("each colour needs {count} points, so that some can be held back for the rain")
        raise InputError(few.format(count=FEWEST_OF_A_COLOUR))
    if not Problem(Sample(level, 0).board, level.start).learnable:
        raise InputError(_("points all fall in one colour; ask for more, or change the seed"))
    return level


def _solution(fields: Fields, level: Level) -> Problem:
    settings = read_settings(fields, level.start, level.dials, "solution.")
    board = Board() if isinstance(level, TuneLevel) else read_spots(fields)
    fields.refuse_strangers()
    _need_true_colours(board, level)
    return Problem(board, settings)


def _two_colours(given: Board) -> Board:
    if not given.learnable:
        raise InputError(_("this mode needs points of two colours, in [given] or in a data file"))
    return given


def _need_true_colours(board: Board, level: Level) -> None:
    if level.target and len(board.classes) > len(level.target.shares):
        raise InputError(_("some points are of a colour that no shape has"))


MODES = {"teach": _teach, "tune": _tune, "thin": _thin, "street": _street}
