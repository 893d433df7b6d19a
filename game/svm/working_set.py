"""Which points SMO works on next: few enough for their kernel matrix to be held."""

import numpy as np

from game.svm.smo import Dual
from game.svm.types import Floats, Ints

SMALL_BOARD = 80  # no choice is worth making among so few points
FIRST_SET = 400  # points taken at the start, when all are equally wrong
MOST_FREE = 400  # with more free points than this, work on one neighbourhood at a time
NEIGHBOURHOOD = 256
NEWCOMERS = 128  # the most points at a bound that join the free ones
SPARES = 30  # points that are right for now, but may not be once the others move
SLACK = 0.02  # a neighbour this nearly wrong is taken too
SHUFFLE = 3


def choose(dual: Dual, points: Floats, round_number: int) -> Ints:
    """The next working set. It always holds the worst pair, so every round makes progress."""
    count = len(points)
    untouched = not dual.weights.any()
    if count <= (FIRST_SET if untouched else SMALL_BOARD):
        return np.arange(count)

    rising, falling, free, bias = dual.rising(), dual.falling(), dual.free(), dual.bias()
    worst_pair = [rising.argmax(), falling.argmin()]
    offence = np.maximum(rising - bias, bias - falling)
    free_count = int(np.count_nonzero(free))
    if free_count > MOST_FREE:
        # So many are free only when the kernel is narrow, and then far points barely interact.
        priority = -np.minimum(*(_squared_distances(points, end) for end in worst_pair))
        priority[(offence < -SLACK) & ~free] = -np.inf
        size = NEIGHBOURHOOD
    else:
        offenders = int(np.count_nonzero((offence > 0) & ~free))
        priority = offence
        if offenders > NEWCOMERS:
            # The worst offenders crowd into one place, where moving a few would mend them all.
            priority = offence * np.random.default_rng(round_number).random(count) ** SHUFFLE
        priority[free] = np.inf
        size = FIRST_SET if untouched else free_count + min(offenders + SPARES, NEWCOMERS)
    priority[worst_pair] = np.inf
    return np.argpartition(-priority, min(size, count) - 1)[:size]


def _squared_distances(points: Floats, index: np.integer) -> Floats:
    x, y = points[index]
    return np.asarray((points[:, 0] - x) ** 2 + (points[:, 1] - y) ** 2)
