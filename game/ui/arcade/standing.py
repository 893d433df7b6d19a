"""The player's stars and medals over the game's own levels, and the ending that counts them."""

from collections.abc import Sequence

from pygame import Rect

from game.arcade.learning import MOST_STARS
from game.arcade.levels import Level, TeachLevel
from game.arcade.records import Records
from game.language import _
from game.ui.arcade import jingles, widgets
from game.ui.arcade.controls import DONE
from game.ui.arcade.effects import Effects
from game.ui.kit import chrome, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Scene, Shell

FIREWORKS, FIREWORK_SECONDS = 12, 0.4


def star_tally(levels: Sequence[Level], records: Records) -> str:
    earned = sum(records.of(level.key).stars for level in levels)
    return f"★ {earned} / {MOST_STARS * len(levels)}" if levels else ""


def offers_medal(level: Level) -> bool:
    return isinstance(level, TeachLevel) and level.best is not None


def has_medal(level: Level, records: Records) -> bool:
    fewest = records.of(level.key).fewest
    best = level.best if isinstance(level, TeachLevel) else None
    return fewest is not None and best is not None and fewest <= best


class EndingScene(Scene):
    def __init__(self, shell: Shell, levels: Sequence[Level], records: Records) -> None:
        super().__init__(shell)
        self._levels, self._records = levels, records
        self._effects, self._seconds, self._fired = Effects(shell), 0.0, 0
        shell.speaker.play(jingles.HIGH_SCORE)

    def actions(self) -> Actions:
        return {DONE: self.shell.pop}

    def update(self, dt: float) -> bool:
        self._seconds += dt
        if self._fired < min(FIREWORKS, self._seconds / FIREWORK_SECONDS):
            self._fired += 1
            self._effects.confetti(2)
        return self._effects.update() or self._fired < FIREWORKS

    def draw(self, canvas: Canvas) -> None:
        levels, records, arena = self._levels, self._records, canvas.layout.arena
        chrome.draw_header(canvas, _("Every level cleared"))
        canvas.box(arena, theme.now.chosen)
        self._effects.draw(canvas)
        x, y = arena.center
        canvas.text(_("THE END"), (x, y - 70), theme.now.text, 4, "centre")
        canvas.text(star_tally(levels, records), (x, y - 10), theme.now.chosen, 3, "centre")
        won, count = (
            sum(has_medal(each, records) for each in levels),
            sum(map(offers_medal, levels)),
        )
        medals = canvas.text(f"{won} / {count}", (x + 14, y + 32), theme.now.chosen, 3, "centre")
        widgets.draw_medal(canvas, (medals.x - 20, medals.y + 11), 3)
        words = _(
            "You laid the widest street, set the price of a mistake, bent a line with a kernel, "
            "and chose a model without being told the truth. That is a support vector machine."
        )
        widgets.draw_advice(canvas, Rect(canvas.layout.panel), words)
        chrome.draw_caption(canvas, _("The medals, DEFEND and a new puzzle every day are waiting."))
        chrome.draw_key_bar(canvas, [DONE])
