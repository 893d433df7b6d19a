"""What a task is. To add one, subclass this and list it in TASKS."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from game.jobs.work import Work
from game.sandbox.board import Board
from game.sandbox.dials import Dial
from game.sandbox.scores import Score
from game.svm import TOLERANCE, Model, Novelty, Regression
from game.svm.types import Floats, Ints, Mask

if TYPE_CHECKING:
    from game.sandbox.settings import Settings

Learned = Model | Novelty | Regression
Answers = NDArray[Any]  # labels; or +1 for normal and −1 for novel; or heights in dots
Predict = Callable[[Floats], Answers]


class Fitting(Protocol):
    """A fit that can be paused."""

    def run(self) -> Work[Learned]: ...

    def model(self) -> Learned: ...


class ScoreNames(NamedTuple):
    seen: str
    unseen: str
    cross_validated: str


class MarkNames(NamedTuple):
    """For the legend."""

    at_limit: str  # a support vector whose weight is at its limit
    line: str
    band: str


class Task:
    title: ClassVar[str]
    meaning: ClassVar[str]
    need: ClassVar[str]  # what to say of a board that it cannot learn
    # Beside the kernel's own. The first is on the left and right arrows, and across the tuning map.
    dials: ClassVar[tuple[Dial, ...]]
    has_classes: ClassVar[bool] = False  # if not, it ignores the points' colours
    mark_names: ClassVar[MarkNames]
    merit_here: ClassVar[str]  # names the merit on its own points, on the panel's curve
    gloss: ClassVar[str] = ""  # explains its dials and its score
    on_a_fold: ClassVar[str]  # says what Folds shows

    def learnable(self, board: Board) -> bool:
        return len(board) > 0

    def solver(
        self,
        board: Board,
        settings: Settings,
        start: Learned | None,
        tolerance: float = TOLERANCE,
    ) -> Fitting:
        raise NotImplementedError

    def predict(self, model: Any, points: Floats) -> Answers:
        answers: Answers = model.predict(points)
        return answers

    def own_answers(self, model: Any) -> Answers:
        """For the points that it learned from, which it knows already."""
        raise NotImplementedError

    def score(
        self, board: Board, points: Floats, labels: Ints, answers: Answers, predict: Predict
    ) -> Score:
        """Mark the answers for these points, by a model of `board` or of part of it."""
        raise NotImplementedError

    def mistakes(self, labels: Ints, answers: Answers) -> Mask:
        """Which answers are plainly wrong; none, where a miss is a matter of degree."""
        return np.zeros(len(answers), bool)

    def counts_points(self, settings: Settings) -> bool:
        """Whether the number of points sets their bounds, so that even the idle ones matter."""
        return False

    def strata(self, board: Board) -> Ints:
        """The groups that each fold must take its share of."""
        return np.zeros(len(board), np.intp)

    def score_names(self, board: Board) -> ScoreNames:
        raise NotImplementedError
