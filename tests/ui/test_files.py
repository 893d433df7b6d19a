"""Saving and exporting, from the window."""

import numpy as np
import pygame
import pytest

from game.files.opening import open_points
from game.sandbox.board import Sample
from game.sandbox.presets import make_board
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.ui.sandbox.studio import pose

CTRL = pygame.KMOD_LCTRL


@pytest.fixture
def table(tmp_path):
    rows = [f"{10 + i},{200 - 3 * (i % 7)},{'猫' if i < 10 else 'dog'}" for i in range(20)]
    path = tmp_path / "pets.csv"
    path.write_text("\n".join(["weight (kg),height,kind", *rows, "5,,dog"]), encoding="utf-8")
    return path


def name_it(player, name):
    player.type(name)
    return player.press("return").settle()


def draw(player):
    player.press("c").click((100, 100))
    player.click((300, 200), button=3)
    return player.board


def test_saving_says_where_and_asks_before_replacing_another_file(player, tmp_path):
    board, path = draw(player), tmp_path / "mine.json"
    path.write_text("precious")
    name_it(player.press("2").press("s", mod=CTRL), "mine")
    assert "That file exists" in player.text and path.read_text() == "precious"
    player.press("down", "return").until(lambda: player.shell.notice)
    assert str(path) in player.shell.notice.text
    opened = open_points(path)
    assert np.array_equal(opened.board.values, board.values) and opened.settings == Settings(100)

    player.click((50, 50))
    player.press("s", mod=CTRL).press("return").settle()
    assert len(open_points(path).board) == 3  # its own file needs no question


@pytest.mark.parametrize("opened", [False, True])
def test_a_file_that_changed_on_disk_is_not_replaced_unasked(player, tmp_path, opened):
    draw(player)
    path = tmp_path / "mine.json"
    name_it(player.press("s", mod=CTRL), "mine")
    if opened:
        player.press("c").drop(path)
    path.write_text(theirs := path.read_text().replace("1500.0", "7000.0"))
    player.click((50, 50)).press("s", mod=CTRL).press("return").settle()
    assert "changed on disk" in player.text and path.read_text() == theirs
    player.press("down", "return").settle()
    assert len(open_points(path).board) == 3
    player.click((60, 60)).press("s", mod=CTRL).press("return").close()
    assert len(open_points(path).board) == 4


def test_the_picture_is_the_view_on_screen(start, tmp_path):
    board = make_board(Sample("blobs", 30))
    name_it(start(board=board, view="margin").press("e", "return"), "out")
    shapes = [(name, pose(Problem(board, Settings()), name).surface) for name in ("margin", "map")]
    taken = pygame.surfarray.array3d(pygame.image.load(tmp_path / "out.png"))
    unlike = {name: np.mean(pygame.surfarray.array3d(image) != taken) for name, image in shapes}
    assert unlike["margin"] < unlike["map"] / 5


def test_every_export_is_written(player, table, tmp_path):
    player.drop(table).press("e", *["down"] * 3, "return")
    assert "Press L first" in player.text
    player.press("l").settle()
    for place in range(5):
        name_it(player.press("e", *["down"] * place, "return"), "out")
    assert len(list(tmp_path.glob("out.*"))) == 6
    assert np.array_equal(open_points(tmp_path / "out.csv").board.values, player.board.values)


@pytest.mark.parametrize("name", ["nowhere/mine", "./"])
def test_a_refused_name_can_be_corrected(player, tmp_path, name):
    name_it(player.press("s", mod=CTRL), name)
    assert player.scene.name == name and not list(tmp_path.glob("*.json"))


def test_an_edit_in_the_same_frame_does_not_export_the_old_model(player):
    player.press("l").settle()
    keys = ("space", "e", "page down", "return")
    player.send(*(player.key_event(pygame.KEYDOWN, key) for key in keys))
    assert "needs a finished model" in player.text
