"""What a level holds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from game.arcade.shapes import COLOURS, Target
from game.language import N_, _, ngettext
from game.sandbox.board import Board, Spot
from game.sandbox.dials import Dial
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings

MOST_POINTS = 500  # that a model is fitted to
STREET_MARKS = (0.7, 0.85, 0.95)  # of the widest street, for each star


@dataclass(frozen=True, eq=False, kw_only=True)
class Level:
    mode: ClassVar[str]
    task: ClassVar[str]  # the mode in a sentence

    title: str
    hint: str  # shown while playing
    lesson: str  # shown with the result
    start: Settings
    dials: tuple[Dial, ...]  # what the player may turn, each with the steps on offer
    given: Board  # the level's own points
    target: Target | None
    solution: Problem | None = None  # the points to place or keep, and the settings
    world: int = 0  # from 1, or 0 for none
    key: str = ""  # what its stars are kept under
    shipped: bool = False

    def worded(self, text: str) -> str:
        """Our levels are translated, and a teacher's are shown as written."""
        return _(text) if self.shipped else text

    @property
    def colours(self) -> int:
        return max(len(self.given.classes), len(self.target.shares) if self.target else 0)

    @property
    def challenge(self) -> str:
        """What three stars take."""
        raise NotImplementedError

    def allows(self, settings: Settings) -> bool:
        """Whether the gauges can be turned to these settings."""
        reached = self.start
        for dial in self.dials:
            if settings.value(dial) in dial.ladder:
                reached = reached.turning(dial, settings.value(dial))
        return reached == settings


@dataclass(frozen=True, eq=False, kw_only=True)
class TeachLevel(Level):
    """Its given points are locked."""

    mode = N_("TEACH")
    task = N_("Place few points, so that the learned map matches the shape.")

    target: Target
    goal: float  # the match that wins
    par: int
    best: int | None = None  # the fewest points known to win
    guided: bool = False  # whether the solution's spots are marked on the field
    pins: tuple[Spot, ...] = ()  # places that must have their true colour

    @property
    def limits(self) -> tuple[int, int, int]:
        """The most points for one, two and three stars."""
        return 3 * self.par + 6, self.par + max(2, self.par // 2), self.par

    @property
    def challenge(self) -> str:
        text = _("Three stars: match {goal}%, par {par}.")
        return text.format(goal=f"{100 * self.goal:g}", par=self.par)


@dataclass(frozen=True, eq=False, kw_only=True)
class ThinLevel(TeachLevel):
    """Its target is the map that all its given points make."""

    mode = N_("THIN")
    task = N_("Remove all the points you can without moving the boundary.")

    @property
    def limits(self) -> tuple[int, int, int]:
        one, two, three = (min(limit, len(self.given) - 1) for limit in super().limits)
        return one, two, three


@dataclass(frozen=True, eq=False, kw_only=True)
class StreetLevel(Level):
    mode = N_("STREET")
    task = N_("Lay the widest street between the colours by hand.")

    widest: float  # in dots

    @property
    def challenge(self) -> str:
        return _("Three stars: {share} of the widest.").format(share=f"{STREET_MARKS[-1]:.0%}")


@dataclass(frozen=True, eq=False, kw_only=True)
class TuneLevel(Level):
    """Its samples come from the target or, with none, from the given points."""

    mode = N_("TUNE")
    task = N_("Choose the settings with a few learns, then face unseen points.")

    count: int
    noise: float
    seed: int
    learns: int
    # The share of the rain for each star. With these the sample never changes; without, each
    # try has a new one, and is measured against the best that can be done on it.
    fixed_marks: tuple[float, ...] = ()

    @property
    def challenge(self) -> str:
        if self.fixed_marks:
            share = f"{100 * self.fixed_marks[-1]:g}%"
            return _("Three stars: {share} of the rain.").format(share=share)
        text = ngettext(
            "Three stars: nearly the best score, in {count} learn.",
            "Three stars: nearly the best score, in {count} learns.",
            self.learns,
        )
        return text.format(count=self.learns)


def board_of(spots_by_colour: Sequence[Iterable[Spot]]) -> Board:
    rows = [(*spot, label) for label, spots in enumerate(spots_by_colour) for spot in spots]
    table = np.array(rows, dtype=float).reshape(-1, 3)
    labels = table[:, 2].astype(np.intp)
    return Board(table[:, :2], labels, classes=COLOURS[: max(2, labels.max(initial=0) + 1)])
