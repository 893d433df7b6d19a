"""One thing the sandbox can do. The sandbox scene treats all its features alike."""

from dataclasses import dataclass

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.sandbox.bench import Bench
from game.ui.scene import Responder


@dataclass(frozen=True)
class Caption:
    text: str
    colour: theme.Colour = theme.WHITE  # an orange one is a warning, and is shown before others


class Feature(Responder):
    needs_field = False  # true if its keys are of no use while a view covers the live field

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench.shell)
        self.bench = bench

    def draw_on_field(self, canvas: Canvas) -> None:
        """Called only while the live field is on show."""

    def caption(self) -> Caption | None:
        return None

    def keys(self) -> dict[Control, str]:
        """What it wants at the front of the key bar just now, with the labels."""
        return {}
