"""Solves one working set: pair steps until they crawl, then Newton steps."""

from game.svm.compiler import INSTALLED, compilable
from game.svm.dual import Dual, is_free, worst_pair
from game.svm.gram import Gram
from game.svm.held import Held, hold, stand_in
from game.svm.newton import let_go, newton_step
from game.svm.smo import pair_step
from game.svm.types import Floats, Ints
from game.svm.vectors import count_equal

# A pair step is idle if it moves no point onto or off a bound. With h points free, Newton steps
# pay after (h / PATIENCE)³ idle ones. In numpy alone a pair step is dearer, so that comes sooner.
PATIENCE = 26 if INSTALLED else 45
LOOK = 16  # idle steps between looks at that
FEW = 700  # pair steps
INDEPENDENT = 1e-7  # the least curvature, as a share of the kernel's scale, to start out held
IDLE, TO_HOLD, STEPS = range(3)  # what the tally counts


def improve(
    dual: Dual,
    gram: Gram,
    held: Held,
    tally: Ints,
    trace: Floats,
    tolerance: float,
    most: int,
    effort: float,
) -> bool:
    """Work for about as long as `effort` pair steps. True at the tolerance, or at `most` steps.

    All its state is in its arguments, so where it pauses makes no difference to the result.
    If `trace` has rows, only pair steps are taken, and each notes its pair and their new weights.
    """
    while effort > 0:
        if tally[TO_HOLD]:
            tally[TO_HOLD] -= 1
            if is_free(dual, tally[TO_HOLD]):
                effort -= 1 + held.size[0] ** 2 / 2000
                novelty = stand_in(held, gram, tally[TO_HOLD])
                if novelty > INDEPENDENT * gram.scale:
                    hold(held, tally[TO_HOLD], novelty)
            continue

        i, j, gap = worst_pair(dual)
        if not gap > tolerance or tally[STEPS] >= most:
            let_go(dual, gram, held)
            return True
        tally[STEPS] += 1
        if held.size[0]:
            effort -= 4 + held.size[0] ** 2 / 500
            if not newton_step(dual, gram, held, i, j, tolerance):
                let_go(dual, gram, held)
            continue

        effort -= 1
        was_free = is_free(dual, i)
        j = pair_step(dual, gram, i)
        if len(trace):
            note = trace[tally[STEPS] - 1]
            note[0], note[1], note[2], note[3] = i, j, dual.weights[i], dual.weights[j]
        elif was_free and is_free(dual, i) and is_free(dual, j):
            tally[IDLE] += 1
            if tally[IDLE] % LOOK == 0 and _crawling(dual, tally[IDLE], gap / tolerance):
                tally[IDLE], tally[TO_HOLD] = 0, len(dual.weights)
    return False


@compilable
def _crawling(dual: Dual, idle: int, still_open: float) -> bool:
    """When the gap is nearly closed, a few more pair steps may well finish it."""
    free = count_equal(dual.cannot_rise, dual.cannot_fall)
    share = min(still_open / 20, 1.0) if idle < FEW else 1.0
    return idle * share * PATIENCE**3 > free * free * free
