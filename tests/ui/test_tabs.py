"""The ways in: the three buttons, the tabs and the key bar."""

import pygame
import pytest
from pygame.event import Event

from game.sandbox.board import Sample
from game.sandbox.presets import make_board
from game.ui.sandbox.views.listing import VIEWS


def shown(player):
    return player.app.sandbox.tabs.chosen.name


@pytest.mark.parametrize("door", ["LEARN", "TOUR", "PLAY"])
def test_the_opening_buttons_are_clear_of_the_points(player, door):
    assert not player.shell.layout.field.rect.collidepoint(player.find_text(door))
    player.click_text(door)
    assert len(player.board) == 350
    assert player.bench.started if door == "LEARN" else player.scene is not player.app.sandbox


def test_every_view_has_a_tab_and_a_name():
    names = "map margin lift why compare rivals truth wobble scores smo tuning"
    assert [view.name for view in VIEWS] == names.split()


@pytest.mark.parametrize("size", [(480, 320), (1366, 768)])
def test_nothing_moves_from_under_the_mouse(start, size):
    player = start(size=size, board=make_board(Sample(count=30)))
    next_view, tabs = player.find_text("view"), [player.find_text(view.title) for view in VIEWS]
    for view in [*VIEWS[1:], VIEWS[0]]:
        assert shown(player.click_pixel(next_view)) == view.name
    for view, tab in reversed(list(zip(VIEWS, tabs, strict=True))):
        assert shown(player.click_pixel(tab).click_pixel(tab)) == view.name


def test_the_digits_open_and_close_their_views(start):
    player = start(board=make_board(Sample(count=30)))
    names = [shown(player.press(digit)) for digit in "45678900"]
    assert names == ["compare", "why", "rivals", "truth", "wobble", "smo", "tuning", "map"]


def test_a_view_that_hides_the_field_closes_on_a_clear(player):
    player.press("4", "c").click((50, 50)).click((300, 50), button=3)
    assert shown(player) == "map" and len(player.board) == 2


def test_a_trackpad_flick_is_a_few_steps_and_one_undo(player):
    for _ in range(45):
        player.send(Event(pygame.MOUSEWHEEL, x=0, y=-1))
    assert 300 <= player.settings.sigma2 < 1500
    assert player.press("z").settings.sigma2 == 1500
    for _ in range(3):  # notches of a wheel all count
        player.send(Event(pygame.MOUSEWHEEL, x=0, y=1), dt=0.08)
    assert player.settings.sigma2 == 5000
