"""Whatever the player does, a drawing can be brought back."""

import os
import random
import threading
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.files.opening import open_points
from game.sandbox.board import Board
from game.sandbox.settings import Settings
from game.sandbox.tools import TOOLS
from tests.ui.test_files import draw, name_it


def kept(tmp_path):
    return [open_points(path) for path in tmp_path.glob("data/drawings/*.json")]


def sizes(tmp_path):
    return sorted(len(opened.board) for opened in kept(tmp_path))


def draw_row(player, count):
    player.press("c")
    for place in range(count):
        player.click((15 + 19 * place, 100), button=1 + 2 * (place >= count / 2))
    return player


def test_a_drawing_survives_closing_at_once_and_a_later_drawing(start):
    first = draw(start())
    player = start().settle()
    assert "last drawing (2 points)" in player.text
    player.press("c").click((7, 7))
    assert np.array_equal(player.press("w").board.points, first.points)
    assert "last drawing (1 point)" in start().settle().text


def test_a_drawing_is_on_disk_before_any_close(player, tmp_path):
    draw(player)
    player.until(lambda: sizes(tmp_path) == [2], seconds=10)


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
    assert "2 points" in player.press("down").settle().text
    assert np.array_equal(player.press("return").settle().board.points, first.points)


@pytest.mark.parametrize("left", [0, 1, 9])
def test_a_click_after_undoing_most_of_a_drawing_starts_another(player, tmp_path, left):
    draw_row(player, 20).press(*"z" * (20 - left)).click((9, 9)).close()
    assert sizes(tmp_path) == [left + 1, 20]


def test_ordinary_editing_makes_one_file(player, tmp_path):
    draw_row(player, 9).press("z", "z", "up").click((9, 9)).press("c", "z", "y", "z").close()
    assert sizes(tmp_path) == [8]


def test_keeping_only_the_support_vectors_keeps_the_drawing_too(player, tmp_path):
    draw_row(player, 12).press("l").settle().press("o").close()
    assert len(player.board) < 12 and sizes(tmp_path) == [12]


def test_a_drawing_made_and_cleared_in_one_frame_is_kept(player, tmp_path):
    player.send(*(player.key_event(pygame.KEYDOWN, key) for key in ("space", "c")))
    player.close()
    assert sizes(tmp_path) == [351]


def test_a_drawing_that_could_not_be_written_outlives_a_clear(start, tmp_path):
    (tmp_path / "data").write_text("a file in the way")
    player = draw_row(draw_row(start(), 5).settle(), 3).settle().press("c", "w").settle()
    assert player.text.count("Not saved yet") == 2
    assert len(player.press("down", "return").settle().board) == 5
    (tmp_path / "data").unlink()
    assert player.close() == [] and sizes(tmp_path) == [3, 5]


def test_settings_changed_after_w_are_kept(start, tmp_path):
    draw(start())
    start().settle().press("w").close()
    assert sizes(tmp_path) == [2]
    start().settle().press("w", "2")
    assert start().settle().press("w").settings == Settings(100)


def test_the_loop_neither_reads_nor_syncs(start, monkeypatch):
    draw(start())
    player, threads = start().settle(), set()

    def spy(real):
        return lambda *a, **k: threads.add(threading.current_thread()) or real(*a, **k)

    for owner, name in [(os, "fsync"), (Path, "open"), (os.path, "lexists")]:
        monkeypatch.setattr(owner, name, spy(getattr(owner, name)))
    player.press("w", "w").settle().press("return").settle().click((9, 9))
    name_it(player.press("s", mod=pygame.KMOD_LCTRL), "mine")
    assert threads and threading.current_thread() not in threads


def rows(board):
    return set(map(tuple, np.column_stack([board.values, board.labels]).tolist()))


@pytest.mark.parametrize("seed", range(3))
def test_a_random_player_loses_no_drawing(start, tmp_path, seed):
    chance, player = random.Random(seed), start(board=Board(), size=(480, 320))
    (tmp_path / "other.csv").write_text("1,2,a\n2,1,b\n3,5,a\n4,0,b\n")
    states = [(player.bench.problem, False)]
    player.bench.watchers.append(lambda: states.append((player.bench.problem, player.bench.undone)))

    def erase():
        player.press("tab", "tab", "tab")
        for spot in player.board.points[: chance.choice([1, 3, 99])]:
            player.click(spot)
        player.press(*["tab"] * (len(TOOLS) - 3))

    def paint():
        for _ in range(chance.randint(1, 6)):
            player.click((chance.uniform(5, 395), chance.uniform(5, 295)), chance.choice([1, 3]))

    def mash():
        keys = chance.choices(["z", "y", "c", "space", "up"], k=3)
        kinds = (pygame.KEYDOWN, pygame.KEYUP)
        player.send(*(player.key_event(kind, key) for key in keys for kind in kinds))

    def recall():
        if player.press("w").settle().scene is not player.app.sandbox:
            player.press(*["down"] * chance.randrange(3), "return").settle()

    moves = [paint, paint, paint, erase, mash, recall, lambda: player.press("c")]
    moves += [lambda: player.press(*chance.choice("zzy") * chance.choice([1, 2, 9]))] * 2
    moves += [lambda: player.drop(tmp_path / "other.csv"), lambda: player.send(dt=1)]
    for _ in range(50):
        chance.choice(moves)()
    assert player.close() == []

    on_disk = [(rows(opened.board), opened.settings) for opened in kept(tmp_path)]
    whole, checked = states[0][0], 0  # the drawing before the undoing or erasing under way
    for (before, _), (after, undone) in zip(states, [*states[1:], (None, False)], strict=True):
        same = after is not None and after.board.lineage is before.board.lineage
        dwindling = undone or (same and len(after.board) < len(before.board))
        ends = not (same and after.board.edited and len(after.board))
        if ends and before.board.edited and len(before.board):
            checked += 1
            assert any(rows(whole.board) <= points for points, _ in on_disk) or not dwindling
            assert (rows(before.board), before.settings) in on_disk or dwindling
        if after and (ends or not (dwindling or after.board is before.board)):
            whole = after
    assert checked
