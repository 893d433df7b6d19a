"""What is to be lifted: a machine's surface, its cut and its points, whatever the camera."""

from dataclasses import dataclass

import numpy as np

from game.jobs.work import Work
from game.sandbox.board import on_field
from game.sandbox.fields import quick_field
from game.sandbox.landscape import Survey, built_up, bump_order, nodes
from game.sandbox.learner import Pair
from game.sandbox.problem import Fit
from game.svm import Machine, Novelty, Polynomial
from game.svm.types import Floats, Ints
from game.ui.field import markers
from game.ui.field.region_map import ONE_COLOUR
from game.ui.sandbox.views.lift import shading

TALL = 140.0  # dots from the lowest of the surface to the highest
SHALLOW = 100.0  # for a polynomial, so that the eye can see into a bowl
HEADROOM = 0.06  # how far a polynomial's surface runs on past its points, as a share of their range
ROUGH_COLUMNS = 600
STRIP_NODES = 150_000


@dataclass(frozen=True, eq=False)
class Sheet:
    """The surface on a grid, indexed [y, x]."""

    heights: Floats  # in dots above the plane
    codes: shading.Codes
    cut: Floats  # spots along f = 0, a pixel or so apart


@dataclass(frozen=True)
class Gauge:
    """How f becomes height."""

    scale: float  # dots for each 1 of f; negative if the first class is the upper one
    bottom: float  # in dots; the surface is cut off below this and above `top`
    top: float
    margin: float  # the f at which the margin ends, or 0 if there is none


@dataclass(frozen=True, eq=False)
class Relief:
    machine: Machine  # as far as it is built
    bumps: int  # in the whole of it
    newest: int | None  # the point whose bump came last, while it is being built
    gauge: Gauge
    sides: tuple[int | None, int]  # the classes under and over the plane
    spots: Floats
    heights: Floats
    labels: Ints
    marks: Ints
    rough: Sheet
    threads: Floats  # where the cut crosses the mesh


def relief_of(fit: Fit, pair: Pair, bumps: float | None = None) -> Work[Relief]:
    whole = fit.machines[pair]
    machine = whole if bumps is None else built_up(whole, bumps)
    novelty, spots = isinstance(whole, Novelty), on_field(whole.points)
    values, far = machine.fitted.copy(), (spots != whole.points).any(axis=1)
    if far.any():  # as on the map, these stand at the edge
        values[far] = machine.decision(spots[far])
    gauge = _gauge(whole, machine, values)
    marks, newest = markers.marks_of(whole), None
    if bumps is not None:
        marks[machine.signed == 0] = markers.Mark.PLAIN
        newest = int(bump_order(whole)[len(machine.support) - 1]) if bumps else None
    under, over = pair if gauge.scale > 0 else pair[::-1]
    sides = (None, ONE_COLOUR) if novelty else (under, over)
    labels = np.full(len(spots), ONE_COLOUR) if novelty else np.take(pair, whole.setup.targets > 0)
    rough = yield from sheet_of(machine, gauge, ROUGH_COLUMNS)
    heights = values * gauge.scale
    threads = rough.cut[(rough.cut.round(6) % shading.MESH == 0).any(axis=1)]
    return Relief(
        machine,
        len(whole.support),
        newest,
        gauge,
        sides,
        spots,
        heights,
        labels,
        marks,
        rough,
        threads,
    )


def sheet_of(machine: Machine, gauge: Gauge, columns: int) -> Work[Sheet]:
    xs, ys = nodes(columns)
    survey = Survey(quick_field(machine, xs, ys))
    heights = np.empty(survey.values.shape, np.float32)
    codes = np.empty(heights.shape, np.int32)
    rows = STRIP_NODES // len(xs)
    for top in range(0, len(ys), rows):
        yield top / len(ys)
        # A row each side, so that slopes are the same whatever the strips.
        above = min(top, 1)
        wider, own = slice(top - above, top + rows + 1), slice(above, above + rows)
        strip = (survey.values[wider] * gauge.scale).clip(-1e6, 1e6).astype(np.float32)
        limits = (gauge.bottom, gauge.top)
        margin = abs(gauge.scale) * gauge.margin
        codes[top : top + rows] = shading.codes_of(strip, xs, ys[wider], limits, margin)[own]
        heights[top : top + rows] = strip[own].clip(*limits)
    return Sheet(heights, codes, survey.crossings(0.0))


def _gauge(whole: Machine, built: Machine, at_points: Floats) -> Gauge:
    margin = 0.0 if isinstance(whole, Novelty) else 1.0
    ground = Survey.of(whole, 120).values
    seen = [at_points, np.array([-margin, margin])]
    steep = isinstance(whole.kernel, Polynomial)
    surface = [ground.ravel(), *([] if built is whole else [Survey.of(built, 120).values.ravel()])]
    everything = np.concatenate(seen + surface)
    low, high = float(everything.min()), float(everything.max())
    spare = 0.02 * (high - low) or 1.0
    low, high = low - spare, high + spare
    if steep:  # its corners would dwarf the points
        near = np.concatenate(seen)
        spare = HEADROOM * float(np.ptp(near)) or spare
        low, high = max(low, float(near.min()) - spare), min(high, float(near.max()) + spare)
    # Which class is up is only a matter of names, so a dome is shown as the bowl that it is.
    rim = max(ground[[0, -1]].max(), ground[:, [0, -1]].max())
    scale = (SHALLOW if steep else TALL) / (high - low)
    scale *= -1 if steep and margin and rim < 0 < ground.max() else 1
    bottom, top = sorted((low * scale, high * scale))
    return Gauge(scale, bottom, top, margin)
