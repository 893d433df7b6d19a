"""Every chapter, played through as a learner would."""

import gettext
import re

import numpy as np
import pytest
from sklearn.svm import SVC

from game import language
from game.sandbox.presets import unseen_points
from tests.course.learner import CHAPTERS, card_faults, go_to, walk

SMALL = (480, 320)
# Each word of the trade, and what must be on screen when a chapter first uses it.
EXPLANATIONS = {
    "SVM": "support vector machine, is a program",
    "boundary": "line(,| is| is called| between the colours is) the boundary",
    "margin": "empty street",
    "dots": "400 dots wide",
    "support vector(?! machine)": "(called|are its) support vectors",
    "offender": "are called offenders",
    r"\bC\b": "C sets the fine|C, is what a mistake costs",
    "kernel": "a kernel: a formula",
    "Gaussian": "Another kernel",
    "σ": "how far (one|each) point's",
    "unseen": "never learned from",
    "overfitting": "That is called overfitting",
    "cross-validat": "honest score is called cross-validated",
    "recall": "that is found is its recall",
    "novelty": "falls outside is a novelty",
    "(?<!logistic )regression": "Fitting a curve is called regression",
    "ν": "ν, or nu, is",
    "ε": "ε, or epsilon, is",
    "α|slack|hinge|γ": "these are never needed",
}


def below_header(player):
    top = player.shell.layout.header.bottom
    return " ".join(text for text, rect in player.app.canvas.texts if rect.y >= top)


@pytest.mark.parametrize("number", CHAPTERS)
def test_by_keys_alone_a_chapter_explains_each_word_and_touches_nothing(start, number):
    player = start(size=SMALL)
    player.click((50, 50)).press("up", "l").settle()
    before, kept = player.bench.problem, sorted(player.shell.data_folder.rglob("*.json"))
    unexplained, verdicts = dict(EXPLANATIONS), 0
    for lesson in walk(player, number):
        text = below_header(player)
        assert card_faults(player) == [] and "{" not in text
        assert not (lesson.done and "–" in text), "a number is missing"
        for word in [word for word in unexplained if re.search(word, text, re.IGNORECASE)]:
            assert re.search(unexplained.pop(word), text), f"{word} comes unexplained: {text}"
        verdicts += "✓" in text
    assert verdicts == sum(step.question is not None for step in lesson.chapter.steps) >= 3
    assert player.scene is player.app.sandbox and player.bench.problem is before
    assert sorted(player.shell.data_folder.rglob("*.json")) == kept
    assert len(player.press("z", "z").board) == 350
    assert "✓ 1 / 6" in player.press("t").settle().text


class Wordy(gettext.NullTranslations):
    """A language that takes a third more room."""

    def gettext(self, message):
        words = message.split()
        return " ".join(words + words[: len(words) // 3])


@pytest.mark.parametrize("number", CHAPTERS)
def test_by_mouse_alone_wrong_guesses_are_corrected_with_room_for_longer_words(
    start, number, monkeypatch
):
    player = start(size=SMALL, theme="light")
    player.shell.calm = True
    monkeypatch.setattr(language, "_catalogue", Wordy())
    for lesson in walk(player, number, mouse=True, right=False):
        assert card_faults(player) == []
        if lesson.done and lesson.step.question:
            assert re.search("Not what you predicted|Not quite", player.text)
            assert "✓" not in player.text
    assert "✓ 1 / 6" in player.press("t").settle().text


def quoted(player, pattern):
    return float(re.search(pattern, player.text)[1])


def test_the_margin_is_the_one_that_libsvm_finds(player):
    board = go_to(player, 1, 4).bench.problem.board
    w = SVC(kernel="linear", C=1000).fit(board.points, board.labels).coef_[0]
    assert quoted(player.press("l").settle(), r"(\d+) dots: no line") == round(2 / np.hypot(*w))


def test_overfitting_is_scored_as_libsvm_scores_it(player):
    board = go_to(player, 4, 4).bench.problem.board
    peer = SVC(gamma=1 / 30, C=10).fit(board.points, board.labels)
    unseen = 100 * peer.score(*unseen_points("checkerboard"))
    assert quoted(player.press("1", "s").settle(), r"only ([\d.]+)%") == pytest.approx(unseen, 0.01)


def share(text):
    return float(text.rstrip("%"))


# What each finding says in words, by chapter and step, of the numbers before and after the task.
CLAIMS = {
    (1, 2): lambda before, after: int(after["width"]) < int(before["width"]),
    (1, 5): lambda before, after: after["width"] == before["width"],
    (1, 6): lambda before, after: int(after["width"]) < int(before["width"]),
    (2, 2): lambda before, after: int(after["width"]) < int(before["width"]) / 3,
    (2, 3): lambda before, after: int(after["width"]) > int(before["width"]),
    (2, 4): lambda before, after: share(after["unseen"]) < share(before["unseen"]) - 3,
    (2, 5): lambda before, after: after["unseen"] == "50.0%" and after["recall"] == "0.0%",
    (3, 1): lambda before, after: share(after["seen"]) < 70,
    (3, 3): lambda before, after: after["seen"] == "100%",
    (3, 6): lambda before, after: before["seen"] != after["seen"] == "100%",
    (4, 2): lambda before, after: "0.00%" in after["outcome"],
    (4, 5): lambda before, after: share(after["seen"]) < 65,
    (4, 7): lambda before, after: abs(share(after["rival"]) - share(after["unseen"])) < 1,
    (5, 1): lambda before, after: after["seen"] == "100%",
    (5, 2): lambda before, after: share(after["unseen"]) < 75,
    (5, 5): lambda before, after: share(after["unseen"]) > 90 and after["recall"] == "0.0%",
    (5, 6): lambda before, after: share(after["recall"]) > 80 and share(after["unseen"]) < 96,
    (6, 3): lambda before, after: share(after["seen"]) > share(before["seen"]),
    (6, 5): lambda before, after: int(after["support"]) < int(before["support"]) / 3,
    (6, 6): lambda before, after: share(after["rival"]) < share(after["unseen"]) - 5,
    (6, 7): lambda before, after: abs(share(after["rival"]) - share(after["unseen"])) < 1,
}
DETOURS = ["up", "up", "right", "down", "left", "left", "k", "c", "z", "n", "4", "h", "escape"]


@pytest.mark.parametrize("number", CHAPTERS)
def test_after_any_detour_the_learner_can_be_shown_and_each_claim_holds(start, number):
    player = start(size=SMALL)
    player.shell.calm = True
    lesson = go_to(player, number, 1)
    for place in range(1, len(lesson.chapter.steps) + 1):
        before = lesson.facts
        player.press("1", *DETOURS).click((20, 280)).click((380, 20), 3)
        player.press("s").settle()
        assert lesson.done and lesson.index + 1 == place, player.text
        if claim := CLAIMS.get((number, place)):
            assert claim(before, lesson.facts), (place, before, lesson.facts)
        player.press("return").settle()
    assert player.scene is not lesson


@pytest.mark.parametrize(("number", "step"), [(2, 6), (4, 6), (5, 3)])
def test_a_search_is_met_only_between_the_extremes(start, number, step):
    player = start(size=SMALL)
    lesson = go_to(player, number, step)
    turn = lesson.step.activity
    player.press(*["down"] * 8).settle()
    met = []
    for _rung in turn._dial.ladder:
        met.append(lesson.done)
        assert not lesson.done or lesson.facts["seen"] != "100%" or number == 4
        player.press("up").settle()
    assert re.fullmatch("0+1+0+", "".join(str(int(done)) for done in met))
