"""Decides which states of a drawing are kept, and in which file. It touches no disk.

A file follows a drawing as it changes. Once the drawing is cleared, emptied or replaced, or has
lost most of its points, the file is sealed: whatever comes next goes in a new one.
"""

import secrets
import time
from dataclasses import replace
from weakref import WeakSet

from game.sandbox.board import Board
from game.sandbox.problem import Problem


class Ledger:
    def __init__(self, problem: Problem) -> None:
        self.unsaved: dict[str, Problem] = {}  # by file name, oldest first
        self._now = problem
        self._whole = problem  # the drawing before any undoing or erasing now under way
        self._open: tuple[str, Problem] | None = None  # the file that follows it, and its content
        self._sealed: WeakSet[Problem] = WeakSet()

    def notice(self, problem: Problem, undone: bool) -> None:
        """Call after every change."""
        if problem == self._now:
            return
        board, before = problem.board, self._now.board
        related = board.lineage is before.lineage
        dwindling = undone or (related and len(board) < len(before))
        goes_on = related and _is_drawing(board) and _is_drawing(before)
        if not goes_on or (undone and len(board) > len(self._whole.board)):
            if dwindling:
                self._put(self._whole)
            else:
                self.pause()
            self._seal()
            self._whole = problem
        elif board is before and not undone:
            self._whole = replace(self._whole, settings=problem.settings)
        elif not dwindling:
            if self._is_stump():
                self._seal()
            self._whole = problem
        self._now = problem
        self._put(self._whole if self._is_stump() else problem)

    def pause(self) -> None:
        """The player turns away, so what erasing has left is a drawing in its own right."""
        if self._is_stump():
            self._seal()
            self._whole = self._now
            self._put(self._now)

    def count_as_kept(self, problem: Problem) -> None:
        """It came from a kept file, so it needs no other until it changes."""
        self._sealed.add(problem)

    def saved(self, written: dict[str, Problem]) -> None:
        for name, problem in written.items():
            if self.unsaved.get(name) is problem:
                del self.unsaved[name]

    def _is_stump(self) -> bool:
        return 2 * len(self._now.board) < len(self._whole.board)

    def _put(self, problem: Problem) -> None:
        if not _is_drawing(problem.board):
            return
        if problem in (self._open[1:] if self._open else self._sealed):
            return
        fresh = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(4)}.json"
        self._open = (self._open[0] if self._open else fresh, problem)
        self.unsaved[self._open[0]] = problem

    def _seal(self) -> None:
        if self._open:
            self._sealed.add(self._open[1])
        self._open = None


def _is_drawing(board: Board) -> bool:
    return board.edited and len(board) > 0
