"""What an activity is."""

import pygame

from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.course.tags import Label


class Activity:
    """By itself, the learned map with nothing to do."""

    bench: Bench
    learned = True  # whether the step opens with a map
    gauge_height = 0

    def begin(self, bench: Bench) -> None:
        """Called each time its step opens, with the step's problem on the bench."""
        self.bench = bench

    @property
    def done(self) -> bool:
        """Whether the step's finding is true of what is on screen."""
        return True

    def solve(self) -> None:
        """Do it for the learner."""

    def facts(self) -> dict[str, str]:
        return {}

    def actions(self) -> Actions:
        return {}

    def keys(self) -> list[Control]:
        """Those of its controls that the card offers as buttons."""
        return list(self.actions())

    def handle(self, event: pygame.event.Event) -> bool:
        return False

    def update(self, dt: float) -> bool:
        return False

    def leave(self) -> None:
        """Let go of anything held, and stop any work."""

    def draw(self, canvas: Canvas) -> None:
        self.bench.stage.draw(canvas)

    def draw_gauge(self, canvas: Canvas, rect: pygame.Rect) -> None:
        """`rect` is `gauge_height` high."""

    def labels(self) -> list[Label]:
        """What to point out on the field until it is done."""
        return []
