"""Getting about the course, and the progress that it keeps."""

import random

from game.files.store.course_progress import finished_steps, keep_step
from tests.course.learner import CHAPTERS, card_faults, go_to, open_chapter


def test_the_door_opens_the_list_and_a_click_a_chapter(start):
    player = start(size=(480, 320))
    player.click_text("TOUR").settle()
    assert player.text_faults() == [] and "✓ 0 / 6" in player.text
    assert "support vector" in player.click_text("The kernel trick").settle().text
    assert "✓ 0 / 6" in player.click_text("chapters").text
    assert player.click_text("to the sandbox").scene is player.app.sandbox
    assert not player.bench.started


def test_one_sitting_says_only_once_what_an_svm_is(player):
    assert "is a program" in player.press("t", "4").settle().text
    assert "is a program" not in player.press("escape", "2").settle().text
    assert "is a program" in player.press("t", "t", "2").settle().text


def test_arrows_pick_a_chapter_and_t_leaves_from_anywhere(player):
    player.press("t", "down", "right", "return").settle()
    assert player.scene.chapter.name == "choosing"
    assert player.press("t").scene is player.app.sandbox


def test_nothing_can_be_seen_before_it_is_predicted(player):
    lesson = go_to(player, 2, 3)
    for attempt in ["left", "s", "return"]:
        assert "First pick an answer" in player.press(attempt).settle().text
    player.click_text("Cost C").click((100, 100)).settle()
    assert lesson.bench.problem == lesson.step.start and lesson.index == 2
    assert "First try what the card asks" in player.press("2", "return").text
    assert "Your prediction: “Narrow it”" in player.text


def test_a_finding_is_withdrawn_while_it_is_not_true(player):
    go_to(player, 2, 3)
    assert "offenders" in player.press("1", "left", "left", "left").settle().text
    assert "offenders" not in player.press("left").settle().text and "Lower C to 1" in player.text
    assert "4 / 7" in player.press("return").settle().text


def test_a_step_back_starts_that_step_afresh(player):
    lesson = open_chapter(player, 1).scene
    player.press("space", "space").settle().press("return", "backspace").settle()
    assert (lesson.index, lesson.done, len(lesson.bench.problem.board)) == (0, False, 0)


def test_a_point_on_top_of_another_colour_is_refused(player):
    lesson = open_chapter(player, 1).scene
    assert "Too near" in player.click((200, 150)).click((201, 150)).text
    assert len(lesson.bench.problem.board) == 1
    player.click((20, 20)).settle()
    assert lesson.done and card_faults(player) == []


def test_one_click_too_many_skips_nothing(player):
    lesson = go_to(player, 5, 2)
    place = player.press("1").settle().find_text("hide a fifth")
    for _click in range(8):
        player.click_pixel(place).settle()
    assert lesson.done and lesson.index == 1


def test_a_chapter_goes_on_where_it_was_left_in_another_run(start):
    open_chapter(start(), 4).press("l").settle()
    assert "2 / 8" in open_chapter(start(), 4).text


def test_two_windows_add_to_each_other(player):
    folder = player.shell.data_folder
    open_chapter(player, 4)
    for step in range(1, 8):
        keep_step(folder, f"margin-{step}")
    assert "✓ 1 / 6" in player.press("l").settle().press("escape").settle().text
    assert {"reach-1", "margin-7"} <= finished_steps(folder)


def test_rubbish_in_the_folder_is_harmless(player):
    folder = player.shell.data_folder / "course"
    (folder / "reach-2").mkdir(parents=True)
    for name in ["reach-1", "reach-99", "notes.txt"]:
        (folder / name).write_bytes(b"\xff\x00")
    assert "3 / 8" in open_chapter(player, 4).text


def test_progress_that_cannot_be_kept_is_reported_once_and_the_course_goes_on(player):
    player.shell.data_folder.mkdir(exist_ok=True)
    (player.shell.data_folder / "course").write_text("in the way")
    open_chapter(player, 4).press("l").settle()
    assert "Your progress cannot be kept" in player.text
    player.press("return", "1", "o").settle()
    assert player.scene.done and "cannot be kept" not in player.text
    assert "3 / 8" in player.press("escape").settle().press("4").settle().text


def test_a_task_done_before_its_fit_arrives_offers_no_dead_button(player):
    player.shell.calm = True
    lesson = go_to(player, 3, 5)
    lesson.bench.stage.clear()
    player.press("space").until(lambda: lesson.done)
    assert "round boundary" in player.text


def test_an_impatient_hand_breaks_nothing(start):
    player, chance = start(size=(480, 320)), random.Random(1)
    player.shell.calm = True
    keys = ["1", "2", "s", "s", "return", "return", "space", "left", "down", "b", "6", "backspace"]
    for number in CHAPTERS:
        lesson = open_chapter(player, number).scene
        for _move in range(100):
            if player.scene is lesson:
                player.click((chance.uniform(0, 400), chance.uniform(0, 300)))
                player.press(chance.choice(keys))
        assert player.press("t").scene is player.app.sandbox
    assert not player.board.edited and not player.bench.started
