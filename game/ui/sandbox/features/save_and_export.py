"""Saving and exporting from the window. Nothing else is overwritten without asking."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.errors import InputError
from game.files.atomic import write_atomically
from game.files.export.formats import EXPORTS, Export
from game.files.store.sandbox_file import save_sandbox
from game.sandbox.board import Board
from game.sandbox.settings import Settings
from game.svm import Model
from game.ui.dialogs.menu import Entry, MenuScene
from game.ui.dialogs.naming import NamingScene
from game.ui.kit import controls, sound
from game.ui.kit.controls import Actions
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Feature
from game.ui.sandbox.pictures import field_png


def _render_picture(board: Board, settings: Settings, model: Model | None) -> tuple[bytes, ...]:
    assert model
    return (field_png(board, model),)


PICTURE = Export("Picture of the field", (".png",), True, _render_picture)


class Saving(Feature):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._owners: dict[Path, object] = {}  # the lineage of the board that each file holds

    def actions(self) -> Actions:
        return {controls.SAVE: self._save, controls.EXPORT: self._choose_export}

    def adopt(self, path: Path, board: Board) -> None:
        """Saving this board's edits over that file needs no question."""
        self._owners[path.absolute()] = board.lineage

    def _save(self) -> None:
        board, settings = self.bench.problem.board, self.bench.problem.settings
        own = [path for path, owner in self._owners.items() if owner is board.lineage]

        def write(paths: list[Path]) -> None:
            save_sandbox(paths[0], board, settings)

        def adopt(paths: list[Path]) -> None:
            self.adopt(paths[0], board)

        suggestion = str(own[-1]) if own else "sandbox"
        self._ask("Save the sandbox", suggestion, (".json",), write, own, adopt)

    def _choose_export(self) -> None:
        entries = [
            Entry(f"{export.title} ({', '.join(export.suffixes)})", partial(self._export, export))
            for export in (PICTURE, *EXPORTS.values())
        ]
        caption = "To keep the whole sandbox instead, go back and press Ctrl+S."
        self.shell.push(MenuScene(self.shell, "Export", caption, entries))

    def _export(self, export: Export) -> None:
        problem, fit = self.bench.problem, self.bench.stage.fit
        if export.needs_model and not (fit and fit.model.converged):
            raise InputError("That needs a finished model of these points. Press L first.")

        def write(paths: list[Path]) -> None:
            contents = export.render(
                problem.board,
                problem.settings,
                fit.model if fit and isinstance(fit.model, Model) else None,
            )
            for path, content in zip(paths, contents, strict=True):
                write_atomically(path, content)

        self._ask(f"Export: {export.title}", "svm-arcade", export.suffixes, write, [])

    def _ask(
        self,
        title: str,
        suggestion: str,
        suffixes: tuple[str, ...],
        write: Callable[[list[Path]], None],
        own: list[Path],
        then: Callable[[list[Path]], None] = lambda paths: None,
    ) -> None:
        def commit(name: str, paths: list[Path]) -> None:
            def report(_: None) -> None:
                then(paths)
                self.shell.say(f"Saved {' and '.join(map(str, paths))}", sound.DONE)

            self.shell.errand(lambda: write(paths), report, partial(refuse, name))

        def refuse(name: str, cause: str) -> None:
            prompt(name)
            self.shell.complain(cause)

        def named(name: str) -> None:
            # Path.expanduser would raise for a name such as "~draft".
            stem = os.path.expanduser(name).removesuffix(suffixes[0])  # noqa: PTH111
            if not stem or stem.endswith(("/", os.sep)):
                refuse(name, "Add a name for the file")
                return
            paths = [Path(stem + suffix).absolute() for suffix in suffixes]
            taken = [path for path in paths if os.path.lexists(path) and path not in own]
            if not taken:
                commit(name, paths)
                return
            entries = [
                Entry("Keep it, and choose another name", partial(prompt, name)),
                Entry("Replace it", partial(commit, name, paths)),
            ]
            where = " and ".join(map(str, taken))
            self.shell.push(MenuScene(self.shell, "That file exists", where, entries))

        def prompt(name: str) -> None:
            hint = f"It ends in {' and '.join(suffixes)}. A plain name goes in {Path().absolute()}"
            self.shell.push(NamingScene(self.shell, title, hint, name, named, name == suggestion))

        prompt(suggestion)
