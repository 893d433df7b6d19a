"""Many colours, class weights, novelty and regression, played in the window."""

import re

import numpy as np
import pygame
import pytest
from sklearn.svm import SVC, SVR, OneClassSVM

from game.sandbox.board import COLOUR_NAMES, Board, Sample, field_axes, grid_points
from game.sandbox.presets import PRESETS, make_board, unseen_points
from game.sandbox.settings import Settings
from game.ui.field import markers
from game.ui.kit import theme
from game.ui.sandbox.views.listing import VIEWS


def opened(start, preset, count=350, **options):
    settings = Settings(task=PRESETS[preset].task)
    return start(board=make_board(Sample(preset, count)), settings=settings, **options)


def figure(player, name):
    return float(re.search(rf"([\d.]+)%? {name}", player.text)[1])


def bare_map(player):
    """Each pixel's place and colour, with no points on the map."""
    pixels = pygame.surfarray.array3d(player.bench.stage.image(points=False)).astype(int)
    xs, ys = field_axes(*pixels.shape[:2])
    return grid_points(xs, ys[::-1]), pixels.reshape(-1, 3)


def ten_classes():
    spots = np.random.default_rng(0).random((200, 2)) * (400, 300)
    labels = (spots[:, 0] // 80 * 2 + spots[:, 1] // 150).astype(int)
    return Board(spots, labels, classes=COLOUR_NAMES)


@pytest.mark.parametrize("board", [make_board(Sample("pinwheel")), ten_classes()])
def test_each_pixel_has_the_class_that_libsvm_votes_for(start, board):
    player = start(board=board, size=(480, 320)).press("l").settle()
    places, colours = bare_map(player)
    grounds = np.array([region for _, region in theme.now.regions])
    gaps = np.abs(colours[:, None] - grounds).max(axis=2)
    plain = gaps.min(axis=1) == 0
    peer = SVC(C=10, gamma=1 / 1500).fit(board.points, board.labels)
    assert np.mean(gaps.argmin(axis=1)[plain][::7] == peer.predict(places[plain][::7])) > 0.998
    # Borders are inked in many shades, and nowhere else.
    assert 0.01 < np.mean(~plain) < 0.08 and len(np.unique(colours[~plain], axis=0)) > 50
    assert player.text_faults() == []


def test_every_class_has_a_shape_of_its_own():
    shapes = [
        pygame.surfarray.array_alpha(markers.sprite(label, 0, 5)) > 127 for label in range(10)
    ]
    for label, shape in enumerate(shapes):
        assert all((shape ^ other).sum() > 0.12 * shape.sum() for other in shapes[:label])


def test_plus_adds_a_colour_and_the_legend_and_x_choose_one(player):
    player.press("c").click((50, 50)).click((350, 50), button=3)
    player.click_text("+").click((200, 250))
    assert (
        player.board.labels.tolist() == [0, 1, 2]
        and len(player.press("l").settle().model.classes) == 3
    )
    player.press("x").click((20, 20))
    top = player.find_text("+")[1]
    first = player.shell.layout.pixels(player.shell.layout.panel).x + 20
    player.click_pixel((first + 2 * 26, top), button=3).click((210, 260), button=3)
    player.click_pixel((first + 26, top)).click((380, 20))
    assert player.board.labels[3:].tolist() == [0, 2, 1]
    assert "10 colours at most" in player.press(*["="] * 8).text
    assert len(player.press("c").click((9, 9)).board.classes) == 2


def test_an_emptied_class_drops_out_of_the_vote(start):
    player = opened(start, "three", 60).press("l").settle()
    player.bench.set_board(player.board.keeping(player.board.labels != 1))
    assert player.settle().model.classes.tolist() == [0, 2]
    assert player.side((60, 60)) == "red" and player.side((350, 40)) != "blue"


def test_one_pair_shows_its_own_machine_and_margin(start):
    player = opened(start, "three").press("l").settle()
    assert player.side((200, 280)) != "blue"
    player.click_text("one pair").settle()
    two = player.board.keeping(player.board.labels < 2)
    places, colours = (each[::29] for each in bare_map(player))
    f = SVC(C=10, gamma=1 / 1500).fit(two.points, two.labels).decision_function(places)
    clear = np.abs(f) > 0.1
    assert np.array_equal((colours[:, 2] > colours[:, 0])[clear], (f > 0)[clear])
    assert colours[(f > 0.2) & (f < 0.8), 2].max() < colours[f > 1.1, 2].min()
    assert "red against blue" in player.text
    assert "fall outside" in player.press("j").settle().text


def test_balanced_weights_move_the_boundary_and_raise_the_rare_recall(start):
    player = opened(start, "unbalanced").press(*["up"] * 7, "left", "l").settle()
    recall, blue = figure(player, "Recall of blue"), np.mean(player.bench.stage.fit.answers)
    player.click_text("equal weights").click_text("balanced").settle()
    peer = SVC(C=3, gamma=1 / player.settings.sigma2, class_weight="balanced")
    points, labels = unseen_points("unbalanced")
    found = peer.fit(player.board.points, player.board.labels).predict(points) == labels
    assert figure(player, "Recall of blue") == pytest.approx(
        100 * found[labels == 1].mean(), abs=0.3
    )
    assert figure(player, "Recall of blue") > recall + 10
    assert np.mean(player.bench.stage.fit.answers) > blue


def test_a_model_that_gives_up_on_the_rare_class_scores_a_half_and_says_so(start):
    player = opened(start, "unbalanced").press(*["left"] * 6, "l").settle()
    assert figure(player, "Mean recall, unseen") == 50 and "never predicts blue" in player.text


def test_a_board_of_one_colour_offers_novelty(start):
    player = start(board=make_board(Sample("strays")))
    assert "J learns what is normal" in player.text
    player.press("j", "right", "right", "l").settle().send(dt=10)
    peer = OneClassSVM(nu=0.2, gamma=1 / 1500, tol=1e-6).fit(player.board.points)
    depths = peer.decision_function(player.board.points)
    assert 100 * np.mean(depths < -0.01) <= figure(player, "fall outside") <= 20
    places, colours = (each[::29] for each in bare_map(player))
    f = peer.decision_function(places)
    assert np.array_equal((colours[:, 2] > 50)[abs(f) > 0.2], (f > 0)[abs(f) > 0.2])
    stray = player.board.points[peer.decision_function(player.board.points).argmin()]
    assert player.colour(stray + np.array([2.2, 0])) == theme.now.wrong
    assert player.press("z", "z", "z").settings.task == "classify"


def test_regression_draws_the_curve_and_its_tube(start):
    player = opened(start, "sine", 100).press(".", ".", "l").settle()
    xs, ys = player.board.points.T
    peer = SVR(C=10 * 200, gamma=1 / 1500, epsilon=20).fit(xs[:, None], ys)
    places, colours = bare_map(player)
    misses = np.abs(
        places[:, 1]
        - np.repeat(peer.predict(np.unique(places[:, 0])[:, None]), len(np.unique(places[:, 1])))
    )
    assert np.quantile(misses[colours.min(axis=1) > 200], 0.99) < 3
    assert (colours[(misses > 5) & (misses < 17), 2] > 70).all()
    assert (colours[misses > 24] == theme.now.empty_field).all()
    for name, (x, y) in [("these", (xs, ys)), ("unseen", unseen_points("sine")[0].T)]:
        error = np.sqrt(np.mean((peer.predict(x[:, None]) - y) ** 2))
        assert figure(player, f"Error on {name}") == pytest.approx(error, abs=0.11)


def test_the_task_and_the_kernel_are_chosen_by_mouse(player):
    assert "γ 0.00067" in player.text
    player.click_text("Classify").click_text("Regress")
    player.click_text("Gaussian").click_text("Polynomial")
    assert (player.settings.task, player.settings.kernel_name) == ("regress", "polynomial")
    player.click_text("Regress").click((50, 50))  # only closes the list
    assert len(player.board) == 350 and "Novelty" not in player.text


def test_a_preset_brings_its_task(player):
    assert player.press("d").click_text("Step").settings.task == "regress"
    assert player.press("d").click_text("Pinwheel").settings.task == "classify"


@pytest.mark.parametrize("preset", ["three", "strays", "sine"])
def test_every_view_works_or_says_why_not(start, preset):
    player = opened(start, preset, 45, size=(480, 320)).press("u", "l")
    for view in VIEWS:
        player.click_text(view.title).settle().send(dt=10)
        objection = view.objection(player.bench.problem)
        assert objection in player.text and "failed" not in player.text
        assert objection or type(player.app.sandbox.tabs.view) is view
        assert player.text_faults() == [], view.name
