"""Saving and exporting from the window. Nothing else is overwritten without asking."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.errors import InputError
from game.files.atomic import fingerprint, write_atomically
from game.files.export.formats import EXPORTS, Export
from game.files.store.sandbox_file import save_sandbox
from game.language import _
from game.sandbox.board import Board
from game.ui.dialogs.menu import Entry, MenuScene
from game.ui.dialogs.naming import NamingScene
from game.ui.kit import controls, sound
from game.ui.kit.controls import Actions
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Feature

Photograph = Callable[[Callable[[bytes], None]], None]  # hands over a PNG of the view on screen
Write = Callable[[list[Path]], None]  # runs off the loop


@dataclass(frozen=True)
class Ownership:
    """What a sandbox file held when this window last opened or saved it."""

    lineage: object
    fingerprint: bytes | None


@dataclass(frozen=True)
class Request:
    """Something to write, that still needs a name."""

    title: str
    suggestion: str
    suffixes: tuple[str, ...]
    prepare: Callable[[Callable[[Write], None]], None]  # hands over the writer when it is ready
    lineage: object = None  # of the board, if it may go over its own file with no question


class SaveAndExport(Feature):
    def __init__(self, bench: Bench, photograph: Photograph) -> None:
        super().__init__(bench)
        self._photograph = photograph
        self._owners: dict[Path, Ownership] = {}  # changed only by errands, latest last

    def actions(self) -> Actions:
        return {controls.SAVE: self._save, controls.EXPORT: self._choose_export}

    def adopt(self, path: Path, board: Board) -> None:
        """Saving this board's edits over that file needs no question, unless the file changes."""
        self.shell.errand(partial(self._own, path.absolute(), board), lambda nothing: None)

    def _own(self, path: Path, board: Board) -> None:
        if mark := fingerprint(path):
            others = {other: owner for other, owner in self._owners.items() if other != path}
            self._owners = others | {path: Ownership(board.lineage, mark)}

    def _save(self) -> None:
        board, settings = self.bench.problem.board, self.bench.problem.settings
        own = [path for path, owner in self._owners.items() if owner.lineage is board.lineage]

        def write(paths: list[Path]) -> None:
            save_sandbox(paths[0], board, settings)
            self._own(paths[0], board)

        title, name = _("Save the sandbox"), str(own[-1]) if own else "sandbox"
        self._ask(Request(title, name, (".json",), lambda use: use(write), board.lineage))

    def _choose_export(self) -> None:
        entries = [Entry(_listed(_("Picture of this view"), (".png",)), self._export_picture)]
        for export in EXPORTS.values():
            text = _listed(_(export.title), export.suffixes)
            entries.append(Entry(text, partial(self._export, export)))
        caption = _("To keep the whole sandbox instead, go back and press Ctrl+S.")
        self.shell.push(MenuScene(self.shell, _("Export"), caption, entries))

    def _export_picture(self) -> None:
        if not self.bench.problem.learnable:
            raise InputError(_(self.bench.problem.task.need))

        def prepare(use: Callable[[Write], None]) -> None:
            self._photograph(lambda png: use(lambda paths: write_atomically(paths[0], png)))

        self._ask(Request(_("Picture of this view"), "svm-arcade", (".png",), prepare))

    def _export(self, export: Export) -> None:
        problem, fit = self.bench.problem, self.bench.stage.fit
        if export.needs_model and not (fit and fit.model.converged):
            raise InputError(_("That needs a finished model of these points. Press L first."))

        def write(paths: list[Path]) -> None:
            for path, content in zip(paths, export.render(problem, fit), strict=True):
                write_atomically(path, content)

        self._ask(Request(_(export.title), "svm-arcade", export.suffixes, lambda use: use(write)))

    def _ask(self, request: Request, name: str | None = None) -> None:
        hint = _("It ends in {suffixes}. A plain name goes in {folder}")
        hint = hint.format(suffixes=", ".join(request.suffixes), folder=Path().absolute())
        named, name = partial(self._named, request), name or request.suggestion
        suggested = name == request.suggestion
        self.shell.push(NamingScene(self.shell, request.title, hint, name, named, suggested))

    def _named(self, request: Request, name: str) -> None:
        # Path.expanduser would raise for a name such as "~draft".
        stem = os.path.expanduser(name).removesuffix(request.suffixes[0])  # noqa: PTH111
        if not stem or stem.endswith(("/", os.sep)):
            self._refuse(request, name, _("Add a name for the file"))
            return
        paths = [Path(stem + suffix).absolute() for suffix in request.suffixes]
        request.prepare(lambda write: self._write(request, name, paths, write))

    def _write(
        self, request: Request, name: str, paths: list[Path], write: Write, agreed: bool = False
    ) -> None:
        where = ", ".join(map(str, paths))

        def work() -> str | None:
            """Looks and writes in one errand, so that closing the window cannot come between."""
            objection = None if agreed else self._objection(paths, request.lineage)
            if not objection:
                write(paths)
            return objection

        def report(objection: str | None) -> None:
            if not objection:
                self.shell.say(_("Saved {paths}").format(paths=where), sound.DONE)
                return
            entries = [
                Entry(_("Keep it, and choose another name"), partial(self._ask, request, name)),
                Entry(_("Replace it"), partial(self._write, request, name, paths, write, True)),
            ]
            self.shell.push(MenuScene(self.shell, objection, where, entries))

        self.shell.errand(work, report, partial(self._refuse, request, name))

    def _objection(self, paths: list[Path], lineage: object) -> str | None:
        for path in filter(os.path.lexists, paths):
            owner = self._owners.get(path)
            if not owner or owner.lineage is not lineage:
                return _("That file exists")
            if owner.fingerprint != fingerprint(path):
                return _("That file has changed on disk")
        return None

    def _refuse(self, request: Request, name: str, cause: str) -> None:
        self._ask(request, name)
        self.shell.complain(cause)


def _listed(title: str, suffixes: tuple[str, ...]) -> str:
    return f"{title} ({', '.join(suffixes)})"
