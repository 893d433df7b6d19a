"""The arcade's own controls."""

import pygame as pg

from game.ui.kit.controls import ENTER, Control, letter

FINISH = Control("Enter", ENTER, "finish", "finish, once the goal is met")
RAIN = Control("T", (pg.K_t, pg.K_SPACE), "test", "test the model in the rain (Space too)")
EARLIER = letter("Z", "earlier learn", "go back to an earlier learn")
LATER = letter("Y", "later learn", "go on to a later learn")
SKIP = Control("Enter", (*ENTER, pg.K_SPACE), "skip", "skip to the result")
AIM = Control("Tab", (pg.K_TAB,), "aim", "cursor to the next spark in danger")
PAUSE = Control("P", (pg.K_p, pg.K_ESCAPE), "pause", "pause or go on (Esc too)")
RUB_OUT = Control("Backspace", (pg.K_BACKSPACE, pg.K_DELETE), "rub out", repeats=True)
DONE = Control("Enter", (*ENTER, pg.K_ESCAPE), "done")
NO_COST = Control("←→", (pg.K_LEFT, pg.K_RIGHT), "")
ALWAYS_LEARNING = letter("L", "")
