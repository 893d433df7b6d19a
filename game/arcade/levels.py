"""Levels: what they hold, and how they are read from TOML."""

import tomllib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from game.arcade.learning import MOST_STARS
from game.arcade.shapes import Target, read_target
from game.assets_folder import asset
from game.errors import InputError
from game.files.fields import Fields
from game.sandbox.board import BLUE, HEIGHT, RED, WIDTH, Board, Spot
from game.sandbox.dials import C_LADDER, SIGMA2_LADDER, step
from game.sandbox.settings import Settings

LARGEST_FILE = 100_000
TEACH_COST = 1000.0  # high, so that every point placed is obeyed
RAIN_DROPS = 1000


@dataclass(frozen=True, eq=False)
class BaseLevel:
    title: str
    hint: str  # shown while playing
    lesson: str  # shown with the result
    target: Target
    start: Settings
    solution: Settings


@dataclass(frozen=True, eq=False)
class TeachLevel(BaseLevel):
    goal: float  # the match that wins
    par: int
    guided: bool  # whether the solution's spots are marked on the field
    solution_points: tuple[tuple[Spot, int], ...]  # each spot and its label

    mode = "TEACH"

    @property
    def two_star_points(self) -> int:
        return self.par + max(2, self.par // 2)

    @property
    def most_points(self) -> int:
        return 3 * self.par + 6


@dataclass(frozen=True, eq=False)
class TuneLevel(BaseLevel):
    count: int
    noise: float
    seed: int
    learns: int
    star_marks: tuple[float, ...]  # the share of the rain to get right, for each star

    mode = "TUNE"

    @cached_property
    def board(self) -> Board:
        return self._scatter(self.count, self.noise, stream=0)

    @cached_property
    def rain(self) -> Board:
        """The unseen points, free of label noise."""
        return self._scatter(RAIN_DROPS, 0.0, stream=1)

    def _scatter(self, count: int, noise: float, stream: int) -> Board:
        random = np.random.default_rng([self.seed, stream])
        points = random.random((count, 2)) * (WIDTH, HEIGHT)
        flipped = random.permutation(count) < round(noise * count)
        return Board(points, np.where(self.target.is_blue(points) ^ flipped, BLUE, RED))


Level = TeachLevel | TuneLevel


def built_in_paths() -> list[Path]:
    """In playing order."""
    return sorted(asset("levels").glob("*.toml"))


def load_level(path: Path) -> Level:
    try:
        return parse_level(_read(path))
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error


def parse_level(text: str) -> Level:
    try:
        fields = Fields(tomllib.loads(text))
    except ValueError as error:
        raise InputError(f"not valid TOML: {error}") from error
    except RecursionError as error:
        raise InputError("not valid TOML: brackets are nested too deeply") from error
    is_teach = fields.choice("mode", ("teach", "tune")) == "teach"
    common = (
        fields.text("title", 24),
        fields.text("hint", 110, default=""),
        fields.text("lesson", 140, default=""),
        read_target(fields),
    )
    solution = fields.table("solution")
    level = (_teach_level if is_teach else _tune_level)(fields, solution, common)
    fields.refuse_strangers()
    solution.refuse_strangers()
    return level


def _read(path: Path) -> str:
    try:
        if path.exists() and not path.is_file():
            raise InputError("a level is a .toml file, and this is a folder or a device")
        if path.stat().st_size > LARGEST_FILE:
            raise InputError(f"too large for a level: the limit is {LARGEST_FILE // 1000} kB")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError("not UTF-8 text, which TOML requires; save it as UTF-8") from error


def _teach_level(fields: Fields, solution: Fields, common: tuple[str, str, str, Target]) -> Level:
    return TeachLevel(
        *common,
        start=Settings(_rung(fields, "sigma2", SIGMA2_LADDER, Settings.sigma2), TEACH_COST),
        solution=Settings(_rung(solution, "sigma2", SIGMA2_LADDER), TEACH_COST),
        goal=fields.number("goal", 0.5, 1),
        par=fields.whole("par", 2, 50),
        guided=fields.flag("guided"),
        solution_points=tuple(
            (spot, label)
            for name, label in (("red", RED), ("blue", BLUE))
            for spot in solution.spots(name, fewest=1)
        ),
    )


def _tune_level(fields: Fields, solution: Fields, common: tuple[str, str, str, Target]) -> Level:
    level = TuneLevel(
        *common,
        start=Settings(
            _rung(fields, "sigma2", SIGMA2_LADDER, Settings.sigma2),
            _rung(fields, "c", C_LADDER, Settings.c),
        ),
        solution=Settings(_rung(solution, "sigma2", SIGMA2_LADDER), _rung(solution, "c", C_LADDER)),
        count=fields.whole("points", 10, 500),
        noise=fields.number("noise", 0, 0.4),
        seed=fields.whole("seed", 0, 999_999, default=1),
        learns=fields.whole("learns", 1, 6),
        star_marks=fields.numbers("stars", MOST_STARS, 0.5, 1),
    )
    if sorted(set(level.star_marks)) != list(level.star_marks):
        fields.refuse("stars", "must rise, as in [0.85, 0.88, 0.91]")
    if not level.board.learnable:
        fields.refuse("points", "all fall in one colour; ask for more, or change the seed")
    return level


def _rung(
    fields: Fields, name: str, rungs: tuple[float, ...], default: float | None = None
) -> float:
    """A setting that a player could reach."""
    value = fields.number(name, rungs[0], rungs[-1], default)
    if value not in rungs:
        below, above = step(rungs, value, -1), step(rungs, value, 1)
        fields.refuse(name, f"must be a step of the gauge, such as {below:g} or {above:g}")
    return value
