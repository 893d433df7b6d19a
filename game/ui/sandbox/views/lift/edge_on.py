"""The lifted points seen along the plane, with no surface to hide any."""

import numpy as np
from pygame import Rect

from game.language import _
from game.numerals import number
from game.ui.field import markers
from game.ui.kit import chart, font, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Field
from game.ui.sandbox.views.lift.picture import Shot

LOWEST = 42  # units; with less room it is left out
MOST_POINTS = 2000


def draw_edge_on(canvas: Canvas, rect: Rect, shot: Shot) -> None:
    inside, relief, look = canvas.box(rect), shot.relief, theme.now
    canvas.text(_("Seen edge on"), inside.topleft)
    bottom, top = min(relief.heights.min(), 0.0), max(relief.heights.max(), 0.0)
    span = float(top - bottom) or 1.0
    ticks = {height: number(round(height / relief.gauge.scale, 2) + 0) for height in (bottom, top)}
    gutter = max(map(canvas.measure, ticks.values())) + 6
    area = Rect(
        inside.x + 2, inside.y + font.LINE + 3, inside.w - gutter - 2, inside.h - font.LINE - 5
    )
    area.inflate_ip(0, min(0, area.w * 2 // 3 - area.h))
    level = float(-bottom / span)
    if shot.pose.sliced:
        chart.plot(canvas, area, [(0, level), (shot.pose.sliced, level)], look.chosen)
    taken: list[int] = []
    for height, text in {0.0: "0", **ticks}.items() if shot.pose.risen == 1 else ():
        y = area.bottom - round((height - bottom) / span * area.h) - 4
        if all(abs(y - other) >= font.HEIGHT for other in taken):
            colour = look.faint if height else look.chosen
            taken.append(canvas.text(text, (inside.right, y), colour, align="right").y)

    few = slice(None, None, 1 + len(relief.spots) // MOST_POINTS)
    box, labels = canvas.layout.pixels(area), relief.labels[few]
    across = shot.camera.project(relief.spots[few], 0.0)[0] / shot.size[0]
    up = (relief.heights[few] - bottom) / span * shot.pose.risen
    pixels = np.column_stack([box.x + across * box.w, box.bottom - 1 - up * (box.h - 1)])
    room, many = Field(canvas.layout.pixels(rect)), len(labels) > markers.MANY // 2
    for label in np.unique(labels).tolist():
        image = markers.sprite(label, markers.Mark.PLAIN, canvas.unit * (0.8 if many else 1.3))
        markers.stamp(canvas.surface, room, image, pixels[labels == label].astype(np.intp), many)
