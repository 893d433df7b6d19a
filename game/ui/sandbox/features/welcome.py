"""What the field says when there is no map: press L, or add the missing colour."""

from collections.abc import Callable

from game.sandbox.board import RED
from game.ui.field.pointer import Pointer
from game.ui.kit import chrome, controls, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Caption, Feature

BLINK_SECONDS = 0.6


class Welcome(Feature):
    def __init__(self, bench: Bench, pointer: Pointer, touring: Callable[[], bool]) -> None:
        super().__init__(bench)
        self._pointer, self._touring = pointer, touring
        self._lit = True

    def update(self, dt: float) -> bool:
        was_lit = self._lit
        blinking = self._waiting and not self.shell.calm
        self._lit = not blinking or self.shell.clock // BLINK_SECONDS % 2 == 0
        return self._lit != was_lit

    def draw_on_field(self, canvas: Canvas) -> None:
        board = self.bench.problem.board
        if not len(board):
            chrome.draw_banner(canvas, "DRAW A PROBLEM", self._how_to_click, theme.WHITE)
        elif self._waiting:
            colour = theme.GOLD if self._lit else theme.mix(theme.PANEL, theme.GOLD, 0.3)
            if board.edited:  # keep out of the way of someone drawing
                arena = canvas.layout.arena
                chrome.draw_tag(canvas, "PRESS L TO LEARN", arena.topright, colour)
            else:
                offer = "" if self._touring() else "or T for a guided tour"
                chrome.draw_banner(canvas, "PRESS L TO LEARN", offer, colour)

    def caption(self) -> Caption | None:
        board, stage = self.bench.problem.board, self.bench.stage
        if stage.error:
            return Caption(f"{stage.error}. L tries again.", theme.ORANGE)
        if stage.fit and not stage.fit.model.converged:
            text = "Learning reached its work limit, so this map is not final. Try a smaller C."
            return Caption(text, theme.ORANGE)
        if len(board) and not board.learnable:
            missing = "blue" if board.labels[0] == RED else "red"
            return Caption(f"Now add a {missing} point. {self._how_to_click}", theme.GOLD)
        if stage.old and not stage.busy:
            return Caption("This map is from before your changes. L learns them.", theme.ORANGE)
        return None

    def keys(self) -> dict[Control, str]:
        return {controls.LEARN: controls.LEARN.label} if self._waiting else {}

    @property
    def _waiting(self) -> bool:
        stage = self.bench.stage
        return self.bench.problem.board.learnable and not (stage.shown or stage.busy or stage.error)

    @property
    def _how_to_click(self) -> str:
        return f"{self._pointer.advice} X swaps them."
