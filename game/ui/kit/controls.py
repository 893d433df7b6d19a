"""The table of controls. It drives key handling, the key bar and the help screen."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame as pg


@dataclass(frozen=True)
class Control:
    cap: str  # what is printed on the key
    keys: tuple[int, ...]
    label: str  # for the key bar
    help: str = ""  # for the help screen, where the label is not enough
    repeats: bool = False
    ctrl: bool = False

    def matches(self, event: pg.event.Event) -> bool:
        held_ctrl = bool(getattr(event, "mod", 0) & (pg.KMOD_CTRL | pg.KMOD_META))
        return key_of(event) in self.keys and held_ctrl == self.ctrl


# What a scene does for each control. Where two controls share a key, the first has it.
Actions = dict[Control, Callable[[], None]]

DIGIT_ROW = {pg.KSCAN_1 + index: ord(digit) for index, digit in enumerate("1234567890")}
KEYPAD = {getattr(pg, f"K_KP{digit}"): ord(digit) for digit in "1234567890"}
ENTER = (pg.K_RETURN, pg.K_KP_ENTER)


def key_of(event: pg.event.Event) -> int:
    """Digits go by their place on the keyboard, since AZERTY shifts them."""
    key: int = event.key
    return DIGIT_ROW.get(getattr(event, "scancode", 0), KEYPAD.get(key, key))


def plain_cap(event: pg.event.Event) -> str:
    """The name of a letter, digit, Tab or Space that is not part of a shortcut; else nothing."""
    if getattr(event, "mod", 0) & (pg.KMOD_CTRL | pg.KMOD_META | pg.KMOD_ALT):
        return ""
    name = pg.key.name(key_of(event)).capitalize()
    return name if name in ("Tab", "Space") or (len(name) == 1 and name.isalnum()) else ""


def letter(cap: str, label: str, help: str = "", repeats: bool = False) -> Control:
    return Control(cap, (ord(cap.lower()),), label, help, repeats)


def arrow(cap: str, label: str, help: str = "") -> Control:
    key = {"↑": pg.K_UP, "↓": pg.K_DOWN, "←": pg.K_LEFT, "→": pg.K_RIGHT}[cap]
    return Control(cap, (key,), label, help, repeats=True)


# Everywhere
HELP = Control("H", (pg.K_h, pg.K_F1), "all keys", "this list")
BACK = Control("Esc", (pg.K_ESCAPE,), "back")
MUTE = letter("M", "mute", "sound off or on")
CALM = letter("U", "less motion", "reduced motion on or off")

# Menus
CHOOSE = Control("Enter", ENTER, "choose")
UP, DOWN = arrow("↑", "up"), arrow("↓", "down")
LEFT, RIGHT = arrow("←", "left"), arrow("→", "right")
PAGE_UP = Control("PgUp", (pg.K_PAGEUP,), "page up", repeats=True)
PAGE_DOWN = Control("PgDn", (pg.K_PAGEDOWN,), "page down", repeats=True)

# The model
LEARN = Control("L", (pg.K_l, *ENTER), "learn", "learn (Enter too)")
AUTO = letter("A", "auto", "relearn by itself: on or off")
SIGMA_UP = arrow("↑", "σ² up", "σ² up (or the wheel)")
SIGMA_DOWN = arrow("↓", "σ² down")
COST_UP = arrow("→", "cost up", "cost C up")
COST_DOWN = arrow("←", "cost down", "cost C down")
SIGMA_JUMPS = {
    letter("1", "σ² 1500", "σ² = 1500: smooth"): 1500.0,
    letter("2", "100", "σ² = 100: ragged"): 100.0,
    letter("3", "30", "σ² = 30: islands"): 30.0,
}
KERNEL = letter("K", "kernel", "Gaussian, linear or polynomial")

# Drawing
PRIMARY = Control("Space", (pg.K_SPACE,), "red", "left click at the cursor")
SECONDARY = letter("B", "blue", "right click at the cursor")
STEER = letter("Q", "cursor", "arrows steer (or hold Shift)")
SWAP = letter("X", "swap", "swap colours (or Ctrl-click)")
TOOL = Control("Tab", (pg.K_TAB,), "tool", "dot, spray, move or erase")
BRUSH = letter("S", "size", "brush size (or Shift-wheel)")
CLEAR = letter("C", "clear", "clear the field")
UNDO = letter("Z", "undo", repeats=True)
REDO = letter("Y", "redo", repeats=True)
CTRL_UNDO = Control("Ctrl+Z", (pg.K_z,), "", repeats=True, ctrl=True)
CTRL_REDO = Control("Ctrl+Y", (pg.K_y,), "", repeats=True, ctrl=True)

# Data
DATA = letter("D", "data", "pick ready-made points")
RESAMPLE = letter("N", "new sample", "draw a fresh sample")
OPEN = letter("F", "file", "open a file (or drop one here)")
CTRL_OPEN = Control("Ctrl+O", (pg.K_o,), "", ctrl=True)
SAVE = Control("Ctrl+S", (pg.K_s,), "save", "save the sandbox", ctrl=True)
EXPORT = letter("E", "export", "export picture, points or model")
RESTORE = letter("W", "last drawing", "bring back a kept drawing")

# Experiments
VIEW = letter("V", "view", "next view")
COMPARE = letter("4", "compare", "compare three σ² side by side")
WHY = letter("5", "why", "why this colour?")
NEIGHBOUR = letter("6", "neighbour", "nearest neighbour beside the SVM")
TRUTH = letter("7", "truth", "the truth, and the mistakes")
WOBBLE = letter("8", "wobble", "wobble over a dozen samples")
WATCH = letter("9", "watch SMO", "watch SMO step by step")
TUNING = letter("0", "tuning map", "tuning map of σ² and C")
REACH = letter("R", "reach", "ring of radius σ at the cursor")
PIN = letter("P", "pin", "pin the boundary as an outline")
ONLY_SUPPORT = letter("O", "only SVs", "keep only the support vectors")
TOUR = letter("T", "tour", "guided tour")
ARCADE = letter("G", "arcade", "the arcade")

# Inside views
PLAY = Control("Space", (pg.K_SPACE,), "play/pause")
STEP_BACK, STEP_ON = arrow("←", "step back"), arrow("→", "step on")
FASTER, SLOWER = arrow("↑", "faster"), arrow("↓", "slower")
TAKE_BEST = letter("B", "take the best", "take the best cell")
FINISH = Control("Enter", ENTER, "close")

# The data picker
FEWER, MORE = letter("1", "fewer", repeats=True), letter("2", "more points", repeats=True)
CLEANER, NOISIER = letter("3", "less", repeats=True), letter("4", "more noise", repeats=True)

# Typing a name
CONFIRM = Control("Enter", ENTER, "save")
RUB_OUT = Control("Backspace", (pg.K_BACKSPACE,), "rub out", repeats=True)
