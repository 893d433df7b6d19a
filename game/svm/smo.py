"""Sequential minimal optimisation (Platt 1998; pair choice of Fan, Chen and Lin 2005).

With signed weights wᵢ, the dual problem of every kind of SVM is

    maximise  Σ tᵢwᵢ − ½ ΣΣ wᵢwⱼKᵢⱼ    where  Σ wᵢ is fixed  and  lowᵢ ≤ wᵢ ≤ highᵢ.

To classify, the target tᵢ is ±1, and the bounds are [0, C] or [−C, 0] to match. The slope along
wᵢ is the residual rᵢ = tᵢ − Σⱼ wⱼKᵢⱼ. To keep the sum fixed, a step moves weight from one point to
another; that pays while a point that can rise has a larger residual than one that can fall.
The largest such difference is the KKT gap, and the optimum is where it closes.
"""

from game.svm.compiler import compilable
from game.svm.dual import Dual, set_weight
from game.svm.gram import Gram, fill_row
from game.svm.vectors import FLAT, best_partner, subtract_difference


@compilable
def pair_step(dual: Dual, gram: Gram, i: int) -> int:
    """Move weight to i, the point that most wants to rise, from its best partner. Returns that."""
    weights, residuals, diagonal = dual.weights, dual.residuals, gram.diagonal
    fill_row(gram, i)
    row_i = gram.matrix[i]
    # Along the step the objective is a parabola, whose top gains slope² / (2 · curvature).
    j = best_partner(i, residuals, dual.cannot_fall, diagonal, row_i, gram.spare[0])
    slope = residuals[i] - residuals[j]
    curvature = max(diagonal[i] + diagonal[j] - 2 * row_i[j], FLAT)

    # Go to that top, or as far as the bounds allow.
    step = min(slope / curvature, dual.high[i] - weights[i], weights[j] - dual.low[j])
    set_weight(dual, i, weights[i] + step, diagonal[i])
    set_weight(dual, j, weights[j] - step, diagonal[j])
    fill_row(gram, j)
    subtract_difference(residuals, step, row_i, gram.matrix[j])
    return j
