"""The game is won by understanding, and not by luck or by doing nothing."""

from dataclasses import replace
from statistics import median

import numpy as np
import pytest

from game.arcade.check import solve_teach, solve_tune
from game.arcade.defend import Defend
from game.arcade.levels import TeachLevel, TuneLevel, built_in_paths, load_level
from game.arcade.players import RandomPlayer, SensiblePlayer, play_tick
from game.arcade.teach import Teach
from game.arcade.tune import Attempt, Tune
from game.sandbox.board import BLUE, HEIGHT, RED, WIDTH
from game.sandbox.dials import C_LADDER, SIGMA2_LADDER, step
from game.sandbox.settings import Settings

LEVELS = [load_level(path) for path in built_in_paths()]


def each(kind):
    levels = [level for level in LEVELS if isinstance(level, kind)]
    return pytest.mark.parametrize("level", levels, ids=lambda level: level.title)


def test_there_are_enough_levels_and_the_first_takes_two_marked_clicks():
    assert len(LEVELS) >= 12
    assert LEVELS[0].guided and LEVELS[0].par == 2
    assert LEVELS[0].solution == LEVELS[0].start


@each(TeachLevel)
def test_teach_solutions_win_with_room_to_spare(level):
    game = solve_teach(level)
    assert game.stars == 3
    assert game.match > level.goal + 0.03


@each(TeachLevel)
def test_an_unsteady_hand_can_still_make_par(level):
    random, game = np.random.default_rng(0), solve_teach(level)
    shaken = [game.board.values + random.normal(0, 3, (len(game.board), 2)) for _ in range(9)]
    assert median(game.with_board(replace(game.board, values=v)).stars for v in shaken) == 3


@each(TeachLevel)
def test_doing_nothing_or_painting_one_colour_earns_no_star(level):
    game = Teach.begin(level)
    assert game.stars == 0
    for label in (RED, BLUE):
        flood = game.with_sigma2(1).placing((1, 1), -label)
        flood = flood.placing((100, 100), label).placing((300, 200), label)
        assert flood.match < 0.01


@each(TeachLevel)
def test_clicking_at_random_earns_no_star(level):
    random = np.random.default_rng(0)
    for _ in range(20):
        game = Teach.begin(level)
        for _ in range(random.integers(2, level.most_points + 1)):
            game = game.placing(random.random(2) * (WIDTH, HEIGHT), random.choice([RED, BLUE]))
        assert game.stars == 0


@each(TuneLevel)
def test_tune_solutions_win_even_if_the_solver_shifts_a_little(level):
    attempt = solve_tune(level)
    margins = attempt.model.decision(level.rain.points) * level.rain.labels
    assert attempt.fit == "good"
    assert np.mean(margins > 0.005) > level.star_marks[-1]


@each(TuneLevel)
def test_the_starting_settings_earn_no_star(level):
    assert Tune.begin(level).chosen.accuracy < level.star_marks[0] - 0.05


@each(TuneLevel)
def test_pressing_arrows_at_random_earns_no_star(level):
    random = np.random.default_rng(0)
    for _ in range(10):
        settings = level.start
        for direction in random.choice([-1, 1], 4):
            name, ladder = [("sigma2", SIGMA2_LADDER), ("c", C_LADDER)][random.integers(2)]
            settings = replace(settings, **{name: step(ladder, getattr(settings, name), direction)})
        assert Tune.begin(level).setting(settings).learning().chosen.stars == 0


def median_seconds(name, make_player):
    times = []
    for seed in range(5):
        game, player = Defend(seed), make_player(seed + 100)
        while not game.over:
            assert game.seconds < 600, "nobody should last for ever"
            play_tick(game, player)
        times.append(game.seconds)
    print(f"{name}: {median(times):.0f} s")
    return median(times)


def test_in_defend_sense_far_outlasts_luck_and_still_loses():
    sensible = median_seconds("sensible", SensiblePlayer)
    assert sensible > 4 * median_seconds("random", RandomPlayer)
    assert sensible > 4 * median_seconds("idle", lambda seed: None)
    assert sensible > 1.5 * median_seconds("tiny sigma", lambda seed: SensiblePlayer(seed, 100))
    assert sensible > 1.5 * median_seconds("huge sigma", lambda seed: SensiblePlayer(seed, 1e6))


@each(TuneLevel)
def test_few_settings_earn_a_star(level):
    grid = [Settings(sigma2, c) for sigma2 in SIGMA2_LADDER[::4] for c in C_LADDER[::4]]
    assert np.mean([Attempt(level, settings).stars > 0 for settings in grid]) < 0.25
