"""Sound and motion preferences. Each is an empty file, so there is nothing to damage."""

from dataclasses import asdict, dataclass, fields
from os.path import exists
from pathlib import Path

from game.errors import InputError


@dataclass(frozen=True)
class Preferences:
    muted: bool = False
    calm: bool = False


def load_preferences(folder: Path) -> Preferences:
    # Unlike Path.exists, this is simply false in a folder that cannot be read.
    return Preferences(*(exists(folder / flag.name) for flag in fields(Preferences)))  # noqa: PTH110


def save_preferences(folder: Path, preferences: Preferences) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, chosen in asdict(preferences).items():
            if chosen:
                (folder / name).touch()
            else:
                (folder / name).unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot remember that in {folder}: {error.strerror}") from error
