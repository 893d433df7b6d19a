"""How every mode learns."""

from game.sandbox.board import Board
from game.sandbox.settings import Settings
from game.svm import Model, train

MOST_STARS = 3


def learn(board: Board, settings: Settings) -> Model | None:
    """Always from cold, so that a result never depends on the moves that led to it."""
    if not board.learnable:
        return None
    return train(board.points, board.labels, settings.kernel, c=settings.c)
