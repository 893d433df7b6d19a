"""The screen that plays a level."""

from datetime import date
from functools import partial
from pathlib import Path

from game.arcade.daily import daily_level
from game.arcade.homework import ResultFile
from game.arcade.level_file import load_level
from game.arcade.levels import Level, TeachLevel, ThinLevel, TuneLevel
from game.ui.arcade.ledger import Ledger
from game.ui.arcade.route import Route
from game.ui.arcade.street import StreetScene
from game.ui.arcade.teach import TeachScene
from game.ui.arcade.thin import ThinScene
from game.ui.arcade.tune import TuneScene
from game.ui.scene import Scene, Shell


def open_level(shell: Shell, path: Path) -> None:
    """Play a level from a user's own file, once it is read."""

    def play(level: Level) -> None:
        route = Route(ledger, result_file=ResultFile(path, level, shell.data_folder))
        shell.push(play_scene(shell, level, route))

    ledger = Ledger(shell)  # errands finish in order, so it is read first
    shell.errand(partial(load_level, path), play)


def open_daily(shell: Shell, ledger: Ledger, day: date) -> None:
    asking = shell.scenes[-1]

    def play(level: Level) -> None:
        if shell.scenes[-1] is asking:
            shell.push(play_scene(shell, level, Route(ledger, day=day)))

    shell.errand(partial(daily_level, day), play)


def play_scene(shell: Shell, level: Level, route: Route) -> Scene:
    if isinstance(level, TuneLevel):
        return TuneScene(shell, level, route)
    if isinstance(level, ThinLevel):
        return ThinScene(shell, level, route)
    if isinstance(level, TeachLevel):
        return TeachScene(shell, level, route)
    return StreetScene(shell, level, route)
