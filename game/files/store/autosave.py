"""Drawings kept in the user's data folder as they are made."""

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
from game.sandbox.board import Board
from game.sandbox.settings import Settings


def data_folder() -> Path:
    return user_data_path("svm-arcade", appauthor=False)


class Drawings:
    def __init__(self, folder: Path) -> None:
        self.folder = folder / "drawings"
        self._paths: dict[object, Path] = {}

    def keep(self, board: Board, settings: Settings) -> Path:
        """Save a board over its own earlier state, and never over another drawing."""
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(4)}.json"
        path = self._paths.setdefault(board.lineage, self.folder / name)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot write in {shown(self.folder)}: {reason(error)}") from error
        save_sandbox(path, board, settings)
        return path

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
        for _, path in self.all():
            try:
                return open_points(path), messages
            except (NewerVersion, Unreadable) as error:
                messages.append(str(error))
            except InputError as error:
                messages.append(f"{error}; {_set_aside(path)}")
        return None, messages


def _set_aside(path: Path) -> str:
    aside = path.with_name(f"{path.stem}-{secrets.token_hex(2)}.damaged")
    try:
        path.rename(aside)
    except OSError:
        aside = path
    return f"it is kept as {shown(aside)}"
