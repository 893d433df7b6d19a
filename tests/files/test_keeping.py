import errno
import json
import os
import subprocess
import sys
import time
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import pytest

from game.errors import InputError
from game.files.atomic import write_atomically
from game.files.opening import open_points
from game.files.store.autosave import Drawings
from game.files.store.sandbox_file import save_sandbox
from game.sandbox.board import BLUE, COLOUR_NAMES, Axes, Board, Sample
from game.sandbox.presets import make_board
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.sandbox.tasks import TASKS

VERSION_1 = Path(__file__).with_name("sandbox-v1.json")
VERSION_2 = VERSION_1.with_name("sandbox-v2.json")
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def drawing(count=1):
    return Problem(Board().adding(np.full((count, 2), 50.0), BLUE), Settings(30))


def test_version_1_opens_whole_and_becomes_version_2(tmp_path):
    opened = open_points(VERSION_1)
    board = opened.board
    assert board.values.tolist() == [[3.1, 23], [4.2, 25.5], [8, 41], [9.5, 52.25]]
    assert board.labels.tolist() == [0, 0, 1, 1]
    assert (board.title, board.classes) == ("pets.csv", ("cat", "犬"))
    assert board.axes == Axes((0, 10), (40, 6), ("mass_kg", "height_cm"))
    assert opened.settings == Settings(5000, 3)
    save_sandbox(tmp_path / "again.json", board, opened.settings)
    assert (tmp_path / "again.json").read_text() == VERSION_2.read_text()


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize(
    "board",
    [
        make_board(Sample("pinwheel", 1201, 0.1, 7**30)),
        Board(),
        Board(np.array([[-999.0, 1e9], [5, 5]]), np.array([9, 3]), classes=COLOUR_NAMES),
    ],
)
def test_a_save_gives_back_every_bit(tmp_path, board, task):
    settings = Settings(1 / 3, 1e6, "polynomial", 5, task, "balanced", 0.3, 0.0)
    save_sandbox(tmp_path / "saved", board, settings)
    opened = open_points(tmp_path / "saved")
    assert np.array_equal(opened.board.values, board.values)
    assert np.array_equal(opened.board.labels, board.labels)
    assert opened.board.classes == board.classes
    assert (opened.board.sample, opened.settings) == (board.sample, settings)


@pytest.mark.parametrize("sample", [Sample(seed=2), Sample("withdrawn")])
def test_a_recipe_that_no_longer_gives_the_points_is_dropped(tmp_path, sample):
    save_sandbox(tmp_path / "saved", replace(make_board(Sample()), sample=sample), Settings())
    board = open_points(tmp_path / "saved").board
    assert (len(board), board.sample) == (350, None)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3}, "newer SVM Arcade saved it, as version 3"),
        ({"version": True}, "version must be a number"),
        ({"version": 1}, "point 1 is not"),
        ({"classes": ["a", "a"]}, "classes must all differ"),
        ({"classes": list("abcdefghijk")}, "classes must be a list of 2 to 10"),
        ({"points": [[1, 20, 1], [float("nan"), 20, 1]]}, "point 2 is not"),
        ({"points": [[1, 20, 2]]}, "point 1 is not"),
        ({"points": [[1, 20, 1]] * 20_001}, "0 to 20,000"),
        ({"axes": {"origin": [0, 0], "scale": [0, 1], "names": ["x", "y"]}}, "axes.scale"),
        ({"settings": {"sigma2": -1}}, "settings.sigma2"),
        ({"settings": asdict(Settings(kernel_name="rbf"))}, "settings.kernel_name"),
        ({"settings": asdict(Settings(task="guess"))}, "settings.task"),
        ({"settings": asdict(Settings(nu=0))}, "settings.nu"),
    ],
)
def test_damage_is_named(write, change, message):
    with pytest.raises(InputError, match=message):
        open_points(write(json.dumps(json.loads(VERSION_2.read_text()) | change)))


def test_a_full_disk_leaves_the_old_file_and_no_litter(write, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = write("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="no space left"):
        write_atomically(path, b"new")
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


@posix
def test_permissions_links_and_pipes_survive(write, tmp_path):
    usual, private, link, pipe = (
        write("", "usual"),
        write("old"),
        tmp_path / "ln",
        tmp_path / "pipe",
    )
    private.chmod(0o600)
    link.symlink_to(private)
    write_atomically(link, b"new")
    write_atomically(tmp_path / "fresh", b"")
    assert link.is_symlink()
    assert (private.read_text(), private.stat().st_mode & 0o777) == ("new", 0o600)
    assert (tmp_path / "fresh").stat().st_mode == usual.stat().st_mode
    os.mkfifo(pipe)
    with pytest.raises(InputError, match="not an ordinary file"):
        write_atomically(pipe, b"")


SAVE_FOREVER = """
import sys
from pathlib import Path
from game.files.atomic import write_atomically
path = Path(sys.argv[1])
data = path.read_bytes()
print(flush=True)
while True:
    write_atomically(path, data)
"""


def test_a_kill_during_saves_leaves_a_complete_one(tmp_path):
    path, board = tmp_path / "saved.json", make_board(Sample(count=20_000))
    save_sandbox(path, board, Settings())
    for delay in (0.001, 0.004, 0.011, 0.023):
        command = [sys.executable, "-c", SAVE_FOREVER, path]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=VERSION_1.parents[2]) as saver:
            saver.stdout.readline()
            time.sleep(delay)
            assert saver.poll() is None
            saver.kill()
        assert np.array_equal(open_points(path).board.values, board.values)


def test_the_latest_drawing_is_the_last_one_written(tmp_path):
    drawings = Drawings(tmp_path)
    assert drawings.latest() == (None, [])
    drawings.keep({"b.json": drawing(1), "c.json": drawing(2), "a.json": drawing(3)})
    assert [path.name for _, path in drawings.all()] == ["a.json", "c.json", "b.json"]
    opened, messages = drawings.latest()
    assert (len(opened.board), opened.settings.sigma2, messages) == (3, 30, [])


def test_damaged_drawings_are_set_aside_and_newer_ones_left(tmp_path):
    drawings = Drawings(tmp_path)
    drawings.keep({f"{count}.json": drawing(count) for count in (1, 2, 3)})
    good, cut, newer = sorted(drawings.folder.iterdir())
    cut.write_text(remains := cut.read_text()[:-20])
    newer.write_text(newer.read_text().replace('"version": 2', '"version": 9'))
    os.utime(good, (0, 0))
    opened, messages = drawings.latest()
    (aside,) = good.parent.glob("*.damaged")
    assert (len(opened.board), aside.read_text()) == (1, remains)
    assert [path for _, path in drawings.all()] == [newer, good]
    assert sorted(("version 9" in text, aside.name in text) for text in messages) == [
        (False, True),
        (True, False),
    ]


def test_a_folder_that_cannot_be_made_gets_a_message(write):
    drawings = Drawings(write("a file is in the way"))
    with pytest.raises(InputError, match="cannot write in"):
        drawings.keep({"a.json": drawing()})
    assert drawings.latest() == (None, [])
