"""Result files, which hold a player's moves and no score, and the marking that replays them."""

import csv
import io
import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.arcade.level_file import load_level
from game.arcade.level_parts import read_text
from game.arcade.levels import Level, TuneLevel
from game.arcade.positions import Stored, restored, restored_settings, stored_settings
from game.arcade.records import LARGEST_NUMBER
from game.arcade.samples import RAIN_DROPS, Sample
from game.arcade.score_map import fixed_marks, score_map
from game.arcade.teach import Teach, whole_percent
from game.arcade.tune import Attempt, Tune
from game.errors import InputError
from game.files.atomic import fingerprint, refusal, write_atomically
from game.files.fields import Fields
from game.files.messages import reason
from game.files.tables.cells import defused
from game.jobs.work import finish

FORMAT, VERSION = "svm-arcade result", 1
COLUMNS = ("file", "status", "stars", "percent", "points", "try", "problem")


def stored_round(game: Tune) -> Stored:
    level = game.sample.level
    return {
        "sample": game.sample.number,
        "learns": [stored_settings(level, attempt.settings) for attempt in game.attempts[1:]],
        "drizzles": game.drizzles,
        "tested": stored_settings(level, game.chosen.settings),
    }


class ResultFile:
    """One sitting's result. It replaces only what it wrote itself."""

    def __init__(self, level_path: Path, level: Level, spare_folder: Path) -> None:
        self._level_path, self._level, self._spare_folder = level_path, level, spare_folder
        self.path: Path | None = None
        self._written: bytes | None = None

    def save(self, moves: Stored) -> Path:
        head = {"format": FORMAT, "version": VERSION, "title": self._level.title}
        data = json.dumps(head | {"level": self._level.key, "moves": moves}).encode()
        # Once a student has renamed the file, a classmate's may have taken its name.
        own = self.path if self.path and fingerprint(self.path) == self._written else None
        try:
            path = own or self._claim_name(self._level_path.parent)
            write_atomically(path, data)
        except InputError:  # a class's shared folder is often read-only
            path = self._claim_name(self._spare_folder)
            write_atomically(path, data)
        self.path, self._written = path, fingerprint(path)
        return path

    def _claim_name(self, folder: Path) -> Path:
        """The file is made at once, so that two students cannot both find the name free."""
        path, number = folder / f"{self._level_path.stem}-result.json", 1
        while True:
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                number += 1
                path = folder / f"{self._level_path.stem}-result-{number}.json"
            except OSError as error:
                raise refusal(path, reason(error)) from error
            else:
                return path


def mark(level_path: Path, results: list[Path]) -> str:
    """A CSV row for each result. A folder stands for the JSON files in it."""
    level, text = load_level(level_path), io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for named in results:
        for path in sorted(named.glob("*.json")) or [named]:
            writer.writerow({"file": _as_text(str(path))} | _row(level, path))
    return text.getvalue()


def _row(level: Level, path: Path) -> dict[str, Any]:
    try:
        key, moves = _read(path)
        if key != level.key:
            return {"status": "other level", "problem": "made with another level, or other rules"}
        replay = _replay_round if isinstance(level, TuneLevel) else _replay_layout
        return {"status": "ok"} | replay(level, moves)
    except InputError as error:
        return {"status": "damaged", "problem": _as_text(str(error))}


def _read(path: Path) -> tuple[str, Stored]:
    text = read_text(path)
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError("not a whole result file") from error
    match document:
        case {"format": "svm-arcade result", "version": 1, "level": str(key), "moves": dict(moves)}:
            return key, moves
    raise InputError("not a result file of this version of SVM Arcade")


def _replay_layout(level: Level, moves: Stored) -> dict[str, Any]:
    position = restored(level, moves).judge()
    points = position.count if isinstance(position, Teach) else ""
    return {"stars": position.stars, "percent": whole_percent(position.match), "points": points}


def _replay_round(level: Any, moves: Stored) -> dict[str, Any]:
    fields = Fields(moves)
    game = Tune.begin(Sample(level, fields.whole("sample", 0, LARGEST_NUMBER)))
    spare = level.learns - fields.whole("drizzles", 0, level.learns)
    learns = fields.tables("learns", level.learns) if moves.get("learns") != [] else []
    for learn in learns[:spare]:
        game = game.setting(restored_settings(level, learn)).learning()
    game = game.setting(restored_settings(level, fields.table("tested")))
    if len(learns) > spare or not game.learned:
        raise InputError("it needs more learns than the level allows")
    attempt = game.chosen.judge()
    return {
        "stars": stars_for(attempt),
        "percent": round(100 * attempt.hits / RAIN_DROPS, 1),
        "try": game.sample.number + 1,
    }


def stars_for(attempt: Attempt) -> int:
    return sum(attempt.hits >= mark for mark in _marks(attempt.sample.level, attempt.sample.number))


@lru_cache(maxsize=32)
def _marks(level: TuneLevel, number: int) -> list[int]:
    sample = Sample(level, number)
    return fixed_marks(sample) or finish(score_map(sample)).marks


def _as_text(cell: str) -> str:
    return defused("".join(character if character.isprintable() else "?" for character in cell))
