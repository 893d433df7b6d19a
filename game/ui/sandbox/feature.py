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
    colour: theme.Colour | None = None  # plain text by default
    urgent: bool = False  # shown before any that is not
    control: Control | None = None  # what a click on it does

    @staticmethod
    def warning(text: str) -> "Caption":
        return Caption(text, theme.now.wrong, urgent=True)


class Feature(Responder):
    needs_field = False  # true if its keys are of no use while a view covers the live field

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench.shell)
        self.bench = bench

    def draw_on_field(self, canvas: Canvas) -> None:
        """Called only while the live field is on show."""

    def draw_on_top(self, canvas: Canvas) -> None:
        """Called last, in any view."""

    def caption(self) -> Caption | None:
        return None
