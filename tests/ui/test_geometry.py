"""Margin, Lift and Why, as they are seen."""

import re

import numpy as np
import pygame
import pytest
from pygame.event import Event
from sklearn.svm import SVC

from game.sandbox.board import Board, Sample
from game.sandbox.presets import make_board
from game.sandbox.settings import Settings
from game.ui.kit import theme
from tests.sandbox.test_geometry import peer, u

SMALL = (480, 320)


@pytest.fixture
def look(start):
    """look(tab, board, **settings) gives the player and that view, at rest."""

    def look(tab, board, size=(720, 480), calm=True, **settings):
        board = make_board(board) if isinstance(board, Sample) else board
        player = start(board=board, settings=Settings(**settings), size=size)
        player.shell.calm = calm
        player.click_text(tab)
        return player.settle() if calm else player, player.app.sandbox.tabs.view

    return look


def board_of(*points):
    return Board(np.array(points, float)[:, :2], np.array(points)[:, 2].astype(int))


def figures(player, pattern):
    return [float(figure) for figure in re.search(pattern, player.text).groups()]


def inked(player, pixel, colour, reach=2, within=30):
    patch = pygame.Rect(pixel[0] - reach, pixel[1] - reach, 2 * reach + 1, 2 * reach + 1)
    pixels = pygame.surfarray.array3d(player.app.screen.subsurface(patch)).astype(int)
    return bool((np.abs(pixels - colour).max(axis=2) <= within).any())


def lifted(player, view, spot, height):
    columns, rows, _ = view.shot.camera.project(np.array([spot], float), height)
    field = player.shell.layout.field.rect
    return field.x + int(columns[0]), field.y + int(rows[0])


def test_margin_shows_the_width_the_objective_and_each_slack(look):
    player, _ = look("Margin", Sample("overlap", 16), kernel_name="linear", c=3)
    for c, keys in ((3, []), (10, ["right"])):
        player.press(*keys).settle()
        board, svc = player.board, peer(player.board, "linear", C=c)
        w, signs = svc.coef_[0], 2 * board.labels - 1
        slack = np.maximum(0, 1 - signs * svc.decision_function(u(board.points)))
        shown = figures(player, r"width (\S+).* (\S+) Narrowness.* (\S+) C × all.* (\S+) Total")
        parts = [w @ w / 2, c * slack.sum()]
        assert shown == pytest.approx([400 / np.hypot(*w), *parts, sum(parts)], rel=0.01)
    worst = slack.argmax()
    for share in (0.4, 0.9, 1.3):
        spot = board.points[worst] + share * signs[worst] * slack[worst] * 200 * w / (w @ w)
        assert inked(player, player.pixel(spot), theme.now.wrong, within=0) == (share < 1)
    player.hover(board.points[worst])
    assert figures(player, r"α = (\S+) +slack = (\S+)") == pytest.approx([10, slack[worst]], 0.01)
    assert ("wrong side" if slack[worst] > 1 else "inside the margin") in player.text
    safest = (signs * svc.decision_function(u(board.points))).argmax()
    assert "Clear of the margin" in player.hover(board.points[safest]).text


def test_margin_does_not_say_that_slack_costs_c_when_the_weights_differ(look):
    player, _ = look("Margin", Sample("unbalanced", 100), SMALL, class_weight="balanced")
    assert "pays more than C" in player.text and "C × " not in player.text
    assert player.text_faults() == []
    assert "C × all the slack" in player.press("i").settle().text


def test_margin_points_to_slack_only_when_there_is_some(look):
    player, _ = look("Margin", Sample("blobs", 24), SMALL, kernel_name="linear", c=1000)
    assert "there is no slack" in player.text and player.text_faults() == []
    assert "the thin line" in player.press(*["left"] * 6).settle().text


def test_points_sit_on_the_hinge_and_the_figures_keep_up_with_a_stroke(look):
    player, view = look("Margin", Sample("overlap", 40), sigma2=20_000)
    layout, (_, title) = player.shell.layout, player.find_text("Hinge loss")
    (zero, foot), (one, _) = player.find_text("0"), player.find_text("1")
    plot = player.app.screen.subsurface(layout.panel.x, title, layout.panel.w, foot - title)
    xs, ys = np.nonzero((pygame.surfarray.array3d(plot) == theme.now.blue).all(axis=2))
    margins = (xs + layout.panel.x - zero) / (one - zero)
    svc = SVC(C=10, gamma=1 / 20_000).fit(player.board.points, player.board.labels)
    f = svc.decision_function(player.board.points[player.board.labels == 1])
    assert margins.min() == pytest.approx(f.min(), abs=0.15)
    assert np.corrcoef(np.maximum(0, 1 - margins), -ys)[0, 1] > 0.99
    for x in range(100, 200, 10):
        player.click((x, 100), button=3)
        assert "Total" in player.text and view.svm.machine is player.bench.stage.shown.model.machine


def test_the_players_line_is_dragged_or_keyed_and_can_only_draw_level(look):
    board = board_of((100, 150, 0), (300, 150, 1))
    player, view = look("Margin", board, kernel_name="linear")
    assert "width 200" in player.text
    player.click_text("try your own line").drag([(150, 40), (150, 100), (150, 260)])
    # The nearer point is a quarter of a unit away, and its slack is cheaper than |w| = 4.
    total = 2.5**2 / 2 + 10 * (1 - 2.5 / 4)
    assert figures(player, r"(\S+) (\S+) Total") == pytest.approx([total, 2], rel=0.02)
    assert inked(player, player.pixel((150, 200)), theme.now.chosen) and player.board is board
    player.hover((200, 150)).press("space")
    assert "no line has a lower total" in player.text and player.board is board
    player.press(*"." * 20)
    assert view.own.objective == pytest.approx(2 / np.cos(np.radians(20)) ** 2, rel=0.02)
    assert len(player.press("w").click((50, 50)).board) == 3


def test_margin_of_several_classes_shows_one_pair_and_gives_the_map_back(look):
    player, view = look("Margin", Sample("three", 60), kernel_name="linear")
    player.click_text("next pair").settle()
    pair = peer(player.board.keeping(player.board.labels != 1), "linear", C=10)
    assert view.svm.street.w == pytest.approx(pair.coef_[0], abs=0.02)
    assert player.side((390, 10)) != "blue"
    assert player.press("escape").settle().side((390, 10)) == "blue"


def test_lift_tilts_raises_slices_and_drops_in_turn_and_then_rests(look):
    player, view = look("Lift", Sample("moons", 80), SMALL, calm=False, sigma2=7000)
    player.until(lambda: view.shot)
    poses = []
    player.until(lambda: poses.append(view.shot.pose) or view.motion.played == 4, dt=0.1)
    acts = np.array([(pose.tilted, pose.risen, pose.sliced, pose.dropped) for pose in poses])
    assert (np.diff(acts, axis=0) >= 0).all() and not acts[:, 1:][acts[:, :-1] < 1].any()
    assert ((acts > 0) & (acts < 1)).sum(axis=0).min() > 4
    assert not player.settle().send() and "one direction" in player.text
    player.click_text("The field tilts.").settle()
    assert (view.shot.pose.tilted, view.shot.pose.risen) == (1, 0)
    assert player.press("space").send() and view.shot.pose.tilted < 0.1


def test_lift_puts_each_point_at_its_f_and_the_cut_on_plane_and_floor(look):
    player, view = look("Lift", Sample("blobs", 12), kernel_name="linear")
    board, svc, scale = (
        player.board,
        peer(player.board, "linear", C=10),
        view.shot.relief.gauge.scale,
    )
    f = svc.decision_function(u(board.points))
    for spot, label, height in zip(board.points, board.labels, f * scale, strict=True):
        assert inked(player, lifted(player, view, spot, height), theme.now.classes[label], within=5)
    assert figures(player, r"edge on 0 (\S+) (\S+)") == pytest.approx([f.min(), f.max()], abs=0.02)
    (a, b), bias = svc.coef_[0], svc.intercept_[0]
    on_cut = (200 - 200 * (b * -0.65 + bias) / a, 20)
    for height in (0, view.shot.stand.floor):
        assert inked(player, lifted(player, view, on_cut, height), theme.now.text, within=50)


def test_a_hill_hides_what_is_behind_it_until_it_is_turned(look):
    ring = [(200 + x, 150 + y, 0) for x, y in ((0, 90), (0, -90), (90, 0), (-90, 0))]
    player, view = look("Lift", board_of((200, 150, 1), *ring), sigma2=3000)

    def seen(index):
        pixel = lifted(player, view, player.board.points[index], view.shot.relief.heights[index])
        return inked(player, pixel, theme.now.red, within=5)

    field = player.shell.layout.field
    player.drag([(100, 150), (140, 150)]).settle()
    assert view.motion.turn == pytest.approx(0, abs=1) and seen(2) and not seen(1)
    player.press(*"." * 18).settle()
    assert seen(1) and not seen(2)
    player.press(*["down"] * 10, mod=pygame.KMOD_SHIFT).settle()
    assert seen(1) and seen(2) and player.settings.sigma2 == 3000
    before = player.field_pixels()
    player.send(Event(pygame.MOUSEMOTION, pos=field.rect.center))
    assert np.array_equal(before, player.field_pixels())
    assert not np.array_equal(before, player.press("down").settle().field_pixels())


def test_rings_with_degree_two_are_a_bowl(look):
    player, view = look("Lift", Sample("rings", 150), SMALL, kernel_name="polynomial", degree=2)
    relief, squares = view.shot.relief, ((player.board.points - (200, 150)) ** 2).sum(axis=1)
    assert np.corrcoef(squares, relief.heights)[0, 1] > 0.98 and "up is −f" in player.text
    red, _, blue = player.app.screen.get_at(lifted(player, view, (200, 215), 0))[:3]
    assert blue > red
    assert "Only the Gaussian" in player.press("b").text


def test_a_key_builds_the_surface_a_bump_at_a_time(look):
    player, view = look("Lift", Sample("moons", 30), SMALL, sigma2=7000)
    whole, count, pictures = view.shot.relief.heights, len(player.model.support), set()
    for bumps in range(1, count + 1):
        player.press("b").until(lambda n=bumps: len(view.shot.relief.built) == n)
        assert f"Bumps: {bumps} of {count}" in player.text
        pictures.add(player.field_pixels().tobytes())
    assert len(pictures) == count and view.shot.relief.heights == pytest.approx(whole, abs=1e-3)
    assert "Bumps" not in player.press("k").settle().text


def test_why_draws_each_pull_in_its_own_colour_under_the_linear_kernel(look):
    board = board_of((330, 20, 0), (330, 280, 0), (260, 150, 1))
    player, _ = look("Why", board, kernel_name="linear", c=100)
    player.hover((40, 200))  # every support vector's dot product with this is negative
    assert inked(player, player.pixel((150, 175)), theme.now.blue)
    assert inked(player, player.pixel((185, 240)), theme.now.red, within=60)
    up, down, bias, f = figures(player, r"blue (\S+) +red (\S+) +bias (\S+) +f\(x\) = (\S+)")
    expected = peer(board, "linear", C=100).decision_function(
        u([player.app.sandbox.drawing.pointer.spot])
    )
    assert up >= 0 >= down and up + down + bias == pytest.approx(f, abs=0.02)
    assert f == pytest.approx(expected[0], abs=0.02)


def test_why_counts_the_votes_at_the_cursor(look):
    player, _ = look("Why", Sample("three", 60))
    svc = SVC(C=10, gamma=1 / 1500).fit(player.board.points, player.board.labels)
    for spot in ((120, 100), (280, 110), (190, 220)):
        votes = figures(player.hover(spot), r"against red (\d) blue (\d) lime (\d)")
        assert votes == list(svc.decision_function([spot])[0].round())
    assert "f(x) =" in player.press("/").settle().text and "Votes" not in player.text


@pytest.mark.parametrize("tab", ["Margin", "Lift", "Why"])
def test_every_task_and_kernel_is_shown_or_declined_in_the_smallest_window(look, tab):
    board = board_of((900, 100, 0), (-300, 5000, 1), (20, 20, 0), (200, 200, 1))
    player, _ = look(tab, board, SMALL)
    tabs = player.app.sandbox.tabs
    for key in "kkkjkkkjkkkj":
        player.press(key).settle().hover((20, 20)).send(dt=10)
        declined = type(tabs.view) is not tabs.chosen
        assert declined == (f"{tab} needs" in player.text) and player.text_faults() == []
        assert not tabs.caption().urgent
