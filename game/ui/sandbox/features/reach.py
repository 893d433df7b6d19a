"""A ring of radius σ around the cursor."""

from game.language import _
from game.ui.field.pointer import Pointer
from game.ui.kit import controls
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Feature


class Reach(Feature):
    needs_field = True

    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench)
        self._pointer = pointer
        self._on = True

    def actions(self) -> Actions:
        return {controls.REACH: self._toggle}

    def show(self) -> None:
        self._on = self._pointer.visible = True

    def draw_on_field(self, canvas: Canvas) -> None:
        if self._showing:
            settings = self.bench.problem.settings
            self._pointer.draw_reach(canvas, settings.sigma2, only_x=settings.task == "regress")

    @property
    def _showing(self) -> bool:
        reaches = self.bench.problem.settings.kernel_entry.has_reach
        return self._on and self._pointer.visible and reaches

    def _toggle(self) -> None:
        if not self.bench.problem.settings.kernel_entry.has_reach:
            self.shell.say(_("Only the Gaussian kernel has a reach. K changes the kernel."))
        elif self._showing:
            self._on = False
            self.shell.say(_("Reach ring off"))
        else:
            self.show()
            self.shell.say(_("The ring's radius is σ: how far one point's pull reaches"))
