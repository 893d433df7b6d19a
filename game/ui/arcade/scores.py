"""The high-score table."""

from pygame import Rect

from game.arcade.records import TABLE_LENGTH
from game.language import _
from game.ui.arcade.controls import DONE
from game.ui.arcade.ledger import Ledger
from game.ui.kit import chrome, controls, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Scene, Shell

TABLE_SIZE = (330, 230)
ROW_PITCH = 22


class ScoresScene(Scene):
    def __init__(self, shell: Shell, ledger: Ledger) -> None:
        super().__init__(shell)
        self._ledger = ledger

    def actions(self) -> Actions:
        return {controls.BACK: self.shell.pop, DONE: self.shell.pop}

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_header(canvas, "", _("DEFEND"))
        canvas.box(canvas.layout.body)
        table = Rect((0, 0), TABLE_SIZE)
        table.center = canvas.layout.body.center
        canvas.text(_("HIGH SCORES"), table.midtop, theme.now.chosen, 3, "centre")
        columns = (table.x + 22, table.x + 96, table.right - 70, table.right - 6)
        for x, name in zip(columns[1:], (_("name"), _("score"), _("wave")), strict=True):
            canvas.text(name, (x, table.y + 38), align="right")
        scores = self._ledger.records.scores
        for place in range(TABLE_LENGTH):
            y, cells, colour = table.y + 54 + place * ROW_PITCH, ("---", "-", "-"), theme.now.faint
            if place < len(scores):
                entry = scores[place]
                cells = (entry.initials, f"{entry.score:,}", str(entry.wave))
                colour = theme.now.text if place else theme.now.chosen
            for x, cell in zip(columns, (str(place + 1), *cells), strict=True):
                canvas.text(cell, (x, y), colour, 2, "right")
        if not scores:
            chrome.draw_caption(canvas, _("No scores yet. Play DEFEND to set the first."))
        chrome.draw_key_bar(canvas, [DONE])
