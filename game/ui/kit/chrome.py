"""The cabinet around the field: header, caption, key bar, banners and notices."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.language import _
from game.ui.kit import controls, font, theme
from game.ui.kit.canvas import Canvas, Place
from game.ui.kit.controls import Control
from game.ui.kit.theme import Colour

KEY_GAP, KEY_ROW = 8, 14
GEAR_WIDTH = 13


@dataclass(frozen=True)
class Notice:
    text: str
    bad: bool
    until: float


def draw_header(
    canvas: Canvas, subtitle: str, status: str = "", colour: Colour | None = None
) -> None:
    colour = colour or theme.now.chosen
    header = canvas.layout.header
    logo = canvas.text("SVM", (header.x, header.y + 4), theme.now.red, size=2)
    logo = canvas.text("ARCADE", (logo.right + 8, logo.y), theme.now.blue, size=2)
    badge = canvas.text(status, (header.right, header.y + 10), colour, align="right")
    canvas.text(subtitle, (logo.right + 12, badge.y), width=badge.x - logo.right - 22)


def draw_caption(canvas: Canvas, text: str, colour: Colour | None = None) -> None:
    """Up to two lines under the field."""
    colour = colour or theme.now.text
    rect = canvas.layout.caption
    for row, line in enumerate(canvas.wrap(text, rect.width, most=2)):
        canvas.text(line, (rect.x, rect.y + row * font.LINE), colour, width=rect.width)


def key_width(canvas: Canvas, control: Control, label: str) -> int:
    return max(11, canvas.measure(control.cap) + 6) + 3 + canvas.measure(label)


def draw_key(canvas: Canvas, control: Control, at: Place, label: str = "") -> Rect:
    """A key and what it does. A click on it is the same as pressing it."""
    label = label or _(control.label)
    rect = Rect(at[0], at[1] - 3, key_width(canvas, control, label), 13)
    hovered = control in canvas.actions and canvas.button(rect, canvas.actions[control])
    cap = canvas.keycap(control.cap, at, lit=hovered)
    canvas.text(label, (cap.right + 3, at[1]), theme.now.text if hovered else theme.now.quiet)
    return rect


def draw_key_bar(
    canvas: Canvas, keys: Sequence[Control], labels: Mapping[Control, str] | None = None
) -> None:
    """As many keys as fit, the most important first, H for the rest, and the options."""
    bar = canvas.layout.key_bar
    x, y, end = bar.x, bar.y + 3, bar.right
    if controls.OPTIONS in canvas.actions:
        end -= GEAR_WIDTH
        hovered = canvas.button(Rect(end, y - 3, GEAR_WIDTH, 13), canvas.actions[controls.OPTIONS])
        canvas.keycap("⚙", (end, y), lit=hovered)
        end -= KEY_GAP // 2
    if controls.HELP in canvas.actions:
        end -= key_width(canvas, controls.HELP, _(controls.HELP.label))
        end = draw_key(canvas, controls.HELP, (end, y)).x - KEY_GAP
    for control in keys:
        label = (labels or {}).get(control, _(control.label))
        if x + key_width(canvas, control, label) > end:
            break
        x = draw_key(canvas, control, (x, y), label).right + KEY_GAP


def draw_keys_at_foot(canvas: Canvas, rect: Rect, keys: Sequence[Control]) -> Rect:
    """A box of keys at the foot of `rect`. Returns the space above it."""
    if not keys:
        return rect
    places, x, row = [], 0, 0
    for control in keys:
        width = key_width(canvas, control, _(control.label))
        if x and x + width > rect.width - 8:
            x, row = 0, row + 1
        places.append((x, row))
        x += width + KEY_GAP
    box = Rect(rect.x, rect.bottom - KEY_ROW * (row + 1) - 5, rect.w, KEY_ROW * (row + 1) + 5)
    canvas.box(box)
    for control, (x, row) in zip(keys, places, strict=True):
        draw_key(canvas, control, (box.x + 4 + x, box.y + 6 + row * KEY_ROW))
    return Rect(rect.x, rect.y, rect.w, rect.h - box.h - 3)


def draw_banner(canvas: Canvas, title: str, text: str = "", colour: Colour | None = None) -> Rect:
    """A large message in the middle of the field."""
    colour = colour or theme.now.chosen
    arena = canvas.layout.arena
    lines = canvas.wrap(text, arena.width - 50)
    width = max([canvas.measure(title, 2), *map(canvas.measure, lines)]) + 24
    rect = Rect(0, 0, width, 30 + len(lines) * font.LINE + (3 if lines else 0))
    rect.center = arena.center
    canvas.box(rect)
    canvas.text(title, (rect.centerx, rect.y + 8), colour, size=2, align="centre")
    canvas.paragraph(text, Rect(rect.x + 12, rect.y + 28, width - 24, 0), align="centre")
    return rect


def draw_tag(canvas: Canvas, text: str, at: Place, colour: Colour | None = None) -> Rect:
    """A small label that stays readable over the field, and inside it."""
    colour = colour or theme.now.text
    arena = canvas.layout.arena
    rect = Rect(at, (min(canvas.measure(text) + 8, arena.width), 14)).clamp(arena)
    canvas.box(rect)
    canvas.text(text, (rect.x + 4, rect.y + 3), colour, width=rect.width - 8)
    return rect


def draw_progress(canvas: Canvas, share: float, rect: Rect | None = None) -> None:
    """A thin bar along the foot of `rect`, or of the field."""
    rect = rect or canvas.layout.arena
    track = Rect(rect.x, rect.bottom - 2, rect.width, 2)
    canvas.fill(track, theme.now.edge)
    canvas.fill(Rect(track.topleft, (round(track.width * share), 2)), theme.now.chosen)


def draw_notice(canvas: Canvas, notice: Notice | None) -> None:
    if notice is None:
        return
    arena = canvas.layout.arena
    text = notice.text[:600]
    lines = canvas.wrap(text, arena.width - 24)
    width = max(map(canvas.measure, lines), default=0) + 12
    rect = Rect(arena.centerx - width // 2, arena.y + 4, width, len(lines) * font.LINE + 7)
    inside = canvas.box(rect, theme.now.wrong if notice.bad else theme.now.chosen)
    canvas.paragraph(text, inside, theme.now.text, "centre")
