"""Stars, layouts and high scores, kept in the user's data folder."""

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any

from game.arcade.campaign import unnumbered
from game.arcade.learning import MOST_STARS
from game.arcade.positions import Stored
from game.errors import InputError
from game.files.atomic import write_atomically
from game.files.fields import Fields
from game.language import _

FILE_NAME = "arcade.json"
VERSION = 2
TABLE_LENGTH = 8
INITIALS_LENGTH = 3
LARGEST_NUMBER = 10**12


@dataclass(frozen=True)
class HighScore:
    initials: str
    score: int
    wave: int


@dataclass(frozen=True)
class Progress:
    """On one level."""

    stars: int = 0
    tries: int = 0  # TUNE's samples used
    fewest: int | None = None  # the points in the best layout
    best: Stored | None = None
    draft: Stored | None = None  # the layout as it was left

    def winning(self, stars: int, count: int | None, layout: Stored | None) -> "Progress":
        if count is not None and (self.fewest is None or count < self.fewest):
            return replace(self, stars=max(stars, self.stars), fewest=count, best=layout)
        if count is None and stars > self.stars:
            return replace(self, stars=stars, best=layout)
        return replace(self, stars=max(stars, self.stars))


@dataclass(frozen=True)
class Records:
    levels: dict[str, Progress] = field(default_factory=dict)
    scores: tuple[HighScore, ...] = ()

    @property
    def best_score(self) -> int:
        return self.scores[0].score if self.scores else 0

    def of(self, key: str) -> Progress:
        return self.levels.get(key, Progress())

    def place_for(self, score: int) -> int | None:
        """Where it would stand in the table, from 1."""
        place = 1 + sum(entry.score >= score for entry in self.scores)
        return place if score > 0 and place <= TABLE_LENGTH else None

    def changing(self, key: str, change: Callable[[Progress], Progress]) -> "Records":
        return replace(self, levels=self.levels | {key: change(self.of(key))})

    def scoring(self, entry: HighScore, instead_of: HighScore | None = None) -> "Records":
        scores = [other for other in self.scores if other not in (entry, instead_of)]
        ranked = sorted([*scores, entry], key=lambda entry: -entry.score)
        return replace(self, scores=tuple(ranked[:TABLE_LENGTH]))


Change = Callable[[Records], Records]


def update_file(folder: Path, changes: Iterable[Change] = ()) -> tuple[Records, str]:
    """Apply changes to what the file holds now, since another window may have saved.

    Returns the records, and any news of the file. Raises InputError if it cannot be used.
    """
    path = folder / FILE_NAME
    try:
        records, news = before = _read(path)
        for change in changes:
            records = change(records)
        if records != before[0]:
            folder.mkdir(parents=True, exist_ok=True)
            write_atomically(path, json.dumps({"version": VERSION} | asdict(records)).encode())
    except OSError as error:
        useless = _("Cannot use {file} ({cause}), so results are not saved.")
        raise InputError(useless.format(file=FILE_NAME, cause=error.strerror)) from error
    return records, news


def _read(path: Path) -> tuple[Records, str]:
    try:
        records = _parse(json.loads(path.read_bytes()))
    except FileNotFoundError:
        return Records(), ""
    except (ValueError, RecursionError):
        names = (path.with_suffix(f".damaged-{number}.json") for number in count(1))
        aside = path.rename(next(name for name in names if not name.exists()))
        damaged = _("{file} was damaged. It is kept as {copy}.")
        return Records(), damaged.format(file=FILE_NAME, copy=aside.name)
    if records is None:
        newer = _("{file} is from a newer SVM Arcade, so results are not saved.")
        raise InputError(newer.format(file=FILE_NAME))
    return records, ""


def _parse(document: object) -> Records | None:
    """None if it is from a newer version."""
    match document:
        case {"version": int(version)} if version > VERSION:
            return None
        case {"version": 1, "stars": dict(stars), "scores": list(scores)}:
            earned = sorted((Fields(stars).whole(name, 0, MOST_STARS), name) for name in stars)
            levels = {unnumbered(name): Progress(count) for count, name in earned}
        case {"version": 2, "levels": dict(entries), "scores": list(scores)}:
            levels = {key: _progress(entry) for key, entry in entries.items()}
        case _:
            raise ValueError("not a records file")
    return Records(levels, tuple(map(_high_score, scores)))


def _progress(entry: Any) -> Progress:
    match entry:
        case {"fewest": int() | None, "best": dict() | None, "draft": dict() | None}:
            fields = Fields(entry)
            counts = fields.whole("stars", 0, MOST_STARS), fields.whole("tries", 0, LARGEST_NUMBER)
            return Progress(*counts, entry["fewest"], entry["best"], entry["draft"])
    raise ValueError("not a level's record")


def _high_score(entry: object) -> HighScore:
    if not isinstance(entry, dict):
        raise ValueError("not a score")
    fields = Fields(entry)
    return HighScore(
        fields.text("initials", INITIALS_LENGTH),
        fields.whole("score", 0, LARGEST_NUMBER),
        fields.whole("wave", 1, LARGEST_NUMBER),
    )
