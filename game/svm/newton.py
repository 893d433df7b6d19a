"""Newton steps: the short cut taken when pair steps crawl.

A pair step knocks every other free point off the margin, and later steps must put them back.
Here one point moves and all the points held on the margin move with it, just so that they stay
there. It ends by joining them or reaching its bound; a held point that reaches a bound on the
way drops out. This is an active-set method. Every step is feasible and uphill, and the KKT gap
still judges convergence.
"""

import numpy as np

from game.svm.compiler import compilable
from game.svm.dual import Dual, set_weight
from game.svm.gram import Gram
from game.svm.held import Held, balance, hold, release, solve, stand_in
from game.svm.vectors import (
    dot,
    first_bound,
    gather,
    product,
    scatter_add,
    spread_of,
    subtract_multiple,
)

NOBODY = -1
LEAST_CURVATURE = 1e-13  # as a share of the kernel's scale: less may be rounding alone


@compilable
def newton_step(dual: Dual, gram: Gram, held: Held, i: int, j: int, tolerance: float) -> bool:
    """One step, where i and j are the worst pair. False if rounding has spoiled the method."""
    weights, residuals, count = dual.weights, dual.residuals, held.size[0]
    members, errors, moves = held.points[:count], gram.spare[0, :count], gram.spare[1, :count]
    bias = residuals[members[0]]
    gather(errors, residuals, members, -bias)
    if spread_of(errors) > tolerance / 4:
        # The held points must first be brought onto the margin.
        mover, way, room = NOBODY, 0.0, np.inf
        novelty = solve(held, errors)
        balance(moves, held, 1.0, 0.0)
    else:
        if residuals[i] - bias > bias - residuals[j]:
            mover, way, room = i, 1.0, dual.high[i] - weights[i]
        else:
            mover, way, room = j, -1.0, weights[j] - dual.low[j]
        novelty = stand_in(held, gram, mover)
        balance(moves, held, -way, -way)

    # As in a pair step, go to the top of the parabola, or as far as the bounds allow.
    pull, slope, curvature = gram.spare[2], dot(moves, errors), 0.0
    product(pull, moves, gram.matrix, members)
    if mover != NOBODY:
        subtract_multiple(pull, -way, gram.matrix[mover])
        slope += way * (residuals[mover] - bias)
        curvature = way * pull[mover]
    gather(errors, pull, members, 0.0)
    curvature += dot(moves, errors)
    if not slope > 0:
        return False
    blocker, blocked = first_bound(weights, dual.low, dual.high, members, moves)
    step = min(slope / max(curvature, 1e-200), room, blocked)
    subtract_multiple(residuals, step, pull)
    scatter_add(weights, members, step, moves)
    if mover != NOBODY:
        set_weight(dual, mover, weights[mover] + step * way, gram.diagonal[mover])

    if step == room:
        return True
    if step == blocked:
        point = members[blocker]
        set_weight(dual, point, dual.high[point] if moves[blocker] > 0 else dual.low[point], 0.0)
        release(held, blocker)
        if count > 1 or mover == NOBODY:
            return bool(count > 1)
        novelty = stand_in(held, gram, mover)
    if mover == NOBODY:
        return 0.5 < step < 2  # in exact arithmetic it is 1
    if novelty > LEAST_CURVATURE * gram.scale:
        hold(held, mover, novelty)
        return True
    return False


@compilable
def let_go(dual: Dual, gram: Gram, held: Held) -> None:
    """Hand the held points back to the pair steps."""
    for point in held.points[: held.size[0]]:
        set_weight(dual, point, dual.weights[point], gram.diagonal[point])
    held.size[0] = 0
