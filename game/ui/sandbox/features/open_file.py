"""Opening a file: from the list, by dropping it, or by argument."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.errors import InputError
from game.files.opening import Choices, Opened, Source, Unclear, read_source, resolve
from game.sandbox.board import Board
from game.sandbox.problem import Problem
from game.ui.arcade.level_scenes import level_scene
from game.ui.dialogs.column_question import chooser
from game.ui.dialogs.menu import Entry, MenuScene
from game.ui.kit import controls, sound
from game.ui.kit.controls import Actions
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Feature

NO_CHOICES = Choices()


class Opening(Feature):
    def __init__(
        self, bench: Bench, adopt: Callable[[Path, Board], None], drawings: Callable[[], None]
    ) -> None:
        super().__init__(bench)
        self._adopt = adopt  # told which saved sandbox a board came from
        self._drawings = drawings  # lists the kept drawings
        self._folder = Path()

    def actions(self) -> Actions:
        return {controls.OPEN: self._browse, controls.CTRL_OPEN: self._browse}

    def open(self, path: Path, choices: Choices = NO_CHOICES, on_show: bool = False) -> None:
        """`on_show`: if it needs no questions, the command line has put it on the field already."""
        if path.suffix.lower() == ".toml":
            self.shell.push(level_scene(self.shell, path))
        else:
            self.shell.errand(
                lambda: read_source(path),
                lambda source: self._interpret(path, source, choices, on_show),
            )

    def _interpret(
        self, path: Path, source: Source, choices: Choices, on_show: bool = False
    ) -> None:
        def attempt() -> Opened | Unclear:
            try:
                return resolve(source, choices)
            except Unclear as unclear:
                return unclear

        def show(outcome: Opened | Unclear) -> None:
            self.shell.home()
            if isinstance(outcome, Unclear):
                answer = partial(self._interpret, path, source)
                self.shell.push(chooser(self.shell, path.name, source, outcome, answer))
                return
            if not on_show:
                settings = outcome.settings or self.bench.problem.settings
                self.bench.set_problem(Problem(outcome.board, settings))
            if outcome.settings:
                self._adopt(path, self.bench.problem.board)
            self.shell.say(outcome.note, sound.DONE)

        self.shell.errand(attempt, show)

    def _browse(self, folder: Path | None = None) -> None:
        folder = (folder or self._folder).resolve()
        self.shell.errand(lambda: _listing(folder), partial(self._list, folder))

    def _list(self, folder: Path, found: list[tuple[bool, str]]) -> None:
        self._folder = folder
        entries = [Entry("../  (up a folder)", partial(self._browse, folder.parent))]
        entries.append(Entry("★ Your kept drawings", self._drawings))
        for is_file, name in found:
            action = partial(self.open if is_file else self._browse, folder / name)
            entries.append(Entry(name if is_file else f"{name}/", action))
        self.shell.push(
            MenuScene(self.shell, "Open points, a sandbox or a level", str(folder), entries)
        )


def _listing(folder: Path) -> list[tuple[bool, str]]:
    """Whether each visible thing is a file, and its name; folders first."""
    try:
        with os.scandir(folder) as entries:
            found = [(not entry.is_dir(), entry.name) for entry in entries if entry.name[0] != "."]
    except OSError as error:
        raise InputError(f"cannot list {folder}: {error.strerror}") from error
    return sorted(found, key=lambda item: (item[0], item[1].casefold()))
