"""The SVM beside the nearest-neighbour rule."""

import math
from collections.abc import Callable

import numpy as np

from game.jobs.work import Work
from game.jobs.worker import Job
from game.language import N_, _
from game.numerals import percent
from game.sandbox.board import Board, grid_points
from game.sandbox.neighbour import nearest_labels, neighbour_accuracy
from game.sandbox.problem import Fit, Problem
from game.ui.field.painter import with_points
from game.ui.field.region_map import paint, pixel_axes
from game.ui.kit import controls
from game.ui.kit.layout import Size
from game.ui.sandbox.views.old_gallery import Gallery, Pane, svm_pane

REGION_DEPTH = 1.25  # painted as if just beyond the margin


class NeighbourView(Gallery):
    control = controls.NEIGHBOUR
    name, title = "rivals", N_("Rivals")
    pane_count = 2
    stored_name = "Points it must store"
    _kept: tuple[Board, Size, Pane] | None = None  # σ² and C do not change that side

    @property
    def finding(self) -> str:
        if len(panes := self.answer or []) < self.pane_count:
            return ""
        svm, rule = panes
        text = f"Nearest neighbour must store all {rule.stored:,} points, the SVM {svm.stored:,}"
        if math.isnan(svm.unseen):
            return f"{text}."
        scores = f"{percent(rule.unseen)} and {percent(svm.unseen)}"
        how = "on unseen points" if self.bench.problem.board.sample else "cross-validated,"
        return f"{text}; {how} they score {scores}."

    @classmethod
    def objection(cls, problem: Problem) -> str:
        return "" if problem.settings.task == "classify" else _("The rivals only classify.")

    def sentence(self) -> str:
        return f"Compare the two maps. {self.finding}"

    def inquiry(self, fit: Fit) -> tuple[object, Callable[[], Job[list[Pane]]]]:
        size = self.pane_size()
        return (fit, size), lambda: self._panes(fit, size)

    def _panes(self, fit: Fit, size: Size) -> Job[list[Pane]]:
        svm = yield from svm_pane("SVM", fit, size)
        board = fit.problem.board
        if self._kept is None or self._kept[:2] != (board, size):
            yield [svm]
            self._kept = (board, size, (yield from _neighbour_pane(board, size)))
        return [svm, self._kept[2]]


def _neighbour_pane(board: Board, size: Size) -> Work[Pane]:
    labels = yield from nearest_labels(grid_points(*pixel_axes(size)), board.points, board.labels)
    field = np.ascontiguousarray((2 * labels.reshape(size).T - 1) * REGION_DEPTH, dtype=np.float32)
    image = with_points(paint(field, margins=False), board, None)
    own = yield from nearest_labels(board.points, board.points, board.labels)
    unseen = yield from neighbour_accuracy(board)
    return Pane("NEAREST NEIGHBOUR", image, len(board), float(np.mean(own == board.labels)), unseen)
