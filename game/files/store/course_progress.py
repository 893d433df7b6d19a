"""The course's finished steps. Each is an empty file, which no damage or other window can undo."""

import os
from pathlib import Path

from game.errors import InputError
from game.files.messages import reason, shown
from game.language import _

FOLDER = "course"


def finished_steps(data_folder: Path) -> set[str]:
    try:
        return set(os.listdir(data_folder / FOLDER))  # noqa: PTH208 (only the names are wanted)
    except OSError:
        return set()  # any real trouble is reported by the first step that cannot be kept


def keep_step(data_folder: Path, name: str) -> None:
    folder = data_folder / FOLDER
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    except OSError as error:
        text = _("Your progress cannot be kept in {folder}: {cause}")
        raise InputError(text.format(folder=shown(folder), cause=reason(error))) from error
