"""Starting weights from an earlier model, whatever has been edited since."""

import numpy as np

from game.svm.kernels import Kernel, Sums
from game.svm.model import Model
from game.svm.smo import Dual
from game.svm.types import Floats, Ints


def match(points: Floats, labels: Floats, model: Model) -> Ints:
    """For each labelled point, the index of its twin among the model's, or −1."""
    shared = min(len(points), len(model.points))
    differs = points[:shared] != model.points[:shared]
    in_place = ~(differs[:, 0] | differs[:, 1]) & (labels[:shared] == model.labels[:shared])
    twins = np.full(len(points), -1)
    twins[:shared][in_place] = np.flatnonzero(in_place)
    new: Ints = np.flatnonzero(twins < 0)
    old: Ints = np.append(np.flatnonzero(~in_place), np.arange(shared, len(model.points)))
    if len(new) == 0 or len(old) == 0:
        return twins

    new, new_keys = _sorted_by_key(new, points, labels)
    old, old_keys = _sorted_by_key(old, model.points, model.labels)
    # The k-th copy of a repeated point pairs with the k-th old copy.
    copy_number = np.arange(len(new)) - np.searchsorted(new_keys, new_keys)
    place = np.searchsorted(old_keys, new_keys) + copy_number
    twin = old[np.minimum(place, len(old) - 1)]
    same = (place < len(old)) & (labels[new] == model.labels[twin])
    for axis in (0, 1):
        same &= points[new, axis] == model.points[twin, axis]
    twins[new[same]] = twin[same]
    return twins


def _sorted_by_key(indices: Ints, points: Floats, labels: Floats) -> tuple[Ints, Floats]:
    keys = (points[:, 0] + np.pi * points[:, 1] + np.e * labels)[indices]
    order = np.argsort(keys)
    return indices[order], keys[order]


def warm_start(
    dual: Dual, points: Floats, labels: Floats, kernel: Kernel, sums: Sums, start: Model
) -> None:
    """Fill a cold `dual` with feasible weights near those of `start`, and their residuals."""
    c = float(dual.high[0] - dual.low[0])
    twins = match(points, labels, start)
    kept = twins >= 0
    old_weights = start.alpha * start.labels
    inherited = np.where(kept, old_weights[twins], 0.0)
    lost = start.alpha > 0
    lost[twins[kept]] = False

    weights = np.where(np.abs(inherited) == start.c, labels * c, inherited.clip(-c, c))
    if c != start.c and (c < start.alpha.max() or start.alpha.max() == start.c):
        weights = labels * (np.abs(inherited) / start.alpha.max() * c)
    dual.weights[:] = weights
    _rebalance(dual, points, start.points[lost])

    changed = np.flatnonzero(dual.weights != inherited)
    support = np.flatnonzero(dual.weights)
    if kernel == start.kernel and len(changed) + lost.sum() < len(support):
        # Few weights moved, so correct the old residuals instead of summing afresh.
        pull = start.fitted[twins] - start.bias
        pull[~kept] = start.decision(points[~kept]) - start.bias
        pull += sums(
            np.concatenate([points[changed], start.points[lost]]),
            np.concatenate([(dual.weights - inherited)[changed], -old_weights[lost]]),
        )
    else:
        pull = sums(points[support], dual.weights[support])
    if kernel != start.kernel and dual.weights @ (labels - pull / 2) < 0:
        dual.weights[:] = 0.0  # worse than starting from nothing
    else:
        dual.residuals -= pull


def _rebalance(dual: Dual, points: Floats, lost: Floats) -> None:
    """Bring Σw back to zero by shrinking weights, nearest to a lost support vector first."""
    excess = float(dual.weights.sum())
    if abs(excess) <= dual.residue():
        return
    heavy = np.flatnonzero(dual.weights * excess > 0)
    if len(lost):
        heavy = heavy[np.argsort(np.square(points[heavy] - lost[0]).sum(axis=1))]
    sizes = np.abs(dual.weights[heavy])
    remaining = np.clip(np.cumsum(sizes) - abs(excess), 0.0, sizes)
    dual.weights[heavy] = np.copysign(remaining, excess)
    dual.weights[:] = dual.snapped(dual.weights)
