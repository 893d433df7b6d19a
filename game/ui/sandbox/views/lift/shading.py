"""Each pixel is first a code, for its tint and its light. One table turns codes into colours."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.svm.types import Floats
from game.ui.kit.theme import Colour, Theme, mix

Codes = NDArray[np.int32]

# The low 7 bits are the light: 0 for the background, 1 for the floor, then the underside's
# shades, and from LIT up those of the upper side. The next 7 are the tint, from deep to high.
LIGHTS, FLOOR, LIT = 128, 1, 32
TINTS = 64  # on each side of the plane; the nearer half is the margin
OVER = TINTS * LIGHTS  # set over the plane; the next bit is set where seen through it
COLOUR_BITS = 15

SUN = (-0.52, -0.36, 0.775)
MESH, MESH_WIDTH, MESH_DEPTH = 20.0, 0.75, 0.11


def codes_of(
    heights: Floats, xs: Floats, ys: Floats, limits: tuple[float, float], margin: float
) -> Codes:
    """For the upper side of a [y, x] grid. All lengths are in dots."""
    north, east = np.gradient(heights, np.float32(xs[1] - xs[0]))
    light = (SUN[2] - SUN[0] * east - SUN[1] * north) / np.sqrt(1 + east * east + north * north)
    light = 0.4 + 0.6 * light
    light *= 1 - MESH_DEPTH * np.maximum(_mesh(xs), _mesh(ys)[:, None])
    shades = (LIT + (LIGHTS - 1 - LIT) * light.clip(0, 1)).astype(np.int32)

    half, size = TINTS // 2, np.abs(heights)
    tints = half + (size - margin) * ((half - 1) / max(-limits[0] - margin, limits[1] - margin, 1))
    if margin:
        tints = np.where(size < margin, size * (half / margin), tints)
    steps = tints.clip(0, TINTS - 1).astype(np.int32)
    codes: Codes = np.where(heights > 0, TINTS + steps, TINTS - 1 - steps) * LIGHTS + shades
    return codes


def underside(codes: Codes) -> Codes:
    return codes & -LIGHTS | (codes & LIGHTS - 1) >> 2


def on_floor(codes: Codes) -> Codes:
    """With the tint halved, since no part of the floor is over the plane."""
    return codes >> 1 & -LIGHTS | FLOOR


@lru_cache(maxsize=4)
def colours(look: Theme, sides: tuple[int | None, int], risen: float) -> NDArray[np.uint32]:
    """0xRRGGBB for each code. Before it has `risen`, the surface is the flat map."""
    under, over = (_ramps(look, label) for label in sides)
    flat, body, shadow = np.concatenate([under[:, ::-1], over], axis=1)[:, :, None]
    light = np.linspace(0, 1, LIGHTS - LIT, dtype=np.float32)[:, None]
    lit = shadow + (body - shadow) * (0.1 + 0.94 * light**1.7)
    lit += (255 - lit) * 0.14 * light**22
    table = np.empty((2 * TINTS, LIGHTS, 3), np.float32)
    table[:] = look.empty_field
    table[:, LIT:] = flat + (lit - flat) * risen
    table[:, LIT // 4 : LIT] = shadow + (body - shadow) * (0.3 + 0.32 * light[::4] ** 1.5)
    table[:TINTS, FLOOR] = flat[::2, 0] + (look.empty_field - flat[::2, 0]) * 0.15 * risen
    glass = look.quiet if _is_dark(look) else look.edge
    veiled = table + (np.array(glass, np.float32) - table) * (0.13 if _is_dark(look) else 0.25)
    red, green, blue = np.stack([table, veiled]).clip(0, 255).astype(np.uint32).reshape(-1, 3).T
    return np.asarray(red << 16 | green << 8 | blue)


def _ramps(look: Theme, label: int | None) -> Floats:
    """One side's tints from the plane outwards: on the flat map, in full light and in shadow."""
    margin, region = (look.empty_field,) * 2 if label is None else look.regions[label]
    hue = look.faint if label is None else look.classes[label]

    def ramp(start: Colour, end: Colour, shares: list[float]) -> Floats:
        along = np.interp(np.arange(TINTS), [0, TINTS // 2 - 1, TINTS // 2, TINTS - 1], shares)
        return np.asarray(start + np.outer(along, np.subtract(end, start)), np.float32)

    if _is_dark(look):
        body, shadow = ramp(region, hue, [0.26, 0.44, 0.52, 0.78]), look.background
    else:
        body, shadow = ramp(region, hue, [-0.04, 0.08, 0.15, 0.36]), mix(hue, look.text, 0.2)
    return np.stack([ramp(margin, region, [0, 0.3, 1, 1]), body, ramp(shadow, shadow, [0] * 4)])


def _is_dark(look: Theme) -> bool:
    return look.background < look.text


def _mesh(values: Floats) -> Floats:
    """How much of a mesh line covers each coordinate."""
    gaps = np.abs((values + MESH / 2) % MESH - MESH / 2)
    return (1.3 - gaps / MESH_WIDTH).clip(0, 1).astype(np.float32)
