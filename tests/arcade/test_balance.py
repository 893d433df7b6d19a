"""The game is won by understanding, and not by luck or by doing nothing."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from statistics import mean, median

import numpy as np

from game.arcade.campaign import WORLDS
from game.arcade.daily import daily_level
from game.arcade.defend import Defend, Landing
from game.arcade.levels import board_of
from game.arcade.players import REACTION_TICKS, SensiblePlayer, play_tick
from game.arcade.positions import position_of
from game.arcade.samples import Sample
from game.arcade.search import PIXEL, shaken_match
from game.arcade.teach import Teach
from game.arcade.tune import Attempt
from game.sandbox.board import BLUE, HEIGHT, RED, WIDTH, Board
from game.sandbox.problem import Problem
from tests.arcade.shipped import LEVELS, each, first_scores, of_mode


def test_every_world_has_levels_and_the_first_takes_two_marked_clicks():
    worlds = Counter(level.world for level in LEVELS.values())
    assert len(worlds) == len(WORLDS) and min(worlds.values()) >= 4
    first = next(iter(LEVELS.values()))
    assert first.guided and first.par == 2


@each("TEACH", "THIN")
def test_a_solution_wins_its_medal_with_room_to_spare(level):
    game = Teach(level, level.solution).judge()
    assert game.legal and game.stars == 3 and game.medal == (level.best is not None)
    assert game.match >= level.goal + 0.01
    assert level.mode == "THIN" or shaken_match(game, np.random.default_rng(0), PIXEL) > level.goal
    assert level.par <= game.count + 3


@each("TEACH", "THIN", "STREET")
def test_doing_nothing_or_playing_at_random_earns_next_to_nothing(level):
    random, opening, stars = np.random.default_rng(0), position_of(level).judge(), []
    assert opening.stars == 0
    for _ in range(12):
        count = 2 if level.mode == "STREET" else random.integers(2, level.limits[0] + 1)
        board = Board(random.random((count, 2)) * (WIDTH, HEIGHT), random.integers(2, size=count))
        if level.mode == "THIN":
            board = level.given.keeping(random.permutation(len(level.given))[:count])
        stars.append(position_of(level, Problem(board, level.start)).judge().stars)
    assert sum(stars) <= 2


@each("THIN")
def test_rubbing_out_by_trial_and_error_does_not_beat_the_best_known(level):
    kept = np.ones(len(level.given), bool)
    for index in np.random.default_rng(0).permutation(len(kept)):
        kept[index] = False
        kept[index] = not Teach(level, Problem(level.given.keeping(kept), level.start)).judge().met
    assert kept.sum() >= (level.best or level.par)


def test_a_heart_needs_its_notch():
    heart = LEVELS["heart"]
    ring = [(200 + 170 * np.cos(a), 150 + 150 * np.sin(a)) for a in np.arange(8) * np.pi / 4]
    blob = Problem(board_of([ring, [(145, 190), (255, 190), (200, 85)]]), heart.start)
    blob = replace(blob, settings=replace(blob.settings, sigma2=10_000))
    assert Teach(replace(heart, goal=0.7, pins=()), blob).judge().stars
    assert not Teach(replace(heart, goal=0.7), blob).judge().stars


def test_locked_liars_are_beaten_by_lowering_c_and_not_too_far():
    for level in (LEVELS["stray"], LEVELS["outvote"]):
        for c in (0.01, level.start.c):
            layout = replace(level.solution, settings=replace(level.start, c=c))
            assert Teach(level, layout).judge().match < level.goal - 0.1


def test_no_setting_earns_three_stars_on_more_than_a_third_of_tune():
    maps = [first_scores(level) for level in of_mode("TUNE") if level.start.task != "novelty"]
    wins = [scores.hits >= scores.marks[-1] for scores in maps]
    # A level with only a C gauge has one row, which counts at every σ².
    assert 0 < sum(wins).max() <= len(wins) / 3
    both_gauges = [won for won in wins if len(won) > 1]
    assert sum(both_gauges).max() <= len(both_gauges) / 3
    assert sum(won for won in wins if len(won) == 1).max() == 1


@each("TUNE")
def test_the_start_earns_no_star_and_the_solution_three_with_room_to_spare(level):
    scores = first_scores(level)
    assert scores.hits[scores.cell(level.start)] < scores.marks[0] - 20
    hits = Attempt(Sample(level, 0), level.solution.settings).judge().hits
    assert hits == scores.hits[scores.cell(level.solution.settings)] > scores.marks[-1] + 5


@each("TUNE")
def test_following_the_advice_never_lowers_the_score(level):
    scores = first_scores(level)
    for cell, hits in np.ndenumerate(scores.hits):
        if advice := scores.advice(scores.settings_at(cell)):
            there = scores.cell(advice.settings)
            assert (there > cell) == advice.up and scores.hits[there] == advice.hits > hits
            way = tuple(slice(min(ends), max(ends) + 1) for ends in zip(cell, there, strict=True))
            assert 1 in scores.hits[way].shape and scores.hits[way].min() == hits


def test_advice_on_a_lone_gauge_never_points_away_from_the_best():
    for scores in (first_scores(LEVELS[key]) for key in ("timid", "liars")):
        for cell, _hits in np.ndenumerate(scores.hits):
            advice = scores.advice(scores.settings_at(cell))
            assert not advice or advice.up == (scores.best_cell > cell)


def test_every_day_has_its_own_puzzle_which_can_be_won_at_par():
    days = [daily_level(date(2027, 1, 1) + timedelta(days)) for days in range(14)]
    assert all(Teach(level, level.solution).judge().stars == 3 for level in days)
    assert len({level.target.judging_grid.tobytes() for level in days}) == len(days)
    assert days[0].solution.board.points[:2].tolist() == [[75, 205], [290, 31]]  # on any machine


@cache
def games(kind, sigma2=None):
    """For each seed: the game, when it first threatened, its threats by wave, and its losses."""
    played = []
    for seed in range(4):
        game, threats, losses = Defend(seed), {}, []
        player = kind and (kind(seed, sigma2) if sigma2 else kind(seed))
        while not game.over:
            assert game.seconds < 600, "nobody should last for ever"
            events = play_tick(game, player)
            losses += [game.seconds for e in events if isinstance(e, Landing) and not e.score]
            for spark in game.threats:
                threats.setdefault(spark, (game.seconds, game.wave))
        waves = Counter(wave for _, wave in threats.values())
        played.append((game, min(threats.values())[0], waves, losses))
    return played


def score(*player):
    return mean(game.score for game, *_ in games(*player))


class RandomPlayer:
    """Spends every point as it comes, anywhere, in either colour."""

    def __init__(self, seed):
        self._random = np.random.default_rng(seed)

    def act(self, game):
        if game.ticks % REACTION_TICKS == 0:
            x, y, coin = self._random.random(3)
            game.place((x * WIDTH, y * HEIGHT), BLUE if coin < 0.5 else RED)


def test_in_defend_adapting_sigma_beats_every_fixed_one_and_luck():
    fixed = max(score(SensiblePlayer, sigma2) for sigma2 in (1000, 2000, 3000, 20_000))
    assert score(SensiblePlayer) > 1.5 * fixed > 5 * max(score(RandomPlayer), score(None))


def test_defend_threatens_at_once_rises_steadily_and_ends_slowly():
    played = games(SensiblePlayer)
    assert all(first < 5 for _, first, _, _ in played)
    early, middle, late = (
        mean(waves[w] for game, _, waves, _ in played for w in span if w <= game.wave)
        for span in ((1, 2, 3), (4, 5, 6), (7, 8, 9))
    )
    assert 1 < early < middle < late < 3.5 * early
    assert median(losses[-1] - losses[-5] for *_, losses in played) > 30
