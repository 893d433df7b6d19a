"""Opening, saving, exporting and keeping work, from the window."""

import numpy as np
import pygame
import pytest

from game.files.opening import open_points
from game.sandbox.settings import Settings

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


def test_a_dropped_file_shows_its_names_and_can_be_undone(player, table):
    player.send(pygame.event.Event(pygame.DROPFILE, file=str(table)))
    player.until(lambda: len(player.board) == 20)
    assert "skipped 1 row" in player.text
    player.send(dt=10)
    assert all(word in player.text for word in ("weight (kg) →", "↑ height", "猫", "dog"))
    assert len(player.press("z").board) == 350


def test_a_bad_file_names_the_cause_and_leaves_the_board(player, tmp_path):
    board, path = player.board, tmp_path / "bad.csv"
    path.write_text("x,y,label\n1,2,a\n3,inf,b\n")
    player.send(pygame.event.Event(pygame.DROPFILE, file=str(path)))
    player.until(lambda: player.shell.notice)
    assert "line 3" in player.text.lower() and player.board is board


def test_the_file_list_and_the_chooser(player, tmp_path):
    rows = [f"{'abc'[i % 3]},{i * 1.5},{i * i + 0.5},{7.25 - i}" for i in range(30)]
    (tmp_path / "wide.csv").write_text("\n".join(["species,p,q,r", *rows]))
    player.press("f").settle().click_text("wide.csv")
    questions = 0
    while player.settle().scene is not player.app.sandbox:
        assert "species" in player.text and player.text_faults() == []
        player.press("return")
        questions += 1
    assert questions >= 2 and len(player.board) == 20 and player.board.classes == ("a", "b")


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


def test_every_export_is_written(player, table, tmp_path):
    player.drop(table).press("e", "return")
    assert "Press L first" in player.text
    player.press("l").settle()
    for place in range(5):
        name_it(player.press("e", *["down"] * place, "return"), "out")
    assert len(list(tmp_path.glob("out.*"))) == 6
    assert pygame.image.load(tmp_path / "out.png").get_size() == (1200, 900)
    assert np.array_equal(open_points(tmp_path / "out.csv").board.values, player.board.values)


def test_a_drawing_survives_closing_at_once_and_a_later_drawing(start):
    first = draw(start())
    player = start().settle()
    assert "last drawing (2 points)" in player.text
    player.press("c").click((7, 7))
    assert np.array_equal(player.press("w").board.points, first.points)
    assert "last drawing (1 point)" in start().settle().text


def test_a_drawing_is_on_disk_before_any_close(player, tmp_path):
    draw(player)
    kept = lambda: [len(open_points(path).board) for path in tmp_path.glob("data/*/*.json")]  # noqa: E731
    player.until(lambda: kept() == [2])
    assert kept() == [2]


def test_a_data_folder_that_cannot_be_written_is_reported(start, tmp_path):
    (tmp_path / "data").write_text("a file in the way")
    player = start()
    draw(player)
    assert "not being kept" in player.settle().text and len(player.board) == 2
    assert len(player.close()) == 1  # closing tries once more, and says so


@pytest.mark.parametrize("undos, kept", [(1, 4), (5, 5), (9, 5)])
def test_undoing_a_drawing_to_nothing_keeps_it_whole(start, undos, kept):
    player = start().press("c")
    for x in range(5):
        player.click((50 + 60 * x, 100))
    for _ in range(undos):
        player.press("z").send(dt=1)
    assert f"last drawing ({kept} points)" in start().settle().text


def test_erasing_a_drawing_to_nothing_keeps_it_whole(start):
    player = start()
    points = draw(player).points
    player.press("tab", "tab", "tab")
    for spot in points:
        player.click(spot)
        player.send(dt=1)
    assert len(player.board) == 0
    assert "last drawing (2 points)" in start().settle().text


def test_older_drawings_are_listed_with_a_preview(start):
    player = start().press("w")
    assert "No drawing is kept" in player.until(lambda: player.shell.notice).text
    first = draw(player)
    start().click((7, 7))
    player = start(size=(480, 320)).settle().press("w", "w").settle()
    assert "351 points" in player.text and player.text_faults() == []
    assert "2 points" in player.press("down").text
    assert np.array_equal(player.press("return").board.points, first.points)


@pytest.mark.parametrize("name", ["nowhere/mine", "./"])
def test_a_refused_name_can_be_corrected(player, tmp_path, name):
    name_it(player.press("s", mod=CTRL), name)
    assert player.scene.name == name and not list(tmp_path.glob("*.json"))


def test_an_edit_in_the_same_frame_does_not_export_the_old_model(player):
    player.press("l").settle()
    player.send(*(player.key_event(pygame.KEYDOWN, key) for key in ("space", "e", "return")))
    assert "needs a finished model" in player.text
