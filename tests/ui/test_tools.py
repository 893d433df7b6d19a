"""Strokes, the keyboard cursor and the data picker."""

import numpy as np
import pygame
from pygame.event import Event

from game.sandbox.board import Board, Sample
from game.sandbox.presets import make_board


def line(start, end, count=20):
    return [tuple(spot) for spot in np.linspace(start, end, count)]


def test_a_spray_stays_in_its_brush_and_is_one_undo_step(start):
    player = start(board=Board())
    player.press("tab", "s").drag(line((50, 150), (350, 150)), button=3)
    assert len(player.board) > 30 and set(player.board.labels) == {1}
    assert 20 < np.abs(player.board.points[:, 1] - 150).max() <= 33
    assert len(player.press("z").board) == 0


def test_move_takes_only_the_nearest_point(player):
    before = player.board.points
    player.press("tab", "tab").drag(line(before[7], (200, 100)))
    assert np.flatnonzero((player.board.points != before).any(axis=1)).tolist() == [7]
    assert np.allclose(player.board.points[7], (200, 100), atol=1)


def test_a_quick_eraser_leaves_no_gaps(player):
    heights = np.abs(player.board.points[:, 1] - 150)
    player.press("tab", "tab", "tab").drag([(0, 150), (400, 150)])
    assert np.sum(heights > 21) <= len(player.board) <= np.sum(heights > 19)


def test_the_boundary_follows_during_a_stroke_of_slow_fits(start):
    player = start(board=make_board(Sample(count=5000, noise=0.1)))
    player.press("l", "tab").send(
        Event(pygame.MOUSEBUTTONDOWN, pos=player.pixel((50, 50)), button=1)
    )
    fits = set()
    player.until(lambda: fits.add(player.bench.stage.shown) or len(fits) > 4)
    assert len(player.bench.stage.shown.problem.board) > 5000


def test_the_keyboard_alone_draws_a_problem(start):
    player = start(board=Board())
    player.press("left", "left", mod=pygame.KMOD_LSHIFT).press("space", "q")
    player.send(player.key_event(pygame.KEYDOWN, "right"))
    player.until(lambda: player.app.sandbox.drawing.pointer.spot[0] > 300)
    player.send(player.key_event(pygame.KEYUP, "right"))
    player.press("b", "l").settle()
    assert player.board.points[0].tolist() == [192, 150] and player.settings.c == 10
    assert (player.side((150, 50)), player.side((350, 50))) == ("red", "blue")


def test_losing_focus_ends_a_stroke(start):
    player = start(board=Board())
    player.press("tab").send(Event(pygame.MOUSEBUTTONDOWN, pos=player.pixel((50, 50)), button=1))
    player.send(Event(pygame.WINDOWFOCUSLOST))
    board = player.board
    player.send(dt=0.1)
    assert player.board is board


def test_a_full_field_says_so(start):
    player = start(board=make_board(Sample(count=19_999)))
    player.press("tab").drag(line((50, 50), (150, 50), 4))
    assert len(player.board) == 20_000 and "20,000 points. Erase" in player.text


def test_the_picker_gives_the_board_that_its_seed_names(player):
    player.press("d", "right", "right", "2", "4", "4", "n", "return")
    seed = player.board.sample.seed
    assert seed != 1 and f"seed {seed}" in player.text
    assert np.array_equal(player.board.points, make_board(Sample("moons", 500, 0.05, seed)).points)
    assert player.press("n").board.sample.seed != seed
    player.press("d").click_text("Spirals")
    assert player.board.title == "Spirals"


def test_an_edited_preset_is_cross_validated_not_scored_on_its_old_truth(player):
    assert "Right on unseen points" in player.press("l").settle().text
    player.click((50, 50))
    assert "cross-validated" in player.settle().text and "unseen" not in player.text
