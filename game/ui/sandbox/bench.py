"""The sandbox's core, which its features share: the history, the live fit and its score."""

from collections.abc import Callable
from dataclasses import dataclass

from game.jobs.work import Work
from game.jobs.worker import Channel, Priority
from game.language import _
from game.sandbox.board import Board
from game.sandbox.history import History
from game.sandbox.learner import Pair
from game.sandbox.problem import Fit, Problem
from game.sandbox.scores import Score
from game.sandbox.scoring import unseen_score_of
from game.sandbox.settings import Settings
from game.ui.field.palette import Palette
from game.ui.field.stage import Stage
from game.ui.kit import controls, sound
from game.ui.kit.controls import Actions
from game.ui.scene import Shell


@dataclass(frozen=True)
class Result:
    fit: Fit
    unseen: Score | None  # None where there is no truth and too few points to fold


class Bench:
    def __init__(self, shell: Shell, problem: Problem) -> None:
        self.shell = shell
        self.stage = Stage(shell)
        self.palette = Palette()
        self.watchers: list[Callable[[], None]] = []  # told of every change, undo and redo
        self.auto = True
        self.started = False  # L has been pressed
        self._history = History(problem)
        self._learn_now = False
        self._unseen: Channel[Result] = Channel(shell.worker, Priority.SCORE)

    @property
    def problem(self) -> Problem:
        return self._history.present

    @property
    def undone(self) -> bool:
        """Whether the last change was an undo."""
        return self._history.undone

    @property
    def result(self) -> Result | None:
        """The fit of what is on screen, once its unseen score is known too."""
        result = self._unseen.current
        return result if result and result.fit is self.stage.fit else None

    @property
    def pair(self) -> Pair:
        """The two classes whose machine a view of one machine shows."""
        return self.palette.pair(self.problem.board)

    def actions(self) -> Actions:
        return {
            controls.LEARN: self._learn_by_key,
            controls.AUTO: self._toggle_auto,
            controls.UNDO: self._undo,
            controls.REDO: self._redo,
            controls.CTRL_UNDO: self._undo,
            controls.CTRL_REDO: self._redo,
        }

    def set_board(self, board: Board, gesture: object = None) -> None:
        self.set_problem(Problem(board, self.problem.settings), gesture)

    def set_settings(self, settings: Settings, gesture: object = None) -> None:
        self.set_problem(Problem(self.problem.board, settings), gesture)

    def set_problem(self, problem: Problem, gesture: object = None) -> None:
        self._history.do(problem, gesture)
        self._outdate_fit()

    def learn(self) -> None:
        self.started = self._learn_now = True

    def unlearn(self) -> None:
        """Go back to waiting for L."""
        self.started, self.auto = False, True
        self.stage.clear()

    def update(self, dt: float) -> bool:
        learn, self._learn_now = self._learn_now or (self.started and self.auto), False
        self.palette.fit_to(len(self.problem.board.classes))
        self.stage.duel = self.pair if self.palette.duel else None
        moving = self.stage.update(dt, self.problem, learn)
        if fit := self.stage.fit:
            self._unseen.want(fit, lambda: _result(fit))
        else:
            self._unseen.clear()
        return moving

    def _learn_by_key(self) -> None:
        if not self.problem.learnable:
            self.shell.say(_(self.problem.task.need), sound.REFUSED)
        elif self.stage.error:
            self.stage.clear()
        elif self.stage.fit:
            self.shell.say(_("Learned already: the map is up to date"))
        self.learn()

    def _toggle_auto(self) -> None:
        self.auto = not self.auto
        self.shell.say(_("Relearning after every change") if self.auto else _("Learning only on L"))

    def _undo(self) -> None:
        self.shell.say(_("Undone. Y redoes it.") if self._history.undo() else _("Nothing to undo"))
        self._outdate_fit()

    def _redo(self) -> None:
        self.shell.say(_("Redone") if self._history.redo() else _("Nothing to redo"))
        self._outdate_fit()

    def _outdate_fit(self) -> None:
        """At once, or another key in the same frame could export the old fit as the new one."""
        self.stage.problem = self.problem
        for watcher in self.watchers:
            watcher()


def _result(fit: Fit) -> Work[Result]:
    return Result(fit, (yield from unseen_score_of(fit)))
