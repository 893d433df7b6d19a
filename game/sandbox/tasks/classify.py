"""Telling the colours apart."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from game.language import N_
from game.sandbox.board import Board
from game.sandbox.dials import COST
from game.sandbox.scores import Tally
from game.sandbox.tasks.base import Answers, Learned, MarkNames, Predict, ScoreNames, Task
from game.svm import TOLERANCE, Model, Solver
from game.svm.types import Floats, Ints, Mask

if TYPE_CHECKING:
    from game.sandbox.settings import Settings


class Classify(Task):
    title = N_("Classify")
    meaning = N_("Classify: tell the colours apart.")
    need = N_("Learning needs a point of each colour")
    dials = (COST,)
    has_classes = True
    mark_names = MarkNames(N_("offender"), N_("boundary"), N_("margin"))
    merit_here = N_("these points")
    on_a_fold = N_(
        "Fold {fold} of 5: the SVM learns without the {count:,} large points, then is tested on "
        "them, with rings on its mistakes. Doing so for each fifth is cross-validation."
    )

    def learnable(self, board: Board) -> bool:
        return board.learnable

    def solver(
        self,
        board: Board,
        settings: Settings,
        start: Learned | None,
        tolerance: float = TOLERANCE,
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

    def mistakes(self, labels: Ints, answers: Answers) -> Mask:
        return np.asarray(answers != labels)

    def counts_points(self, settings: Settings) -> bool:
        return settings.balanced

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
