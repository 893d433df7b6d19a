"""Where a level sits in the arcade: what its stars count towards, and what follows it."""

from collections.abc import Callable
from dataclasses import dataclass

from game.arcade.records import Records
from game.ui.scene import Scene, Shell


@dataclass(frozen=True)
class Route:
    """The defaults suit a level opened from a file, which stands alone."""

    title: str
    record_stars: Callable[[int], None] = lambda stars: None
    next_level: Callable[[], Scene] | None = None
    way_out: str = "LEAVE"


def swap(shell: Shell, scene: Scene) -> None:
    shell.pop()
    shell.push(scene)


def show_problem(shell: Shell, records: Records) -> None:
    if records.problem:
        shell.complain(records.problem)
        records.problem = ""
