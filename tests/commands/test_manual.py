"""The manual's commands run as printed."""

import re
import shutil
import subprocess
from pathlib import Path

from game.files.opening import open_points
from tests.commands.conftest import ROOT


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_the_commands(run):
    ours, libsvms = blocks("command-line.md", "sh")
    answers = {}
    for line in ours.splitlines():
        program, command, *words = line.split()
        if program == "svm-arcade" and command != "levels":  # which has tests of its own
            answers[command] = run(" ".join([command, *words])).out
    assert len(answers["predict"].split()) == 350
    if shutil.which("svm-predict"):
        subprocess.run(libsvms, shell=True, check=True, capture_output=True)
        theirs = [{"-1": "red", "1": "blue"}[n] for n in Path("answers.txt").read_text().split()]
        assert theirs == answers["predict"].split()


def test_the_saved_sandbox():
    Path("saved.json").write_text(*blocks("saving.md", "json"))
    assert open_points(Path("saved.json")).board.labels.tolist() == [0, 1]
