"""A scripted DEFEND player, for the attract demo and for measuring the game's balance."""

from typing import Protocol

import numpy as np

from game.arcade.defend import TICKS_A_SECOND, Defend, Event
from game.arcade.waves import FRONT, LIARS, STRIPES
from game.sandbox.dials import SIGMA2_LADDER, step

REACTION_TICKS = round(0.9 * TICKS_A_SECOND)
AIM_ERROR = 4.0  # dots
TURN_TICKS = 12  # for one step of the gauge
SIGMA2_FOR = {FRONT: 20_000.0, STRIPES: 1500.0, LIARS: 50_000.0}


class Player(Protocol):
    def act(self, game: Defend) -> None:
        """Called once before each tick."""


class SensiblePlayer:
    """Sets σ² for each wave and clicks each threat, about as fast and as well as a person."""

    def __init__(self, seed: int, fixed_sigma2: float | None = None) -> None:
        self._random = np.random.default_rng(seed)
        self._fixed_sigma2 = fixed_sigma2
        self._ready = 0

    def act(self, game: Defend) -> None:
        if game.ticks < self._ready or game.revealing:
            return
        sigma2, wanted = game.settings.sigma2, SIGMA2_FOR[game.pattern.character]
        if self._fixed_sigma2 not in (None, sigma2):
            game.set_sigma2(self._fixed_sigma2 or sigma2)
        elif self._fixed_sigma2 is None and sigma2 != wanted:
            game.set_sigma2(step(SIGMA2_LADDER, sigma2, 1 if wanted > sigma2 else -1))
            self._ready = game.ticks + TURN_TICKS
        elif game.stock >= 1:
            self._guard(game)

    def _guard(self, game: Defend) -> None:
        seen = (spark for spark in game.threats if game.ticks - spark.launched >= REACTION_TICKS)
        if spark := next(seen, None):
            x, y = self._random.normal(spark.spot, AIM_ERROR)
            game.place((x, y), spark.label)
            self._ready = game.ticks + REACTION_TICKS


def play_tick(game: Defend, player: Player | None) -> list[Event]:
    if player:
        player.act(game)
    return game.tick()
