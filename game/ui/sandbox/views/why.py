"""Why this answer: every support vector's pull on the cursor and, of several classes, the votes."""

from dataclasses import dataclass

import numpy as np
import pygame
from pygame import Rect

from game.language import N_, _
from game.numerals import number
from game.sandbox.board import HEIGHT, Board, Spot
from game.sandbox.learner import Pair
from game.sandbox.problem import Fit
from game.sandbox.pulls import Election, Pulls, election_at, pulls_at, pulls_on_curve
from game.svm import Novelty, Regression
from game.ui.field import legend, markers
from game.ui.field.markers import Mark
from game.ui.field.pointer import Pointer
from game.ui.field.region_map import ONE_COLOUR
from game.ui.kit import chrome, controls, font, panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.memo import Memo
from game.ui.kit.theme import Colour
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.views.base import View

FAINTEST = 0.004  # of the strongest pull: a weaker one could not be seen
MAX_LINES = 200
LONGEST_NAME = 70
BALLOT = 8  # the room for each beaten class's marker


@dataclass(frozen=True)
class Reason:
    fit: Fit
    pulls: Pulls
    target: Spot  # where the lines meet
    pair: Pair | None = None  # when classifying
    election: Election | None = None

    @property
    def colours(self) -> tuple[Colour, Colour]:
        """Of a pull down, and of one up."""
        look = theme.now
        if self.pair is None:
            return look.quiet, look.classes[ONE_COLOUR]
        return look.classes[self.pair[0]], look.classes[self.pair[1]]


class WhyView(View):
    control = controls.WHY
    name, title = "why", N_("Why")

    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench, pointer)
        pointer.visible = True
        self._reason: Reason | None = None
        self._memo: Memo[Reason] = Memo()

    def sentence(self) -> str:
        problem = self.bench.problem
        if problem.settings.task == "regress":
            return _(
                "Move the cursor: support vectors over the curve pull it up, those under it "
                "pull it down, and their sum plus the bias is its height."
            )
        if problem.settings.task == "novelty":
            return _(
                "Move the cursor: each line is one support vector's pull, "
                "and a place is normal if together they outweigh the bias."
            )
        if len(problem.board.present) > 2 and not self.bench.palette.duel:
            return _(
                "Move the cursor: each pair of colours has a machine that casts one vote, "
                "and the lines are the pulls between the top two."
            )
        if not problem.settings.kernel_entry.has_reach:
            return _(
                "Move the cursor: each support vector pulls for its own colour, hardest if, "
                "seen from the middle, it lies far out in the cursor's direction."
            )
        return _(
            "Move the cursor: each line is one support vector's pull, thicker when stronger, "
            "and the sign of their sum plus the bias picks the colour."
        )

    def update(self, dt: float) -> bool:
        stage, self._reason = self.bench.stage, None
        if stage.shown and not stage.old:
            inputs = (stage.shown, self.pointer.spot, stage.duel)
            self._reason = self._memo.get(inputs, lambda: _reason(*inputs))
        return False

    def draw_on_field(self, canvas: Canvas) -> None:
        if self._reason:
            _draw_pulls(canvas, self._reason)

    def draw(self, canvas: Canvas, side: Rect) -> None:
        """The words go over the axes and the cursor, so that neither runs through them."""
        if (reason := self._reason) is None:
            return
        if reason.election:
            _draw_votes(canvas, reason.fit.problem.board, reason.election, reason.target)
            return
        text, arena = _sum(canvas, reason), canvas.layout.arena
        top = arena.top + 18 if reason.target[1] < HEIGHT / 3 else arena.bottom - 32
        colour = reason.colours[reason.pulls.total > 0] if reason.pair else theme.now.text
        chrome.draw_tag(canvas, text, (arena.centerx - canvas.measure(text) // 2 - 4, top), colour)


def _reason(fit: Fit, spot: Spot, duel: Pair | None) -> Reason:
    if isinstance(fit.model, Regression):
        pulls = pulls_on_curve(fit, fit.model, spot[0])
        return Reason(fit, pulls, (spot[0], pulls.total))
    if isinstance(fit.model, Novelty):
        return Reason(fit, pulls_at(fit.model, spot), spot)
    if pair := fit.sole_pair(duel):
        return Reason(fit, pulls_at(fit.machines[pair], spot), spot, pair)
    election = election_at(fit, spot)
    return Reason(fit, pulls_at(fit.machines[election.final], spot), spot, election.final, election)


def _sum(canvas: Canvas, reason: Reason) -> str:
    fit, pulls, board = reason.fit, reason.pulls, reason.fit.problem.board
    if isinstance(fit.model, Regression):  # in the file's own units
        scale, origin = board.axes.scale[1], board.axes.origin[1]
        return _("up {up}   down {down}   bias {bias}   y = {total}").format(
            up=number(pulls.up / scale),
            down=number(abs(pulls.down) / scale),
            bias=number(pulls.bias / scale + origin),
            total=number(pulls.total / scale + origin),
        )
    parts = {part: _signed(getattr(pulls, part)) for part in ("up", "down", "bias", "total")}
    if reason.pair is None:
        if pulls.total > 0:
            return _("pulls {up}   bias {bias}   f(x) = {total}: normal").format(**parts)
        return _("pulls {up}   bias {bias}   f(x) = {total}: novel").format(**parts)
    text = _("{second} {up}   {first} {down}   bias {bias}   f(x) = {total}")
    room = canvas.layout.arena.w - 10 - canvas.measure(text.format(first="", second="", **parts))
    first, second = (_within(canvas, board.class_name(label), room // 2) for label in reason.pair)
    return text.format(first=first, second=second, **parts)


def _signed(value: float) -> str:
    return f"{value:+.2f}" if abs(value) < 1e4 else f"{value:+.3g}"


def _within(canvas: Canvas, name: str, room: int) -> str:
    """A long name gives way to the figures."""
    return name if canvas.measure(name) <= room else canvas.wrap(name, max(room - 6, 6))[0] + "…"


def _draw_pulls(canvas: Canvas, reason: Reason) -> None:
    field, pulls, colours = canvas.layout.field, reason.pulls.pulls, reason.colours
    strengths = np.abs(pulls) / max(np.abs(pulls).max(initial=0), 1.0)
    drawn = np.flatnonzero(strengths > FAINTEST)
    drawn = drawn[np.argsort(strengths[drawn])][-MAX_LINES:]
    target, ends = field.pixel(reason.target), field.pixels(reason.pulls.sources[drawn]).tolist()
    # Many strong pulls at full width would paint the field over.
    widest = canvas.unit * 25 / max(float(strengths[drawn].sum()), 7)
    with canvas.within_field():
        for end, pull, strength in zip(ends, pulls[drawn], strengths[drawn].tolist(), strict=True):
            colour = theme.mix(theme.now.panel, colours[int(pull > 0)], 0.55 + 0.45 * strength**0.3)
            pygame.draw.line(canvas.surface, colour, target, end, 1 + round(widest * strength))


def _draw_votes(canvas: Canvas, board: Board, election: Election, spot: Spot) -> None:
    """A row for each class, with a marker for each class that it beats here."""
    arena, look, winner = canvas.layout.arena, theme.now, election.ranking[0]
    title = _("Tied: the first wins") if election.tied else _("Votes, won against")
    names = min(
        max(canvas.measure(board.class_name(label)) for label in election.wins), LONGEST_NAME
    )
    tally = legend.MARK_WIDTH + names + 12
    width = max(tally + BALLOT * (len(election.wins) - 1) + 4, canvas.measure(title)) + 12
    box = Rect(0, arena.y + 3, width, panel.rows_height(len(election.wins) + 1))
    cursor = canvas.layout.field.pixel(spot)[0] // canvas.unit
    box.x = arena.x + 3 if cursor > arena.centerx else arena.right - 3 - width
    inside = canvas.box(box)
    canvas.text(title, inside.topleft, look.text)
    for row, (label, beaten) in enumerate(election.wins.items(), 1):
        y = inside.y + row * font.LINE
        if label == winner:
            canvas.fill(Rect(box.x + 1, y - 2, box.w - 2, font.LINE), look.edge)
        legend.draw_entry(canvas, (inside.x, y), label, Mark.PLAIN, board.class_name(label), names)
        colour = look.chosen if label == winner else look.text
        canvas.text(str(len(beaten)), (inside.x + tally, y), colour, align="right")
        for place, loser in enumerate(beaten, 1):
            pixel = ((inside.x + tally + place * BALLOT) * canvas.unit, (y + 3) * canvas.unit)
            markers.draw_marker(canvas.surface, pixel, loser, Mark.PLAIN, 2.5 * canvas.unit)
