"""The levels that come with the game, in worlds that follow the course's chapters."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.arcade.level_file import load_level
from game.arcade.levels import Level
from game.assets_folder import asset
from game.language import N_

WORLDS = (
    N_("The widest street"),
    N_("Mistakes and C"),
    N_("The kernel trick"),
    N_("σ² and overfitting"),
    N_("Without the truth"),
    N_("Further afield"),
)


def built_in_paths() -> list[Path]:
    return sorted(asset("levels").glob("*.toml"))


def unnumbered(name: str) -> str:
    """Stars are kept under this, so that levels can be renumbered."""
    return re.sub(r"^\d+-", "", name)


@cache
def campaign() -> tuple[Level, ...]:
    """In playing order. A level that names no world joins the last."""
    return tuple(sorted(map(_shipped, built_in_paths()), key=lambda level: level.world))


def _shipped(path: Path) -> Level:
    level = load_level(path)
    key = unnumbered(path.stem) if level.key.startswith("file-") else level.key
    return replace(level, key=key, world=level.world or len(WORLDS), shipped=True)
