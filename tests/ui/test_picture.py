"""What the map shows, read from the screen's pixels."""

import numpy as np
import pytest

from game.numerals import percent
from game.sandbox.board import Axes, Board, Sample, field_axes
from game.sandbox.presets import make_board
from game.sandbox.tasks import classify
from game.ui.kit import theme


def patch(player, spot, reach):
    """The colours of the pixels within `reach` of a place."""
    x, y = np.subtract(player.pixel(spot), player.shell.layout.field.rect.topleft)
    pixels = player.field_pixels()[max(x - reach, 0) : x + reach + 1]
    return pixels[:, max(y - reach, 0) : y + reach + 1].reshape(-1, 3)


def has(colours, wanted, tolerance=40):
    return (np.abs(colours - wanted).max(axis=1) <= tolerance).any()


def line_of_points():
    """Red at x = 40 and 150, blue at 250 and 360."""
    spots = np.array([(40.0, 150), (150, 150), (250, 150), (360, 150)])
    return Board(spots, np.array([0, 0, 1, 1]))


def test_support_vectors_have_a_rim_and_offenders_a_gold_one(start):
    player = start(board=line_of_points())
    player.press("k", *["right"] * 4).press("l").settle().send(dt=10)
    rims = [has(patch(player, spot, 10), theme.now.text) for spot in player.board.points]
    assert not has(patch(player, (150, 150), 10), theme.now.chosen)
    assert rims == [False, True, True, False]
    player.press(*["left"] * 4).press("left", "left").settle()
    assert has(patch(player, (150, 150), 10), theme.now.chosen)


def test_the_margin_has_a_line_at_each_edge(start):
    player = start(board=line_of_points())
    player.press("k", *["right"] * 4).press("l").settle().send(dt=10)
    pixels = player.field_pixels()
    xs, brightness = field_axes(*pixels.shape[:2])[0], pixels[:, -40].sum(axis=1)
    for edge in (150, 250):
        around = np.abs(xs - edge) < 20
        assert xs[around][brightness[around].argmax()] == pytest.approx(edge, abs=1)
        assert brightness[around].max() > brightness[around][[0, -1]].max() + 8


@pytest.mark.parametrize("count", [900, 3000])
def test_every_point_is_drawn_however_many_there_are(start, count):
    player = start(board=make_board(Sample("xor", count)))
    x, y = (player.shell.layout.field.pixels(player.board.points) - player.pixel((0, 300))).T
    colours = np.array(theme.now.classes)[player.board.labels]
    assert np.mean(np.abs(player.field_pixels()[x, y] - colours).max(axis=1) < 30) > 0.97


def test_an_edit_starts_from_the_last_fit(player, monkeypatch):
    solvers, make = [], classify.Solver

    def watched(points, *arguments, **options):
        solver = make(points, *arguments, **options)
        solvers.extend([solver] * (len(points) >= 350))
        return solver

    monkeypatch.setattr(classify, "Solver", watched)
    player.press("l").until(lambda: player.bench.stage.fit)
    player.click((150, 50)).until(lambda: player.bench.stage.fit)
    cold, warm = solvers[0], next(each for each in solvers if len(each.points) == 351)
    assert warm.steps < cold.steps / 5


def test_one_error_in_thousands_is_never_a_perfect_score(start):
    spots = np.random.default_rng(0).random((3000, 2)) * (100, 300)
    labels = np.arange(3000) % 2
    spots[labels == 1, 0] += 300
    labels[0], spots[0] = 1, spots[2]
    player = start(board=Board(spots, labels))
    player.press("k", "l").until(lambda: player.bench.result)
    assert player.model.train_accuracy == 2999 / 3000
    assert "99.9% Right on these points" in player.text
    assert (percent(0.99999), percent(1.0)) == ("99.9%", "100%")


def test_a_point_off_the_field_is_marked_at_its_edge_and_can_be_erased(start):
    board = line_of_points()
    values = np.vstack([board.values, (-9999, 60)])
    player = start(board=Board(values, np.append(board.labels, 1), axes=Axes(names=("a", "b"))))
    assert has(patch(player, (7, 60), 3), theme.now.blue)
    assert len(player.press("l").settle().model.points) == 5
    assert len(player.press("tab", "tab", "tab").click((2, 60)).board) == 4


def test_where_no_point_reaches_the_field_is_bare_and_nowhere_the_wrong_colour(start):
    player = start(board=Board(np.array([(100.0, 100), (290, 200)]), np.array([0, 1])))
    player.press("3", "l").settle()
    assert (player.side((185, 100)), player.side((290, 110))) == ("red", "blue")
    assert player.side((195, 195)) == "blue" and player.side((10, 10)) is None
