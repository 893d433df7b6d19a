"""Throws away every point but the support vectors, to show that the boundary stays put."""

from dataclasses import replace

from game.jobs.worker import Channel, Priority
from game.language import _, ngettext
from game.sandbox.problem import Fit, Problem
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
        text = ngettext(
            "{count:,} point went, and {share:.2%} of the field changed colour.",
            "{count:,} points went, and {share:.2%} of the field changed colour.",
            gone,
        )
        return text.format(count=gone, share=share)

    def actions(self) -> Actions:
        return {controls.ONLY_SUPPORT: self._thin}

    def update(self, dt: float) -> bool:
        before, after = self._before, self.bench.stage.fit
        if before and after and after.problem == self.thinned:
            self._changed.want(after, lambda: disputed_share([before, after]))
        else:
            self._changed.clear()
        return False

    def caption(self) -> Caption | None:
        if not self.finding:
            return None
        moral = _("The support vectors hold the boundary.")
        if not self.bench.problem.board.sample:
            moral = _("Cross-validation now has only the hardest points to score.")
        return Caption(" ".join([self.finding, moral, _("Z undoes this.")]))

    def _thin(self) -> None:
        fit, board = self.bench.stage.fit, self.bench.problem.board
        if self.bench.problem.task.counts_points(self.bench.problem.settings):
            self.shell.say(_("With these settings the number of points matters, so none can go"))
        elif fit is None or not fit.model.converged:
            self.shell.say(_("Support vectors are known only once learning is done"))
        elif len(fit.model.support) == 0:
            self.shell.say(_("There is no support vector to keep"))
        elif len(fit.model.support) == len(board):
            self.shell.say(_("Every point is a support vector: there is nothing to drop"))
        else:
            # Dropping points contradicts no truth. A new lineage makes the refit start from
            # nothing, which is the honest experiment, and leaves the kept drawing whole.
            kept = board.keeping(fit.model.support)
            kept = replace(
                kept,
                sample=board.sample,
                edited=False,
                whole=board.whole or board,
                lineage=object(),
            )
            self._before, self.thinned = fit, Problem(kept, fit.problem.settings)
            self.bench.set_problem(self.thinned)
            self.bench.learn()
            self.shell.speaker.play(sound.CLEARED)
