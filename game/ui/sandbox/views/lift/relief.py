"""What is to be lifted: a machine's surface, its cut and its points, whatever the camera."""

from dataclasses import dataclass

import numpy as np

from game.jobs.work import Work
from game.sandbox.board import CENTRE, grid_points, on_field
from game.sandbox.grids import quick_field
from game.sandbox.landscape import Survey, built_up, bump_order, nodes
from game.sandbox.learner import Pair
from game.sandbox.problem import Fit
from game.svm import Machine, Novelty
from game.svm.types import Floats, Ints
from game.ui.field import markers
from game.ui.field.region_map import ONE_COLOUR
from game.ui.sandbox.views.lift import shading
from game.ui.sandbox.views.lift.gauge import Gauge, gauge_of

RINGS = np.linspace(0, 250, 21)  # dots from the middle
ROUGH_COLUMNS = 600
STRIP_NODES = 150_000


@dataclass(frozen=True, eq=False)
class Sheet:
    """The surface on a grid, indexed [y, x]."""

    heights: Floats  # in dots above the plane
    codes: shading.Codes
    cut: Floats  # spots along f = 0, a pixel or so apart


@dataclass(frozen=True, eq=False)
class Relief:
    machine: Machine  # as far as it is built
    bumps: int  # in the whole of it
    built: Ints  # while it is being built, the points whose bumps it has, in order
    gauge: Gauge
    sides: tuple[int | None, int]  # the classes under and over the plane
    spots: Floats  # as on the map, a point off the field stands at its edge
    heights: Floats
    labels: Ints
    marks: Ints
    rough: Sheet
    threads: Floats  # where the cut crosses the mesh
    skyline: Floats  # the greatest height at each of RINGS


def relief_of(fit: Fit, pair: Pair, bumps: float | None = None) -> Work[Relief]:
    whole = fit.machines[pair]
    machine = whole if bumps is None else built_up(whole, bumps)
    spots = on_field(whole.points)
    near = (spots == whole.points).all(axis=1)
    gauge = gauge_of(whole, machine, machine.fitted[near])
    heights = machine.fitted * gauge.scale
    heights[~near] = heights[~near].clip(gauge.bottom, gauge.top)
    marks, built = markers.marks_of(whole), whole.support[:0]
    if bumps is not None:
        marks[machine.signed == 0] = markers.Mark.PLAIN
        built = bump_order(whole)[: len(machine.support)]
    novelty = isinstance(whole, Novelty)
    under, over = pair if gauge.scale > 0 else pair[::-1]
    rough = yield from sheet_of(machine, gauge, ROUGH_COLUMNS)
    return Relief(
        machine=machine,
        bumps=len(whole.support),
        built=built,
        gauge=gauge,
        sides=(None, ONE_COLOUR) if novelty else (under, over),
        spots=spots,
        heights=heights,
        labels=np.take((ONE_COLOUR,) * 2 if novelty else pair, whole.setup.targets > 0),
        marks=marks,
        rough=rough,
        threads=rough.cut[(rough.cut.round(6) % shading.MESH == 0).any(axis=1)],
        skyline=_skyline(spots, heights, rough.heights[::15, ::15], gauge),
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
        heights[top : top + rows] = strip[own]
    return Sheet(heights, codes, survey.cut())


def _skyline(spots: Floats, heights: Floats, surface: Floats, gauge: Gauge) -> Floats:
    places = grid_points(*nodes(surface.shape[1] - 1))
    kept = surface.T.ravel() <= gauge.top + 10
    radii = np.hypot(*(np.concatenate([spots, places[kept]]) - CENTRE).T)
    tops = np.append(heights, surface.T.ravel()[kept].clip(max=gauge.top))
    skyline = np.zeros(len(RINGS))
    np.maximum.at(skyline, np.abs(radii[:, None] - RINGS).argmin(axis=1), tops)
    return skyline
