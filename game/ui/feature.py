"""One thing the sandbox can do. The sandbox scene treats all its features alike."""

from dataclasses import dataclass

import pygame

from game.ui import theme
from game.ui.bench import Bench
from game.ui.canvas import Canvas
from game.ui.controls import Actions, Control


@dataclass(frozen=True)
class Caption:
    text: str
    colour: theme.Colour = theme.WHITE


class Feature:
    def __init__(self, bench: Bench) -> None:
        self.bench, self.shell = bench, bench.shell

    def actions(self) -> Actions:
        return {}

    def handle(self, event: pygame.event.Event) -> bool:
        """True if it took the event."""
        return False

    def update(self, dt: float) -> bool:
        """True if its picture changes by itself."""
        return False

    def draw_on_field(self, canvas: Canvas) -> None:
        """Called only while the live field is on show."""

    def caption(self) -> Caption | None:
        return None

    def keys(self) -> dict[Control, str]:
        """What it wants at the front of the key bar just now, with the labels."""
        return {}

    def leave(self) -> None:
        """The sandbox is being covered or closed."""
