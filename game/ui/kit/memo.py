"""Remembers one result, so that drawing repeats no work while its inputs stay the same."""

from collections.abc import Callable
from typing import Generic

from game.jobs.work import T


class Memo(Generic[T]):
    def __init__(self) -> None:
        self._kept: tuple[object, T] | None = None

    def get(self, inputs: object, make: Callable[[], T]) -> T:
        if self._kept is None or self._kept[0] != inputs:
            self._kept = (inputs, make())
        return self._kept[1]
