"""Lists levels, and replays their solutions through the real rules."""

from pathlib import Path

from game.arcade.learning import MOST_STARS
from game.arcade.levels import Level, TeachLevel, TuneLevel, built_in_paths, load_level
from game.arcade.teach import Teach
from game.arcade.tune import Attempt, Tune


def report(paths: list[Path], check: bool) -> tuple[list[str], bool]:
    """A line for each level (the built-in ones by default), and whether all checks passed."""
    levels = [(path, load_level(path)) for path in paths or built_in_paths()]
    name_width = max(len(path.name) for path, _ in levels)
    title_width = max(len(level.title) for _, level in levels)
    lines, passed = [], True
    for path, level in levels:
        line = f"{path.name:{name_width}}  {level.mode:5}  {level.title:{title_width}}  "
        if check:
            stars, result = _replay(level)
            won = stars == MOST_STARS
            passed &= won
            line += f"{'ok' if won else 'FAIL':4}  {stars}/{MOST_STARS} stars  {result}; needs "
        lines.append(line + challenge(level))
    return lines, passed


def challenge(level: Level) -> str:
    """What three stars take."""
    if isinstance(level, TeachLevel):
        return f"{100 * level.goal:g}% match, par {level.par}"
    learns = "1 learn" if level.learns == 1 else f"{level.learns} learns"
    return f"{100 * level.star_marks[-1]:g}% of the rain, {learns}"


def solve_teach(level: TeachLevel) -> Teach:
    game = Teach.begin(level).with_sigma2(level.solution.sigma2)
    for spot, label in level.solution_points:
        game = game.placing(spot, label)
    return game


def solve_tune(level: TuneLevel) -> Attempt:
    return Tune.begin(level).setting(level.solution).learning().chosen


def _replay(level: Level) -> tuple[int, str]:
    if isinstance(level, TeachLevel):
        game = solve_teach(level)
        return game.stars, f"{game.match:.1%} with {len(game.board)} points"
    attempt = solve_tune(level)
    return attempt.stars, f"{attempt.accuracy:.1%} right"
