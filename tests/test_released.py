"""What each released version stored opens whole. A folder of tests/released is one version."""

import shutil
from pathlib import Path

import pytest

from game.cli import main
from game.sandbox.settings import Settings

FIRST = Path(__file__).with_name("released") / "da0ebd0"


@pytest.mark.parametrize("name", ["preset", "linear", "polynomial"])
def test_a_saved_sandbox_gives_the_same_answers(capsys, name):
    assert main(["predict", str(FIRST / f"{name}.json"), str(FIRST / f"{name}-probe.csv")]) == 0
    assert capsys.readouterr().out == (FIRST / f"{name}-answers.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(("name", "mode"), [("teach", "TEACH"), ("tune", "TUNE")])
def test_a_level_earns_three_stars_and_plays(player, capsys, name, mode):
    assert main(["levels", "--check", str(FIRST / f"{name}.toml")]) == 0
    assert "3/3 stars" in capsys.readouterr().out
    assert mode in player.drop(FIRST / f"{name}.toml").text


def test_the_data_folder_keeps_its_drawing_preferences_stars_and_score(start, tmp_path):
    shutil.copytree(FIRST / "data-folder", tmp_path / "data")
    player = start().settle()
    assert player.shell.speaker.muted and player.shell.calm
    player.press("w").settle()
    assert (len(player.board), player.settings) == (8, Settings(sigma2=100))
    player.press("g").settle()
    assert "★ 6 /" in player.text and "AAA" in player.text and "4,210" in player.text
