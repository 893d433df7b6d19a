"""The pages of Scores, as played."""

import re
from dataclasses import replace

import numpy as np
import pygame
import pytest
from pygame.event import Event
from sklearn.metrics import confusion_matrix, precision_score, recall_score, roc_auc_score
from sklearn.svm import SVC

from game.numerals import percent
from game.sandbox.board import COLOUR_NAMES, Board, Sample
from game.sandbox.presets import PRESETS, make_board, unseen_points
from game.sandbox.scoring import folds_of
from game.sandbox.settings import Settings
from game.ui.kit import theme

SPOTS = np.random.default_rng(0).random((600, 2)) * (400, 300)
OVERLAP = make_board(Sample("overlap", 150))


def opened(start, board, page="Matrix", **options):
    return start(board=board, **options).click_text("Scores").settle().click_text(page).settle()


def page_of(player):
    return player.app.sandbox.tabs.view.page


def svc(board, which=slice(None)):
    return SVC(C=10, gamma=1 / 1500).fit(board.points[which], board.labels[which])


def blueness(player, spots=SPOTS):
    colours = np.array([player.colour(spot) for spot in spots])
    return colours[:, 2] - colours[:, 0]


def figure(player, pattern):
    return float(re.search(pattern, player.text)[1])


def test_the_matrix_says_which_points_it_counts(start):
    board = make_board(Sample("unbalanced"))
    player = opened(start, board)
    for source, (points, labels) in {
        "On 10,000 unseen points": unseen_points("unbalanced"),
        "On the 350 it learned from": (board.points, board.labels),
    }.items():
        answers = player.model.predict(points)
        counts, recalls = (
            confusion_matrix(labels, answers),
            recall_score(labels, answers, average=None),
        )
        precisions = precision_score(labels, answers, average=None)
        for label, name in enumerate(("red", "blue")):
            row = (name, percent(recalls[label]), percent(precisions[label]), *counts[label])
            assert " ".join(map(str, row)) in player.text
        assert source in player.text
        assert f"{percent(np.mean(labels == 0))} Always guessing red" in player.text
        player.send(Event(pygame.MOUSEMOTION, pos=player.find_text(str(counts[1, 0]))))
        assert f"truly blue, the SVM calls {counts[1, 0]} red" in player.text
        player.press(".").settle()
    assert "Cross-validated on 351" in player.click((20, 20)).settle().text


def test_the_threshold_moves_the_boundary_by_key_and_by_mouse(start):
    player, reference = opened(start, OVERLAP, "ROC"), svc(OVERLAP)
    points, labels = unseen_points("overlap")
    values, field = reference.decision_function(points), reference.decision_function(SPOTS)
    area = figure(player, r"area under it (\S+)")
    assert area == pytest.approx(roc_auc_score(labels, values), abs=0.002)

    def check(threshold):
        for name, label in (("↑ blue found", 1), ("→ red called blue", 0)):
            share = 100 * np.mean(values[labels == label] > threshold)
            assert figure(player, rf"([\d.]+)% {name}") == pytest.approx(share, abs=0.3)
        assert np.mean((blueness(player) > 0) == (field > threshold)) > 0.93
        assert np.mean((field > 0) == (field > threshold)) < 0.85

    player.press(".", ".", ".").settle()
    check(0.75)
    player.click_pixel(page_of(player).plot.midtop).settle()
    assert page_of(player).threshold < -0.5 and player.board is OVERLAP
    check(page_of(player).threshold)


def test_the_shading_and_the_cursor_give_the_probability(start):
    player = opened(start, OVERLAP, "Chance")
    chances = page_of(player).folds.sigmoid(svc(OVERLAP).decision_function(SPOTS))
    assert np.corrcoef(chances, blueness(player))[0, 1] > 0.9
    assert len(set(blueness(player))) > 6 and "Fitted to 150 hidden points" in player.text
    player.hover(SPOTS[0])
    assert figure(player, r"(\d+)% Chance of blue") == pytest.approx(100 * chances[0], abs=2)


def test_each_fold_is_learned_without_its_points_and_its_mistakes_are_ringed(start):
    player = opened(start, replace(OVERLAP, sample=None), "Folds")
    numbers, right = folds_of(player.bench.problem), 0
    for number in range(5):
        held = numbers == number
        reference = svc(OVERLAP, ~held)
        wrong = OVERLAP.points[held][
            reference.predict(OVERLAP.points[held]) != OVERLAP.labels[held]
        ]
        right += 30 - len(wrong)
        assert f"Fold {number + 1} of 5" in player.text
        assert f"{number + 1} {percent(1 - len(wrong) / 30)}" in player.text
        assert np.mean((blueness(player) > 0) == reference.predict(SPOTS)) > 0.93
        orange = np.argwhere(np.abs(player.field_pixels() - theme.now.wrong).sum(axis=2) < 50)
        field = player.shell.layout.field
        apart = np.linalg.norm(orange[:, None] + field.rect.topleft - field.pixels(wrong), axis=2)
        assert apart.min(axis=0).max() < 14 and apart.min(axis=1).max() < 14
        player.press(".").settle()
    assert f"{percent(right / 150)} Right, cross-validated" in player.text


def test_a_page_keeps_its_picture_up_while_an_edit_is_learned(start, monkeypatch):
    monkeypatch.setattr("game.jobs.worker.STALE_SECONDS", 60)
    monkeypatch.setattr("game.ui.field.stage.OLD_AFTER_SECONDS", 60)
    player = opened(start, OVERLAP, "Chance").hover((200, 150))
    before, seen = player.colour((390, 20)), set()
    player.click((200, 150))
    player.until(lambda: seen.add(player.colour((390, 20))) or "151 hidden" in player.text)
    assert seen == {before}


TEN = Board(SPOTS, (SPOTS[:, 0] // 40).astype(int), classes=COLOUR_NAMES)
LONG_NAMES = replace(OVERLAP, classes=("Iris-versicolor of the west", "Iris-virginica of the east"))
FEW = Board(np.array([[100.0, 100], [900, 200]]), np.array([0, 2]), classes=COLOUR_NAMES[:3])


@pytest.mark.parametrize(
    ("board", "said"),
    [
        (TEN, ["plum", "just two colours", "just two colours", "Fold 1"]),
        (LONG_NAMES, ["guessing red", "blue found", "S-curve", "Fold 1"]),
        (FEW, ["On the 2 it learned", "lime found", "five of each", "five of each"]),
        (make_board(Sample("sine", 60)), ["telling colours"] * 3 + ["Error, cross-validated"]),
        (make_board(Sample("strays", 60)), ["telling colours"] * 3 + ["those outside"]),
    ],
)
def test_every_page_fits_the_smallest_window_or_says_why_not(start, board, said):
    settings = Settings(task=PRESETS[board.sample.preset].task if board.sample else "classify")
    player = opened(start, board, size=(480, 320), settings=settings)
    for words in said:
        assert words in player.text and player.text_faults() == []
        player.press("return").settle()


def test_five_colours_leave_the_field_clear_in_the_smallest_window(start):
    player = start(board=make_board(Sample("pinwheel")), size=(480, 320))
    player.click_text("Scores").settle()
    field = player.shell.layout.field.rect
    assert player.find_text("recall")[0] > field.right and player.text_faults() == []
