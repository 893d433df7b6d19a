"""TUNE: spend a few learns choosing σ² and C, then face points that the model has not seen."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from game.arcade.learning import MOST_STARS, learn
from game.arcade.levels import TuneLevel
from game.sandbox.settings import Settings
from game.svm import Model
from game.svm.types import Mask

Fit = Literal["good", "overfit", "underfit"]


@dataclass(frozen=True, eq=False)
class Attempt:
    """One learn, and how it would fare in the rain."""

    level: TuneLevel
    settings: Settings

    @cached_property
    def model(self) -> Model:
        model = learn(self.level.board, self.settings)
        assert model is not None, "a level is refused unless it has both colours"
        return model

    @cached_property
    def hits(self) -> Mask:
        rain = self.level.rain
        return np.asarray((self.model.decision(rain.points) > 0) == (rain.labels > 0))

    @property
    def accuracy(self) -> float:
        return float(self.hits.mean())

    @property
    def stars(self) -> int:
        return sum(self.accuracy >= mark for mark in self.level.star_marks)

    @cached_property
    def _solved(self) -> "Attempt":
        return Attempt(self.level, self.level.solution)

    @property
    def fit(self) -> Fit:
        """Overfitting is matching the solution on the given points, yet losing on new ones."""
        if self.stars == MOST_STARS or self.accuracy >= self._solved.accuracy:
            return "good"
        keeps_up = self.model.train_accuracy >= self._solved.model.train_accuracy
        return "overfit" if keeps_up else "underfit"

    @cached_property
    def verdict(self) -> str:
        # The rain has no wrong labels, so the two scores are each compared with the solution's
        # and not with one another.
        seen, unseen, solved = self.model.train_accuracy, self.accuracy, self._solved
        given = f"on the given points ({seen:.1%} vs {solved.model.train_accuracy:.1%})"
        new = f"on new ones ({unseen:.1%} vs {solved.accuracy:.1%})"
        degree = " a little" if self.stars else ""
        return {
            "good": f"A good fit: it found the pattern, and got {unseen:.1%} of new points right.",
            "overfit": f"You overfitted{degree}: you kept up with a good model {given} but lost "
            f"{new}, so try a larger σ² or a lower C.",
            "underfit": f"You underfitted{degree}: you trailed a good model both {given} and "
            f"{new}, so try a smaller σ² or a higher C.",
        }[self.fit]


@dataclass(frozen=True, eq=False)
class Tune:
    """One position in a round. A move makes a new one."""

    level: TuneLevel
    settings: Settings
    attempts: tuple[Attempt, ...]
    chosen: Attempt  # the one that will face the rain

    @classmethod
    def begin(cls, level: TuneLevel) -> "Tune":
        """The starting settings are learned for free, to show what needs mending."""
        first = Attempt(level, level.start)
        return cls(level, level.start, (first,), first)

    @property
    def learns_left(self) -> int:
        return self.level.learns + 1 - len(self.attempts)

    @property
    def learned(self) -> bool:
        return self.chosen.settings == self.settings

    def setting(self, settings: Settings) -> "Tune":
        """Going back to settings that were learned before costs nothing."""
        earlier = (attempt for attempt in self.attempts if attempt.settings == settings)
        return replace(self, settings=settings, chosen=next(earlier, self.chosen))

    def learning(self) -> "Tune":
        if self.learned or not self.learns_left:
            return self
        attempt = Attempt(self.level, self.settings)
        return replace(self, attempts=(*self.attempts, attempt), chosen=attempt)
