"""Which class each mouse button paints."""

from dataclasses import dataclass

from game.sandbox.board import BLUE, RED, Board
from game.sandbox.learner import Pair


@dataclass
class Palette:
    left: int = RED
    right: int = BLUE
    duel: bool = False  # of several classes, the map shows only these two

    def pick(self, label: int, secondary: bool = False) -> None:
        """Taking the other button's class swaps the two."""
        if label == (self.left if secondary else self.right):
            self.left, self.right = self.right, self.left
        elif secondary:
            self.right = label
        else:
            self.left = label

    def step(self, classes: int) -> None:
        """The left button takes the next class; of two classes, that swaps them."""
        self.pick((self.left + 1) % classes)

    def fit_to(self, classes: int) -> None:
        if max(self.left, self.right) >= classes:
            self.left, self.right = RED, BLUE
        self.duel &= classes > 2

    def pair(self, board: Board) -> Pair:
        """The two buttons' classes or, for one that has no points, the first that has."""
        ranked = sorted(board.present, key=lambda label: label not in (self.left, self.right))
        first, second = sorted(ranked[:2]) if len(ranked) > 1 else (RED, BLUE)
        return first, second
