"""Other layouts, as SDL reports them."""

import pygame as pg
import pytest
from pygame.event import Event

from game.ui.kit import keyboard


def tap(player, symbol, place=0, mod=0):
    key = ord(symbol) if isinstance(symbol, str) else symbol
    player.send(*(Event(kind, key=key, scancode=place, mod=mod) for kind in (pg.KEYDOWN, pg.KEYUP)))
    return player


@pytest.mark.parametrize("letters", ["дся", "λψζ", "ךבז"], ids=["Russian", "Greek", "Hebrew"])
def test_letters_go_by_place_on_a_non_latin_keyboard(player, letters):
    learn, clear, undo = letters
    assert tap(player, learn, pg.KSCAN_L).bench.started
    assert len(tap(player, clear, pg.KSCAN_C).board) == 0
    assert len(tap(player, undo, pg.KSCAN_Z, pg.KMOD_LCTRL).board) == 350


@pytest.mark.parametrize(
    ("layout", "symbol", "place", "shift", "meant"),
    [
        ("Greek", ";", "Q", False, "q"),
        ("Hebrew", "/", "Q", False, "q"),
        ("Hebrew", "'", "W", False, "w"),
        ("Russian", "б", "COMMA", False, ","),
        ("Russian", ".", "SLASH", False, "/"),
        ("Turkish", ".", "SLASH", False, "."),
        ("Dvorak", "l", "P", False, "l"),
        ("Dvorak", "'", "Q", False, "'"),
        ("Dvorak", ",", "W", False, ","),
        ("Dvorak", ";", "Z", False, ";"),
        ("French", "z", "W", False, "z"),
        ("French", ",", "M", False, ","),
        ("French", ";", "COMMA", True, "."),
        ("French", ":", "PERIOD", True, "/"),
        ("French", "è", "7", False, "7"),
        ("French", "7", "7", True, "7"),
        ("German", "7", "7", True, "/"),
        ("German", "7", "7", False, "7"),
        ("Japanese", ";", "SEMICOLON", True, "+"),
        ("Dvorak", ";", "Z", True, ";"),
    ],
)
def test_each_layout_reaches_every_control(monkeypatch, layout, symbol, place, shift, meant):
    places = {
        "French": {pg.K_a: pg.KSCAN_Q},
        "Dvorak": {pg.K_a: pg.KSCAN_A, pg.K_EQUALS: pg.KSCAN_RIGHTBRACKET},
        "Russian": {},
    }.get(layout, {pg.K_a: pg.KSCAN_A})
    monkeypatch.setattr(keyboard, "_place_of", lambda key: places.get(key, 0))
    scancode, mod = getattr(pg, f"KSCAN_{place}"), pg.KMOD_LSHIFT * shift
    event = Event(pg.KEYDOWN, key=ord(symbol), scancode=scancode, mod=mod)
    assert chr(keyboard.understood(event).key) == meant


def test_shift_and_7_is_still_7_where_the_slash_has_a_key(player):
    assert tap(player, "7", pg.KSCAN_7, pg.KMOD_LSHIFT).app.sandbox.tabs.chosen.name == "truth"


@pytest.mark.parametrize("command", [pg.KMOD_LCTRL, pg.KMOD_LMETA])
def test_shift_turns_undo_into_redo(player, command):
    assert len(player.press("c").press("z", mod=command).board) == 350
    assert len(player.press("z", mod=command | pg.KMOD_LSHIFT).board) == 0


def test_keys_with_alt_are_the_desktops(player):
    before = player.text
    player.hover((200, 150)).press("space", "tab", "c", "f4", mod=pg.KMOD_LALT)
    assert (len(player.board), player.settle().text) == (350, before)


def test_the_keypad_is_arrows_until_numlock(player, monkeypatch):
    monkeypatch.setattr(keyboard.sys, "platform", "linux")
    tabs = player.app.sandbox.tabs
    assert tap(player, pg.K_KP8).settings.sigma2 > 1500 and not tabs.looking
    assert tap(player, pg.K_KP4).settings.c < 10 and not tabs.looking
    tap(player, pg.K_KP7, mod=pg.KMOD_NUM)
    assert tabs.chosen.name == "truth"
