"""Each view's figures against scikit-learn, and its picture through the dummy driver."""

import re
from dataclasses import replace

import numpy as np
import pygame
import pytest
from sklearn.svm import SVC

from game.sandbox.board import Axes, Board, Sample, field_axes, grid_points
from game.sandbox.presets import make_board, unseen_points
from game.sandbox.settings import Settings
from game.ui.kit import theme
from game.ui.sandbox.views.listing import VIEWS

UNSEEN = unseen_points("checkerboard")
GRID = grid_points(*field_axes(200, 150))


def svc(board, sigma2=1500):
    return SVC(C=10, gamma=1 / sigma2).fit(board.points, board.labels)


def painted(player, colour, tolerance=12):
    """The field coordinates of the pixels that have this colour."""
    pixels = player.field_pixels()
    xs, ys = field_axes(*pixels.shape[:2])
    columns, rows = np.nonzero(np.abs(pixels - colour).max(axis=2) <= tolerance)
    return np.column_stack([xs[columns], ys[::-1][rows]])


def figure(player, pattern):
    return float(re.search(pattern, player.text)[1])


def view(player):
    return player.app.sandbox.tabs.view


def test_the_reach_ring_has_radius_sigma(start):
    player = start(board=Board().adding(np.array([(5.0, 5.0)]), 1), settings=Settings(2500))
    player.hover((200, 150))
    radii = np.hypot(*(painted(player, theme.now.chosen) - (200, 150)).T)
    assert np.median(radii) == pytest.approx(50, abs=1)
    player.press("r").send(dt=10)
    assert len(painted(player, theme.now.chosen)) < len(radii) / 2


def test_the_curve_fills_in_and_stays_while_sigma_changes(player):
    curve = player.press("l").settle().app.sandbox.curve.channel
    readings = curve.current
    assert len(readings) == 19 and 500 <= max(readings, key=lambda r: r.unseen).value <= 10_000
    assert player.press("2").settle() and curve.current is readings
    assert player.press("right").settle() and curve.current is not readings


def test_a_pinned_boundary_stays_where_it_was(player):
    player.press("l").settle().press("p", "3").settle()
    gold = painted(player, theme.now.chosen, 2)
    gold = gold[gold[:, 1] > 20]
    assert len(gold) > 1000
    assert np.quantile(np.abs(svc(player.board).decision_function(gold)), 0.9) < 0.1


def test_only_support_vectors_leaves_the_boundary_put(player):
    before = player.press("l").settle().model
    after = player.press("o").settle().model
    assert (
        figure(player, r"(\d+) points went") == 350 - len(before.support) == 350 - len(after.alpha)
    )
    assert figure(player, r"([\d.]+)% of the field") < 0.05
    assert after.decision(GRID) == pytest.approx(before.decision(GRID), abs=0.02)
    assert len(player.press("z").board) == 350


def test_why_adds_up_to_the_decision_value(player):
    player.press("l", "r", "r").settle().hover((150, 120))
    plain = player.field_pixels()
    player.press("5").settle()
    spot = player.app.sandbox.drawing.pointer.spot
    expected = svc(player.board).decision_function([spot])[0]
    assert figure(player, r"f\(x\) = (\S+)") == pytest.approx(expected, abs=0.015)
    strongest = player.model.support[np.abs(player.model.pulls(spot)).argmax()]
    midway = (player.board.points[strongest] + spot) / 2
    assert max(player.colour(midway)) > 170 and not np.array_equal(plain, player.field_pixels())


def test_truth_shades_the_mistakes(player):
    player.press("7").settle()
    truth = (GRID // 100).sum(axis=1) % 2 == 0
    wrong = np.mean((svc(player.board).predict(GRID) > 0) != truth)
    assert figure(player, r"([\d.]+)% of the") == pytest.approx(100 * wrong, abs=0.3)
    green = painted(player, theme.now.truth)
    assert len(green) > 1000 and np.abs((green + 50) % 100 - 50).min(axis=1).max() < 1.5
    player.click((50, 50))
    assert "no known truth" in player.settle().text


def test_wobble_scatters_more_at_small_sigma(player):
    steady = player.press("8").settle() and view(player).answer.disputed
    votes = sum(2 * svc(make_board(Sample(seed=seed))).predict(GRID) - 1 for seed in range(2, 14))
    assert steady == pytest.approx(np.mean(np.abs(votes) < 12), abs=0.005)
    assert len(painted(player, theme.mix(theme.now.panel, theme.now.text, 0.66), 25)) > 2000
    assert player.press("3").settle() and view(player).answer.disputed > 2 * steady


def test_watch_smo_steps_both_ways_and_plays_to_the_end(player):
    player.press("9", "space").settle().press("right", "right", "right", "left").settle()
    assert "2 / " in player.text and "Paused" in player.text
    pair = player.board.points[view(player).frame.moment.pair]
    assert np.hypot(*(painted(player, theme.now.chosen) - pair.mean(axis=0)).T).min() < 1.5
    player.press(*["up"] * 8, "space").until(lambda: "SMO stops" in player.text)
    assert view(player).frame.moment.model.objective == pytest.approx(player.model.objective, 1e-4)


def test_the_tuning_map_is_steered_by_arrows_clicks_and_b(start):
    player = start(board=make_board(Sample(count=80)))
    tuning = player.press("0").settle() and view(player).answer
    assert player.press("up", "left").settings == Settings(3000, 3)
    assert player.press("b").settings == tuning.settings_at(*tuning.best)
    assert f"★{100 * tuning.merit.max():.0f}" in player.text
    player.press("1").settle().click_text(f"★{100 * tuning.merit.max():.0f}")
    assert player.settings == tuning.settings_at(*tuning.best)


def test_a_class_too_small_to_fold_gets_a_message(start):
    player = start(board=make_board(Sample("blobs", 6)))
    player.click((5, 5))
    assert "too few" in player.press("l").settle().text
    assert "at least 5 points of each class" in player.press("0").settle().text


@pytest.mark.parametrize("kernel", ["linear", "polynomial"])
def test_every_view_works_with_the_other_kernels(start, kernel):
    player = start(board=make_board(Sample("moons", 60)), settings=Settings(kernel_name=kernel))
    player.press("u")
    for _ in range(len(VIEWS) - 1):
        player.press("v").settle()
        assert view(player).name != "map" and "failed" not in player.text
        assert player.text_faults() == []
    assert "LIVE" in player.press("v").settle().text


def test_help_does_not_lose_the_place_in_a_view(player):
    player.press("9").until(lambda: "Step" in player.text).press("right", "right", "right").settle()
    step = figure(player, r"(\d+) / \d+ Step")
    assert step >= 3 and figure(player.press("h", "escape").settle(), r"(\d+) / \d+ Step") == step


def test_a_key_with_no_use_in_a_view_says_so(player):
    assert "R does nothing here" in player.press("4", "r").text


def test_an_overlay_stays_on_the_field_when_the_window_shrinks(player):
    player.click_text("Truth").settle().resize(480, 320)
    layout = player.shell.layout
    below = pygame.surfarray.array3d(player.app.screen.subsurface(layout.pixels(layout.caption)))
    assert not (below == theme.now.truth).all(axis=2).any()


@pytest.mark.parametrize("preset", ["moons", "pinwheel"])
def test_the_axes_do_not_run_through_the_words_of_why(start, preset):
    axes = Axes(names=("girth of the trunk " * 2,) * 2)
    board = replace(make_board(Sample(preset, 40)), axes=axes)
    player = start(board=board, size=(480, 320)).click_text("Why").settle()
    for spot in ((20, 20), (380, 280)):
        assert [fault for fault in player.hover(spot).text_faults() if type(fault) is tuple] == []
