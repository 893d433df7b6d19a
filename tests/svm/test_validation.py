"""Folds and cross-validation."""

import numpy as np
import pytest

from game.svm.validation import stratified_folds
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
