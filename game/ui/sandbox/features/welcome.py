"""The three ways in, until the first map, and the banner on an empty field."""

from pygame import Rect

from game.language import N_, _
from game.ui.field.pointer import Pointer
from game.ui.kit import chrome, controls, panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Feature

BLINK_SECONDS = 0.6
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
