"""TUNE: spend a few learns choosing the settings, then face points that the model has not seen."""

from dataclasses import dataclass, replace

import numpy as np

from game.arcade.learning import Trial
from game.arcade.samples import DRIZZLE_DROPS, Sample
from game.sandbox.board import Board
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.svm.types import Mask


class Attempt(Trial):
    """One learn. Once judged, it knows which points it gets right."""

    own_hits: Mask
    drizzle_hits: Mask
    rain_hits: Mask

    def __init__(self, sample: Sample, settings: Settings) -> None:
        super().__init__(Problem(sample.board, settings))
        self.sample, self.settings = sample, settings

    @property
    def hits(self) -> int:
        return int(np.count_nonzero(self.rain_hits))

    def _judge(self) -> None:
        sample = self.sample
        assert self.fit, "a sample can always be learned"
        self.own_hits = sample.hits(self.fit, sample.board)
        self.drizzle_hits = sample.hits(self.fit, sample.drizzles)
        self.rain_hits = sample.hits(self.fit, sample.rain)


@dataclass(frozen=True, eq=False)
class Tune:
    """One position in a round. A move makes a new one."""

    settings: Settings
    attempts: tuple[Attempt, ...]
    chosen: Attempt  # the one that will face the rain
    drizzles: int = 0

    @classmethod
    def begin(cls, sample: Sample) -> "Tune":
        """The starting settings are learned for free, to show what needs mending."""
        first = Attempt(sample, sample.level.start)
        return cls(first.settings, (first,), first)

    @property
    def sample(self) -> Sample:
        return self.chosen.sample

    @property
    def learns_left(self) -> int:
        return self.sample.level.learns + 1 - len(self.attempts) - self.drizzles

    @property
    def learned(self) -> bool:
        return self.chosen.settings == self.settings

    @property
    def drizzle(self) -> Board:
        """The validation points bought so far. Every attempt is scored on them."""
        return self.sample.drizzles.keeping(np.arange(self.drizzles * DRIZZLE_DROPS))

    def setting(self, settings: Settings) -> "Tune":
        """Going back to settings that were learned before costs nothing."""
        earlier = (attempt for attempt in self.attempts if attempt.settings == settings)
        return replace(self, settings=settings, chosen=next(earlier, self.chosen))

    def learning(self) -> "Tune":
        if self.learned or not self.learns_left:
            return self
        attempt = Attempt(self.sample, self.settings)
        return replace(self, attempts=(*self.attempts, attempt), chosen=attempt)

    def drizzling(self) -> "Tune":
        return replace(self, drizzles=self.drizzles + 1) if self.learns_left else self
