"""For level authors: searches for a level's par, goal and solution (`levels --search`)."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from game.arcade.level_file import load_level
from game.arcade.levels import TeachLevel, ThinLevel, TuneLevel, board_of
from game.arcade.positions import stored, stored_settings
from game.arcade.samples import RAIN_DROPS, Sample
from game.arcade.score_map import score_map
from game.arcade.shapes import JUDGING_GRID
from game.arcade.teach import Teach
from game.jobs.work import finish
from game.sandbox.board import Board, field_axes, grid_points, on_field
from game.sandbox.dials import step
from game.sandbox.problem import Problem

STARTS = 4
MOVES_A_POINT = 120  # tried on a layout, for each of its points
SPARE = 0.01  # a solution beats the goal by this much, so that no solver can tip it
SHAKE, PIXEL = 3.0, 0.7  # dots: how far off a careful hand is, and the mouse itself
SAMPLES = 5


def search(path: Path) -> Iterator[str]:
    """Lines to print, as they are found. The last ones can be pasted into the level."""
    level = load_level(path)
    if isinstance(level, TeachLevel):
        yield from _search_layouts(level)
    elif isinstance(level, TuneLevel):
        yield from _search_settings(level)
    else:
        yield "# Nothing to search for: the widest street is worked out from the points."


def _search_settings(level: TuneLevel) -> Iterator[str]:
    tries = range(1 if level.fixed_marks else SAMPLES)
    maps = []
    for number in tries:
        maps.append(scores := finish(score_map(Sample(level, number))))
        start, won = scores.hits[scores.cell(level.start)], scores.hits >= scores.marks[-1]
        yield (
            f"# try {number + 1}: best {scores.best / RAIN_DROPS:.1%} at "
            f"{scores.settings_at(scores.best_cell).summary}; the start gets "
            f"{start / RAIN_DROPS:.1%}; {won.sum()} of {won.size} settings earn three stars"
        )
    yield from _solution(stored_settings(level, maps[0].settings_at(maps[0].best_cell)))


def _search_layouts(level: TeachLevel) -> Iterator[str]:
    random, thin = np.random.default_rng(0), isinstance(level, ThinLevel)
    found: dict[int, list[Teach]] = {}
    for start in _starts(level, random):
        for game in _dwindling(start, random):
            found.setdefault(game.count, []).append(game)
    best = par = None
    for count in sorted((count for count in found if count <= level.limits[0]), reverse=True):
        game = max(found[count], key=_merit)
        shaken = game.match if thin else max(shaken_match(each, random) for each in found[count])
        yield f"# {count} points: {game.match:.1%} at best, {shaken:.1%} by a careful hand"
        if _wins(game) and (thin or shaken_match(game, random, PIXEL) >= level.goal):
            best, par = game, count if shaken >= level.goal else par or count + 1
    if best is None:
        yield "# No layout that was tried meets the goal: lower it, or raise par."
        return
    yield from (f"par = {par}", f"best = {best.count}")
    yield from _solution(stored(best))


def _starts(level: TeachLevel, random: np.random.Generator) -> Iterator[Teach]:
    if isinstance(level, ThinLevel):
        whole = Teach(level, Teach.opening(level)).judge()
        assert whole.fit
        yield _trying(whole, level.given.keeping(whole.fit.model.support))
        return
    if level.solution:
        yield Teach(level, level.solution).judge()
    for extra in range(STARTS):
        board = _spread_evenly(level, max(level.par, level.colours) + extra, random)
        ladders = ([(dial, rung) for rung in dial.ladder] for dial in level.dials[:1])
        turned = [level.start.turning(*turn) for turns in ladders for turn in turns]
        games = (Teach(level, Problem(board, each)).judge() for each in turned or [level.start])
        yield max(games, key=_merit)


def _spread_evenly(level: TeachLevel, count: int, random: np.random.Generator) -> Board:
    """k-means over each colour's ground."""
    ground, spots = grid_points(*field_axes(*JUDGING_GRID)), []
    for label, share in enumerate(level.target.shares):
        own = random.permutation(ground[level.target.judging_grid.ravel() == label])[:1000]
        middles = own[: max(1, round(count * (share + 1 / level.colours) / 2))].copy()
        for _ in range(20):
            nearest = np.square(own[:, None] - middles).sum(axis=2).argmin(axis=1)
            for index in np.unique(nearest):
                middles[index] = own[nearest == index].mean(axis=0)
        spots.append(middles.round().tolist())
    return board_of(spots)


def _dwindling(game: Teach, random: np.random.Generator) -> Iterator[Teach]:
    """Take away the least useful point and mend the rest, for as long as that wins."""
    while True:
        if not isinstance(game.level, ThinLevel):
            game = _polished(game, random)
            game = game if _wins(game) else _polished(game, random)
        yield game
        if not (_wins(game) and game.count):
            return
        kept = (np.arange(game.count) != index for index in range(game.count))
        game = max((_trying(game, game.layout.board.keeping(mask)) for mask in kept), key=_merit)


def shaken_match(game: Teach, random: np.random.Generator, shake: float = SHAKE) -> float:
    """The median match when every point is a little off. A lost pin counts as no match."""
    board = game.layout.board
    shaken = (on_field(random.normal(board.points, shake)) for _ in range(15))
    tries = (_trying(game, replace(board, values=points)) for points in shaken)
    return float(np.median([each.match * each.pins_held.all() for each in tries]))


def _solution(values: dict[str, object]) -> Iterator[str]:
    yield from ("", "[solution]")
    for name, value in values.items():
        yield f"{name} = {value}".replace(".0,", ",").replace(".0]", "]").removesuffix(".0")


def _wins(game: Teach) -> bool:
    return game.met and game.match >= min(game.level.goal + SPARE, 1)


def _merit(game: Teach) -> float:
    return game.match - 0.05 * np.count_nonzero(~game.pins_held)


def _trying(game: Teach, board: Board) -> Teach:
    return Teach(game.level, replace(game.layout, board=board)).judge()


def _polished(game: Teach, random: np.random.Generator) -> Teach:
    """Anneal: nudge a point or turn a dial, less far and less forgivingly as time goes on."""
    best, dials = game, game.level.dials
    if not game.problem.learnable:
        return game
    for heat in np.geomspace(1, 0.03, MOVES_A_POINT * max(game.count, 1)):
        board, settings = game.layout.board, game.layout.settings
        if dials and (not game.count or random.random() < 0.08):
            dial = dials[random.integers(len(dials))]
            for _ in range(random.integers(1, 2 + round(4 * heat))):
                value = step(dial.ladder, settings.value(dial), 1 if random.random() < 0.5 else -1)
                settings = settings.turning(dial, value)
        elif game.count:
            index = int(random.integers(game.count))
            x, y = random.normal(board.points[index], 2 + 35 * heat).round()
            board = board.moving(index, (x, y))
        other = Teach(game.level, Problem(board, settings)).judge()
        if _merit(other) >= _merit(game) - random.exponential(0.006 * heat):
            game = other
            best = max(best, game, key=_merit)
    return best
