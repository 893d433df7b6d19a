"""Feasible starting weights: from nothing, or from an earlier machine after any edit."""

from dataclasses import dataclass

import numpy as np

from game.svm.dual import Dual, dual_of
from game.svm.kernels import Sums
from game.svm.machine import Machine, Setup
from game.svm.types import Floats, Ints


@dataclass(frozen=True, eq=False)
class Start:
    machine: Machine
    twins: Ints | None = None  # if not given, points are matched by position and target


def twins(
    points: Floats, labels: Floats | Ints, old_points: Floats, old_labels: Floats | Ints
) -> Ints:
    """For each labelled point, the index of its twin among the old ones, or −1."""
    shared = min(len(points), len(old_points))
    differs = points[:shared] != old_points[:shared]
    in_place = ~(differs[:, 0] | differs[:, 1]) & (labels[:shared] == old_labels[:shared])
    found = np.full(len(points), -1)
    found[:shared][in_place] = np.flatnonzero(in_place)
    new: Ints = np.flatnonzero(found < 0)
    old: Ints = np.append(np.flatnonzero(~in_place), np.arange(shared, len(old_points)))
    if len(new) == 0 or len(old) == 0:
        return found

    new, new_keys = _sorted_by_key(new, points, labels)
    old, old_keys = _sorted_by_key(old, old_points, old_labels)
    # The k-th copy of a repeated point pairs with the k-th old copy.
    copy_number = np.arange(len(new)) - np.searchsorted(new_keys, new_keys)
    place = np.searchsorted(old_keys, new_keys) + copy_number
    twin = old[np.minimum(place, len(old) - 1)]
    same = (place < len(old)) & (labels[new] == old_labels[twin])
    for axis in (0, 1):
        same &= points[new, axis] == old_points[twin, axis]
    found[new[same]] = twin[same]
    return found


def _sorted_by_key(indices: Ints, points: Floats, labels: Floats | Ints) -> tuple[Ints, Floats]:
    keys = (points[:, 0] + np.pi * points[:, 1] + np.e * labels)[indices]
    order = np.argsort(keys)
    return indices[order], keys[order]


def cold_start(setup: Setup, sums: Sums) -> Dual:
    weights: Floats = np.zeros(len(setup.points))
    pull: Floats = np.zeros(len(setup.points))
    if setup.total:
        _rebalance(weights, setup, setup.points[:0])
        support = np.flatnonzero(weights)
        pull = sums(setup.points[support], weights[support])
    return dual_of(weights, setup.low, setup.high, setup.targets - pull)


def warm_start(setup: Setup, sums: Sums, start: Start) -> Dual:
    """Weights near those of `start`, with their residuals."""
    points, old = setup.points, start.machine
    twin = start.twins
    if twin is None:
        twin = twins(points, setup.targets, old.points, old.setup.targets)
    kept = twin >= 0
    inherited = np.where(kept, old.signed[twin], 0.0)
    lost = old.signed != 0
    lost[twin[kept]] = False

    weights = inherited.copy()
    if old.at_bound.any() or (inherited < setup.low).any() or (inherited > setup.high).any():
        # Each weight keeps its share of its bound, or of the largest weight if none was there.
        shares = old.alpha / (old.setup.high - old.setup.low)
        limits = setup.low + setup.high
        weights = np.where(kept, shares[twin] / shares.max() * limits, 0.0)
        weights = np.where(limits == (old.setup.low + old.setup.high)[twin], inherited, weights)
    _rebalance(weights, setup, old.points[lost])

    changed = np.flatnonzero(weights != inherited)
    support = np.flatnonzero(weights)
    same_kernel = setup.basis == old.setup.basis
    if same_kernel and len(changed) + lost.sum() < len(support):
        # Few weights moved, so correct the old residuals instead of summing afresh.
        pull = old.fitted[twin] - old.bias
        if not kept.all():
            pull[~kept] = old.decision(points[~kept]) - old.bias
        pull += sums(
            np.concatenate([points[changed], old.points[lost]]),
            np.concatenate([(weights - inherited)[changed], -old.signed[lost]]),
        )
    else:
        pull = sums(points[support], weights[support])
    if not (same_kernel or setup.total) and weights @ (setup.targets - pull / 2) < 0:
        return cold_start(setup, sums)  # the old weights are worse than none
    return dual_of(weights, setup.low, setup.high, setup.targets - pull)


def _rebalance(weights: Floats, setup: Setup, lost: Floats) -> None:
    """Bring Σw to its total. Weights nearest to a lost support vector give way first."""
    excess = float(weights.sum()) - setup.total
    residue = 1e-13 * max(float(np.abs(weights).sum()), setup.total)
    if abs(excess) <= residue:
        return
    if setup.total and excess < 0:
        movers, ends = np.flatnonzero(weights < setup.high), setup.high
    else:
        movers, ends = np.flatnonzero(weights * excess > 0), np.zeros(len(weights))
    if len(lost):
        movers = movers[np.argsort(np.square(setup.points[movers] - lost[0]).sum(axis=1))]
    rooms = np.abs(weights - ends)[movers]
    left = np.clip(np.cumsum(rooms) - abs(excess), 0.0, rooms)
    left[left <= residue] = 0.0
    moved = left < rooms - residue
    weights[movers[moved]] = (ends[movers] + np.copysign(left, excess))[moved]
