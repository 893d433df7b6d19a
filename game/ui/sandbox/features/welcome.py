"""What the sandbox says when there is no map, or something is amiss with it."""

from pygame import Rect

from game.language import N_, _
from game.sandbox.board import COLOUR_NAMES
from game.sandbox.scores import Tally
from game.ui.field.pointer import Pointer
from game.ui.kit import chrome, controls, panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Caption, Feature
from game.ui.sandbox.features.model_box import TASK, WEIGHTS

BLINK_SECONDS = 0.6
ENOUGH_FOR_NOVELTY = 5  # points of one colour; with fewer, the other colour is surely to come
DOORS = {
    controls.LEARN: (N_("LEARN"), N_("Divide these points")),
    controls.TOUR: (N_("TOUR"), N_("New to SVMs? Start here")),
    controls.ARCADE: (N_("PLAY"), N_("Games and puzzles")),
}


class Welcome(Feature):
    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench)
        self._pointer = pointer
        self._lit = True

    @property
    def waiting(self) -> bool:
        """For the first L."""
        return not self.bench.started

    def update(self, dt: float) -> bool:
        was_lit = self._lit
        blinking = self.waiting and self.bench.problem.learnable and not self.shell.calm
        self._lit = not blinking or self.shell.clock // BLINK_SECONDS % 2 == 0
        return self._lit != was_lit

    def draw_doors(self, canvas: Canvas, rect: Rect) -> None:
        """The three ways in, where the figures will be."""
        height = (rect.h - 2 * panel.GAP) // 3
        for door, (control, (title, purpose)) in zip(
            panel.stack(rect, None, height, height), DOORS.items(), strict=True
        ):
            hovered = control in canvas.actions and canvas.button(door, canvas.actions[control])
            lit = hovered or (control is controls.LEARN and self._lit)
            canvas.box(door, theme.now.chosen if lit else theme.now.edge)
            colour = theme.now.chosen if hovered or control is controls.LEARN else theme.now.text
            canvas.keycap(control.cap, (door.x + 9, door.centery - 3), lit)
            canvas.text(_(title), (door.x + 28, door.centery - 13), colour, size=2)
            canvas.text(_(purpose), (door.x + 28, door.centery + 5))

    def draw_on_field(self, canvas: Canvas) -> None:
        if not len(self.bench.problem.board):
            classifying = self.bench.problem.task.has_classes
            advice = self._pointer.advice if classifying else _("Click to add points.")
            chrome.draw_banner(canvas, _("DRAW A PROBLEM"), advice, theme.now.text)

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
