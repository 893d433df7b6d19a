"""What a folder holds that can be opened."""

import os
import string
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.errors import InputError
from game.files.messages import reason, shown
from game.files.tables.kinds import looks_openable
from game.language import _


class Listing(NamedTuple):
    folder: Path
    folders: list[Path]
    files: list[Path]
    drives: list[Path]  # the others, at the top of a Windows drive


def list_folder(folder: Path) -> Listing:
    folders, files = [], []
    try:
        folder = folder.resolve()
        with os.scandir(folder) as entries:
            visible = [entry for entry in entries if not entry.name.startswith(".")]
    except (OSError, ValueError, RuntimeError) as error:
        refusal = _("cannot list {folder}: {reason}")
        raise InputError(refusal.format(folder=shown(folder), reason=reason(error))) from error
    for entry in sorted(visible, key=lambda entry: entry.name.casefold()):
        with suppress(OSError):
            if entry.is_dir():
                folders.append(Path(entry))
            elif entry.is_file() and looks_openable(Path(entry)):
                files.append(Path(entry))
    others = [drive for drive in drives() if drive != folder] if folder == folder.parent else []
    return Listing(folder, folders, files, others)


def drives() -> list[Path]:
    letters = string.ascii_uppercase if sys.platform == "win32" else ""
    roots = (f"{letter}:\\" for letter in letters)
    return [Path(root) for root in roots if os.path.isdir(root)]  # noqa: PTH112 (never raises)


def typed_path(folder: Path, text: str) -> tuple[Path, str]:
    """The folder that some typing leads to from this one, and the start of a name in it."""
    text = text.strip().strip('"')
    head, name = os.path.split(f"{text}/" if text == "~" else text)
    return folder / os.path.expanduser(head), name  # noqa: PTH111 (never raises)
