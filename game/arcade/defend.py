"""DEFEND: keep the boundary between the sparks. Time moves only in whole ticks."""

from dataclasses import dataclass, replace

import numpy as np

from game.arcade.learning import learn
from game.arcade.pattern import Pattern
from game.sandbox.board import BLUE, HEIGHT, RED, WIDTH, Board, Spot
from game.sandbox.settings import Settings
from game.svm import Model
from game.svm.types import Floats

TICKS_A_SECOND = 60
MOST_LIVES = 5
MOST_STOCK = 5
REFILL_TICKS = round(2.5 * TICKS_A_SECOND)
POINT_TICKS = 40 * TICKS_A_SECOND
BREAK_TICKS = 2 * TICKS_A_SECOND  # the rest before each wave
SPARK_SCORE, WAVE_SCORE = 10, 100
COMBO_STEP, TOP_MULTIPLIER = 5, 8
START = Settings(sigma2=10_000, c=30)
EDGE = 18.0  # landing spots keep this far inside the field
CLEARANCE = 0.15  # and this far from the pattern's own boundary, in blueness
# Some sparks look at a few spots for an unguarded one, or the early waves would play themselves.
HUNTER_EVERY, HUNTER_CHOICES = 3, 5


@dataclass(eq=False)
class Spark:
    spot: Spot
    label: int
    heading: float  # the direction it comes from, in radians
    launched: int
    lands: int
    safe: bool = False  # whether its spot is in its own colour's region just now


@dataclass(frozen=True)
class Landing:
    spark: Spark
    score: int  # 0 for one that cost a life


@dataclass(frozen=True)
class WaveCleared:
    score: int
    extra_life: bool


Event = Landing | WaveCleared


@dataclass(frozen=True)
class Pace:
    sparks: int
    gap: int  # ticks between launches
    flight: int  # ticks from launch to landing

    @classmethod
    def of(cls, wave: int) -> "Pace":
        gap, flight = 1.0 / (0.7 + 0.15 * wave), 2.2 + 2.6 * 0.88 ** (wave - 1)
        return cls(4 + 3 * wave, max(1, round(gap * TICKS_A_SECOND)), int(flight * TICKS_A_SECOND))


class Defend:
    def __init__(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self.pattern = Pattern(self._random)
        self.ticks = self.score = self.combo = self.best_combo = self.wave = 0
        self.lives = MOST_LIVES
        self.settings = START
        self.board = Board()
        self.model: Model | None = None
        self.sparks: list[Spark] = []
        self._charge = MOST_STOCK * REFILL_TICKS
        self._placed: list[int] = []  # the tick at which each point was placed, oldest first
        self._begin_wave()
        for label in (RED, BLUE):
            self._add(self._spot_for(label, 0), label)

    @property
    def over(self) -> bool:
        return self.lives == 0

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_A_SECOND

    @property
    def resting(self) -> bool:
        """True in the break before a wave."""
        return self._to_launch == self._pace.sparks

    @property
    def stock(self) -> float:
        """Points in hand; the fraction is the next one, refilling."""
        return self._charge / REFILL_TICKS

    @property
    def multiplier(self) -> int:
        return min(1 + self.combo // COMBO_STEP, TOP_MULTIPLIER)

    @property
    def freshness(self) -> Floats:
        """For each point, from 1 when placed to 0 when it goes."""
        return np.asarray(1 - (self.ticks - np.array(self._placed)) / POINT_TICKS)

    @property
    def threats(self) -> list[Spark]:
        """The sparks that would cost a life, soonest first."""
        return [spark for spark in self.sparks if not spark.safe]

    def place(self, spot: Spot, label: int) -> bool:
        """False if there is no point in stock."""
        if self.over or self.stock < 1:
            return False
        self._charge -= REFILL_TICKS
        self._add(spot, label)
        return True

    def set_sigma2(self, sigma2: float) -> None:
        self.settings = replace(self.settings, sigma2=sigma2)
        self._relearn()

    def tick(self) -> list[Event]:
        if self.over:
            return []
        self.ticks += 1
        self._charge = min(self._charge + 1, MOST_STOCK * REFILL_TICKS)
        self._fade()
        if self._to_launch and self.ticks >= self._next_launch:
            self._launch()
        events: list[Event] = []
        if self.sparks and self.sparks[0].lands <= self.ticks:
            events.append(self._land(self.sparks.pop(0)))
        if not (self.sparks or self._to_launch or self.over):
            events.append(self._clear_wave())
        return events

    def _begin_wave(self) -> None:
        self.wave += 1
        self._pace = Pace.of(self.wave)
        self._to_launch, self._next_launch = self._pace.sparks, self.ticks + BREAK_TICKS
        self._flawless = True

    def _clear_wave(self) -> WaveCleared:
        cleared = WaveCleared(WAVE_SCORE * self.wave, self._flawless and self.lives < MOST_LIVES)
        self.score += cleared.score
        self.lives += cleared.extra_life
        self._begin_wave()
        return cleared

    def _launch(self) -> None:
        lands = self.ticks + self._pace.flight
        label = BLUE if self._random.random() < 0.5 else RED
        heading = self._random.uniform(0, 2 * np.pi)
        choices = HUNTER_CHOICES if self._to_launch % HUNTER_EVERY == 1 else 1
        spots = [self._spot_for(label, lands) for _ in range(choices)]
        sparks = [Spark(spot, label, heading, self.ticks, lands) for spot in spots]
        self._judge(sparks)
        self.sparks.append(min(sparks, key=lambda spark: spark.safe))
        self._to_launch -= 1
        self._next_launch = self.ticks + self._pace.gap

    def _spot_for(self, label: int, tick: int) -> Spot:
        spots = self._random.uniform(EDGE, (WIDTH - EDGE, HEIGHT - EDGE), (64, 2))
        depth = (1 if label == BLUE else -1) * self.pattern.blueness(spots, tick / TICKS_A_SECOND)
        # The first spot that is clear of the boundary or, failing that, the clearest.
        x, y = spots[np.argmax(np.minimum(depth, CLEARANCE))]
        return float(x), float(y)

    def _land(self, spark: Spark) -> Landing:
        if not spark.safe:
            self.lives -= 1
            self.combo, self._flawless = 0, False
            return Landing(spark, 0)
        landing = Landing(spark, SPARK_SCORE * self.multiplier)
        self.score += landing.score
        self.combo += 1
        self.best_combo = max(self.best_combo, self.combo)
        return landing

    def _add(self, spot: Spot, label: int) -> None:
        self.board = self.board.adding(np.array([spot]), label)
        self._placed.append(self.ticks)
        self._relearn()

    def _fade(self) -> None:
        if self._placed and self.ticks - self._placed[0] >= POINT_TICKS:
            staying = self.freshness > 0
            self.board = self.board.keeping(staying)
            self._placed = self._placed[np.count_nonzero(~staying) :]
            self._relearn()

    def _relearn(self) -> None:
        self.model = learn(self.board, self.settings)
        self._judge(self.sparks)

    def _judge(self, sparks: list[Spark]) -> None:
        """Without both colours there are no regions, and no spark is safe."""
        if self.model is None or not sparks:
            values = np.zeros(len(sparks))
        else:
            values = np.asarray(self.model.decision([spark.spot for spark in sparks]))
        for spark, value in zip(sparks, values, strict=True):
            spark.safe = bool(value > 0 if spark.label == BLUE else value < 0)
