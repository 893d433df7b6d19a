import numpy as np
import pytest

from game.arcade import defend
from game.arcade.defend import Defend, Landing, WaveCleared
from game.arcade.levels import load_level
from game.arcade.players import SensiblePlayer, play_tick
from game.arcade.teach import Teach, overlap
from game.arcade.tune import Attempt, Tune
from game.assets_folder import asset
from game.sandbox.board import BLUE, RED
from game.sandbox.settings import Settings

LINE = load_level(asset("levels/01-first-line.toml"))
PARROT = load_level(asset("levels/04-parrot.toml"))


def test_the_match_is_the_worse_colours_overlap():
    target = np.arange(10) < 2
    assert overlap(target, target) == 1
    assert overlap(np.arange(10) < 4, target) == 0.5
    assert overlap(np.zeros(10, bool), target) == overlap(np.ones(10, bool), target) == 0


def test_teach_stars_fall_as_points_are_added_up_to_a_limit():
    game, stars = Teach.begin(LINE), []
    for y in (150, 50, 250, 100, 200, 20, 280):
        game = game.placing((150, y), RED).placing((250, y), BLUE)
        stars.append(game.stars)
    assert stars[:3] == [3, 2, 1]
    assert len(game.board) == LINE.most_points
    assert not game.removing(0).full


def test_tune_spends_a_learn_only_on_new_settings():
    game = Tune.begin(PARROT).learning()
    assert game.learns_left == PARROT.learns
    for sigma2 in (200, 300, 500, 700, 1000):
        game = game.setting(Settings(sigma2, 10)).learning()
    assert (game.learns_left, game.learned, game.chosen.settings.sigma2) == (0, False, 700)
    assert game.setting(Settings(300, 10)).chosen is game.attempts[2]


@pytest.mark.parametrize(
    ("sigma2", "c", "word"),
    [
        (30, 10, "overfitted"),
        (3000, 1000, "overfitted"),
        (1e6, 1, "underfitted"),
        (30, 0.01, "underfitted"),
        (30_000, 10, "good fit"),
    ],
)
def test_the_verdict_comes_from_the_result(sigma2, c, word):
    attempt = Attempt(PARROT, Settings(sigma2, c))
    assert word in attempt.verdict
    assert f"{attempt.accuracy:.1%}" in attempt.verdict


def play(seed, seconds):
    game, player = Defend(seed), SensiblePlayer(seed)
    ticks = range(seconds * defend.TICKS_A_SECOND)
    return game, [event for _ in ticks for event in play_tick(game, player)]


def test_defend_is_the_same_for_the_same_seed():
    (first, _), (second, _), (other, _) = play(1, 40), play(1, 40), play(2, 40)
    assert np.array_equal(first.board.points, second.board.points)
    assert first.score == second.score
    assert not np.array_equal(first.board.points, other.board.points)


def test_score_is_the_sum_of_catches_and_wave_bonuses():
    game, events = play(1, 60)
    assert game.score == sum(event.score for event in events)
    assert game.wave == 1 + sum(isinstance(event, WaveCleared) for event in events) > 2
    assert max(e.score for e in events if isinstance(e, Landing)) > defend.SPARK_SCORE


def test_a_spark_costs_a_life_only_in_the_other_colours_region():
    game = Defend(3)
    while not game.over:
        lives = game.lives
        for event in game.tick():
            if isinstance(event, Landing):
                spark, model = event.spark, game.model
                right = model is not None and model.decision([spark.spot])[0] * spark.label > 0
                assert (event.score > 0) == right
                assert right or (game.lives, game.combo) == (lives - 1, 0)
    assert game.tick() == []
    assert not game.place((1, 1), RED)


def test_stock_runs_out_and_refills():
    game = Defend(0)
    placed = [game.place((10 * index, 10), RED) for index in range(defend.MOST_STOCK + 1)]
    assert placed == [True] * defend.MOST_STOCK + [False]
    for _ in range(defend.REFILL_TICKS):
        game.tick()
    assert game.stock == 1


def test_old_points_fade():
    opening = Defend(1).board.points
    game, _ = play(1, defend.POINT_TICKS // defend.TICKS_A_SECOND)
    assert not np.isin(opening, game.board.points).any()
    assert len(game.freshness) == len(game.board) > 0
