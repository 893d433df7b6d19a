"""Which points SMO works on next: few enough for their kernel matrix to be held."""

import numpy as np

from game.svm.smo import Dual
from game.svm.types import Floats, Ints

FIRST_SET = 400  # points taken at the start, when all are equally wrong
NEWCOMERS = 128  # the most offenders at a bound that join the free points
GUARDS = 90  # points that are right, but only just: they stop the others from overshooting
MOST_FREE = 400  # with more free points than this, work on one neighbourhood at a time
NEIGHBOURHOOD = 200
SLACK = 0.1  # a neighbour with more room to spare than this is left out


def choose(dual: Dual, offences: Floats, points: Floats, round_number: int) -> Ints:
    """The next working set. It holds the worst pair, so every round makes progress."""
    count, free = len(points), dual.free()
    free_count = int(np.count_nonzero(free))
    if free_count > MOST_FREE:
        # So many are free only when the kernel is narrow, and then far points barely interact.
        ends = [_squared_distances(points, end) for end in dual.worst_pair()]
        rank = np.where(offences > -SLACK, np.minimum(ends[0], ends[1]), np.inf)
        size = NEIGHBOURHOOD
    else:
        rank = -offences
        offenders = np.flatnonzero((offences > 0) & ~free)
        newcomers = NEWCOMERS if dual.weights.any() else FIRST_SET
        size = free_count + min(len(offenders), newcomers) + GUARDS
        if len(offenders) > newcomers:
            rank[_passed_over(offenders, offences, newcomers, round_number)] = np.inf
        rank[free] = -np.inf
    if size >= count:
        return np.arange(count)
    rank[list(dual.worst_pair())] = -np.inf
    return np.argpartition(rank, size)[:size]


def _passed_over(offenders: Ints, offences: Floats, room: int, seed: int) -> Ints:
    """The worst offenders crowd into one place, where a few would mend all, so draw lots."""
    luck = np.random.default_rng(seed).random(len(offenders))
    return offenders[np.argpartition(-offences[offenders] * luck * luck * luck, room)[room:]]


def _squared_distances(points: Floats, index: int) -> Floats:
    x, y = points[index]
    return np.asarray((points[:, 0] - x) ** 2 + (points[:, 1] - y) ** 2)
