"""The sandbox's gauges, cut down to the dials and the steps that a level offers."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.language import _
from game.sandbox.dials import Dial
from game.sandbox.settings import Settings
from game.ui.arcade.controls import NO_COST, NO_SHAPE
from game.ui.field.gauges import GAUGE_HEIGHT, GAUGES_HEIGHT, Gauges
from game.ui.kit import controls
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Shell


class LevelGauges(Gauges):
    def __init__(
        self,
        shell: Shell,
        dials: Sequence[Dial],
        settings: Callable[[], Settings],
        change: Callable[[Settings, object], None],
    ) -> None:
        super().__init__(shell, settings, change)
        dials = [dial for dial in dials if len(dial.ladder) > 1]
        self._offered = {dial.setting: dial for dial in dials}
        self._has_shape = "sigma2" in self._offered
        self._has_cost = settings().cost.setting in self._offered
        self.height = GAUGES_HEIGHT - (2 - len(dials)) * GAUGE_HEIGHT if dials else 0

    def actions(self) -> Actions:
        actions = super().actions()
        if not self._has_shape:
            for control in (controls.SIGMA_UP, controls.SIGMA_DOWN, *controls.SIGMA_JUMPS):
                del actions[control]
            actions[NO_SHAPE] = self._refuse
        if not self._has_cost:
            del actions[controls.COST_UP], actions[controls.COST_DOWN]
            actions[NO_COST] = self._refuse
        return actions

    def step(self, dial: Dial | None, direction: int, gesture: object = None) -> None:
        if dial and dial.setting in self._offered:
            super().step(self._offered[dial.setting], direction, gesture)
        else:
            self._refuse()

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        inside = canvas.box(rect)
        if self._has_shape:
            self.draw_shape(canvas, inside)
            inside.y += GAUGE_HEIGHT
        if self._has_cost:
            self.draw_dial(canvas, inside, self._settings().cost, "←→")

    def draw_dial(
        self, canvas: Canvas, rect: Rect, dial: Dial, keys: str, noted: bool = False
    ) -> Rect:
        return super().draw_dial(canvas, rect, self._offered[dial.setting], keys, noted)

    def _refuse(self) -> None:
        self._shell.say(_("That setting is fixed here. To move the cursor, hold Shift or press Q."))
