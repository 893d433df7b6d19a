"""Stars and high scores, kept in the user's data folder."""

import json
from dataclasses import asdict, dataclass
from itertools import count
from pathlib import Path

from game.arcade.learning import MOST_STARS
from game.errors import InputError
from game.files.atomic import write_atomically
from game.files.fields import Fields

FILE_NAME = "arcade.json"
VERSION = 1
TABLE_LENGTH = 8
INITIALS_LENGTH = 3
LARGEST_NUMBER = 10**12


@dataclass(frozen=True)
class HighScore:
    initials: str
    score: int
    wave: int


class _NewerFileError(Exception):
    pass


class Records:
    """Trouble with the file never stops play: it is left in `problem`, for the screen to show."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.stars: dict[str, int] = {}
        self.scores: list[HighScore] = []
        self.problem = ""
        self._merge_file()

    @property
    def best_score(self) -> int:
        return self.scores[0].score if self.scores else 0

    def makes_the_table(self, score: int) -> bool:
        return score > (self.scores[-1].score if len(self.scores) >= TABLE_LENGTH else 0)

    def add_stars(self, level_name: str, stars: int) -> None:
        if stars > self.stars.get(level_name, 0):
            self.stars[level_name] = stars
            self._save()

    def add_score(self, entry: HighScore) -> None:
        self._merge({}, [entry])
        self._save()

    def _merge(self, stars: dict[str, int], scores: list[HighScore]) -> None:
        for name, earned in stars.items():
            self.stars[name] = max(earned, self.stars.get(name, 0))
        distinct = dict.fromkeys([*self.scores, *scores])
        self.scores = sorted(distinct, key=lambda entry: -entry.score)[:TABLE_LENGTH]

    def _save(self) -> None:
        # Another window may have saved since this one read the file.
        if not self._merge_file():
            return
        scores = [asdict(entry) for entry in self.scores]
        text = json.dumps({"version": VERSION, "stars": self.stars, "scores": scores}, indent=1)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, text.encode())
        except (OSError, InputError) as error:
            self.problem = f"Stars and scores were not saved: {error}"

    def _merge_file(self) -> bool:
        """Takes in what the file holds, and says whether it is now safe to write over."""
        try:
            try:
                self._merge(*_parse(self.path.read_bytes()))
            except (ValueError, RecursionError):
                self.problem = f"{FILE_NAME} was damaged. It is kept as {self._set_aside().name}."
        except FileNotFoundError:
            pass
        except _NewerFileError:
            self.problem = f"{FILE_NAME} is from a newer SVM Arcade, so results are not saved."
            return False
        except OSError as error:
            self.problem = f"Cannot use {FILE_NAME} ({error.strerror}), so results are not saved."
            return False
        return True

    def _set_aside(self) -> Path:
        names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
        return self.path.rename(next(name for name in names if not name.exists()))


def _parse(data: bytes) -> tuple[dict[str, int], list[HighScore]]:
    match json.loads(data):
        case {"version": int(version)} if version > VERSION:
            raise _NewerFileError
        case {"version": 1, "stars": dict(stars), "scores": list(scores)}:
            earned = {name: Fields(stars).whole(name, 0, MOST_STARS) for name in stars}
            return earned, [_high_score(entry) for entry in scores]
    raise ValueError("not a records file")


def _high_score(entry: object) -> HighScore:
    if not isinstance(entry, dict):
        raise ValueError("not a score")
    fields = Fields(entry)
    return HighScore(
        fields.text("initials", INITIALS_LENGTH),
        fields.whole("score", 0, LARGEST_NUMBER),
        fields.whole("wave", 1, LARGEST_NUMBER),
    )
