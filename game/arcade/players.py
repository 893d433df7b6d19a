"""Scripted DEFEND players, for the attract demo and for measuring the game's balance."""

from typing import Protocol

import numpy as np

from game.arcade.defend import MOST_STOCK, TICKS_A_SECOND, Defend, Event
from game.sandbox.board import BLUE, HEIGHT, RED, WIDTH

REACTION_TICKS = round(0.9 * TICKS_A_SECOND)
AIM_ERROR = 4.0  # dots
SIGMA2_BY_WAVE = (10_000,) * 5 + (7000,) * 3 + (5000,)


class Player(Protocol):
    def act(self, game: Defend) -> None:
        """Called once before each tick."""


class SensiblePlayer:
    """Sees only what is on the screen, and is about as quick and as exact as a person."""

    def __init__(self, seed: int, fixed_sigma2: float | None = None) -> None:
        self._random = np.random.default_rng(seed)
        self._fixed_sigma2 = fixed_sigma2
        self._ready = 0

    def act(self, game: Defend) -> None:
        sigma2 = self._fixed_sigma2 or SIGMA2_BY_WAVE[min(game.wave, len(SIGMA2_BY_WAVE)) - 1]
        if sigma2 != game.settings.sigma2:
            game.set_sigma2(sigma2)
        if game.ticks < self._ready or game.stock < 1:
            return
        # A full stock refills no further, so a spare point goes under the newest spark.
        wanted = game.threats or (game.sparks[::-1] if game.stock == MOST_STOCK else [])
        seen = (spark for spark in wanted if game.ticks - spark.launched >= REACTION_TICKS)
        if spark := next(seen, None):
            x, y = self._random.normal(spark.spot, AIM_ERROR)
            game.place((x, y), spark.label)
            self._ready = game.ticks + REACTION_TICKS


class RandomPlayer:
    """Spends every point as it comes, anywhere, in either colour."""

    def __init__(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)

    def act(self, game: Defend) -> None:
        if game.ticks % REACTION_TICKS == 0:
            x, y, coin = self._random.random(3)
            game.place((x * WIDTH, y * HEIGHT), BLUE if coin < 0.5 else RED)


def play_tick(game: Defend, player: Player | None) -> list[Event]:
    if player:
        player.act(game)
    return game.tick()
