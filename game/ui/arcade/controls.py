"""The arcade's own controls."""

import pygame as pg

from game.language import N_
from game.ui.kit.controls import ENTER, Control, letter

FINISH = Control("Enter", ENTER, N_("finish"), N_("finish, once you have a star"))
BEST_LAYOUT = letter("W", N_("my best"), N_("bring back your best layout"))
START_AGAIN = letter("C", N_("start again"))
RAIN = Control("T", (pg.K_t, pg.K_SPACE), N_("test"), N_("test in the rain (Space too)"))
DRIZZLE = letter("D", N_("drizzle"), N_("spend a learn on a drizzle"))
EARLIER = letter("Z", N_("earlier learn"))
LATER = letter("Y", N_("later learn"))
SKIP = Control("Enter", (*ENTER, pg.K_SPACE), N_("skip"), N_("skip to the result"))
AIM = Control("Tab", (pg.K_TAB,), N_("aim"), N_("cursor to the next !"))
PAUSE = Control("P", (pg.K_p, pg.K_ESCAPE), N_("pause"), N_("pause or go on (Esc too)"))
RUB_OUT = Control("Backspace", (pg.K_BACKSPACE, pg.K_DELETE), N_("rub out"), repeats=True)
DONE = Control("Enter", (*ENTER, pg.K_ESCAPE), N_("done"))
NO_SHAPE = Control("↑↓", (pg.K_UP, pg.K_DOWN), "")
NO_COST = Control("←→", (pg.K_LEFT, pg.K_RIGHT), "")
ALWAYS_LEARNING = letter("L", "")
