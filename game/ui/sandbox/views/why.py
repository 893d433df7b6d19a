"""Why this colour: every support vector's pull on the cursor."""

import numpy as np
import pygame

from game.language import N_, _
from game.sandbox.problem import Problem
from game.ui.field.pointer import Pointer
from game.ui.kit import chrome, controls, theme
from game.ui.kit.canvas import Canvas
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.views.base import View

FAINTEST = 0.004  # of the strongest pull: a weaker one could not be seen
MAX_LINES = 200


class WhyView(View):
    control = controls.WHY
    name, title = "why", N_("Why")

    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench, pointer)
        pointer.visible = True

    @classmethod
    def objection(cls, problem: Problem) -> str:
        return "" if problem.settings.task == "classify" else _("Why needs colours to tell apart.")

    def sentence(self) -> str:
        return (
            "Move the cursor: each line is one support vector's pull, thicker when stronger, "
            "and the sign of their sum plus the bias picks the colour."
        )

    def draw_on_field(self, canvas: Canvas) -> None:
        stage, field = self.bench.stage, canvas.layout.field
        if stage.shown is None or stage.old:
            return
        model = stage.shown.machines.get(self.bench.pair)
        if model is None:
            return
        cursor = field.pixel(self.pointer.spot)
        pulls = model.pulls(self.pointer.spot)
        strengths = np.abs(pulls) / max(np.abs(pulls).max(initial=0), 1.0)
        drawn = np.flatnonzero(strengths > FAINTEST)
        drawn = drawn[np.argsort(strengths[drawn])][-MAX_LINES:]
        canvas.surface.set_clip(field.rect)
        ends = field.pixels(model.points[model.support[drawn]]).tolist()
        for end, pull, strength in zip(ends, pulls[drawn], strengths[drawn], strict=True):
            colour = theme.mix(
                theme.now.panel, theme.now.classes[int(pull > 0)], 0.55 + 0.45 * strength**0.3
            )
            width = 1 + round(3.5 * canvas.unit * strength)
            pygame.draw.line(canvas.surface, colour, cursor, end, width)
        canvas.surface.set_clip(None)

        blue, red = pulls[pulls > 0].sum(), pulls[pulls < 0].sum()
        total = blue + red + model.bias
        text = f"blue {blue:+.2f}   red {red:+.2f}   bias {model.bias:+.2f}   f(x) = {total:+.2f}"
        arena = canvas.layout.arena
        top = arena.top + 18 if self.pointer.spot[1] < 100 else arena.bottom - 32
        at = (arena.centerx - canvas.measure(text) // 2 - 4, top)
        chrome.draw_tag(canvas, text, at, theme.now.classes[int(total > 0)])
