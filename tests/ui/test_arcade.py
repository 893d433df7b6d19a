"""The arcade's levels, through the window."""

import re
import threading
from datetime import date

import pygame
import pytest
from pygame.event import Event

from game.arcade import learning
from game.arcade.daily import daily_key
from game.arcade.homework import mark
from game.arcade.records import FILE_NAME, update_file
from game.sandbox.problem import Problem
from game.ui.arcade.result import ResultScene
from tests.arcade.shipped import LEVELS, first_scores, text_of


def open_map(player):
    return player.press("g", "return").until(lambda: "Choose a level" in player.text)


def open_level(player, key):
    open_map(player).scene.selected = list(LEVELS).index(key)
    return player.press("return").settle()


def saved(player, key):
    return update_file(player.shell.data_folder)[0].of(key)


def finish(player):
    return player.press("return").until(lambda: isinstance(player.scene, ResultScene), 20)


def solve(player):
    level = player.scene.level
    if level.mode == "STREET":
        model = level.target.fit.model
        for x in (60, 340):
            low, high = model.decision([(x, 0), (x, 300)])
            player.click((x, 300 * low / (low - high)))
        return player
    for dial, keys in ((level.start.shape, ("down", "up")), (level.start.cost, ("left", "right"))):
        if dial:
            ends = (
                dial.ladder.index(each.value(dial))
                for each in (level.solution.settings, level.start)
            )
            steps = next(ends) - next(ends)
            player.press(*[keys[steps > 0]] * abs(steps))
    board = level.solution.board
    if level.mode == "TUNE":
        return player.press("l").until(lambda: player.scene.game.chosen.judged).press("t")
    if level.mode == "THIN":
        for spot in level.given.points:
            if not board.near(spot, 1).any():
                player.click(spot)
        return player
    for spot, label in zip(board.points, board.labels, strict=True):
        if level.colours == 3:
            player.click_text(board.classes[label])
        # A press near a point would grab it, so each is carried in from a corner.
        player.drag([(399, 299), spot], button=3 if label == 1 and level.colours == 2 else 1)
    return player


def test_the_first_level_is_won_by_mouse_and_the_sandbox_is_untouched(player):
    before = player.bench.problem
    open_map(player).click_text("First line")
    assert "left click" in player.text and "right click" in player.text
    player.click((120, 150)).click((280, 150), button=3).until(lambda: "GOAL!" in player.text)
    assert (player.side((60, 260)), player.side((340, 260))) == ("red", "blue")
    player.click_text("FINISH  (Enter)").settle()
    assert player.shell.layout.field.rect.collidepoint(player.find_text("PERFECT!"))
    assert saved(player, "first-line").stars == 3
    assert "Mirror" in player.click_text("GO ON").text
    assert f"★ 3 / {3 * len(LEVELS)}" in player.click_text("back").text
    player.click_text("back").click_text("SANDBOX")
    assert player.scene is player.app.sandbox and player.bench.problem is before


def test_the_first_level_is_won_by_keyboard(player):
    assert "Reach 90% to finish" in open_level(player, "first-line").press("return").text
    player.press("q", *["left"] * 5, "space", *["right"] * 10, "b", "return")
    assert "PERFECT!" in player.text


def test_points_are_dragged_removed_and_brought_back(player):
    scene = open_level(player, "first-line").scene
    player.click((100, 150)).click((150, 150), button=3)
    player.drag([(150, 150), (220, 150), (300, 150)]).click((300, 150))
    assert len(scene.board) == 1
    player.press("z", "c", "z")
    assert scene.board.points[1, 0] == pytest.approx(300, abs=1)
    assert player.press("z").scene.board.points[1, 0] == pytest.approx(150, abs=1)
    player.send(Event(pygame.MOUSEBUTTONDOWN, pos=player.pixel((50, 50)), button=1))
    assert len(player.press("z").hover((90, 90)).scene.board) == 2


@pytest.mark.parametrize("way_out", ["escape", "close"])
def test_stars_in_hand_and_the_layout_survive_leaving_in_mid_drag(start, way_out):
    player = open_level(start(), "first-line").click((120, 150))
    player.send(Event(pygame.MOUSEBUTTONDOWN, pos=player.pixel((280, 150)), button=3))
    if way_out == "escape":
        player.press("escape").settle()
        assert saved(player, "first-line").stars == 3
    player = open_level(start(), "first-line")
    assert (saved(player, "first-line").stars, len(player.scene.board)) == (3, 2)


def test_the_best_layout_comes_back_and_the_best_known_wins_a_medal(player):
    solve(open_level(player, "bubble")).settle().press("c", "escape", "return").settle()
    assert "your best 3" in player.text and len(player.scene.board) == 0
    assert "A medal" in finish(player.press("w")).text


def test_each_position_is_fitted_once_from_cold_and_off_the_loop(player, monkeypatch):
    scene, fits, fit = open_level(player, "bubble").scene, [], Problem.fit

    def spy(problem, start=None, tolerance=None):
        fits.append((len(problem.board), start, tolerance, threading.current_thread().name))
        return fit(problem, start, tolerance)

    monkeypatch.setattr(Problem, "fit", spy)
    for spot, button in (((200, 150), 3), ((60, 60), 1), ((340, 240), 1)):
        player.click(spot, button).settle()
    player.resize(800, 600).settle()
    assert fits == [(count, None, learning.TOLERANCE, "learner") for count in (2, 3)]
    assert scene.shown is scene.game and player.side((200, 170)) == "blue"


def test_a_pop_is_the_change_on_the_meter_and_the_limit_is_stated(player):
    scene = open_level(player, "mirror").click((200, 90)).click((240, 200), 3).settle().scene
    before = int(re.search(r"Match (\d+)%", player.text)[1])
    player.drag([(240, 200), (265, 190)]).until(lambda: scene._effects.pops)
    after = int(re.search(r"Match (\d+)%", player.text)[1])
    assert scene._effects.pops[0].text == f"+{after - before}%"
    for x in range(20, 400, 30):
        player.click((x, 20))
    assert len(scene.board) == 12 and "★ ≤12" in player.text and "12 points at most" in player.text


def test_in_thin_a_click_takes_one_point_and_a_drag_many(player):
    scene = open_level(player, "skeleton").scene
    whole = len(scene.board)
    assert len(player.click(scene.board.points[0] + 5).scene.board) == whole - 1
    assert len(player.drag([(20, 150), (380, 150), (20, 30)]).scene.board) < whole - 3
    assert len(player.press("z").scene.board) == whole - 1


def test_locked_points_stay_and_fixed_gauges_say_so(player):
    scene = open_level(player, "stray").scene
    assert "locked" in player.click(scene.level.given.points[0]).shell.notice.text
    assert "fixed here" in player.press("up").text
    assert (len(scene.board), scene.layout_now.settings) == (0, scene.level.start)


def test_tune_drizzles_rains_advises_and_deals_a_new_sample(player):
    first = open_level(player, "liars").scene.game.sample.board
    assert "1 learn left" in player.press("d").text and "drizzle" in player.text
    player.press("left", "left", "left", "t")
    assert "Learn these settings first" in player.text and "OLD MAP" in player.text
    player.press("l").settle().press("t").until(lambda: "NOT YET" in player.text, dt=0.2)
    assert "a lower C does better" in player.text and "Greener" in player.text
    second = player.click_text("TRY A NEW SAMPLE").scene.game.sample.board
    assert first.points[0, 0] != second.points[0, 0]


def test_a_look_at_tune_keeps_its_sample_and_a_drizzle_uses_it_up(player):
    open_level(player, "liars").press("left", "escape", "return").settle()
    assert player.scene.game.sample.number == 0
    assert player.press("d", "escape", "return").settle().scene.game.sample.number == 1


def test_stars_survive_a_window_closed_in_the_rain(player):
    solve(open_level(player, "liars")).close()
    assert saved(player, "liars").stars == 3


def test_the_sandboxs_views_cannot_be_used_to_cheat(player):
    scene, before = open_level(player, "liars").scene, player.field_pixels()
    assert "does nothing here" in player.press("7", "0", "v", "8").text
    player.until(lambda: not player.shell.notice, dt=0.1)
    assert player.scene is scene and (player.field_pixels() == before).all()


def test_the_daily_puzzle_is_won_and_its_line_copied(player, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append, raising=False)
    player.press("g").click_text("DAILY PUZZLE").until(lambda: "Daily" in player.text)
    par = player.scene.level.par
    finish(solve(player)).click_text("COPY MY RESULT").settle()
    assert copied == [f"SVM Arcade {date.today()}: ★★★ {par} points, par {par}"]
    assert saved(player, daily_key(date.today())).stars == 3
    assert "1 day in a row" in player.press("escape").text


def test_homework_is_saved_and_marked_and_a_bad_level_names_its_field(player, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(re.sub("par = .*", "par = 0", text_of("mirror")), encoding="utf-8")
    assert "par must be" in player.drop(path).text
    path.write_text(text_of("mirror"), encoding="utf-8")
    finish(solve(player.drop(path))).until(lambda: "Your result is in" in player.text)
    assert '"ok",3,' in mark(path, [tmp_path / "mine-result.json"])
    assert len(player.press("escape").drop(path).scene.board) == 2
    player.press("escape").settle()
    assert len(list(tmp_path.glob("*result*"))) == 1


def test_leaving_won_homework_says_where_the_result_is(player, tmp_path):
    (tmp_path / "mine.toml").write_text(text_of("mirror"), encoding="utf-8")
    solve(player.drop(tmp_path / "mine.toml")).press("escape")
    player.until(lambda: "Your result is in" in player.text)
    assert '"ok",3,' in mark(tmp_path / "mine.toml", [tmp_path])


def test_trouble_with_the_records_is_reported_and_play_goes_on(player):
    player.shell.data_folder.mkdir(exist_ok=True)
    (player.shell.data_folder / FILE_NAME).write_text('{"version": 99}')
    player.press("g").until(lambda: "newer" in player.text)
    player.press("return").until(lambda: "Choose a level" in player.text)
    solve(player.press("return")).press("escape").settle()
    assert "★ 3 /" in player.text


def test_every_level_is_won_through_the_window_to_the_ending_and_all_text_fits(start, monkeypatch):
    def known_scores(sample):
        return first_scores(sample.level)
        yield

    monkeypatch.setattr("game.ui.arcade.tune.score_map", known_scores)
    player = open_map(start(size=(480, 320)).press("u"))
    for level in LEVELS.values():
        assert player.text_faults() == []
        assert player.press("return").scene.level is level and player.text_faults() == []
        assert level.hint.replace(" ", "") in player.text.replace(" ", "")
        assert solve(player).text_faults() == []
        assert "PERFECT!" in finish(player).text, level.key
    assert "THE END" in player.press("return").text and player.text_faults() == []
