"""Margin's panel: the objective in its two parts, and the hinge loss."""

import math

import numpy as np
import pygame
from pygame import Rect

from game.language import _
from game.numerals import number, short_number
from game.sandbox.learner import Pair
from game.sandbox.street import Account
from game.ui.field import markers
from game.ui.field.markers import Mark
from game.ui.kit import chart, font, panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.sandbox.views.margin.overlay import Sketch

BAR = 4
COLUMN = 38
RIGHTMOST = 3.0  # on the hinge plot; points farther from the margin sit at its end


def objective_height(contest: bool) -> int:
    return panel.rows_height(3) + (font.LINE if contest else BAR + 2)


def draw_objective(
    canvas: Canvas, rect: Rect, svm: Account, own: Account | None, weighted: bool
) -> None:
    inside, look = canvas.box(rect), theme.now
    accounts, top = [own, svm] if own else [svm], inside.y + font.LINE * bool(own)
    penalty = _("C × slack") if own else _("C × all the slack")
    rows = (
        (_("Narrowness") if own else _("Narrowness ½‖w‖²"), "narrowness", look.quiet),
        (_("Slack's cost") if weighted else penalty, "penalty", look.wrong),
        (_("Total") if own else _("Total, to keep low"), "objective", look.text),
    )
    for row, (name, part, colour) in enumerate(rows):
        for column, account in enumerate(accounts):
            at = (inside.right - column * COLUMN, top + row * font.LINE)
            drawn = canvas.text(_figure(getattr(account, part)), at, colour, align="right")
        canvas.text(name, (inside.x, drawn.y), width=drawn.x - inside.x - 3)
    if own:
        canvas.text(_("yours"), inside.topright, look.chosen, align="right")
        canvas.text("SVM", (inside.right - COLUMN, inside.y), look.text, align="right")
        return
    bar = Rect(inside.x, inside.bottom - BAR + 1, inside.w, BAR)
    canvas.fill(bar, look.wrong)
    share = svm.narrowness / svm.objective if svm.objective > 0 else 1.0
    canvas.fill(Rect(bar.topleft, (round(bar.w * share), BAR)), look.quiet)


def draw_hinge(canvas: Canvas, rect: Rect, sketch: Sketch, pair: Pair, pointed: int | None) -> None:
    """Each point's slack against its y·f."""
    inside, account, look = canvas.box(rect), sketch.account, theme.now
    area = Rect(inside.x + 4, inside.y + 3, inside.w - 8, inside.h - 14)
    lowest = min(-1, math.floor(account.margins.min()))
    highest = max(RIGHTMOST, -lowest)
    if area.h < 2 * font.LINE:
        return

    def across(margin: float) -> float:
        return (margin - lowest) / (highest - lowest)

    zero, one = (area.x + round(across(margin) * area.w) for margin in (0, 1))
    canvas.fill(Rect(zero, area.y, one - zero, area.h), theme.mix(look.panel, look.edge, 0.6))
    chart.plot(canvas, area, [(0, 1), (across(1), 0), (1, 0)], look.wrong)
    foot = area.bottom + 4
    drawn = canvas.text("0", (zero, foot), look.faint, align="centre")
    if one - zero > 7:
        drawn = canvas.text("1", (one, foot), look.faint, align="centre")
    for text, left, right in (
        (_("wrong"), inside.x, zero - 6),
        (_("score y·f"), drawn.right + 3, inside.right),
    ):
        if canvas.measure(text) <= right - left:
            canvas.text(text, ((left + right) // 2, foot), look.faint, align="centre")
    canvas.text(_("Hinge loss"), inside.topright, look.text, align="right")
    count = _("{count:,} with slack").format(count=len(account.offenders))
    canvas.text(count, (inside.right, inside.y + font.LINE), look.wrong, align="right")
    if sketch.stride > 1 and area.h > 4 * font.LINE:
        share = _("1 line in {count} drawn").format(count=sketch.stride)
        canvas.text(share, (inside.right, inside.y + 2 * font.LINE), look.faint, align="right")

    box = canvas.layout.pixels(area)
    xs = box.x + (account.margins.clip(max=highest) - lowest) / (highest - lowest) * (box.w - 1)
    ys = box.bottom - 1 - account.slack / (1 - lowest) * (box.h - 1)
    pixels = np.column_stack([xs, ys]).astype(np.intp)
    # One point for each column of pixels is all that can be seen.
    drawn_points = np.sort(np.unique(pixels[:, 0], return_index=True)[1])
    sprites = [markers.sprite(label, Mark.PLAIN, 2 * canvas.unit) for label in pair]
    for index in drawn_points.tolist():
        image = sprites[int(account.machine.setup.targets[index] > 0)]
        canvas.surface.blit(image, image.get_rect(center=pixels[index].tolist()))
    if pointed is not None:
        centre = pixels[pointed].tolist()
        pygame.draw.circle(canvas.surface, look.chosen, centre, 5 * canvas.unit, canvas.unit)


def _figure(value: float) -> str:
    return number(value) if value < 1e5 else short_number(float(f"{value:.3g}"))
