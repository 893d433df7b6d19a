"""Rivals and Compare, as played."""

import numpy as np
import pygame
import pytest
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC

from game.numerals import percent
from game.sandbox.board import Board, Sample
from game.sandbox.presets import PRESETS, make_board, unseen_points
from game.sandbox.settings import Settings
from game.ui.kit.layout import Field

SPOTS = np.random.default_rng(0).random((400, 2)) * (400, 300)
UNSEEN = unseen_points("checkerboard")


def view(player):
    return player.app.sandbox.tabs.view


def field_of(player, index):
    layout = player.shell.layout
    return Field(layout.pixels(view(player).frames(layout)[index]))


def looks_blue(player, index):
    """At each of SPOTS, in one pane on the screen."""
    xs, ys = field_of(player, index).pixels(SPOTS).T
    colours = pygame.surfarray.array3d(player.app.screen)[xs, ys].astype(int)
    return colours[:, 2] > colours[:, 0]


def test_the_neighbours_pane_follows_k(player):
    player.press("u", "6").settle()
    for k, title in ((1, "1 nearest neighbour"), (9, "9 nearest neighbours")):
        rule = KNeighborsClassifier(k).fit(player.board.points, player.board.labels)
        assert title in player.text and percent(rule.score(*UNSEEN)) in player.text
        assert np.mean(looks_blue(player, 1) == rule.predict(SPOTS)) > 0.93
        player.press(".", ".").click_text("more neighbours").settle()
    assert "1,050" in player.text and "the points nearest a place vote" in player.text


def test_the_network_is_seen_to_train_and_another_seed_ends_elsewhere(player):
    player.press("6")
    film = view(player).film
    player.until(lambda: film.pane)
    assert "Neural network, step 0" in player.text
    first = looks_blue(player, 3)
    player.until(lambda: 50 < film.steps < 1000)
    assert f"step {film.steps}" in player.text
    assert "seed 1" in player.settle().text
    truth, last = PRESETS["checkerboard"].truth(SPOTS), looks_blue(player, 3)
    assert np.mean(first == truth) < 0.65 and np.mean(last == truth) > 0.8
    player.press("space").until(lambda: film.pane)
    assert film.steps == 0 and "seed 2" in player.settle().text
    assert np.mean(looks_blue(player, 3) != last) > 0.01 and len(player.board) == 350


def test_a_click_on_any_map_teaches_all_four(start):
    board = Board(np.array([[50.0, 50], [60, 250]]), np.array([0, 1]))
    player = start(board=board, size=(480, 320)).press("u", "6").settle()
    assert "too few" in player.text and player.text_faults() == []
    player.click_pixel(field_of(player, 2).pixel((350, 50)), button=3)
    player.until(lambda: all(view(player).panes) or pytest.fail("a pane went blank"))
    assert player.settle().board.points[-1] == pytest.approx((350, 50), abs=4)
    for pane in view(player).panes:
        assert pane.seen.sums.tolist() == [[1, 0], [0, 2]]


def test_compare_shows_three_fits_and_follows_an_edit(player, monkeypatch):
    player.press("4").settle()
    for index, sigma2 in enumerate((1500, 100, 30)):
        pane = view(player).panes[index]
        svc = SVC(C=10, gamma=1 / sigma2).fit(player.board.points, player.board.labels)
        assert len(pane.predictor.model.support) == pytest.approx(len(svc.support_), abs=3)
        assert pane.unseen.accuracy == pytest.approx(svc.score(*UNSEEN), abs=0.003)
        assert f"σ² = {sigma2}" in player.text and pane.unseen.text in player.text
        assert np.mean(looks_blue(player, index) == svc.predict(SPOTS)) > 0.85
    monkeypatch.setattr("game.jobs.worker.STALE_SECONDS", 0)  # as if the fits were slow
    player.click_text("raise C")
    player.until(lambda: "learning" in player.text or player.shell.idle)
    assert "learning" not in player.text
    assert [pane.predictor.model.c for pane in view(player).panes.values()] == [30] * 3


@pytest.mark.parametrize(
    ("preset", "name"),
    [("pinwheel", "Right on"), ("strays", "Outside, unseen"), ("sine", "Error on unseen")],
)
def test_compare_takes_every_task(start, preset, name):
    settings = Settings(task=PRESETS[preset].task, kernel_name="polynomial", degree=2)
    player = start(board=make_board(Sample(preset, 100)), settings=settings, size=(480, 320))
    text = player.press("4").settle().text
    assert all(each in text for each in ("Linear", "Degree = 3", "Degree = 8"))
    assert name in text or (player.board.uneven and "Mean recall, unseen" in text)
    assert all(pane.unseen.text in text for pane in view(player).panes.values())
    assert player.text_faults() == []


def test_a_ctrl_click_on_a_pane_adds_blue_as_it_does_on_the_field(start):
    player = start(board=make_board(Sample(count=30))).press("6")
    pygame.key.set_mods(pygame.KMOD_LCTRL)
    player.click_pixel(field_of(player, 1).pixel((200, 150)))
    pygame.key.set_mods(0)
    assert player.board.labels[30:].tolist() == [1]
