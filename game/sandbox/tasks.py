"""What an SVM can be asked to do with a board. To add a task, list it here and in TASK_DIALS."""

from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from game.jobs.work import Work
from game.language import N_
from game.sandbox.board import CENTRE, UNIT, Board, field_axes, grid_points
from game.sandbox.scores import Coverage, Misfit, Score, Tally
from game.sandbox.settings import Settings
from game.svm import TOLERANCE, Model, Novelty, NoveltySolver, Regression, RegressionSolver, Solver
from game.svm.types import Floats, Ints

Learned = Model | Novelty | Regression
Answers = NDArray[Any]  # labels; or +1 for normal and −1 for novel; or heights in dots
Predict = Callable[[Floats], Answers]

AREA_GRID = (48, 36)


class Fitting(Protocol):
    """A fit that can be paused."""

    def run(self) -> Work[Learned]: ...

    def model(self) -> Learned: ...


class ScoreNames(NamedTuple):
    seen: str
    unseen: str
    cross_validated: str


class Task:
    title: ClassVar[str]
    meaning: ClassVar[str]
    need: ClassVar[str]  # what to say of a board that it cannot learn

    def learnable(self, board: Board) -> bool:
        return len(board) > 0

    def solver(
        self, board: Board, settings: Settings, start: Learned | None, tolerance: float = TOLERANCE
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

    def strata(self, board: Board) -> Ints:
        """The groups that each fold must take its share of."""
        return np.zeros(len(board), np.intp)

    def score_names(self, board: Board) -> ScoreNames:
        raise NotImplementedError


class Classify(Task):
    title = N_("Classify")
    meaning = N_("Classify: tell the colours apart.")
    need = N_("Learning needs a point of each colour")

    def learnable(self, board: Board) -> bool:
        return board.learnable

    def solver(
        self, board: Board, settings: Settings, start: Learned | None, tolerance: float = TOLERANCE
    ) -> Solver:
        kernel, weights = settings.kernel, settings.class_weight
        return Solver(
            board.points,
            board.labels,
            kernel,
            settings.c,
            start,
            class_weight=weights,
            tolerance=tolerance,
        )

    def own_answers(self, model: Model) -> Answers:
        return model.predicted

    def score(
        self, board: Board, points: Floats, labels: Ints, answers: Answers, predict: Predict
    ) -> Tally:
        return Tally.of(labels, answers, board)

    def strata(self, board: Board) -> Ints:
        return board.labels

    def score_names(self, board: Board) -> ScoreNames:
        if board.uneven:
            return ScoreNames(
                N_("Mean recall here"), N_("Mean recall, unseen"), N_("Mean recall, cross-val.")
            )
        return ScoreNames(
            N_("Right on these points"), N_("Right on unseen points"), N_("Right, cross-validated")
        )


class FindNovelty(Task):
    title = N_("Novelty")
    meaning = N_("Novelty: find the region that is normal, whatever the colours.")
    need = N_("Learning needs a point")

    def solver(
        self, board: Board, settings: Settings, start: Learned | None, tolerance: float = TOLERANCE
    ) -> NoveltySolver:
        return NoveltySolver(board.points, settings.kernel, settings.nu, start, tolerance=tolerance)

    def own_answers(self, model: Novelty) -> Answers:
        return np.where(model.outside, -1, 1)

    def score(
        self, board: Board, points: Floats, labels: Ints, answers: Answers, predict: Predict
    ) -> Coverage:
        area = np.mean(predict(grid_points(*field_axes(*AREA_GRID))) > 0)
        return Coverage.of(answers < 0, float(area), board)

    def score_names(self, board: Board) -> ScoreNames:
        return ScoreNames(
            N_("Outside, these points"), N_("Outside, unseen points"), N_("Outside, cross-val.")
        )


class Regress(Task):
    """Heights are learned as the field's u, so that C means much the same as in the other tasks."""

    title = N_("Regress")
    meaning = N_("Regress: fit a curve that gives each point's height.")
    need = N_("Learning needs a point")

    def solver(
        self, board: Board, settings: Settings, start: Learned | None, tolerance: float = TOLERANCE
    ) -> RegressionSolver:
        xs, heights = board.points[:, 0], (board.points[:, 1] - CENTRE[1]) / UNIT
        tube = settings.epsilon / UNIT
        return RegressionSolver(
            xs, heights, settings.kernel, settings.c, tube, start, tolerance=tolerance
        )

    def predict(self, model: Regression, points: Floats) -> Answers:
        return model.predict(points[:, 0]) * UNIT + CENTRE[1]

    def own_answers(self, model: Regression) -> Answers:
        return model.fitted * UNIT + CENTRE[1]

    def score(
        self, board: Board, points: Floats, labels: Ints, answers: Answers, predict: Predict
    ) -> Misfit:
        return Misfit.of(points[:, 1], answers, board)

    def score_names(self, board: Board) -> ScoreNames:
        return ScoreNames(
            N_("Error on these points"), N_("Error on unseen points"), N_("Error, cross-validated")
        )


TASKS: dict[str, Task] = {"classify": Classify(), "novelty": FindNovelty(), "regress": Regress()}
