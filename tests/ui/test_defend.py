"""DEFEND and the title screen, through the window."""

import pygame
import pytest
from pygame.event import Event

from game.arcade.records import HighScore, update_file
from game.sandbox.board import BLUE
from game.ui.arcade.defend import DefendScene, Phase
from game.ui.arcade.ledger import Ledger
from game.ui.kit import theme


def open_defend(player):
    player.shell.push(DefendScene(player.shell, Ledger(player.shell), seed=1))
    return player.settle().scene


def table(player):
    return update_file(player.shell.data_folder)[0].scores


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
        before = scene.game.ticks, scene.game.trial
        assert "PAUSED" in player.click((20, 20)).text
        assert (scene.game.ticks, scene.game.trial) == before


def test_defend_does_not_depend_on_the_frame_rate(start):
    player, games = start(size=(480, 320)), []
    for dt, frames in ((1 / 4, 24), (1 / 16, 96)):
        games.append(open_defend(player).game)
        player.send(
            player.key_event(pygame.KEYDOWN, "return"),
            player.key_event(pygame.KEYUP, "return"),
            dt=0,
        )
        for _ in range(frames):
            player.send(dt=dt)
    assert games[0].ticks == games[1].ticks == 360
    assert [s.spot for s in games[0].sparks] == [s.spot for s in games[1].sparks] != []


def test_defend_by_keyboard_from_first_spark_to_the_table_and_again(start):
    player = start(size=(480, 320))
    game = open_defend(player).game
    spark = player.press("return").until(lambda: game.threats, dt=0.2).scene.game.threats[0]
    player.press("tab", "b" if spark.label == BLUE else "space")
    assert spark.safe
    player.until(lambda: game.revealing, dt=0.2).until(lambda: player.shell.idle)
    assert "Next: FINE STRIPES" in player.text and player.text_faults() == []
    assert (abs(player.field_pixels()[:, 40:180] - theme.now.truth) < 20).all(axis=2).any()
    player.until(lambda: "HIGH SCORE!" in player.text, dt=0.5)
    assert player.press("down", "return").text_faults() == []
    player.press("h", "m", "x", "backspace", "up", "return").settle()
    assert table(player) == (HighScore("HMA", game.score, game.wave),)
    assert player.press("return").scene.game is not game and player.scene.phase is Phase.PLAYING


@pytest.mark.parametrize("ending", ["menu", "window"])
def test_a_poor_score_is_kept_but_not_hailed(player, ending):
    best = HighScore("TOP", 10_230, 9)
    update_file(player.shell.data_folder, [lambda records: records.scoring(best)])
    game = open_defend(player).game
    player.click_text("START").until(lambda: game.score, dt=0.5)
    if ending == "menu":
        player.click_text("pause").click_text("END GAME")
        assert "GAME OVER" in player.text and "PLAY AGAIN" in player.text
    player.close()
    assert table(player) == (best, HighScore("---", game.score, 1))


def test_the_demo_plays_by_itself_unless_motion_is_reduced(player):
    title = player.press("g").scene
    player.until(lambda: title.demo.game.score and title.demo.effects.bursts, dt=0.1)
    ticks = player.press("u").scene.demo.game.ticks
    assert player.settle().scene.demo.game.ticks == ticks and not table(player)


@pytest.mark.parametrize("size", [(480, 320), (1366, 768)])
def test_text_fits_on_every_screen(start, size):
    player = start(size=size).press("u")
    for keys in ("g", "return", "escape down return", "escape down return", "return", "h"):
        assert player.press(*keys.split()).until(lambda: player.shell.idle).text_faults() == []
    player.press("escape").scene.game.score = 123_450
    for keys in ("down return", "up return", "down return"):
        assert player.press(*keys.split()).text_faults() == []
    assert "123,450" in player.text and "HIGH SCORES" in player.text
