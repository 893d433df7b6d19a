"""Every key that works on the screen underneath, by purpose. Pressing or clicking one does it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from pygame import Rect

from game.language import _
from game.ui.kit import chrome, controls, font, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control, Group
from game.ui.scene import Scene, Shell

MOST_COLUMNS, LOOSEST_PITCH = 3, font.LINE + 3
GROUP_GAP, CAP_GAP, GUTTER = 4, 5, 4

Column = list[Group]


class HelpScene(Scene):
    def __init__(self, shell: Shell, actions: Actions) -> None:
        super().__init__(shell)
        self._listed: Actions = {}
        taken: set[tuple[int, bool]] = set()
        for control, action in actions.items():
            keys = {(key, control.ctrl) for key in control.keys}
            if control.label and not keys <= taken:
                self._listed[control] = partial(self._close_and, action)
            taken |= keys
        closing: Actions = {controls.BACK: shell.pop, controls.HELP: shell.pop}
        self._actions = closing | self._listed | closing
        # The two that close this screen are in its key bar.
        shown = sorted((each for each in self._listed if each not in closing), key=_order)
        groups = {group: [each for each in shown if each.group is group] for group in Group}
        self._groups = {group: members for group, members in groups.items() if members}
        self._columns = _packed(self._groups, 2 if len(shown) < 28 else MOST_COLUMNS)

    def actions(self) -> Actions:
        return self._actions

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_header(canvas, _("All keys"))
        inside = canvas.box(canvas.layout.body)
        pitch = min(LOOSEST_PITCH, *(self._pitch(column, inside.h + 4) for column in self._columns))
        width, hovered = (inside.w + GUTTER) // len(self._columns), None
        for index, column in enumerate(self._columns):
            row = Rect(inside.x + index * width, inside.y - 1, width - GUTTER, pitch)
            for group in column:
                hovered = self._draw_group(canvas, group, row) or hovered
                row.y += (len(self._groups[group]) + 1) * pitch + GROUP_GAP
        if hovered:
            chrome.draw_caption(canvas, f"{hovered.cap}: {_(hovered.help or hovered.label)}")
        else:
            chrome.draw_caption(canvas, _("Press a key, or click its line."), theme.now.quiet)
        chrome.draw_key_bar(canvas, [controls.BACK])

    def _pitch(self, column: Column, height: int) -> int:
        lines = sum(len(self._groups[group]) + 1 for group in column)
        return (height - GROUP_GAP * (len(column) - 1)) // lines

    def _draw_group(self, canvas: Canvas, group: Group, first: Rect) -> Control | None:
        """Returns the control under the mouse."""
        heading = canvas.text(_(group.value), (first.x, first.y + 1), theme.now.text)
        rule = Rect(heading.right + 4, heading.y + 3, first.right - heading.right - 8, 1)
        canvas.fill(rule, theme.now.edge)
        members, hovered = self._groups[group], None
        edge = first.x + max(canvas.measure(control.cap) for control in members)
        room = first.right - edge - CAP_GAP
        for line, control in enumerate(members, 1):
            row = first.move(0, line * first.h)
            if lit := canvas.button(row, self._listed[control]):
                hovered = control
            canvas.key_name(control.cap, (edge, row.y + 1), theme.now.chosen, "right")
            text = _(control.help)
            text = text if text and canvas.fits(text, room) else _(control.label)
            colour = theme.now.text if lit else theme.now.quiet
            canvas.text(text, (edge + CAP_GAP, row.y + 1), colour, width=room)
        return hovered

    def _close_and(self, action: Callable[[], None]) -> None:
        self.shell.pop()
        action()


def _order(control: Control) -> int:
    """A group goes in the order that its controls were defined; a screen orders its own."""
    return 0 if control.group is Group.HERE else control.serial


def _packed(groups: dict[Group, list[Control]], count: int) -> list[Column]:
    """Whole groups in `count` columns, the tallest of which is as short as can be."""

    def tallest(places: Sequence[int]) -> int:
        heights = [0] * count
        for place, members in zip(places, groups.values(), strict=True):
            heights[place] += (len(members) + 1) * font.LINE + GROUP_GAP
        return max(heights)

    best = min(product(range(count), repeat=len(groups)), key=tallest)
    placed = list(zip(groups, best, strict=True))
    return [[group for group, place in placed if place == column] for column in sorted(set(best))]
