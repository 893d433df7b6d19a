"""Fitting a curve to the points' heights."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.language import N_
from game.sandbox.board import CENTRE, UNIT, Board
from game.sandbox.dials import COST, EPSILON
from game.sandbox.scores import Misfit
from game.sandbox.tasks.base import Answers, Learned, MarkNames, Predict, ScoreNames, Task
from game.svm import TOLERANCE, Regression, RegressionSolver
from game.svm.types import Floats, Ints

if TYPE_CHECKING:
    from game.sandbox.settings import Settings


class Regress(Task):
    """Heights are learned as the field's u, so that C means much the same as in the other tasks."""

    title = N_("Regress")
    meaning = N_("Regress: fit a curve that gives each point's height.")
    need = N_("Learning needs a point")
    dials = (COST, EPSILON)
    mark_names = MarkNames(N_("off the tube"), N_("curve"), N_("tube"))
    merit_here = N_("R² here")
    gloss = N_(
        "A miss within the tube costs nothing. "
        "R² is the share of the points' ups and downs that the curve explains."
    )
    on_a_fold = N_(
        "Fold {fold} of 5: the SVM learns without the {count:,} large points, then is tested on "
        "how far its curve misses them. Doing so for each fifth is cross-validation."
    )

    def solver(
        self,
        board: Board,
        settings: Settings,
        start: Learned | None,
        tolerance: float = TOLERANCE,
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
