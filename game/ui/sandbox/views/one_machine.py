"""What Margin and Lift share: keys for turning, and the choice of two among several classes."""

from itertools import combinations

import pygame
from pygame import Rect

from game.language import N_, _
from game.ui.field import legend
from game.ui.field.markers import Mark
from game.ui.kit import panel, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.sandbox.bench import Bench

TURN_LEFT = Control(",", (pygame.K_COMMA,), N_("turn"), N_("turn it left"), repeats=True)
TURN_RIGHT = Control(".", (pygame.K_PERIOD,), N_("turn back"), N_("turn it right"), repeats=True)
NEXT_PAIR = Control("/", (pygame.K_SLASH, pygame.K_KP_DIVIDE), N_("next pair"))


class PairPicker:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench

    @property
    def needed(self) -> bool:
        problem = self._bench.problem
        return problem.task.has_classes and len(problem.board.present) > 2

    def actions(self) -> Actions:
        return {NEXT_PAIR: self._next} if self.needed else {}

    def draw(self, canvas: Canvas, side: Rect) -> Rect:
        """A row at the top of `side`, if it is needed. Returns the space under it."""
        if not self.needed:
            return side
        row, rest = panel.stack(side, panel.rows_height(1), None)
        hovered = canvas.button(row, self._next)
        inside = canvas.box(row, theme.now.chosen if hovered else None)
        cap = canvas.keycap(NEXT_PAIR.cap, (inside.right - 8, inside.y), lit=hovered)
        names = {label: self._bench.problem.board.class_name(label) for label in self._bench.pair}
        needed, right = (
            2 * (max(map(canvas.measure, names.values())) + legend.MARK_WIDTH + 2),
            cap.x,
        )
        if needed + canvas.measure(_(NEXT_PAIR.label)) + 3 <= right - inside.x:
            right = canvas.text(_(NEXT_PAIR.label), (cap.x - 3, inside.y), align="right").x
        pitch = (right - inside.x) // 2
        for place, (label, name) in enumerate(names.items()):
            at, room = (inside.x + place * pitch, inside.y), pitch - legend.MARK_WIDTH - 2
            legend.draw_entry(canvas, at, label, Mark.PLAIN, name, room)
        return rest

    def _next(self) -> None:
        bench = self._bench
        pairs = list(combinations(bench.problem.board.present, 2))
        bench.palette.left, bench.palette.right = pairs[(pairs.index(bench.pair) + 1) % len(pairs)]
        bench.shell.speaker.play(sound.TICK)
