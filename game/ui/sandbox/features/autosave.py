"""Keeps each drawing in the user's data folder as it is made, and offers the last one back."""

from pathlib import Path

from game.files.messages import counted
from game.files.opening import Opened
from game.files.store.autosave import Drawings
from game.sandbox.board import Board
from game.sandbox.problem import Problem
from game.ui.dialogs.kept_drawings import drawings_menu
from game.ui.kit import controls, sound, theme
from game.ui.kit.controls import Actions
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Caption, Feature

SECONDS_BETWEEN_SAVES = 0.4
SECONDS_BETWEEN_RETRIES = 5.0


class Keeping(Feature):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._drawings = Drawings(self.shell.data_folder)
        self._opening = self._noticed = bench.problem
        self._whole = bench.problem  # the drawing before any undoing or erasing now under way
        self._unsaved: Problem | None = None
        self._saving = False
        self._next_save = 0.0
        self._failure = ""
        self._offer: Opened | None = None
        self.shell.errand(self._drawings.latest, self._take_offer)

    def actions(self) -> Actions:
        return {controls.RESTORE: self._take_up_offer}

    def browse(self) -> None:
        def show(dated: list[tuple[float, Path]]) -> None:
            if dated:
                self.shell.push(drawings_menu(self.shell, dated, self._restore))
            else:
                self.shell.say("No drawing is kept yet. Each one is, as you draw it.")

        self.shell.errand(self._drawings.all, show)

    def update(self, dt: float) -> bool:
        self._notice_edits()
        if not self._saving and self.shell.clock >= self._next_save:
            self._save()
        return False

    def leave(self) -> None:
        self._notice_edits()
        self._save()

    def caption(self) -> Caption | None:
        if self._failure:
            return Caption.warning(f"Use Ctrl+S: your drawing is not being kept. {self._failure}")
        if self._offer and self.bench.problem == self._opening:
            points = counted(len(self._offer.board), "point")
            return Caption(
                f"Your last drawing ({points}) is safe. W brings it back.",
                theme.now.chosen,
                control=controls.RESTORE,
            )
        return None

    def _notice_edits(self) -> None:
        before, problem = self._noticed, self.bench.problem
        if problem == before:
            return
        self._noticed, board = problem, problem.board
        related = board.lineage is before.board.lineage
        dwindling = self.bench.undone or (related and len(board) < len(before.board))
        goes_on = related and _is_drawing(board) and _is_drawing(before.board)
        if not goes_on:
            if dwindling and _is_drawing(before.board):
                self._unsaved = self._whole  # undone or erased to nothing: keep more than a stump
            self._save()
        if _is_drawing(board):
            self._unsaved = problem
            if not (goes_on and dwindling):
                self._whole = problem

    def _save(self) -> None:
        if (problem := self._unsaved) is None:
            return
        self._unsaved, self._saving = None, True
        self.shell.errand(
            lambda: self._drawings.keep(problem.board, problem.settings),
            lambda _: self._rest("", SECONDS_BETWEEN_SAVES),
            lambda failure: self._failed(problem, failure),
        )

    def _failed(self, problem: Problem, failure: str) -> None:
        if not self._failure:
            self.shell.complain(failure)
        self._unsaved = self._unsaved or problem
        self._rest(failure, SECONDS_BETWEEN_RETRIES)

    def _rest(self, failure: str, seconds: float) -> None:
        self._failure, self._saving = failure, False
        self._next_save = self.shell.clock + seconds

    def _take_offer(self, found: tuple[Opened | None, list[str]]) -> None:
        self._offer, troubles = found
        if troubles:
            self.shell.complain(" ".join(troubles))

    def _take_up_offer(self) -> None:
        if self._offer:
            self._restore(self._offer)
        else:
            self.browse()

    def _restore(self, drawing: Opened) -> None:
        self._offer = None
        settings = drawing.settings or self.bench.problem.settings
        self.bench.set_problem(Problem(drawing.board, settings))
        self.shell.say("Here is your drawing. W lists the others.", sound.DONE)


def _is_drawing(board: Board) -> bool:
    return board.edited and len(board) > 0
