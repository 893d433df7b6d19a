"""Drawings kept in the user's data folder as they are made."""

import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from game.errors import InputError
from game.files.messages import reason, shown
from game.files.opening import Opened, open_points
from game.files.store.sandbox_file import NewerVersion, save_sandbox
from game.files.tables.text import Unreadable
from game.language import _
from game.sandbox.problem import Problem


def data_folder() -> Path:
    return user_data_path("svm-arcade", appauthor=False)


class Drawings:
    def __init__(self, folder: Path) -> None:
        self.folder = folder / "drawings"

    def keep(self, problems: dict[str, Problem]) -> None:
        """Write each under its file name."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            refusal = _("cannot write in {folder}: {cause}")
            raise InputError(
                refusal.format(folder=shown(self.folder), cause=reason(error))
            ) from error
        for name, problem in problems.items():
            save_sandbox(self.folder / name, problem.board, problem.settings)
            # The clock of a disk is too coarse to tell which of two came last.
            with suppress(OSError):
                os.utime(self.folder / name, ns=(time.time_ns(),) * 2)

    def all(self) -> list[tuple[float, Path]]:
        """When each was saved, and where; newest first."""
        dated = []
        with suppress(OSError):
            for path in self.folder.glob("*.json"):
                with suppress(OSError):  # another window may have just set it aside
                    dated.append((path.stat().st_mtime, path))
        return sorted(dated, reverse=True)

    def latest(self) -> tuple[Opened | None, list[str]]:
        """The newest drawing that opens, and a message for each newer one that does not."""
        messages: list[str] = []
        for _saved_at, path in self.all():
            try:
                return open_points(path), messages
            except (NewerVersion, Unreadable) as error:
                messages.append(str(error))
            except InputError as error:
                kept = _("{damage}; it is kept as {path}")
                messages.append(kept.format(damage=error, path=shown(_set_aside(path))))
        return None, messages


def _set_aside(path: Path) -> Path:
    aside = path.with_name(f"{path.stem}-{secrets.token_hex(2)}.damaged")
    try:
        path.rename(aside)
    except OSError:
        return path
    return aside
