"""The screen that plays a level."""

from pathlib import Path

from game.arcade.levels import Level, TeachLevel, load_level
from game.ui.arcade.route import Route
from game.ui.arcade.teach import TeachScene
from game.ui.arcade.tune import TuneScene
from game.ui.scene import Scene, Shell


def level_scene(shell: Shell, path: Path) -> Scene:
    """For a level in a user's own file. Raises InputError if the file has a mistake."""
    level = load_level(path)
    return play_scene(shell, level, Route(level.title))


def play_scene(shell: Shell, level: Level, route: Route) -> Scene:
    if isinstance(level, TeachLevel):
        return TeachScene(shell, level, route)
    return TuneScene(shell, level, route)
