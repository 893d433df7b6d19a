"""Theme, language, sound, motion and full screen; and what the window leaves behind."""

import ast
import gc
import os
import plistlib
import sys
import threading

import pygame
import pytest

from game import language
from game.cli import main
from game.errors import InputError
from game.files.store import preferences
from game.sandbox.board import Sample
from game.sandbox.presets import make_board
from game.svm import compiler
from game.ui import launch
from game.ui.app import App
from game.ui.kit import appearance, theme, typeface
from game.ui.kit.controls import Group
from game.ui.sandbox.views.listing import VIEWS
from tests.kit.fonts import needs_japanese
from tests.sentences import ROOT


def forget_language(monkeypatch):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(name, raising=False)


@needs_japanese
def test_the_mouse_changes_every_option_and_they_are_remembered(start):
    player = start().click_text("⚙").click_text("Light").click_text("日本語").settle()
    _, sound, motion = (rect for text, rect in player.app.canvas.texts if text == "オフ")
    player.click_pixel(player.shell.layout.pixels(sound).center)
    player.click_pixel(player.shell.layout.pixels(motion.move(-76, 0)).center)
    player = start()
    assert player.app.screen.get_at((0, 0))[:3] == theme.LIGHT.background and "学習" in player.text
    assert player.shell.speaker.muted and player.shell.calm
    player.press("f3", "f4").settle()
    assert "LEARN" in start().text and theme.now is theme.DARK


def test_the_arrows_work_the_options(player):
    player.press("f2", "right", "up", "return", "escape")
    assert theme.now is theme.LIGHT and player.shell.calm and player.scene is player.app.sandbox


@needs_japanese
def test_a_flag_holds_for_one_run_only(start):
    player = start(theme="light", lang="ja", view="truth").press("m").settle()
    assert "サポートベクター" in player.text and theme.now is theme.LIGHT
    assert player.app.sandbox.tabs.chosen.name == "truth"
    player.close()
    assert (theme.now, language.now) == (theme.DARK, "en")
    assert "LEARN" in start().text and theme.now is theme.DARK


def test_what_another_window_set_is_kept(start, tmp_path):
    player = start()
    preferences.remember(tmp_path / "data", "calm", True)
    preferences.remember(tmp_path / "data", "theme", "light")
    player.press("m")
    shell = start().shell
    assert shell.calm and shell.speaker.muted and theme.now is theme.LIGHT


@pytest.mark.parametrize(
    ("stored", "look"), [(b"\xef\xbb\xbflight\r\n", "light"), (b"\xff\0", "dark"), (b"", "dark")]
)
def test_an_edited_or_damaged_preference(start, tmp_path, stored, look):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/theme").write_bytes(stored)
    start()
    assert theme.name() == look


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "de_DE"}, "en"),
        ({"LANG": "fr_FR", "LANGUAGE": "fr:ja:en"}, "ja"),
        ({"LANG": "C.UTF-8"}, "en"),
    ],
)
def test_the_systems_language(monkeypatch, environment, code):
    forget_language(monkeypatch)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert language.of_the_system() == code


def test_a_mac_keeps_its_languages_in_a_list(monkeypatch, tmp_path):
    forget_language(monkeypatch)
    monkeypatch.setattr(language.Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert language.of_the_system() == "en"
    (path := tmp_path / language.MAC_PREFERENCES).parent.mkdir(parents=True)
    path.write_bytes(plistlib.dumps({"AppleLanguages": ["ja-JP", "en"]}, fmt=plistlib.FMT_BINARY))
    assert language.of_the_system() == "ja"


@needs_japanese
def test_the_system_decides_until_a_language_is_chosen(start, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ja")
    assert "LEARN" in start().text  # a Player has no system
    player = start(system_lang=None)
    assert "学習" in player.text
    player.press("f4").settle()
    assert "LEARN" in start(system_lang=None).text


def test_with_no_japanese_font_it_says_so_in_english(start, monkeypatch, tmp_path):
    monkeypatch.setattr(appearance, "system_typeface", typeface.Typeface)
    player = start(lang="ja")
    assert "No Japanese font" in player.text and "LEARN" in player.text
    player.send(dt=60)
    assert "No Japanese font" not in player.text
    assert "No Japanese font" in player.press("f4").settle().text
    assert not (tmp_path / "data/language").exists()


def test_english_looks_up_no_font_and_reads_no_catalogue(start):
    typeface.system_typeface.cache_clear()
    language.catalogue.cache_clear()
    assert "日本語" in start().press("l", "h").text and "日本語" in start().press("f2").text
    assert typeface.system_typeface.cache_info().misses == 0
    assert language.catalogue.cache_info().currsize == 1


def test_f11_fills_the_screen_and_goes_back(start):
    player = start(size=(600, 400)).press("f11")
    assert player.shell.layout.size == pygame.display.get_desktop_sizes()[0]
    assert player.press("f11").shell.layout.size == (600, 400)


def test_a_16_bit_display_shows_every_view_and_the_arcade(start, monkeypatch):
    display, set_mode = pygame.Surface((480, 320), depth=16), pygame.display.set_mode
    monkeypatch.setattr(pygame.display, "set_mode", lambda *mode: set_mode(*mode) and display)
    player = start(size=(480, 320), board=make_board(Sample("moons", 40))).press("l").settle()
    assert player.app.screen.get_bitsize() == 32 and player.side((395, 5))
    shown = display.get_at(player.pixel((395, 5)))[:3]
    assert shown == pytest.approx(player.colour((395, 5)), abs=8)
    for _view in VIEWS:
        player.press("v").until(lambda: player.shell.idle)
    player.press("g", "return").until(lambda: "Choose a level" in player.text and player.shell.idle)


def test_no_surface_takes_its_depth_from_the_display():
    vague = [
        f"{path.name}:{node.lineno}"
        for path in (ROOT / "game/ui").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "Surface"
        if len(node.args) < 3 and "depth" not in [keyword.arg for keyword in node.keywords]
    ]
    assert vague == []


@pytest.mark.parametrize("view", ["map", "smo"])
def test_help_is_grouped_and_fits_the_smallest_window(start, view):
    player = start(size=(480, 320), view=view).settle().press("h")
    assert player.text_faults() == []
    shown = [text for text, _ in player.app.canvas.texts]
    assert shown[shown.index(Group.POINTS.value) + 1] == "D"
    assert player.click_text("F3").scene is player.app.sandbox and theme.now is theme.LIGHT


@needs_japanese
def test_a_run_leaves_the_process_as_it_was(tmp_path, monkeypatch):
    monkeypatch.setattr(compiler, "load_in_background", lambda: None)

    def state():
        parts = (pygame.display, pygame.mixer, pygame.font)
        loop = sys.getswitchinterval(), gc.get_threshold(), threading.active_count()
        return dict(os.environ), [part.get_init() for part in parts], loop, theme.now, language.now

    before = state()
    for _ in range(2):
        app = App(tmp_path, theme="light", lang="ja")
        assert pygame.display.get_allow_screensaver()
        assert {"SDL_WINDOWS_DPI_AWARENESS", "SDL_IME_SHOW_UI"} <= os.environ.keys()
        pygame.event.post(pygame.event.Event(pygame.QUIT))
        assert launch.run(app) == []
        assert state() == before
    with pytest.raises(InputError, match="dark or light"):
        App(tmp_path, theme="sepia")
    assert state() == before


def test_the_command_lines_language_and_theme_are_remembered(start, monkeypatch, tmp_path):
    monkeypatch.setattr(launch, "data_folder", lambda: tmp_path / "data")
    monkeypatch.setattr(launch, "favour_the_loop", lambda: None)
    monkeypatch.setattr(launch.App, "run", lambda app: app.step([], 0))
    assert main(["--lang", "ja", "--theme", "light"]) == 0
    assert "学習" in start().text and theme.now is theme.THEMES["light"]
