"""Opening files in the window: the list, the column question, and changing the axes."""

import numpy as np
import pygame
import pytest
from pygame.event import Event

from game.files import folders
from game.sandbox.settings import Settings

PETS = "mass,height,kind\n3,23,cat\n4.5,25,cat\n9,50,dog\n9.5,52,dog\n"


@pytest.fixture
def birds(tmp_path):
    """Three kinds, which only beak and wing together tell apart."""
    noise = np.random.default_rng(0).normal(size=(60, 4)).round(2)
    rows = [
        f"{'uv'[int(d > 0)]},{('auk', 'tern', 'wren')[n % 3]},{a},{b + 9 * (n % 3 == 1):.2f},"
        f"{c + 9 * (n % 3 == 2):.2f}\n"
        for n, (a, b, c, d) in enumerate(noise)
    ]
    (path := tmp_path / "birds.csv").write_text("site,kind,age,beak,wing\n" + "".join(rows))
    return path


def test_a_dropped_file_shows_its_names_and_can_be_undone(player, tmp_path):
    (path := tmp_path / "pets.csv").write_text(PETS)
    assert "mass →" in player.drop(path).text and player.board.classes == ("cat", "dog")
    assert len(player.press("z").board) == 350


def test_a_bad_file_names_the_cause_and_leaves_the_board(player, tmp_path):
    (path := tmp_path / "bad.csv").write_text(PETS + "x,1,cat\n")
    assert "line 6" in player.drop(path).text and len(player.board) == 350


def test_one_enter_and_l_learn_every_class_on_the_best_pair(start, birds):
    player = start(size=(480, 320)).drop(birds)
    assert "beak →" in player.text and player.text_faults() == []
    player.press("return", "l").settle()
    assert (player.board.axes.names, player.board.classes) == (
        ("beak", "wing"),
        ("auk", "tern", "wren"),
    )
    assert (player.model.predicted == player.board.labels).all()


def test_the_question_previews_each_pick_and_enter_waits_for_the_last(player, birds):
    assert "age →" in player.drop(birds).press("up").settle().text
    player.click_text("WHICH").click_text("tern").settle().click_text("CLASS")
    assert "Enter opens 40 points" in player.text
    player.click_text("site").press("return").settle()
    assert (player.board.axes.names, player.board.classes) == (("age", "wing"), ("u", "v"))


def test_past_ten_classes_the_player_ticks_which(player, tmp_path):
    (path := tmp_path / "many.csv").write_text(
        "".join(f"{n}.5,1.5,k{n % 12:02}\n" for n in range(36))
    )
    assert "Take from 1 to 10" in player.drop(path).click_text("k11").text
    player.click_text("k00").settle().click_text("k11").press("return").settle()
    assert player.board.classes == tuple(f"k{n:02}" for n in [*range(1, 10), 11])


def test_a_click_on_an_axis_changes_it_and_edits_wait_with_their_columns(player, birds):
    player.drop(birds).press("return").click((200, 150))
    edited = player.board
    birds.unlink()
    player.click_text("beak →").click_text("age").press("return").settle()
    assert (player.board.axes.names, len(player.board)) == (("age", "wing"), 60)
    assert player.press("z").board is edited and len(edited) == 61
    player.press("y").click_text("age →").click_text("beak").press("return").settle()
    assert player.board is edited


def test_the_assumed_encoding_is_said_and_can_be_changed(player, tmp_path):
    (path := tmp_path / "pets.csv").write_bytes(PETS.replace("cat", "三毛猫").encode("euc_jp"))
    assert "was assumed" in player.drop(path).text
    player.click_text("mass →").click_text("TEXT").click_text("Japanese (EUC)")
    assert player.press("return").settle().board.classes == ("dog", "三毛猫")


@pytest.mark.parametrize(("before", "after"), [("classify", "regress"), ("novelty", "novelty")])
def test_the_task_follows_the_file(start, tmp_path, before, after):
    player = start(settings=Settings(task=before))
    (tmp_path / "two.csv").write_text("1.5,2\n3,4.5\n5,6.5\n")
    (tmp_path / "pets.csv").write_text(PETS)
    assert player.drop(tmp_path / "two.csv").settings.task == after
    assert player.drop(tmp_path / "pets.csv").settings.task == "classify"


def listed(player):
    return [entry.text for entry in player.settle().scene.entries]


def test_the_list_has_only_what_opens_and_typing_narrows_it(player, tmp_path):
    files = {"moth.csv": PETS, "scaled": "1 1:2 2:3\n", "a.py": "import os\n", "p.json": "{}"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    names = listed(player.press("f"))
    assert [name for name in names if name in files] == ["moth.csv", "scaled"]
    assert listed(player.press("m").type("M")) == ["moth.csv"] and not player.shell.speaker.muted
    assert player.press("return").settle().board.title == "moth.csv"


def test_typing_gives_a_path_and_an_input_method_keeps_its_keys(player, tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "犬.csv").write_text(PETS)
    player.press("f").settle().type(f"{tmp_path / 'deep'}/")
    player.send(Event(pygame.TEXTEDITING, text="いぬ", start=2, length=0))
    assert "いぬ" in player.press("backspace", "return").text
    assert listed(player.type("犬")) == ["犬.csv"]
    assert player.press("return").settle().board.title == "犬.csv"


def test_the_top_of_a_drive_lists_the_others(player, tmp_path, monkeypatch):
    (drive := tmp_path / "D").mkdir()
    (drive / "pets.csv").write_text(PETS)
    monkeypatch.setattr(folders, "drives", lambda: [drive])
    player.press("f").settle().type(tmp_path.anchor).press("return").settle()
    assert "pets.csv" in listed(player.click_text(str(drive)))
