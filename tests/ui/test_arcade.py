import pygame
import pytest
from pygame.event import Event

from game.arcade.levels import built_in_paths
from game.arcade.records import FILE_NAME, Records
from game.sandbox.board import BLUE
from game.ui.arcade.defend import DefendScene, Phase
from game.ui.arcade.level_scenes import level_scene
from game.ui.arcade.result import ResultScene
from game.ui.arcade.title import TitleScene

SIZES = [(480, 320), (960, 640), (1366, 768), (1920, 1080)]


def until(player, condition):
    """Game time runs at six times the usual step."""
    return player.until(lambda: condition() or (player.send(dt=0.1) and False))


def open_level(player, number):
    player.shell.push(level_scene(player.shell, built_in_paths()[number - 1]))
    return player.settle()


def open_defend(player):
    player.shell.push(DefendScene(player.shell, saved(player), seed=1))
    player.send()
    return player.scene


def saved(player):
    return Records(player.shell.data_folder)


def test_the_first_level_is_won_by_mouse_and_the_sandbox_is_untouched(player):
    before = player.bench.problem
    player.press("g")
    player.click_text("LEVELS")
    player.click_text("1 First line")
    assert "left click" in player.text and "right click" in player.text
    player.click((120, 150))
    player.click((280, 150), button=3)
    player.settle()
    assert (player.side((60, 60)), player.side((340, 60))) == ("red", "blue")
    player.click_text("FINISH  (Enter)")
    assert "PERFECT!" in player.text
    assert saved(player).stars == {"01-first-line": 3}
    player.click_text("NEXT LEVEL")
    assert "Mirror" in player.text
    player.click_text("back")
    assert "★ 3 / 45" in player.text
    player.click_text("back")
    player.click_text("SANDBOX")
    assert player.scene is player.app.sandbox
    assert player.bench.problem is before


def test_the_first_level_is_won_by_keyboard(player):
    player.press("g", "return", "return", "return")
    assert "Reach 90% to finish" in player.text
    player.press("q", *["left"] * 5, "space", *["right"] * 10, "b", "return")
    assert "PERFECT!" in player.text


def test_points_are_dragged_removed_and_brought_back(player):
    scene = open_level(player, 1).scene
    player.click((100, 150))
    player.click((150, 150), button=3)
    assert scene.game.stars == 0
    player.drag([(150, 150), (220, 150), (300, 150)])
    assert scene.game.stars == 3
    player.click((300, 150))
    assert len(scene.game.board) == 1
    player.press("z", "c", "z")
    assert scene.game.stars == 3
    player.press("z")
    assert scene.game.board.points[1, 0] == pytest.approx(150, abs=1)


def test_undoing_in_mid_drag_lets_go_of_the_point(player):
    scene = open_level(player, 1).scene
    player.send(Event(pygame.MOUSEBUTTONDOWN, pos=player.pixel((50, 50)), button=1))
    player.press("z").hover((90, 90))
    assert len(scene.game.board) == 0


def test_tune_rains_then_tells_the_truth(player):
    open_level(player, 4).press("t")
    until(player, lambda: isinstance(player.scene, ResultScene))
    assert "You overfitted" in player.text and "the truth" in player.text
    player.click_text("TRY AGAIN")
    player.press(*["up"] * 15, "t")
    assert "Learn these settings first" in player.text
    player.press("l").settle()
    assert "3 left" in player.text
    player.press("t", "return")
    assert "PERFECT!" in player.text


def test_the_sandboxs_views_cannot_be_used_to_cheat(player):
    open_level(player, 4)
    scene, before = player.scene, player.field_pixels()
    player.press("7", "0", "v", "8", "d").settle()
    assert "does nothing here" in player.text
    player.until(lambda: not player.shell.notice, dt=0.1)
    assert player.scene is scene
    assert (player.field_pixels() == before).all()


def test_defend_pauses_on_p_on_help_and_on_losing_focus(player):
    scene = open_defend(player)
    for pause in (
        lambda: player.press("p"),
        lambda: player.press("h", "escape"),
        lambda: player.send(Event(pygame.WINDOWFOCUSLOST)),
    ):
        player.press("return")
        assert scene.phase is Phase.PLAYING
        pause()
        ticks, points = scene.game.ticks, len(scene.game.board)
        player.click((20, 20))
        assert "PAUSED" in player.text
        assert (scene.game.ticks, len(scene.game.board)) == (ticks, points)


def test_defend_does_not_depend_on_the_frame_rate(player):
    games = []
    for dt, frames in ((1 / 16, 96), (1 / 32, 192)):
        games.append(open_defend(player).game)
        player.send(player.key_event(pygame.KEYDOWN, "return"), dt=0)
        for _ in range(frames):
            player.send(dt=dt)
    assert games[0].ticks == games[1].ticks == 360
    assert [s.spot for s in games[0].sparks] == [s.spot for s in games[1].sparks] != []


def test_defend_by_keyboard_from_first_spark_to_the_table(start):
    player = start(size=SIZES[0])
    game = open_defend(player).game
    player.press("return")
    until(player, lambda: game.threats)
    spark = game.threats[0]
    player.press("tab", "b" if spark.label == BLUE else "space")
    assert spark.safe
    until(player, lambda: "HIGH SCORE!" in player.text)
    player.press("h", "m", "x", "backspace", "up", "return")
    assert [(entry.initials, entry.score) for entry in saved(player).scores] == [
        ("HMA", game.score)
    ]
    assert "HMA" in player.text
    player.press("return")
    assert "GAME OVER" in player.text
    player.press("return")
    assert player.scene.game is not game and player.scene.phase is Phase.PLAYING


def test_a_score_survives_closing_the_window_at_the_initials(player):
    game = open_defend(player).game
    player.click_text("START")
    until(player, lambda: game.score)
    player.click_text("pause")
    player.click_text("END GAME")
    player.click_text("Q")
    player.close()
    assert saved(player).scores[0].initials == "Q--"


def test_the_demo_plays_by_itself_unless_motion_is_reduced(player):
    title = player.press("g").scene
    assert isinstance(title, TitleScene)
    score = title.demo.game.score
    until(player, lambda: title.demo.game.score > score and title.demo.effects.bursts)
    player.press("u").settle()
    title.demo.effects.burst((1, 1), (255, 255, 255))
    assert not title.demo.effects.bursts
    assert not saved(player).scores


def test_a_damaged_records_file_is_reported(player):
    player.shell.data_folder.mkdir(exist_ok=True)
    (player.shell.data_folder / FILE_NAME).write_text("{")
    assert "damaged" in player.press("g").text


def test_a_dropped_level_opens_and_a_bad_one_names_its_field(player, tmp_path):
    path, text = tmp_path / "mine.toml", built_in_paths()[2].read_text(encoding="utf-8")
    path.write_text(text.replace("par = 5", "par = 0"), encoding="utf-8")
    assert "par must be" in player.drop(path).text
    path.write_text(text, encoding="utf-8")
    assert "Bubble" in player.drop(path).text


@pytest.mark.parametrize("size", SIZES)
def test_text_fits_on_every_screen(start, size):
    player = start(size=size)
    for keys in (["g"], ["return"], ["escape", "down", "return"], ["return"], ["h"], ["escape"]):
        assert player.press(*keys).text_faults() == []
    player.scene.game.score = 123_450
    for keys in (["down"], ["return"], ["w", "w", "w"], ["return"], ["return"]):
        assert player.press(*keys).text_faults() == []


@pytest.mark.parametrize("number", range(1, len(built_in_paths()) + 1))
def test_every_level_is_won_through_the_window_and_its_text_fits(start, number):
    player = open_level(start(size=SIZES[0]), number)
    scene, level = player.scene, player.scene.level
    assert player.text_faults() == []
    for name, more, less in (("sigma2", "up", "down"), ("c", "right", "left")):
        while gap := getattr(level.solution, name) - getattr(scene.game.settings, name):
            player.press(more if gap > 0 else less)
    if level.mode == "TEACH":
        for spot, label in level.solution_points:
            player.click(spot, button=3 if label == BLUE else 1)
    else:
        player.press("l").settle().press("t")
    assert player.text_faults() == []
    player.press("return")
    assert "PERFECT!" in player.text
    assert player.text_faults() == []
