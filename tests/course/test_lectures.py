"""The lectures' keys work as printed, and their bold figures are what the screen then says."""

import re
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[2] / "docs" / "lesson.md"
LECTURES = re.split(r"(?m)^## \d\. ", PAGE.read_text(encoding="utf-8"))[1:]
NAMES = {"←": "left", "→": "right", "↑": "up", "↓": "down", "Esc": "escape", "Enter": "return"}


def shows(text, figure):
    """A score may be a digit out, since a fit stops within a tolerance of the optimum."""
    if re.fullmatch(r"\d+\.\d%", figure):
        scores = re.findall(r"(\d+\.\d)%", text)
        return any(abs(float(score) - float(figure[:-1])) < 0.15 for score in scores)
    return re.search(rf"(?<![\d.,]){re.escape(figure)}(?![.,]?\d)", text)


@pytest.mark.parametrize("number", [1, 2])
def test_a_lecture_plays_as_printed(start, number):
    player, missing = start(size=(480, 320)), []
    player.shell.calm = True
    rows = re.findall(r"(?m)^\| (\d+) \| .+ \| (.+) \| (.+) \|$", LECTURES[number - 1])
    assert len(rows) >= 10
    for minute, presses, outcome in rows:
        for press in presses.split(", "):
            name, _, times = press.partition(" ×")
            if name.startswith("*"):
                player.click_text(name.strip("*"))
            else:
                player.press(*[NAMES.get(name, name.lower())] * int(times or 1))
            if name in ("0", "O", "*Lift*", "*Margin*", "L"):  # the next key needs its answer
                player.settle()
        player.settle().send(dt=10)  # by when any notice has gone
        figures = re.findall(r"\*\*(.+?)\*\*", outcome)
        assert figures
        for figure in figures:
            if not shows(player.text, figure):
                missing.append(f"minute {minute}: no {figure} in {player.text}")
    assert not missing, "\n".join(missing)
