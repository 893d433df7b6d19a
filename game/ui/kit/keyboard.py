"""Reads any layout's keys as the keys that the controls name."""

import sys
from string import ascii_lowercase

import pygame as pg
from pygame.event import Event

SHORTCUT = pg.KMOD_CTRL | pg.KMOD_META
FIRST_NON_LATIN, FIRST_UNPRINTED = 0x370, 1 << 30  # of key codes, which are mostly Unicode
PLACES = 512

DIGIT_ROW = {pg.KSCAN_1 + index: ord(digit) for index, digit in enumerate("1234567890")}
# What a non-Latin keyboard also has printed on each key.
LATIN = {pg.KSCAN_A + index: ord(letter) for index, letter in enumerate(ascii_lowercase)} | {
    pg.KSCAN_COMMA: pg.K_COMMA,
    pg.KSCAN_PERIOD: pg.K_PERIOD,
    pg.KSCAN_SLASH: pg.K_SLASH,
}
# Signs that stand, by place and key code, for something else.
STAND_INS = {
    (pg.KSCAN_Q, pg.K_SEMICOLON): pg.K_q,  # Greek
    (pg.KSCAN_Q, pg.K_SLASH): pg.K_q,  # Hebrew
    (pg.KSCAN_W, pg.K_QUOTE): pg.K_w,
    (pg.KSCAN_COMMA, pg.K_SEMICOLON): pg.K_PERIOD,  # French
    (pg.KSCAN_PERIOD, pg.K_COLON): pg.K_SLASH,
}
# What Shift and a key type, on layouts that have no key of their own for that sign.
SHIFTED = {
    pg.K_7: (pg.K_SLASH,),  # German, Spanish, Italian, Nordic
    pg.K_1: (pg.K_PLUS, pg.K_EQUALS),  # Swiss
    pg.K_4: (pg.K_PLUS, pg.K_EQUALS),  # Turkish
    pg.K_SEMICOLON: (pg.K_PLUS, pg.K_EQUALS),  # Japanese
}
KEYPAD_DIGITS = {getattr(pg, f"K_KP{digit}"): ord(digit) for digit in "1234567890"}
KEYPAD_MOVES = {
    pg.K_KP0: pg.K_INSERT,
    pg.K_KP1: pg.K_END,
    pg.K_KP2: pg.K_DOWN,
    pg.K_KP3: pg.K_PAGEDOWN,
    pg.K_KP4: pg.K_LEFT,
    pg.K_KP5: pg.K_CLEAR,
    pg.K_KP6: pg.K_RIGHT,
    pg.K_KP7: pg.K_HOME,
    pg.K_KP8: pg.K_UP,
    pg.K_KP9: pg.K_PAGEUP,
    pg.K_KP_PERIOD: pg.K_DELETE,
}


def understood(event: Event) -> Event:
    """A key event whose `key` is what was meant, and whose `mod` is always there."""
    mod = getattr(event, "mod", 0)
    key = _meant(event.key, getattr(event, "scancode", 0), mod)
    if key == pg.K_z and mod & SHORTCUT and mod & pg.KMOD_SHIFT:
        key = pg.K_y
    return Event(event.type, event.dict | {"key": key, "mod": mod})


def plain_cap(event: Event) -> str:
    """The name of a letter, digit, Tab or Space that is not part of a shortcut; else nothing."""
    if event.mod & (SHORTCUT | pg.KMOD_ALT):
        return ""
    name = pg.key.name(event.key).capitalize()
    return name if name in ("Tab", "Space") or (len(name) == 1 and name.isalnum()) else ""


def _meant(key: int, place: int, mod: int) -> int:
    if key in KEYPAD_MOVES:
        numbers = mod & pg.KMOD_NUM or sys.platform == "darwin"  # a Mac has no NumLock
        return (KEYPAD_DIGITS if numbers else KEYPAD_MOVES).get(key, key)
    if mod & pg.KMOD_SHIFT and key in SHIFTED:
        azerty = _place_of(pg.K_a) == pg.KSCAN_Q
        if not (azerty or any(map(_place_of, SHIFTED[key]))):
            return SHIFTED[key][0]
    if place in DIGIT_ROW:  # by place, since AZERTY shifts the digits
        return DIGIT_ROW[place]
    if place in LATIN and (not key or FIRST_NON_LATIN <= key < FIRST_UNPRINTED):
        return LATIN[place]
    if (place, key) == (pg.KSCAN_SLASH, pg.K_PERIOD) and not _place_of(pg.K_a):
        return pg.K_SLASH  # Russian and Hebrew, but not Turkish
    return STAND_INS.get((place, key), key)


def _place_of(key: int) -> int:
    """The scancode that gives `key` on the present layout, or 0."""
    return int(pg.key.ScancodeWrapper(range(PLACES))[key])  # type: ignore[arg-type]
