"""The curve in the panel: the scores as the kernel's dial turns or, with none, as C does."""

import math

from pygame import Rect

from game.jobs.worker import Channel, Priority
from game.language import _
from game.numerals import short_number
from game.sandbox.curve import Reading, sweep
from game.sandbox.dials import Dial
from game.ui.kit import chart, theme
from game.ui.kit.canvas import Canvas
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Feature

MOST_READINGS = 20
ROOM_FOR_HALF = 30  # a lower chart has no line at 50%


class Curve(Feature):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.channel: Channel[list[Reading]] = Channel(self.shell.worker, Priority.EXTRA)
        self.wanted = True  # false while a view has the panel
        self._asked: object = None

    def update(self, dt: float) -> bool:
        problem, dial = self.bench.problem, self._dial
        # The curve is the same wherever on it we are.
        subject = (problem.board, problem.settings.turning(dial, 0))
        following = self.wanted and self.bench.stage.shown and not self.bench.stage.old
        if not following and (subject != self._asked or self.channel.busy):
            self.channel.clear()
        if self.bench.stage.fit and self.wanted:
            values = dial.ladder[:: math.ceil(len(dial.ladder) / MOST_READINGS)]
            self._asked = subject
            self.channel.want(subject, lambda: sweep(problem, dial, values))
        return False

    def leave(self) -> None:
        if self.channel.busy:
            self.channel.clear()

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        inside, dial = canvas.box(rect), self._dial
        self._draw_names(canvas, inside)
        area = Rect(inside.x + 24, inside.y + 14, inside.w - 30, inside.h - 24)
        for share in (0, 0.5, 1) if area.h > ROOM_FOR_HALF else (0, 1):
            chart.plot(canvas, area, [(0, share), (1, share)], theme.now.edge)
            at = (area.x - 3, round(area.bottom - 5 - share * (area.h - 2)))
            canvas.text(f"{share:.0%}", at, theme.now.faint, align="right")
        foot = area.bottom + 5
        free_from = canvas.text(_(dial.symbol), (inside.x - 1, foot)).right + 2
        for value in dial.ladder[:: max(2, len(dial.ladder) // 3)]:
            x, text = area.x + round(_place(dial, value) * area.w), short_number(value)
            if x - canvas.measure(text) // 2 > free_from:
                free_from = canvas.text(text, (x, foot), theme.now.faint, align="centre").right + 2

        now = _place(dial, self.bench.problem.settings.value(dial))
        chart.plot(canvas, area, [(now, 0), (now, 1)], theme.now.chosen)
        readings, look = self.channel.steady or [], theme.now
        lines = {"support_share": look.support, "seen": look.text, "unseen": look.truth}
        for figure, colour in lines.items():
            path = [(_place(dial, each.value), max(getattr(each, figure), 0)) for each in readings]
            chart.plot(canvas, area, path, colour)

    def _draw_names(self, canvas: Canvas, inside: Rect) -> None:
        problem, x = self.bench.problem, inside.x
        names = {
            _(problem.task.merit_here): theme.now.text,
            _("unseen") if problem.board.sample else _("cross-val."): theme.now.truth,
        }
        for name, colour in names.items():
            x = canvas.text(name, (x, inside.y), colour).right + 7
        whole = _("support vectors")
        name = whole if canvas.measure(whole) < inside.right - x else _("SVs")
        canvas.text(name, (x, inside.y), theme.now.support)

    @property
    def _dial(self) -> Dial:
        return self.bench.problem.settings.dials[0]


def _place(dial: Dial, value: float) -> float:
    """From 0 to 1 along a logarithmic axis."""
    first, last = dial.ladder[0], dial.ladder[-1]
    return min(max(math.log(value / first) / math.log(last / first), 0.0), 1.0)
