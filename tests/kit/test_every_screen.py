"""Every screen in Japanese: nothing untranslated, cut, spilt, overlapping or too weak to read."""

import pygame
import pytest

from game.language import _
from game.sandbox.board import BLUE, Sample
from game.sandbox.presets import PRESETS, make_board
from game.sandbox.settings import Settings
from game.ui.kit import theme
from game.ui.sandbox.views.listing import VIEWS
from tests.arcade.shipped import LEVELS, first_scores
from tests.course.learner import CHAPTERS, card_faults, walk
from tests.kit.fonts import needs_japanese
from tests.kit.proofreader import Proofreader
from tests.ui.test_arcade import finish, solve
from tests.ui.test_defend import open_defend

pytestmark = needs_japanese
WINDOWS = {"smallest": ((480, 320), "light"), "large": ((1200, 720), "dark")}


@pytest.fixture(params=WINDOWS)
def proofread(request, start, monkeypatch):
    """Opens the game as `start` does. The test fails if any frame of it had a fault."""
    size, look = WINDOWS[request.param]
    readers = []

    def proofread(own_words=(), **options):
        player = start(size=size, theme=look, lang="ja", **options)
        player.shell.calm = True
        find_text = player.find_text
        player.find_text = lambda english: find_text(_(english))
        readers.append(Proofreader(player, monkeypatch, own_words))
        return player

    proofread.read = lambda: readers[0].read
    yield proofread
    assert readers[0].read
    assert not readers[0].faults, "\n".join(sorted(map(str, readers[0].faults)))


def rest(player):
    """Until the worker is done, whatever still moves. A notice would hide what is under it."""
    player.send()
    player.until(lambda: player.shell.idle and (player.send(dt=0.1), player.shell.idle)[1])
    if player.shell.notice:
        player.send(dt=60)
    return player


def peek_at_help(player):
    scene = player.scene
    assert player.press("h").scene is not scene
    player.press("escape")


def preset(name):
    return {"board": make_board(Sample(name, 60)), "settings": Settings(task=PRESETS[name].task)}


@pytest.mark.parametrize("name", ["moons", "unbalanced", "three", "strays", "sine"])
def test_every_view(proofread, name):
    player = proofread(**preset(name))
    tabs = player.app.sandbox.tabs
    for view in VIEWS:
        tabs.show(view.name)
        peek_at_help(rest(player.press("l")).hover((210, 140)))
        offered = tabs.view.keys()
        for control in offered:
            for _page in range(4 if pygame.K_RETURN in control.keys else 1):
                rest(player.press(pygame.key.name(control.keys[0])))


def test_the_sandboxs_tools_and_settings(proofread):
    player = proofread(**preset("moons"))
    for key in [
        "l",
        "tab",
        "s",
        "tab",
        "tab",
        "tab",
        "q",
        "q",
        "x",
        "r",
        "p",
        "up",
        "o",
        "z",
        "=",
        "/",
        "k",
        "k",
        "k",
        "i",
        "a",
        "up",
        "a",
        "j",
        ",",
        "j",
        ".",
        "j",
        "n",
        "c",
        "w",
    ]:
        rest(player.press(key))
    rest(player.press("escape", "c").click((100, 100)))
    player.press("f2", *["down"] * 5, "escape", "d", *["down"] * len(PRESETS))
    peek_at_help(rest(player))


def test_every_dialog_about_files(proofread, tmp_path):
    rows = [f"{n % 7}.5,{n * n % 31},{n % 5}.25,{'甲乙丙'[n % 3]}" for n in range(40)]
    table = "\n".join(["長さ,幅,重さ,品種", *rows, "1,,2,甲", "9999,9999,9999,乙"])
    (tmp_path / "測定.csv").write_bytes(table.encode("cp932"))
    (tmp_path / "bad.csv").write_bytes(b"1,2,0\n3,4,1\n5,?!,0\n")
    player = proofread(
        own_words=["sandbox", "svm", "arcade", "cp", "gb", "euc", "jp", "mac", "roman"]
    )
    rest(rest(player.press("f")).type("測").press("return"))
    for _list in range(5):
        rest(player.press("right"))
    rest(rest(player.press("return")).press("l"))
    for name in "bad.csv", "missing.csv":
        player.drop(tmp_path / name).shell.home()
    for _again in range(2):
        rest(rest(player.press("e", "down", "return")).press("return"))
    rest(player.press("escape").press("s", mod=pygame.KMOD_CTRL)).press("return")
    rest(player).click((100, 100)).press("c").click((50, 50))
    rest(rest(player.press("w")).press("w"))
    assert {"文字コード", "同じ名前のファイルがあります", "自動保存された絵"} <= proofread.read()


@pytest.mark.parametrize("number", CHAPTERS)
def test_every_step_of_the_course(proofread, number):
    player = proofread()
    for _card in walk(player, number, right=bool(number % 2)):
        assert card_faults(player) == []
    player.press("t").settle().press("left", "left", "right")


def test_every_level(proofread, monkeypatch):
    def known_scores(sample):
        return first_scores(sample.level)
        yield

    monkeypatch.setattr("game.ui.arcade.tune.score_map", known_scores)
    player = rest(rest(proofread().press("g")).press("down", "down", "down", "down", "down"))
    rest(player.click_text("LEVELS"))
    for level in LEVELS.values():
        assert player.press("return").scene.level is level
        peek_at_help(player)
        finish(solve(player))
    assert _("THE END") in player.press("return").text


def test_levels_that_go_badly_and_the_daily_puzzle(proofread):
    player = rest(rest(proofread().press("g")).click_text("DAILY PUZZLE"))
    rest(finish(solve(player))).press("escape")
    rest(rest(player).click_text("LEVELS")).scene.selected = list(LEVELS).index("storm")
    for key in ["return", "l", "d", *["up", "l"] * 4, "z"]:
        rest(player.press(key))
    finish(player.press("t"))


def test_defend(proofread):
    player = rest(rest(proofread().press("g")).click_text("HIGH SCORES")).press("escape")
    game = open_defend(player).game
    player.press("return", "p", "return").until(lambda: game.threats, dt=0.5)
    player.press("tab", "b" if game.threats[0].label == BLUE else "space")
    rest(player.until(lambda: game.over, dt=0.5)).until(lambda: _("HIGH SCORE!") in player.text)
    rest(player.press("down", "return", "a", "return")).shell.home()
    rest(rest(player.press("g")).click_text("HIGH SCORES"))
    assert "A--" in player.text


def test_the_proofreader_sees_each_kind_of_fault(start, monkeypatch):
    def draw(canvas):
        inside = canvas.box(pygame.Rect(10, 10, 60, 40))
        canvas.text("サポートベクター", inside.topleft)
        canvas.text("ロジスティック回帰", (10, 100), width=40)
        canvas.text("Hello", (10, 120))
        canvas.text("淡い", (10, 140), theme.now.edge)

    player = start(theme="light", lang="ja")
    reader = Proofreader(player, monkeypatch)
    monkeypatch.setattr(player.scene, "draw", draw)
    player.hover((0, 0))
    assert reader.faults == {
        ("out of its box", "サポートベクター"),
        ("cut or overlapping", "ロジス…"),
        ("untranslated", "Hello"),
        ("weak contrast", "淡い"),
    }
