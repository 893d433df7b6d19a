"""Finding the region that is normal."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from game.language import N_
from game.sandbox.board import Board, field_axes, grid_points
from game.sandbox.dials import NU
from game.sandbox.scores import Coverage
from game.sandbox.tasks.base import Answers, Learned, MarkNames, Predict, ScoreNames, Task
from game.svm import TOLERANCE, Novelty, NoveltySolver
from game.svm.types import Floats, Ints, Mask

if TYPE_CHECKING:
    from game.sandbox.settings import Settings

AREA_GRID = (48, 36)


class FindNovelty(Task):
    title = N_("Novelty")
    meaning = N_("Novelty: find the region that is normal, whatever the colours.")
    need = N_("Learning needs a point")
    dials = (NU,)
    mark_names = MarkNames(N_("outlier"), N_("boundary"), N_("normal"))
    merit_here = N_("snugness")
    gloss = N_(
        "← and → change ν, the most that may fall outside. "
        "Snugness is high when the region holds many points in little room."
    )
    on_a_fold = N_(
        "Fold {fold} of 5: the SVM learns without the {count:,} large points, then is tested on "
        "them, with rings on those outside. Doing so for each fifth is cross-validation."
    )

    def solver(
        self,
        board: Board,
        settings: Settings,
        start: Learned | None,
        tolerance: float = TOLERANCE,
    ) -> NoveltySolver:
        return NoveltySolver(board.points, settings.kernel, settings.nu, start, tolerance=tolerance)

    def own_answers(self, model: Novelty) -> Answers:
        return np.where(model.outside, -1, 1)

    def score(
        self, board: Board, points: Floats, labels: Ints, answers: Answers, predict: Predict
    ) -> Coverage:
        area = np.mean(predict(grid_points(*field_axes(*AREA_GRID))) > 0)
        return Coverage.of(answers < 0, float(area), board)

    def mistakes(self, labels: Ints, answers: Answers) -> Mask:
        return answers < 0

    def counts_points(self, settings: Settings) -> bool:
        return True

    def score_names(self, board: Board) -> ScoreNames:
        return ScoreNames(
            N_("Outside, these points"), N_("Outside, unseen points"), N_("Outside, cross-val.")
        )
