"""Throws away every point but the support vectors, to show that the boundary stays put."""

from dataclasses import replace

from game.files.messages import counted
from game.jobs.worker import Channel, Priority
from game.sandbox.learner import Fit, Problem
from game.sandbox.scoring import disputed_share
from game.ui.kit import controls, sound
from game.ui.kit.controls import Actions
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Caption, Feature


class OnlySupport(Feature):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._before: Fit | None = None
        self.thinned: Problem | None = None
        self._changed: Channel[float] = Channel(self.shell.worker, Priority.SCORE)

    @property
    def finding(self) -> str:
        """What the experiment showed, while its outcome is on screen."""
        if self._before is None or self._changed.current is None:
            return ""
        gone = len(self._before.problem.board) - len(self.bench.problem.board)
        share = self._changed.current
        return f"{counted(gone, 'point')} went, and {share:.2%} of the field changed colour."

    def actions(self) -> Actions:
        return {controls.ONLY_SUPPORT: self._thin}

    def update(self, dt: float) -> bool:
        before, after = self._before, self.bench.stage.fit
        if before and after and after.problem == self.thinned:
            self._changed.want(after, lambda: disputed_share([before.model, after.model]))
        else:
            self._changed.clear()
        return False

    def caption(self) -> Caption | None:
        if not self.finding:
            return None
        moral = "The support vectors hold the boundary."
        if not self.bench.problem.board.sample:
            moral = "Cross-validation now has only the hardest points to score."
        return Caption(f"{self.finding} {moral} Z undoes this.")

    def _thin(self) -> None:
        fit, board = self.bench.stage.fit, self.bench.problem.board
        if fit is None or not fit.model.converged:
            self.shell.say("Support vectors are known only once learning is done")
        elif len(fit.model.support) == len(board):
            self.shell.say("Every point is a support vector: there is nothing to drop")
        else:
            # Dropping points contradicts no truth. A new lineage makes the refit start from
            # nothing, which is the honest experiment, and leaves the kept drawing whole.
            kept = board.keeping(fit.model.support)
            kept = replace(kept, sample=board.sample, edited=False, lineage=object())
            self._before, self.thinned = fit, Problem(kept, fit.problem.settings)
            self.bench.set_problem(self.thinned)
            self.bench.learn()
            self.shell.speaker.play(sound.CLEARED)
