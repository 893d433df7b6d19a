"""Folds and cross-validation."""

import numpy as np
import pytest
from sklearn import model_selection, svm  # type: ignore[import-untyped]

from game.jobs.work import finish
from game.svm import Gaussian
from game.svm.validation import cross_validate, stratified_folds
from tests.svm.problems import problem


def test_folds_are_seeded_and_share_out_each_class() -> None:
    _, labels = problem(203, preset="unbalanced")
    folds = stratified_folds(labels)
    for members in (folds, folds[labels > 0], folds[labels < 0]):
        assert np.ptp(np.bincount(members, minlength=5)) <= 1
    assert np.array_equal(folds, stratified_folds(labels))
    assert not np.array_equal(folds, stratified_folds(labels, seed=1))


@pytest.mark.parametrize(("red", "blue"), [(0, 0), (4, 20)])
def test_a_class_too_small_to_fold(red: int, blue: int) -> None:
    with pytest.raises(ValueError, match=f"at least 5 points of each class.* {min(red, blue)}"):
        stratified_folds(np.repeat([-1.0, 1.0], [red, blue]))


def test_scores_match_scikit_learn_cold_and_warm() -> None:
    points, labels = problem(203, 0.1)
    folds, models = stratified_folds(labels), None
    for sigma2, c in [(1500, 1), (1500, 10), (300, 10)]:
        score, models = finish(cross_validate(points, labels, Gaussian(sigma2), c, folds, models))
        expected = model_selection.cross_val_score(
            svm.SVC(C=c, gamma=1 / sigma2),
            points,
            labels,
            cv=model_selection.PredefinedSplit(folds),
        )
        assert score == pytest.approx(expected.mean())


def test_progress_rises_to_one() -> None:
    points, labels = problem(100)
    progress = list(cross_validate(points, labels, Gaussian(), 10, stratified_folds(labels)))
    assert progress == sorted(progress) and progress[0] >= 0 and progress[-1] == 1
