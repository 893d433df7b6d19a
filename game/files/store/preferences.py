"""Preferences. Each is a file of its own, so one window never overwrites another's choice."""

from collections.abc import Collection
from os.path import exists
from pathlib import Path

from game.errors import InputError
from game.files.atomic import write_atomically
from game.files.messages import reason, shown
from game.language import _

LONGEST = 64  # bytes


def is_set(folder: Path, name: str) -> bool:
    """A switch is on while its file, which is empty, exists."""
    # Unlike Path.exists, this is simply false in a folder that cannot be read.
    return exists(folder / name)  # noqa: PTH110


def recall(folder: Path, name: str, choices: Collection[str]) -> str | None:
    """A choice is the one word in its file. Anything else counts as no choice."""
    try:
        with (folder / name).open("rb") as file:
            word = file.read(LONGEST).decode("utf-8-sig", "replace").strip()
    except OSError:
        return None
    return word if word in choices else None


def remember(folder: Path, name: str, choice: str | bool) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if isinstance(choice, str):
            write_atomically(folder / name, f"{choice}\n".encode())
        elif choice:
            (folder / name).touch()
        else:
            (folder / name).unlink(missing_ok=True)
    except OSError as error:
        text = _("cannot remember that in {folder}: {reason}")
        raise InputError(text.format(folder=shown(folder), reason=reason(error))) from error
