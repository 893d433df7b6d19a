"""Undo and redo: two stacks of immutable states."""

from game.sandbox.problem import Problem

# The oldest steps go once the boards remembered hold this many points between them.
MAX_REMEMBERED_POINTS = 2_000_000


class History:
    def __init__(self, present: Problem) -> None:
        self.present = present
        self.undone = False  # the present was reached by undoing
        self._past: list[Problem] = []
        self._future: list[Problem] = []
        self._gesture: object = None

    def do(self, state: Problem, gesture: object = None) -> None:
        """Move to a new state. Successive changes with the same `gesture` undo as one."""
        if state == self.present:
            return
        if gesture is None or gesture is not self._gesture:
            self._past.append(self.present)
            self._forget_oldest()
        self.present, self._gesture, self.undone = state, gesture, False
        self._future.clear()

    def undo(self) -> bool:
        return self._travel(self._past, self._future)

    def redo(self) -> bool:
        return self._travel(self._future, self._past)

    def _travel(self, source: list[Problem], trail: list[Problem]) -> bool:
        if not source:
            return False
        trail.append(self.present)
        self.present, self._gesture, self.undone = source.pop(), None, source is self._past
        return True

    def _forget_oldest(self) -> None:
        points, newer = 0, None
        for age, state in enumerate(reversed(self._past)):
            points += 1 if state.board is newer else len(state.board) + 100
            newer = state.board
            if points > MAX_REMEMBERED_POINTS:
                del self._past[: len(self._past) - age]
                return
