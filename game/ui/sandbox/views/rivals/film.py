"""The network's training, played as a film."""

from game.jobs.work import Work
from game.jobs.worker import Priority
from game.rivals.network import STEPS
from game.sandbox.problem import Problem
from game.sandbox.rivals import NetworkLearner, RivalFit
from game.ui.kit.layout import Size
from game.ui.sandbox.views.pane import Pane, rival_pane
from game.ui.sandbox.views.slot import Slot
from game.ui.scene import Shell

FILM_SECONDS = 3.0


class Film:
    """Training is over too soon to see, so its moments are shown again at an even pace."""

    def __init__(self, shell: Shell) -> None:
        self.playing = not shell.calm
        self._shell, self._age, self._index = shell, 0.0, 0
        self._history: Slot[list[tuple[int, RivalFit]]] = Slot(shell, Priority.SCORE)
        self._frame: Slot[tuple[int, Pane]] = Slot(shell, Priority.SCORE)

    @property
    def pane(self) -> Pane | None:
        return self._frame.shown[1] if self.playing and self._frame.shown else None

    @property
    def steps(self) -> int:
        """Of training, in the pane on show."""
        return self._frame.shown[0] if self._frame.shown else 0

    def rewind(self) -> None:
        self.playing, self._age, self._index = not self._shell.calm, 0.0, 0
        self._frame.clear()
        self._frame.shown = None

    def update(
        self, dt: float, problem: Problem, learner: NetworkLearner, size: Size, hold: bool = False
    ) -> bool:
        """`hold` keeps its last moment up. True while it plays."""
        if not self.playing:
            return False
        self._history.follow((problem.board, learner), lambda: learner.history(problem.board))
        if history := self._history.current:
            self._age += dt if self._frame.shown else 0
            if not self._frame.busy:  # a slow painter skips moments
                self._index = min(int(self._age / FILM_SECONDS * len(history)), len(history) - 1)
            steps, fit = history[self._index]
            self._frame.follow((fit, size), lambda: _frame(steps, problem, fit, size))
        over = self.steps == STEPS and not hold
        self.playing = not (over or self._history.error or self._frame.error)
        return True

    def pause(self) -> None:
        self._history.pause()
        self._frame.pause()


def _frame(steps: int, problem: Problem, fit: RivalFit, size: Size) -> Work[tuple[int, Pane]]:
    return steps, (yield from rival_pane(problem, fit, size))
