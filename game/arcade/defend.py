"""DEFEND: keep the boundary between the sparks. Time moves only in whole ticks."""

from dataclasses import dataclass, replace

import numpy as np

from game.arcade.learning import Trial
from game.arcade.waves import CHARACTERS, Character, Pattern
from game.sandbox.board import BLUE, HEIGHT, RED, WIDTH, Board, Spot
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings

TICKS_A_SECOND = 60
MOST_LIVES = 5
MISSES_A_WAVE = 2  # end it, so that one bad wave does not end the game
MOST_STOCK = 3
REFILL_TICKS = 3 * TICKS_A_SECOND
REVEAL_TICKS = round(2.5 * TICKS_A_SECOND)  # the pattern is shown this long after its wave
READY_TICKS = 3 * TICKS_A_SECOND  # from a wave's points appearing to its first spark
SPARK_SCORE, CLEAR_SCORE, WAVE_SCORE = 10, 30, 100
COMBO_STEP, TOP_MULTIPLIER = 5, 8
START = Settings(sigma2=3000, c=10)
EDGE = 18.0  # landing spots keep this far inside the field
CANDIDATES = 400


@dataclass(eq=False)
class Spark:
    spot: Spot
    label: int
    heading: float  # the direction it comes from, in radians
    launched: int
    lands: int
    margin: float = 0.0  # f at its spot just now, positive on its own colour

    @property
    def safe(self) -> bool:
        return self.margin > 0

    @property
    def clear(self) -> bool:
        """Outside the margin, where it pays more."""
        return self.margin >= 1


@dataclass(frozen=True)
class Landing:
    spark: Spark
    score: int  # 0 for one that cost a life


@dataclass(frozen=True)
class WaveEnded:
    score: int  # 0 for one that broke through
    extra_life: bool


Event = Landing | WaveEnded


@dataclass(frozen=True)
class Pace:
    sparks: int
    gap: int  # ticks between launches
    flight: int  # ticks from launch to landing
    clearance: float  # how far sparks keep from the pattern's own boundary, in dots
    hunt: int  # every other spark looks at this many spots for an unguarded one

    @classmethod
    def of(cls, wave: int) -> "Pace":
        gap, flight = 1.0 / (0.7 + 0.14 * wave), 2.0 + 2.8 * 0.88 ** (wave - 1)
        ticks = max(1, round(gap * TICKS_A_SECOND)), int(flight * TICKS_A_SECOND)
        return cls(7 + 2 * wave, *ticks, 8 * 0.85**wave, 3 + wave)


class Defend:
    def __init__(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self.ticks = self.score = self.combo = self.best_combo = self.wave = 0
        self.misses = self._charge = 0
        self.lives = MOST_LIVES
        self.settings = START
        self.sparks: list[Spark] = []
        self.coming: Character = CHARACTERS[0]
        self._to_come = list(CHARACTERS[1:])
        self._begin_wave()

    @property
    def over(self) -> bool:
        return self.lives == 0

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_A_SECOND

    @property
    def revealing(self) -> bool:
        """True while the last wave's pattern is on show."""
        return self._next_wave is not None

    @property
    def readying(self) -> bool:
        """True before a wave's first spark."""
        return self._to_launch == self._pace.sparks

    @property
    def stock(self) -> float:
        """Points in hand; the fraction is the next one, refilling."""
        return self._charge / REFILL_TICKS

    @property
    def multiplier(self) -> int:
        return min(1 + self.combo // COMBO_STEP, TOP_MULTIPLIER)

    @property
    def threats(self) -> list[Spark]:
        """The sparks that would cost a life, soonest first."""
        return [spark for spark in self.sparks if not spark.safe]

    def place(self, spot: Spot, label: int) -> bool:
        """False between waves, or with no point in stock."""
        if self.over or self.revealing or self.stock < 1:
            return False
        self._charge -= REFILL_TICKS
        self._relearn(self.trial.problem.board.adding(np.array([spot]), label))
        return True

    def set_sigma2(self, sigma2: float) -> None:
        self.settings = replace(self.settings, sigma2=sigma2)
        self._relearn(self.trial.problem.board)

    def tick(self) -> list[Event]:
        if self.over:
            return []
        self.ticks += 1
        self._charge = min(self._charge + 1, MOST_STOCK * REFILL_TICKS)
        if self._next_wave is not None:
            if self.ticks >= self._next_wave:
                self._begin_wave()
            return []
        if self._to_launch and self.ticks >= self._next_launch:
            self._launch()
        events: list[Event] = []
        if self.sparks and self.sparks[0].lands <= self.ticks:
            events.append(self._land(self.sparks.pop(0)))
        if not self.over and (self.misses == MISSES_A_WAVE or not (self.sparks or self._to_launch)):
            events.append(self._end_wave())
        return events

    def _begin_wave(self) -> None:
        self.wave += 1
        self.pattern, self._pace = Pattern(self.coming, self._random), Pace.of(self.wave)
        self._to_launch, self._next_launch = self._pace.sparks, self.ticks + READY_TICKS
        self._next_wave: int | None = None
        self._charge, self.misses = MOST_STOCK * REFILL_TICKS, 0
        self._relearn(self.pattern.scouts)
        others = [each for each in CHARACTERS if each is not self.coming]
        self._to_come = self._to_come or others[:: 1 if self._random.random() < 0.5 else -1]
        self.coming = self._to_come.pop(0)

    def _end_wave(self) -> WaveEnded:
        bonus = WAVE_SCORE * self.wave if self.misses < MISSES_A_WAVE else 0
        ended = WaveEnded(bonus, not self.misses and self.lives < MOST_LIVES)
        self.score += ended.score
        self.lives += ended.extra_life
        self.sparks, self._next_wave = [], self.ticks + REVEAL_TICKS
        return ended

    def _launch(self) -> None:
        pace = self._pace
        spots = self._random.uniform(EDGE, (WIDTH - EDGE, HEIGHT - EDGE), (CANDIDATES, 2))
        # The very first spark is sure to threaten, so that the game starts with something to do.
        opening = self.wave == 1 and self.readying
        spots = spots[np.abs(self.pattern.depth(spots)) > (0 if opening else pace.clearance)]
        spots = spots[: CANDIDATES if opening else pace.hunt if self._to_launch % 2 else 1]
        heading, lands = self._random.uniform(0, 2 * np.pi), self.ticks + pace.flight
        choices = [
            Spark((x, y), int(label), heading, self.ticks, lands)
            for (x, y), label in zip(spots.tolist(), self.pattern.labels_at(spots), strict=True)
        ]
        self._judge(choices)
        self.sparks.append(min(choices, key=lambda spark: spark.safe))
        self._to_launch -= 1
        self._next_launch = self.ticks + pace.gap

    def _land(self, spark: Spark) -> Landing:
        if not spark.safe:
            self.lives -= 1
            self.misses += 1
            self.combo = 0
            return Landing(spark, 0)
        landing = Landing(spark, (CLEAR_SCORE if spark.clear else SPARK_SCORE) * self.multiplier)
        self.score += landing.score
        self.combo += 1
        self.best_combo = max(self.best_combo, self.combo)
        return landing

    def _relearn(self, board: Board) -> None:
        """At once, since time must not run on an old map. A hundred points fit within a frame."""
        self.trial = Trial(Problem(board, self.settings)).judge()
        self._judge(self.sparks)

    def _judge(self, sparks: list[Spark]) -> None:
        if sparks and self.trial.fit:
            values = self.trial.fit.machines[RED, BLUE].decision([spark.spot for spark in sparks])
            for spark, value in zip(sparks, values.tolist(), strict=True):
                spark.margin = value if spark.label == BLUE else -value
