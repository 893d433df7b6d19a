"""The σ² curve in the panel. For the polynomial kernel it runs over the degree."""

import math

from pygame import Rect

from game.jobs.worker import Channel, Priority
from game.numerals import short_number
from game.sandbox.curve import Reading, sweep
from game.ui.field.gauges import SHAPE_GAUGES, Gauge
from game.ui.kit import chart, theme
from game.ui.kit.canvas import Canvas
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Feature

MOST_READINGS = 20


class Curve(Feature):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.channel: Channel[list[Reading]] = Channel(self.shell.worker, Priority.EXTRA)
        self._asked: object = None

    def update(self, dt: float) -> bool:
        problem, gauge = self.bench.problem, self._gauge
        if gauge is None:
            self.channel.clear()
            return False
        # The curve is the same wherever on it we are.
        subject = (problem.board, problem.settings.c, gauge)
        if subject != self._asked:
            self.channel.clear()
        if self.bench.stage.fit:
            values = gauge.ladder[:: math.ceil(len(gauge.ladder) / MOST_READINGS)]
            self._asked = subject
            self.channel.want(subject, lambda: sweep(problem, gauge.setting, values))
        return False

    def leave(self) -> None:
        if self.channel.busy:
            self.channel.clear()

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        inside, gauge = canvas.box(rect), self._gauge
        if gauge is None:
            canvas.paragraph("A linear kernel has no σ², so no curve.", inside, theme.FAINT)
            return
        unseen = "unseen" if self.bench.problem.board.sample else "cross-val."
        x = inside.x
        for name, colour in (("these points", theme.WHITE), (unseen, theme.GREEN)):
            x = canvas.text(name, (x, inside.y), colour).right + 7
        name = "support vectors" if inside.right - x > 75 else "SVs"
        canvas.text(name, (x, inside.y), theme.VIOLET)

        area = Rect(inside.x + 24, inside.y + 15, inside.w - 28, inside.h - 26)
        for share in (0, 0.5, 1):
            chart.plot(canvas, area, [(0, share), (1, share)], theme.EDGE)
            at = (area.x - 3, round(area.bottom - 4 - share * area.h))
            canvas.text(f"{share:.0%}", at, theme.FAINT, align="right")
        canvas.text(gauge.name[:3].lower(), (inside.x - 1, area.bottom + 6), theme.GREY)
        for value in gauge.ladder[:: max(2, len(gauge.ladder) // 3)]:
            at = (area.x + round(_place(gauge, value) * area.w), area.bottom + 6)
            canvas.text(short_number(value), at, theme.FAINT, align="centre")

        now = _place(gauge, getattr(self.bench.problem.settings, gauge.setting))
        chart.plot(canvas, area, [(now, 0), (now, 1)], theme.GOLD)
        lines = {"support_share": theme.VIOLET, "seen": theme.WHITE, "unseen": theme.GREEN}
        for figure, colour in lines.items():
            readings = self.channel.current or []
            path = [(_place(gauge, each.value), getattr(each, figure)) for each in readings]
            chart.plot(canvas, area, path, colour)

    @property
    def _gauge(self) -> Gauge | None:
        return SHAPE_GAUGES.get(self.bench.problem.settings.kernel_name)


def _place(gauge: Gauge, value: float) -> float:
    """From 0 to 1 along a logarithmic axis."""
    first, last = gauge.ladder[0], gauge.ladder[-1]
    return min(max(math.log(value / first) / math.log(last / first), 0.0), 1.0)
