"""What the caption says when something is amiss with the map, or its scores need a word."""

from game.language import _
from game.sandbox.board import COLOUR_NAMES
from game.sandbox.scores import Tally
from game.ui.kit import theme
from game.ui.sandbox.feature import Caption, Feature
from game.ui.sandbox.features.model_box import TASK, WEIGHTS

ENOUGH_FOR_NOVELTY = 5  # points of one colour; with fewer, the other colour is surely to come


class Advice(Feature):
    def caption(self) -> Caption | None:
        problem, stage = self.bench.problem, self.bench.stage
        if stage.error:
            return Caption.warning(_("{failure}. L tries again.").format(failure=stage.error))
        if stage.fit and not stage.fit.model.converged:
            return Caption.warning(
                _("Learning reached its work limit, so this map is not final. Try a smaller C.")
            )
        if len(problem.board) and not problem.learnable:
            return self._one_colour()
        if stage.old and not stage.busy:
            return Caption.warning(_("This map is from before your changes. L learns them."))
        return None

    def remark(self) -> Caption | None:
        """A word on the scores, if nothing else needs saying."""
        result, problem = self.bench.result, self.bench.problem
        if result and problem.task.gloss:
            return Caption(_(problem.task.gloss), theme.now.quiet)
        if result is None or not isinstance(score := result.unseen or result.fit.score, Tally):
            return None
        equal = problem.board.uneven and problem.settings.class_weight == "equal"
        if neglected := score.never_predicted:
            text = _("This model never predicts {name}. Try a larger C, or another kernel.")
            if equal:
                text = _(
                    "This model never predicts {name}. Try a larger C, or balanced weights (I)."
                )
            text = text.format(name=problem.board.class_name(neglected[0]))
            return Caption(text, theme.now.wrong, control=WEIGHTS if equal else None)
        if equal:
            text = _(
                "The colours are uneven, so each is scored by its recall: the share of it that is "
                "found. Balanced weights (key I) favour the rare."
            )
            return Caption(text, theme.now.quiet, control=WEIGHTS)
        return None

    def _one_colour(self) -> Caption:
        board, palette = self.bench.problem.board, self.bench.palette
        if palette.left in board.present:
            text, missing = _("Now add a {colour} point, with a right click."), palette.right
        else:
            text, missing = _("Now add a {colour} point, with a left click."), palette.left
        text = text.format(colour=_(COLOUR_NAMES[missing]))
        if len(board) < ENOUGH_FOR_NOVELTY:
            return Caption(text, theme.now.chosen)
        offer = _("Or keep to one colour: J learns what is normal for it, and marks any novelty.")
        return Caption(f"{text} {offer}", theme.now.chosen, control=TASK)
