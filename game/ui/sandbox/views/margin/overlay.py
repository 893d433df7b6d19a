"""What Margin draws over the map."""

import math
from dataclasses import dataclass

import numpy as np
import pygame
from pygame import Rect

from game.language import N_, _
from game.numerals import number
from game.sandbox.board import CENTRE, HEIGHT, WIDTH, on_field
from game.sandbox.street import WIDEST, Account, Role, Street
from game.svm.types import Floats
from game.ui.kit import font, panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Colour

MOST_SLACK_LINES = 600  # more would hide the map
CROWDED = 6000.0  # dots of slack line, beyond which they are drawn faint
ENDLESS = 1e5  # dots; wider than this, w is zero to within the solver's tolerance
ARROW = 42.0  # dots; w's true length is in no unit of the field's

ROLES = {
    Role.CLEAR: N_("Clear of the margin: it has no say"),
    Role.ON_EDGE: N_("Support vector, on the margin's edge"),
    Role.INSIDE: N_("Support vector, inside the margin"),
    Role.WRONG: N_("Support vector, on the wrong side"),
}


@dataclass(frozen=True, eq=False)
class Sketch:
    """An account, with its slack lines ready to draw."""

    account: Account
    slack_lines: Floats  # [line, end, xy]
    stride: int  # one offender in this many has its line

    @staticmethod
    def of(account: Account) -> "Sketch":
        offenders = account.offenders
        stride = max(1, math.ceil(len(offenders) / MOST_SLACK_LINES))
        return Sketch(account, account.slack_lines(offenders[::stride]), stride)


def draw_slack(canvas: Canvas, sketch: Sketch) -> None:
    crowded = np.abs(np.diff(sketch.slack_lines, axis=1)).sum() > CROWDED
    colour = theme.mix(theme.now.wrong, theme.now.empty_field, 0.45 if crowded else 0)
    _draw_lines(
        canvas,
        sketch.slack_lines,
        colour,
        0.3 if crowded else 0.8 if sketch.account.has_edges else 1.3,
    )


def draw_measures(canvas: Canvas, street: Street) -> None:
    """The arrow w, and a rule across the margin."""
    text = _("width {width}").format(width=number(street.width) if street.width < ENDLESS else "∞")
    if (ends := _crossing(street)) is None:
        _draw_label(canvas, text, np.array([CENTRE[0], 12]))
        return
    ahead = street.w / math.hypot(*street.w)
    foot, middle = (ends[0] + (ends[1] - ends[0]) * share for share in (0.8, 0.16))
    tip = foot + ahead * ARROW
    _draw_lines(canvas, np.array([(foot, tip), *_barbs(tip, ahead)]), theme.now.text, 1.3)
    _draw_label(canvas, "w", tip + ahead * 9)
    edges = middle + np.outer((-0.5, 0.5), ahead * min(street.width, WIDEST))
    barbs = [*_barbs(edges[0], -ahead), *_barbs(edges[1], ahead)] if street.width > 16 else []
    _draw_lines(canvas, np.array([edges, *barbs]), theme.now.text, 0.8)
    beside = (ends[0] - ends[1]) / math.dist(*ends)
    half = np.array([canvas.measure(text) / 2 + 4, 8]) * WIDTH / canvas.layout.arena.w
    _draw_label(canvas, text, middle + beside * (np.abs(beside) @ half + 2))


def draw_own_line(canvas: Canvas, handles: Floats, street: Street | None) -> None:
    along, colour = (handles[1] - handles[0]) / math.dist(*handles), theme.now.chosen
    _draw_lines(canvas, (handles[0] + np.outer((-WIDEST, WIDEST), along))[None], colour, 1.3)
    if street and street.width < WIDEST:
        dashes = handles[0] + np.outer(np.arange(-500, 500, 5), along)
        edges = np.concatenate([street.onto(dashes, level) for level in (-1, 1)])
        _draw_lines(canvas, edges.reshape(-1, 2, 2), colour, 0.5)
    for pixel in canvas.layout.field.pixels(handles).tolist():
        pygame.draw.circle(canvas.surface, colour, pixel, 4 * canvas.unit)
        pygame.draw.circle(canvas.surface, theme.now.background, pixel, 2 * canvas.unit)


def draw_card(canvas: Canvas, account: Account, index: int) -> None:
    """One point's α, slack and role."""
    field, arena, unit = canvas.layout.field, canvas.layout.arena, canvas.unit
    x, y = field.pixels(account.machine.points[[index]])[0].tolist()
    with canvas.within_field():
        pygame.draw.circle(canvas.surface, theme.now.chosen, (x, y), 7 * unit, unit)
    figures = _("weight α = {alpha}   slack = {slack}").format(
        alpha=number(account.machine.alpha[index]), slack=f"{account.slack[index]:.2f}"
    )
    role = _(ROLES[account.role(index)])
    card = Rect(0, 0, max(map(canvas.measure, (figures, role))) + 12, panel.rows_height(2))
    above = y // unit - arena.y > card.h + 12
    card.center = (x // unit, y // unit + (card.h // 2 + 11) * (-1 if above else 1))
    inside = canvas.box(card.clamp(arena))
    canvas.text(role, inside.topleft, theme.now.text)
    canvas.text(figures, (inside.x, inside.y + font.LINE))


def _crossing(street: Street) -> Floats | None:
    """Where the boundary enters and leaves the field, from the lower end."""
    if street.width >= ENDLESS:
        return None
    along = np.array([-street.w[1], street.w[0]]) / math.hypot(*street.w)
    along *= 1 if along[1] + 0.3 * along[0] >= 0 else -1
    spots = street.onto(np.array([CENTRE]), 0.0) + np.outer(np.arange(-250, 251), along)
    spots = spots[(spots == on_field(spots)).all(axis=1)]
    return spots[[0, -1]] if len(spots) > 1 else None


def _barbs(tip: Floats, ahead: Floats) -> list[tuple[Floats, Floats]]:
    return [(tip, tip - 6 * ahead + side * ahead[::-1] * (3.5, -3.5)) for side in (-1, 1)]


def _draw_label(canvas: Canvas, text: str, spot: Floats) -> None:
    x, y = canvas.layout.field.pixels(spot[None])[0].tolist()
    rect = Rect(0, 0, canvas.measure(text) + 6, font.LINE + 1)
    rect.center = (x // canvas.unit, y // canvas.unit)
    rect.clamp_ip(canvas.layout.arena)
    canvas.box(rect)
    canvas.text(text, (rect.x + 3, rect.y + 2), theme.now.text)


def _draw_lines(canvas: Canvas, lines: Floats, colour: Colour, weight: float) -> None:
    """Lines in dots, which may run off the field."""
    field = canvas.layout.field
    pixels = ((0, HEIGHT) + lines * (1, -1)) * field.zoom + field.rect.topleft
    width = max(1, round(weight * field.zoom * theme.now.line_weight))
    with canvas.within_field():
        for line in pixels.clip(-1e8, 1e8).tolist():
            if ends := field.rect.clipline(*line):
                pygame.draw.line(canvas.surface, colour, *ends, width)
