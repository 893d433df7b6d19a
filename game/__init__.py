"""SVM Arcade: learn support vector machines by playing."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.notebook import play

__all__ = ["play"]


def __getattr__(name: str) -> object:
    """`play` is imported on demand: the command line must set the environment before numpy."""
    if name != "play":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from game.notebook import play

    return play
