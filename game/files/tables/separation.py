"""Finds the two columns in which the classes lie furthest apart."""

import math
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from game.svm.types import Floats, Ints

ROWS_JUDGED = 3000
SHORTLIST = 40  # columns, of which every pair is tried
STEPS = 32  # across a column's range; one more is for its missing values
REACH = 0.1  # of that range: how far a point's vote carries

_APART = np.subtract.outer(np.arange(STEPS), np.arange(STEPS)) / (REACH * STEPS)
_NEARNESS = np.pad(np.exp(-np.square(_APART)), (0, 1))  # a missing value is near nothing


def best_pair(
    columns: Sequence[Floats], labels: Ints, fixed: int | None = None
) -> tuple[tuple[int, int], float]:
    """The places of two columns, one of them `fixed` if given, and their score.

    Each point is judged by the votes of its neighbours, so curved boundaries count as much as
    straight ones. The score is the mean recall, moved so that chance is 0 and perfect is 1.
    """
    rows = _sample(labels)
    found, labels, counts = np.unique(labels[rows], return_inverse=True, return_counts=True)
    weights, each = 1 / counts[labels], np.arange(len(rows))  # every class weighs the same
    shape = (len(found), STEPS + 1, STEPS + 1)

    def score(across: Ints, up: Ints) -> float:
        cells = np.ravel_multi_index((labels, across, up), shape)
        grids = np.bincount(cells, weights, math.prod(shape)).reshape(shape)
        votes = (_NEARNESS @ grids @ _NEARNESS)[:, across, up]
        own = votes[labels, each] = np.maximum(votes[labels, each] - weights, 0)  # less its own
        won = (own > 1e-12) & (own >= votes.max(axis=0))
        sure = own / (votes.sum(axis=0) + 1e-12)  # decides between equal recalls
        return float((0.9 * won + 0.1 * sure) @ weights / len(found))

    steps = [_steps(column[rows]) for column in columns]
    places = sorted(
        range(len(steps)), key=lambda place: (place != fixed, -score(steps[place], 0 * each))
    )
    pairs = [p for p in combinations(sorted(places[:SHORTLIST]), 2) if fixed is None or fixed in p]
    scores = [score(steps[a], steps[b]) for a, b in pairs]
    chance = 1 / max(2, len(found))
    return pairs[int(np.argmax(scores))], (max(scores) - chance) / (1 - chance)


def _sample(labels: Ints) -> Ints:
    """Rows of every class, in equal numbers where there are enough."""
    groups = [np.flatnonzero(labels == label) for label in np.unique(labels[labels >= 0])]
    steps = [math.ceil(len(group) * len(groups) / ROWS_JUDGED) for group in groups]
    return np.concatenate([group[::step] for group, step in zip(groups, steps, strict=True)])


def _steps(values: Floats) -> Ints:
    """A column that never varies shows nothing, so it counts as missing."""
    known = values[~np.isnan(values)]
    if not len(known) or known.min() == known.max():
        return np.full(len(values), STEPS)
    low, high = np.percentile(known, [1, 99])
    shares = ((values - low) / max(high - low or np.ptp(known), 1e-100)).clip(0, 1)
    return np.where(np.isnan(values), STEPS, np.round(shares * (STEPS - 1))).astype(np.intp)
