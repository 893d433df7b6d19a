"""Keeps each drawing in the user's data folder as it is made, and offers the last one back."""

from dataclasses import replace
from pathlib import Path

from game.files.opening import Opened
from game.files.store.autosave import Drawings
from game.files.store.ledger import Ledger
from game.language import _, ngettext
from game.sandbox.problem import Problem
from game.ui.dialogs.kept_drawings import KeptDrawings
from game.ui.kit import controls, sound, theme
from game.ui.kit.controls import Actions
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Caption, Feature

SECONDS_BETWEEN_SAVES = 0.4
SECONDS_BETWEEN_RETRIES = 5.0


class Autosave(Feature):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._drawings = Drawings(self.shell.data_folder)
        self._ledger = Ledger(bench.problem)
        self._opening = bench.problem
        self._saving: dict[str, Problem] = {}
        self._next_save = 0.0
        self._failure = ""
        self._offer: Opened | None = None
        bench.watchers.append(lambda: self._ledger.notice(bench.problem, bench.undone))
        self.shell.errand(self._drawings.latest, self._take_offer)

    def actions(self) -> Actions:
        return {controls.RESTORE: self._take_up_offer}

    def browse(self) -> None:
        def show(dated: list[tuple[float, Path]]) -> None:
            unsaved = list(self._ledger.unsaved.values())[::-1] if self._failure else []
            if dated or unsaved:
                folder = self._drawings.folder
                self.shell.push(KeptDrawings(self.shell, folder, unsaved, dated, self._restore))
            else:
                self.shell.say(_("No drawing is kept yet. Each one is, as you draw it."))

        self.leave()
        self.shell.errand(self._drawings.all, show)

    def update(self, dt: float) -> bool:
        if not self._saving and self.shell.clock >= self._next_save:
            self._save()
        return False

    def leave(self) -> None:
        self._ledger.pause()
        self._save()

    def caption(self) -> Caption | None:
        if self._failure:
            warning = _("Use Ctrl+S: your drawing is not being kept. {cause}")
            return Caption.warning(warning.format(cause=self._failure))
        if self._offer and self.bench.problem == self._opening:
            count = len(self._offer.board)
            offer = ngettext(
                "Your last drawing ({count:,} point) is safe. W brings it back.",
                "Your last drawing ({count:,} points) is safe. W brings it back.",
                count,
            )
            return Caption(offer.format(count=count), theme.now.chosen, control=controls.RESTORE)
        return None

    def _save(self) -> None:
        batch = dict(self._ledger.unsaved)
        if not batch or batch == self._saving:
            return

        def done(nothing: None) -> None:
            self._ledger.saved(batch)
            self._rest("", SECONDS_BETWEEN_SAVES)

        self._saving = batch
        self.shell.errand(lambda: self._drawings.keep(batch), done, self._failed)

    def _failed(self, failure: str) -> None:
        if not self._failure:
            self.shell.complain(failure)
        self._rest(failure, SECONDS_BETWEEN_RETRIES)

    def _rest(self, failure: str, seconds: float) -> None:
        self._failure, self._saving = failure, {}
        self._next_save = self.shell.clock + seconds

    def _take_offer(self, found: tuple[Opened | None, list[str]]) -> None:
        self._offer, troubles = found
        if troubles:
            self.shell.complain(" ".join(troubles))

    def _take_up_offer(self) -> None:
        if self._offer and self._offer.settings:
            self._restore(Problem(self._offer.board, self._offer.settings))
        else:
            self.browse()

    def _restore(self, kept: Problem) -> None:
        self._offer = None
        drawing = Problem(replace(kept.board, edited=True, lineage=object()), kept.settings)
        self._ledger.count_as_kept(drawing)
        self.bench.set_problem(drawing)
        self.shell.say(_("Here is your drawing. W lists the others."), sound.DONE)
