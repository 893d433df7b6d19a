"""What the marks on the field mean."""

from pygame import Rect

from game.language import _
from game.sandbox.board import BLUE, COLOUR_NAMES, Board
from game.sandbox.tasks import FindNovelty, Task
from game.ui.field.markers import Mark, draw_marker
from game.ui.kit import font, theme
from game.ui.kit.canvas import Canvas, Place

MARK_WIDTH = 10
KEY_ROWS = 2
LONGEST_NAME = 9


def short_name(board: Board, label: int) -> str:
    """A long name gives way to its colour's, since two names cut short could read the same."""
    name = board.class_name(label)
    return name if len(name) <= LONGEST_NAME else _(COLOUR_NAMES[label])


def draw_entry(canvas: Canvas, at: Place, label: int, mark: Mark, name: str, room: int) -> Rect:
    (x, y), unit = at, canvas.unit
    centre = ((x + 3) * unit, round((y + 3.5) * unit))
    draw_marker(canvas.surface, centre, label, mark, (1.8 if mark else 2.5) * unit)
    return canvas.text(name, (x + MARK_WIDTH, y), width=room)


def draw_marks(canvas: Canvas, rect: Rect, task: Task, band: bool = True) -> Place:
    """KEY_ROWS lines from the top of `rect`. Returns where the band goes."""
    support, (limited, line, ground) = _("support vector"), map(_, task.mark_names)
    second, y = rect.x + max(rect.width // 2, 84), rect.y + font.LINE
    draw_entry(canvas, rect.topleft, BLUE, Mark.SUPPORT, support, second - rect.x - MARK_WIDTH - 3)
    mark = Mark.OUTLIER if isinstance(task, FindNovelty) else Mark.AT_C
    draw_entry(canvas, (second, rect.y), BLUE, mark, limited, rect.right + 4 - second - MARK_WIDTH)
    canvas.fill(Rect(rect.x, y + 3, 7, 1), theme.now.text)
    canvas.text(line, (rect.x + MARK_WIDTH, y))
    if band:
        swatch = Rect(second, y, 7, 7)
        canvas.fill(swatch, theme.now.regions[BLUE][not task.has_classes])
        canvas.frame(swatch, theme.mix(theme.now.background, theme.now.blue, 0.5))
        canvas.text(ground, (second + MARK_WIDTH, y))
    return second, y
