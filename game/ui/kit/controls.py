"""The table of controls. It drives key handling, the key bar and the help screen."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from itertools import count

import pygame as pg

from game.language import N_
from game.ui.kit.keyboard import SHORTCUT


class Group(Enum):
    """The headings of the help screen, in order."""

    HERE = N_("ON THIS SCREEN")
    DRAWING = N_("DRAWING")
    MODEL = N_("THE MODEL")
    LOOKING = N_("LOOKING INSIDE")
    POINTS = N_("DATA AND FILES")
    GOING = N_("LEARN AND PLAY")
    WINDOW = N_("THE WINDOW")


@dataclass(frozen=True)
class Control:
    cap: str  # what is printed on the key
    keys: tuple[int, ...]
    label: str  # for the key bar
    help: str = ""  # for the help screen, where the label is not enough
    repeats: bool = False
    ctrl: bool = False
    group: Group = Group.HERE
    serial: int = field(default_factory=count().__next__, compare=False, repr=False)

    def matches(self, event: pg.event.Event) -> bool:
        """A key with Alt belongs to the desktop."""
        plain = not event.mod & pg.KMOD_ALT
        return event.key in self.keys and plain and bool(event.mod & SHORTCUT) == self.ctrl


# What a scene does for each control. Where two controls share a key, the first has it.
Actions = dict[Control, Callable[[], None]]

ENTER = (pg.K_RETURN, pg.K_KP_ENTER)


def letter(
    cap: str, label: str, help: str = "", repeats: bool = False, group: Group = Group.HERE
) -> Control:
    return Control(cap, (ord(cap.lower()),), label, help, repeats, group=group)


def arrow(cap: str, label: str, help: str = "", group: Group = Group.HERE) -> Control:
    key = {"↑": pg.K_UP, "↓": pg.K_DOWN, "←": pg.K_LEFT, "→": pg.K_RIGHT}[cap]
    return Control(cap, (key,), label, help, repeats=True, group=group)


# Everywhere
HELP = Control("H", (pg.K_h, pg.K_F1), N_("all keys"), N_("this list"), group=Group.WINDOW)
BACK = Control("Esc", (pg.K_ESCAPE,), N_("back"))
OPTIONS = Control("F2", (pg.K_F2,), N_("options"), group=Group.WINDOW)
THEME = Control("F3", (pg.K_F3,), N_("theme"), N_("dark or light theme"), group=Group.WINDOW)
LANGUAGE = Control("F4", (pg.K_F4,), N_("language"), "English / 日本語", group=Group.WINDOW)
FULL_SCREEN = Control("F11", (pg.K_F11,), N_("full screen"), group=Group.WINDOW)
MUTE = letter("M", N_("mute"), N_("sound off or on"), group=Group.WINDOW)
CALM = letter("U", N_("less motion"), N_("reduced motion on or off"), group=Group.WINDOW)

# Menus
CHOOSE = Control("Enter", ENTER, N_("choose"))
UP, DOWN = arrow("↑", N_("up")), arrow("↓", N_("down"))
LEFT, RIGHT = arrow("←", N_("go left")), arrow("→", N_("go right"))
PAGE_UP = Control("PgUp", (pg.K_PAGEUP,), N_("page up"), repeats=True)
PAGE_DOWN = Control("PgDn", (pg.K_PAGEDOWN,), N_("page down"), repeats=True)

# The model
LEARN = Control("L", (pg.K_l, *ENTER), N_("learn"), N_("learn (Enter too)"), group=Group.MODEL)
AUTO = letter("A", N_("auto"), N_("relearn by itself: on or off"), group=Group.MODEL)
SIGMA_UP = arrow("↑", N_("σ² up"), N_("σ² up (or the wheel)"), group=Group.MODEL)
SIGMA_DOWN = arrow("↓", N_("σ² down"), group=Group.MODEL)
COST_UP = arrow("→", N_("cost up"), N_("cost C up"), group=Group.MODEL)
COST_DOWN = arrow("←", N_("cost down"), N_("cost C down"), group=Group.MODEL)
SIGMA_JUMPS = {
    letter("1", N_("σ² 1500"), N_("σ² = 1500: smooth"), group=Group.MODEL): 1500.0,
    letter("2", "100", N_("σ² = 100: ragged"), group=Group.MODEL): 100.0,
    letter("3", "30", N_("σ² = 30: islands"), group=Group.MODEL): 30.0,
}
KERNEL = letter("K", N_("kernel"), N_("Gaussian, linear or polynomial"), group=Group.MODEL)

# Drawing
PRIMARY = Control(
    "Space", (pg.K_SPACE,), N_("red"), N_("left click at the cursor"), group=Group.DRAWING
)
SECONDARY = letter("B", N_("blue"), N_("right click at the cursor"), group=Group.DRAWING)
STEER = letter("Q", N_("cursor"), N_("arrows steer (or hold Shift)"), group=Group.DRAWING)
SWAP = letter("X", N_("swap"), N_("swap colours (or Ctrl-click)"), group=Group.DRAWING)
TOOL = Control("Tab", (pg.K_TAB,), N_("tool"), N_("dot, spray, move or erase"), group=Group.DRAWING)
BRUSH = letter("S", N_("size"), N_("brush size (or Shift-wheel)"), group=Group.DRAWING)
CLEAR = letter("C", N_("clear"), N_("clear the field"), group=Group.DRAWING)
UNDO = letter("Z", N_("undo"), repeats=True, group=Group.DRAWING)
REDO = letter("Y", N_("redo"), repeats=True, group=Group.DRAWING)
CTRL_UNDO = Control("Ctrl+Z", (pg.K_z,), "", repeats=True, ctrl=True)
CTRL_REDO = Control("Ctrl+Y", (pg.K_y,), "", repeats=True, ctrl=True)

# Data
DATA = letter("D", N_("data"), N_("pick ready-made points"), group=Group.POINTS)
RESAMPLE = letter("N", N_("new sample"), N_("draw a fresh sample"), group=Group.POINTS)
OPEN = letter("F", N_("file"), N_("open a file, or drop one"), group=Group.POINTS)
CTRL_OPEN = Control("Ctrl+O", (pg.K_o,), "", ctrl=True)
SAVE = Control(
    "Ctrl+S", (pg.K_s,), N_("save"), N_("save the sandbox"), ctrl=True, group=Group.POINTS
)
EXPORT = letter("E", N_("export"), N_("export a picture or model"), group=Group.POINTS)
RESTORE = letter("W", N_("last drawing"), N_("bring back a kept drawing"), group=Group.POINTS)

# Experiments
VIEW = letter("V", N_("view"), N_("next view"), group=Group.LOOKING)
COMPARE = letter("4", N_("compare"), N_("compare three σ² side by side"), group=Group.LOOKING)
WHY = letter("5", N_("why"), N_("why this colour?"), group=Group.LOOKING)
NEIGHBOUR = letter("6", N_("rivals"), N_("rivals beside the SVM"), group=Group.LOOKING)
TRUTH = letter("7", N_("truth"), N_("the truth, and the mistakes"), group=Group.LOOKING)
WOBBLE = letter("8", N_("wobble"), N_("wobble over a dozen samples"), group=Group.LOOKING)
WATCH = letter("9", N_("watch SMO"), N_("watch SMO step by step"), group=Group.LOOKING)
TUNING = letter("0", N_("tuning map"), N_("tuning map of σ² and C"), group=Group.LOOKING)
REACH = letter("R", N_("reach"), N_("ring of radius σ at the cursor"), group=Group.LOOKING)
PIN = letter("P", N_("pin"), N_("pin the boundary as an outline"), group=Group.LOOKING)
ONLY_SUPPORT = letter("O", N_("only SVs"), N_("keep only the support vectors"), group=Group.LOOKING)
TOUR = letter("T", N_("tour"), N_("guided tour"), group=Group.GOING)
ARCADE = letter("G", N_("arcade"), N_("the arcade"), group=Group.GOING)

# Inside views
PLAY = Control("Space", (pg.K_SPACE,), N_("play/pause"))
STEP_BACK, STEP_ON = arrow("←", N_("step back")), arrow("→", N_("step on"))
FASTER, SLOWER = arrow("↑", N_("faster")), arrow("↓", N_("slower"))
TAKE_BEST = letter("B", N_("take the best"), N_("take the best cell"))
FINISH = Control("Enter", ENTER, N_("close"))

# The data picker
FEWER, MORE = letter("1", N_("fewer"), repeats=True), letter("2", N_("more points"), repeats=True)
CLEANER, NOISIER = (
    letter("3", N_("less"), repeats=True),
    letter("4", N_("more noise"), repeats=True),
)

# Typing a name
CONFIRM = Control("Enter", ENTER, N_("save"))
RUB_OUT = Control("Backspace", (pg.K_BACKSPACE,), N_("rub out"), repeats=True)
