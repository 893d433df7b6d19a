"""The arcade's tunes."""

from game.ui.kit import sound
from game.ui.kit.sound import Tune

WELCOME = Tune((60, 67, 72, 0, 71, 72, 76, 79), 0.07)
START = Tune((67, 72, 76, 79), 0.06)
GOAL = Tune((79, 84, 88), 0.06)
STARS = (Tune((72, 76), 0.07), Tune((76, 79), 0.07), Tune((79, 84, 88, 91, 96), 0.07))
NO_STARS = Tune((64, 62, 60, 55), 0.13)
DRIZZLE = Tune((91, 0, 88, 0, 93, 0), 0.03, 0.05)
LIFE_LOST = Tune((55, 49, 43, 37), 0.06, 0.22)
WAVE_CLEARED = Tune((72, 76, 79, 84, 0, 79, 84), 0.07)
GAME_OVER = Tune((67, 0, 63, 0, 60, 0, 55, 48, 48), 0.12)
HIGH_SCORE = Tune((72, 72, 76, 79, 0, 76, 79, 84, 84), 0.09)

PENTATONIC = (72, 74, 76, 79, 81, 84, 86, 88)


def catch(multiplier: int) -> Tune:
    """Higher as the combo grows."""
    note = PENTATONIC[min(multiplier, len(PENTATONIC)) - 1]
    return Tune((note, note + 7), 0.035, 0.11)


def point(label: int) -> Tune:
    return sound.BLUE_POINT if label else sound.RED_POINT
