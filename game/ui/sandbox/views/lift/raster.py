"""The surface, the floor and the plane as codes, a column of pixels at a time.

Each column samples the ground along its line of sight. The pixels between one sample and the next
are filled from the far end to the near one, so that nearer parts hide farther ones.
"""

from dataclasses import dataclass

import numpy as np

from game.sandbox.board import HEIGHT, WIDTH
from game.svm.types import Floats, Mask
from game.ui.sandbox.views.lift import shading
from game.ui.sandbox.views.lift.camera import Box, Camera
from game.ui.sandbox.views.lift.gauge import Gauge
from game.ui.sandbox.views.lift.relief import Sheet
from game.ui.sandbox.views.lift.shading import COLOUR_BITS, Codes

FIELD: Box = (np.zeros(2), np.array([WIDTH, HEIGHT]))
FARTHEST = 400  # above a code's colour is its nearness: this, less its depth in dots
LEEWAY = 5  # dots by which something on the surface may seem to be behind it
FLOOR_STRIDE = 2


@dataclass(frozen=True)
class Stand:
    """Where the parts are, as they rise and slide into place."""

    floor: float  # the floor's z
    risen: float  # from 0, flat on the floor, to 1
    plane: Box | None

    def z(self, heights: Floats) -> Floats:
        return heights if self.risen == 1 else self.floor + (heights - self.floor) * self.risen

    def limits(self, gauge: Gauge) -> tuple[float, float]:
        """The heights at which the surface is cut off, which close in as it rises."""
        spare = 30 * (1 / max(self.risen, 1e-9) - 1)
        return gauge.bottom - spare, gauge.top + spare


def cast(
    image: Codes, left: int, camera: Camera, sheet: Sheet, gauge: Gauge, stand: Stand, samples: int
) -> None:
    """Fill an empty [x, y] strip whose first column is `left`."""
    columns = left + 0.5 + np.arange(len(image))
    near, far = camera.spans(columns, FIELD)
    if len(hit := np.flatnonzero(near < far)):
        near, far = (ends[hit, None].astype(np.float32) for ends in (near, far))
        depths = far + (near - far) * np.linspace(0, 1, samples, dtype=np.float32)
        nodes = _nodes(camera, columns[hit], depths, sheet)
        heights, codes = (
            sheet.heights.take(nodes, mode="clip"),
            sheet.codes.take(nodes, mode="clip"),
        )
        strip = image[hit[0] : hit[-1] + 1]
        if stand.risen:
            sparse = np.s_[:, ::FLOOR_STRIDE]
            rows = _whole(camera.rows(depths[sparse], stand.floor), image)
            _fill(strip, rows, np.abs(np.diff(rows)), shading.on_floor(codes[sparse][:, 1:]))
        bottom, top = stand.limits(gauge)
        heights.clip(bottom, top, out=heights)
        rows = _whole(camera.rows(depths, stand.z(heights)), image)
        drops = np.diff(rows)
        codes = codes[:, 1:] | (FARTHEST - depths[:, 1:]).astype(np.int32) << COLOUR_BITS
        beneath = drops < 0
        codes[beneath] = shading.underside(codes[beneath])
        for beyond in (heights <= bottom, heights >= top):
            drops[beyond[:, 1:] & beyond[:, :-1]] = 0
        _fill(strip, rows, np.abs(drops), codes)
    if stand.plane:
        _veil(image, camera, columns, stand.plane)


def in_sight(image: Codes, columns: Floats, rows: Floats, depths: Floats) -> Mask:
    """Which of these are in the picture, with no part of the surface in front of them."""
    width, height = image.shape
    inside = (columns >= 0) & (columns < width) & (rows >= 1) & (rows < height - 1)
    at = columns.astype(np.intp) * height + rows.astype(np.intp)
    # Where the surface is seen edge on, its depth leaps from one row to the next.
    nearness = np.minimum(image.take(at - 1, mode="clip"), image.take(at + 1, mode="clip"))
    return np.asarray(inside & (nearness >> COLOUR_BITS <= FARTHEST + LEEWAY - depths))


def _nodes(camera: Camera, columns: Floats, depths: Floats, sheet: Sheet) -> Codes:
    """The flat index of the sheet's node under each sample."""
    across = sheet.heights.shape[1]
    starts, steps = (
        (part * (across - 1) / WIDTH).astype(np.float32) for part in camera.sight_lines(columns)
    )
    x, y = ((depths * steps[:, [i]] + (starts[:, [i]] + 0.5)).astype(np.int32) for i in (0, 1))
    return np.asarray(y * across + x)


def _whole(rows: Floats, image: Codes) -> Codes:
    rows += 0.5
    return rows.clip(0, image.shape[1], out=rows).astype(np.int32)


def _fill(image: Codes, rows: Codes, lengths: Codes, codes: Codes) -> None:
    """Write each code from its sample's row to the next one's. Later ones cover earlier ones."""
    tops = np.minimum(rows[:, 1:], rows[:, :-1])
    tops += np.arange(0, image.size, image.shape[1], dtype=np.int32)[:, None]
    drawn = np.flatnonzero(lengths > 0)
    lengths, tops, codes = lengths.take(drawn), tops.take(drawn), codes.take(drawn)
    runs = np.repeat(np.arange(len(drawn)), lengths)
    pixels = (tops + lengths - lengths.cumsum()).take(runs)
    pixels += np.arange(len(runs))
    image.ravel()[pixels] = codes.take(runs)


def _veil(image: Codes, camera: Camera, columns: Floats, plane: Box) -> None:
    """The eye is over the plane, so all that is under it and within its outline is behind it."""
    near, far = camera.spans(columns, plane)
    near, far = np.where(near < far, (near, far), 0.0)
    top, bottom = (_whole(camera.rows(ends, 0.0), image)[:, None] for ends in (far, near))
    first, last = int(top.min()), int(bottom.max())
    rows, band = np.arange(first, last, dtype=np.int32), image[:, first:last]
    band |= ((rows >= top) & (rows < bottom)) * (~band & shading.OVER) << 1
