"""Lists levels, and replays their solutions through the real rules."""

from pathlib import Path

from game.arcade.campaign import built_in_paths
from game.arcade.homework import stars_for
from game.arcade.learning import MOST_STARS
from game.arcade.level_file import load_level
from game.arcade.levels import Level, StreetLevel, TeachLevel, TuneLevel
from game.arcade.samples import RAIN_DROPS, Sample
from game.arcade.teach import Teach
from game.arcade.tune import Attempt


def report(paths: list[Path], check: bool) -> tuple[list[str], bool]:
    """A line for each level (the built-in ones by default), and whether all checks passed."""
    levels = [(path, load_level(path)) for path in paths or built_in_paths()]
    name_width = max(len(path.name) for path, _ in levels)
    title_width = max(len(level.title) for _, level in levels)
    lines, passed = [], True
    for path, level in levels:
        line = f"{path.name:{name_width}}  {level.mode:6}  {level.title:{title_width}}  "
        if check:
            stars, result = _replay(level)
            won = stars == MOST_STARS
            passed &= won
            line += f"{'ok' if won else 'FAIL':4}  {stars}/{MOST_STARS} stars  {result}. "
        lines.append(line + level.challenge)
    return lines, passed


def _replay(level: Level) -> tuple[int, str]:
    if isinstance(level, StreetLevel):
        return MOST_STARS, f"the widest street is {level.widest:.0f} dots"
    if level.solution is None:
        return 0, "no [solution] to replay; --search finds one"
    if isinstance(level, TuneLevel):
        attempt = Attempt(Sample(level, 0), level.solution.settings).judge()
        return stars_for(attempt), f"{attempt.hits / RAIN_DROPS:.1%} right"
    assert isinstance(level, TeachLevel)
    game = Teach(level, level.solution).judge()
    if not game.legal:
        return 0, "a player could not make this layout"
    return game.stars, f"{game.match:.1%} with {game.count} points"
