"""Finds the two columns in which the classes lie furthest apart."""

import math
from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from game.svm.types import Floats, Ints

ROWS_JUDGED = 600
SHORTLIST = 20  # columns, of which every pair is tried
REACH = 0.08  # of a column's range: how far a point's vote carries

Nearness = NDArray[np.float32]


def best_pair(
    columns: Sequence[Floats], labels: Ints, fixed: int | None = None
) -> tuple[tuple[int, int], float]:
    """The places of two columns, one of them `fixed` if given, and their score.

    Each point is judged by the votes of its neighbours, so curved boundaries count as much as
    straight ones. The score is the mean recall, moved so that chance is 0 and perfect is 1.
    """
    rows = _sample(labels)
    members = labels[rows, None] == np.unique(labels[rows])
    shares = (members / members.sum(axis=0)).astype(np.float32)  # every class weighs the same

    def score(nearness: Nearness) -> float:
        votes = nearness @ shares
        own = votes[members]
        won = (own > 0) & (own >= votes.max(axis=1))
        sure = own / (votes.sum(axis=1) + 1e-30)  # decides between equal recalls
        return float((0.9 * won + 0.1 * sure) @ shares[members] / members.shape[1])

    places = list(range(len(columns)))
    if len(places) > SHORTLIST:
        places.sort(key=lambda place: (place != fixed, -score(_nearness(columns[place][rows]))))
    near = {place: _nearness(columns[place][rows]) for place in sorted(places[:SHORTLIST])}
    pairs = [pair for pair in combinations(near, 2) if fixed is None or fixed in pair]
    scores = [score(near[a] * near[b]) for a, b in pairs]
    chance = 1 / max(2, members.shape[1])
    return pairs[int(np.argmax(scores))], (max(scores) - chance) / (1 - chance)


def _sample(labels: Ints) -> Ints:
    """Rows of every class, in equal numbers where there are enough."""
    groups = [np.flatnonzero(labels == label) for label in np.unique(labels[labels >= 0])]
    steps = [math.ceil(len(group) * len(groups) / ROWS_JUDGED) for group in groups]
    return np.concatenate([group[::step] for group, step in zip(groups, steps, strict=True)])


def _nearness(values: Floats) -> Nearness:
    """Between every two rows. A row is not near itself, and a missing value is near nothing."""
    known = values[~np.isnan(values)]
    if not len(known) or known.min() == known.max():
        return np.zeros((len(values), len(values)), np.float32)
    low, high = np.percentile(known, [1, 99])
    span = max(high - low or np.ptp(known), 1e-100)
    reaches = ((values - low) / (REACH * span)).clip(-1e6, 1e6).astype(np.float32)
    # Capped so that no product is subnormal, which is very slow.
    nearness: Nearness = np.exp(-np.minimum(np.square(reaches[:, None] - reaches), 30))
    np.fill_diagonal(nearness, 0)
    nearness[np.isnan(values)] = nearness[:, np.isnan(values)] = 0
    return nearness
