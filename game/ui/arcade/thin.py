"""The THIN screen: rub out points for as long as the boundary stays where it is."""

import math

import numpy as np

from game.language import _
from game.sandbox.board import Board, Spot
from game.sandbox.tools import GRAB_RADIUS, Erase
from game.ui.arcade.field import draw_unmarked
from game.ui.arcade.matching import Matching
from game.ui.arcade.workbench import SLIP
from game.ui.kit import controls, sound, theme
from game.ui.kit.canvas import Canvas

RUBBER_RADIUS = 9.0


class ThinScene(Matching):
    @property
    def _key_labels(self) -> dict[controls.Control, str]:
        return {controls.PRIMARY: _("remove")}

    def _instructions(self) -> str:
        if self.shown.judged and not self.shown.met:
            return _("The boundary has left the green line: that point mattered. Z brings it back.")
        return _("Click a point to rub it out, or drag across several. Z brings them back.")

    def _draw_pieces(self, canvas: Canvas) -> None:
        # Telling the support vectors from the rest is the puzzle.
        draw_unmarked(canvas, self.board)

    def _press(self, spot: Spot, label: int) -> None:
        """A click takes only the nearest point, however crowded the field is."""
        self._gesture = rubber = Erase(spot, label, RUBBER_RADIUS)
        rubber.pressing = False
        if self.board.near(spot, GRAB_RADIUS).any():
            nearest = self.board.distances(spot).argmin()
            self._rub(self.board.keeping(np.arange(len(self.board)) != nearest), spot)

    def _drag(self, spot: Spot) -> None:
        if isinstance(rubber := self._gesture, Erase) and math.dist(spot, rubber.last) > SLIP:
            self._rub(rubber.at(self.board, spot, 0), spot)

    def _rub(self, board: Board, spot: Spot) -> None:
        if board is not self.board:
            self._edit(board)
            self._effects.burst(spot, theme.now.quiet)
            self.shell.speaker.play(sound.RUB)
