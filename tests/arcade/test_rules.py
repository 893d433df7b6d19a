from dataclasses import replace

import numpy as np
import pytest

from game.arcade import defend
from game.arcade.defend import Defend, Landing, WaveEnded
from game.arcade.levels import board_of
from game.arcade.players import SensiblePlayer, play_tick
from game.arcade.samples import DRIZZLE_DROPS, Sample
from game.arcade.street import Street
from game.arcade.teach import Teach, overlap
from game.arcade.tune import Tune
from game.sandbox.board import RED
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from tests.arcade.shipped import LEVELS

LINE, PARROT = LEVELS["first-line"], LEVELS["parrot"]


def test_the_match_is_the_worst_colours_overlap():
    target = np.repeat([0, 1, 2], [6, 2, 2])
    assert overlap(target, target) == 1
    assert overlap(np.repeat([0, 1, 2], [4, 4, 2]), target) == 0.5
    assert overlap(np.minimum(target, 1), target) == 0


def test_teach_stars_fall_as_points_are_added():
    def stars(pairs):
        board = board_of([[(x, 20 + 40 * row) for row in range(pairs)] for x in (150, 250)])
        return Teach(LINE, Problem(board, LINE.start)).judge().stars

    assert [stars(pairs) for pairs in (1, 2, 3, 6, 7)] == [3, 2, 1, 1, 0]


def test_thin_is_won_by_exactly_the_support_vectors():
    level = LEVELS["dead-wood"]
    support = level.target.fit.model.support
    games = [
        Teach(level, Problem(level.given.keeping(kept), level.start)).judge()
        for kept in (support, support[1:])
    ]
    assert [game.stars for game in games] == [3, 0]


def test_a_street_is_as_wide_as_the_nearest_point_allows():
    level = replace(LEVELS["high-street"], given=board_of([[(100, 9)], [(300, 99)]]), widest=200)

    def street(x):
        return Street(level, Problem(board_of([[(x, 0), (x, 300)]]), level.start)).judge()

    assert [street(x).width for x in (200, 150, 50)] == pytest.approx([200, 100, 0])
    assert [street(x).stars for x in (200, 150, 50)] == [3, 0, 0]
    kerbs = street(150).fit.model.decision([(100, 200), (200, 200)])
    assert kerbs == pytest.approx([-1, 1], abs=1e-4)


def test_tune_spends_a_learn_on_new_settings_or_on_a_drizzle():
    game = Tune.begin(Sample(PARROT, 0)).learning()
    assert game.learns_left == PARROT.learns == 4
    game = game.drizzling()
    for sigma2 in (200, 300, 500, 700):
        game = game.setting(Settings(sigma2, 10)).learning()
    assert (game.learns_left, game.learned, game.chosen.settings.sigma2) == (0, False, 500)
    assert len(game.drizzling().drizzle) == DRIZZLE_DROPS
    assert game.setting(Settings(300, 10)).chosen is game.attempts[2]


def test_each_try_has_a_new_sample_and_the_drizzle_gives_no_rain_away():
    first, again, second = Sample(PARROT, 0), Sample(PARROT, 0), Sample(PARROT, 1)
    assert np.array_equal(first.board.points, again.board.points)
    assert not np.isin(first.board.points, second.board.points).any()
    assert not np.isin(first.drizzles.points, first.rain.points).any()


def play(seed, seconds):
    game, player = Defend(seed), SensiblePlayer(seed)
    ticks = range(seconds * defend.TICKS_A_SECOND)
    return game, [event for _ in ticks for event in play_tick(game, player)]


def test_defend_is_the_same_for_the_same_seed():
    (first, _), (second, _), (other, _) = play(1, 30), play(1, 30), play(2, 30)
    assert first.score == second.score != other.score


def test_a_landing_pays_by_where_it_falls_on_the_map():
    game, player, paid, total = Defend(3), SensiblePlayer(3), set(), 0
    while game.wave < 5:
        multiplier, lives = game.multiplier, game.lives
        for event in play_tick(game, player):
            total += event.score
            if isinstance(event, Landing):
                f = game.trial.fit.model.decision([event.spark.spot])[0]
                depth = -f if event.spark.label == RED else f
                assert event.score == multiplier * (30 if depth >= 1 else 10 if depth > 0 else 0)
                assert event.score or game.lives == lives - 1
                paid.add(event.score // multiplier)
    assert paid >= {10, 30} and game.score == total


def test_a_wave_costs_two_lives_at_most_and_is_then_revealed():
    game, characters = Defend(0), set()
    game.set_sigma2(1)
    while not game.over:
        characters.add(game.pattern.character)
        for event in game.tick():
            if isinstance(event, WaveEnded):
                assert (event.score, game.lives) == (0, defend.MOST_LIVES - 2 * game.wave)
                assert game.revealing and not game.place((1, 1), RED)
    assert len(characters) == 3 and game.tick() == []


def test_stock_runs_out_and_refills():
    game = Defend(0)
    placed = [game.place((10 * index, 10), RED) for index in range(defend.MOST_STOCK + 1)]
    assert placed == [True] * defend.MOST_STOCK + [False]
    for _ in range(defend.REFILL_TICKS):
        game.tick()
    assert game.stock == 1
