"""The work behind Rivals: each learner's pane, and the network's training played as a film."""

from game.jobs.work import Partial, Work, part
from game.jobs.worker import Job, Priority
from game.rivals.network import STEPS
from game.sandbox.problem import Fit, Problem
from game.sandbox.rivals import LogisticLearner, NeighbourLearner, NetworkLearner, RivalFit
from game.ui.kit.layout import Size
from game.ui.sandbox.views.gallery import Pane, judged, rival_pane, svm_pane
from game.ui.sandbox.views.slot import Slot
from game.ui.scene import Shell

FILM_SECONDS = 3.0

RivalLearner = NeighbourLearner | LogisticLearner | NetworkLearner


def svm_job(fit: Fit, size: Size) -> Job[Pane]:
    yield 0.0
    yield Partial(pane := svm_pane(fit, size))
    return (yield from judged(pane, fit.problem, fit.refit))


def rival_job(problem: Problem, learner: RivalLearner, size: Size) -> Job[Pane]:
    fit = yield from part(learner(problem.board), 0, 2)
    pane = yield from part(rival_pane(problem, fit, size), 2, 4)
    yield Partial(pane)
    return (yield from part(judged(pane, problem, learner), 3, 4))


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
