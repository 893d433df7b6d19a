"""Which points the steps work on next: few enough for their kernel matrix to be held."""

import numpy as np

from game.svm.compiler import compilable
from game.svm.dual import Dual, bias_of, free_points, leeway, worst_pair
from game.svm.gram import LANES, padded
from game.svm.types import Floats, Ints
from game.svm.vectors import (
    count_below,
    fill_at,
    gather,
    places_below,
    scatter_into,
    squared_reach,
)

WHOLE = 832  # a board of up to this many points is its own working set
FIRST_SET = 400  # points taken at the start, when all are equally wrong
NEWCOMERS = 128  # the most offenders at a bound that join the free points
GUARDS = 90  # points that are right, but only just: they stop the others from overshooting
MOST_FREE = 300  # with more free points than this, work on one neighbourhood at a time
NEIGHBOURHOOD = 7.0  # its edge is where the kernel has halved this many times
FEWEST_NEIGHBOURS, MOST_NEIGHBOURS = 150, 900  # free ones
ROUND_GAIN = 0.1  # a working set is left once its gap is this share of the board's
LARGEST = MOST_NEIGHBOURS + NEWCOMERS + GUARDS + 2 + LANES
TAKEN = 1e300  # in place of a point's leeway, this marks it as chosen


def choose(
    dual: Dual, places: Floats, rate: float, luck: Floats, tolerance: float
) -> tuple[Ints, float, float]:
    """The next working set, the gap to close it to, and the board's gap now.

    It holds the worst pair, so every round makes progress.
    """
    i, j, gap = worst_pair(dual)
    if not gap > tolerance:
        return np.zeros(0, np.int64), tolerance, gap
    free = free_points(dual)
    wanted = NEWCOMERS if len(free) else FIRST_SET
    room = near = leeway(dual, bias_of(dual, free, i, j))
    if len(free) > MOST_FREE:
        # So many are free mostly when the kernel is narrow, and then far points barely interact.
        distances = squared_reach(places[0], places[1], i, j) * rate + luck / 100
        of_free = distances[free]
        count = min(max(count_below(of_free, NEIGHBOURHOOD), FEWEST_NEIGHBOURS), MOST_NEIGHBOURS)
        if count < len(free):
            edge = _limit(of_free, 0.0, 30.0, count)
            free, near = free[places_below(of_free, edge)], room + (distances >= edge) * 1e200
    fill_at(near, free, TAKEN)

    # The worst offenders crowd into one place, where a few would mend all, so draw lots.
    lots, spare = near * luck, near + (near < 0) * TAKEN
    fill_at(room, places_below(lots, min(_limit(lots, -2 * gap, 2 * gap, wanted), 0.0)), TAKEN)
    fill_at(room, places_below(spare, _limit(spare, 0.0, 1.0, GUARDS)), TAKEN)
    fill_at(room, free, TAKEN)
    room[i] = room[j] = TAKEN
    # Fine work is wasted while offenders outside the set are still to upset it.
    rough = gap * ROUND_GAIN if count_below(room, -tolerance / 2) else 0.0
    return places_below(np.abs(room - TAKEN), 1.0), max(tolerance / 2, rough), gap


@compilable
def _limit(values: Floats, low: float, span: float, wanted: int) -> float:
    """A limit that nearly `wanted` values are under, and no more. None is under `low`."""
    high = np.inf
    for _ in range(40):
        middle = min(low + span, (low + high) / 2)
        count = count_below(values, middle)
        if count > wanted:
            high = middle
        else:
            low, span = middle, span * 4
            if count >= 0.9 * wanted or (low >= 0 and count == count_below(values, 1e100)):
                break
    return low


def part(dual: Dual, chosen: Ints) -> Dual:
    """A copy that holds only the chosen points, and then some that cannot move."""
    rows = np.zeros((6, padded(len(chosen))))
    rows[4].fill(-np.inf)
    rows[5].fill(np.inf)
    for index in range(6):
        gather(rows[index], dual[index], chosen, 0.0)
    return Dual(rows[0], rows[1], rows[2], rows[3], rows[4], rows[5])


def merged(dual: Dual, chosen: Ints, block: Dual, residuals: Floats) -> Dual:
    """A copy with the chosen points as they are in `block`, and with new residuals."""
    weights, cannot_rise = (
        _with(dual.weights, chosen, block.weights),
        _with(dual.cannot_rise, chosen, block.cannot_rise),
    )
    cannot_fall = _with(dual.cannot_fall, chosen, block.cannot_fall)
    return Dual(weights, dual.low, dual.high, residuals, cannot_rise, cannot_fall)


@compilable
def _with(values: Floats, chosen: Ints, changed: Floats) -> Floats:
    copy = values.copy()
    scatter_into(copy, chosen, changed)
    return copy
