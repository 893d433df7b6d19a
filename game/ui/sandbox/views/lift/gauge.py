"""How f becomes height, so that any surface fills about the same room."""

from dataclasses import dataclass

import numpy as np

from game.sandbox.landscape import Survey
from game.svm import Gaussian, Machine, Novelty, Polynomial
from game.svm.types import Floats

TALL = 140.0  # dots from the lowest of the surface to the highest
SHALLOW = 92.0  # for a polynomial, so that the eye can see into a bowl
MOST_OVER_RIM = 2.0  # how many times higher than a bowl's rim its points may stand
HEADROOM = 0.06  # how far a polynomial's surface runs on past its points, as a share of their range


@dataclass(frozen=True)
class Gauge:
    """How f becomes height."""

    scale: float  # dots for each 1 of f; negative if the first class is the upper one
    bottom: float  # in dots; the surface is cut off below this and above `top`
    top: float
    margin: float  # the f at which the margin ends, or 0 if there is none


def gauge_of(whole: Machine, built: Machine, at_points: Floats) -> Gauge:
    margin = 0.0 if isinstance(whole, Novelty) else 1.0
    ground = Survey.of(whole, 120).values
    seen = np.append(at_points, (-margin, margin))
    everything = np.concatenate([seen, ground, Survey.of(built, 120).values], axis=None)
    low, high = float(everything.min()), float(everything.max())
    spare = 0.02 * (high - low) or 1.0
    low, high = low - spare, high + spare
    if isinstance(whole.kernel, Polynomial):  # its corners would dwarf the points
        spare = HEADROOM * float(np.ptp(seen)) or spare
        low, high = max(low, float(seen.min()) - spare), min(high, float(seen.max()) + spare)
        return _as_bowl(ground, low, high, margin)
    # Narrow bumps at full height would be a forest that hides every point.
    tall = (
        min(TALL, 60 + 1.5 * whole.kernel.sigma2**0.5)
        if isinstance(whole.kernel, Gaussian)
        else TALL
    )
    scale = tall / (high - low)
    return Gauge(scale, low * scale, high * scale, margin)


def _as_bowl(ground: Floats, low: float, high: float, margin: float) -> Gauge:
    """Which class is up is only a matter of names, so a dome is turned over."""
    edge = np.append(ground[[0, -1]], ground[:, [0, -1]])
    up = -1 if margin and edge.max() < 0 < ground.max() else 1
    low, high = sorted((up * low, up * high))
    brim = float((up * edge).min())
    if brim > max(low, 0) and high < MOST_OVER_RIM * brim:
        high = min(high, brim)  # or the field's edge would take a bite out of the rim
    scale = SHALLOW / (high - low)
    return Gauge(up * scale, low * scale, high * scale, margin)
