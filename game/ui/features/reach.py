"""A ring of radius σ around the cursor."""

import math

import numpy as np
import pygame

from game.ui import controls, font, theme
from game.ui.bench import Bench
from game.ui.canvas import Canvas
from game.ui.controls import Actions
from game.ui.feature import Feature
from game.ui.pointer import Pointer


class Reach(Feature):
    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench)
        self._pointer = pointer
        self._on = True

    def actions(self) -> Actions:
        return {controls.REACH: self._toggle}

    def show(self) -> None:
        self._on = self._pointer.visible = True

    def draw_on_field(self, canvas: Canvas) -> None:
        if not self._showing:
            return
        field, unit = canvas.layout.field, canvas.unit
        x, y = field.pixel(self._pointer.spot)
        radius = min(math.sqrt(self.bench.problem.settings.sigma2), 1000) * field.zoom
        angles = np.linspace(0, 2 * np.pi, 2 * max(8, int(radius / unit * 0.8)), endpoint=False)
        ends = np.column_stack([x + radius * np.cos(angles), y + radius * np.sin(angles)])
        canvas.surface.set_clip(field.rect)
        for start, end in ends.reshape(-1, 2, 2).tolist():
            pygame.draw.line(canvas.surface, theme.GOLD, start, end, max(1, unit - 1))
        label = font.render("σ", theme.GOLD, unit)
        canvas.surface.blit(label, (x + max(radius, 6 * unit) + 3 * unit, y - 5 * unit))
        canvas.surface.set_clip(None)

    @property
    def _showing(self) -> bool:
        gaussian = self.bench.problem.settings.kernel_name == "gaussian"
        return self._on and self._pointer.visible and gaussian

    def _toggle(self) -> None:
        if self.bench.problem.settings.kernel_name != "gaussian":
            self.shell.say("Only the Gaussian kernel has a reach. K changes the kernel.")
        elif self._showing:
            self._on = False
            self.shell.say("Reach ring off")
        else:
            self.show()
            self.shell.say("The ring's radius is σ: how far one point's pull reaches")
