"""Where a level sits in the arcade: what its results go to, and what follows it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from game.arcade.homework import ResultFile
from game.arcade.levels import Level
from game.arcade.positions import Stored
from game.language import N_, _
from game.ui.arcade.ledger import Ledger
from game.ui.kit import chrome, sound
from game.ui.kit.canvas import Canvas
from game.ui.scene import Scene, Shell


@dataclass(eq=False)
class Route:
    ledger: Ledger
    number: int | None = None  # on the level map
    day: date | None = None  # of a daily puzzle
    result_file: ResultFile | None = None  # of a level opened from a file
    next_level: Callable[[], Scene] | None = None
    _handed_in: tuple[float, ...] = ()

    @property
    def way_out(self) -> str:
        return N_("LEAVE") if self.number is None else N_("LEVEL MAP")

    def draw_header(self, canvas: Canvas, level: Level) -> None:
        title = level.worded(level.title)
        if self.number is not None:
            title = _("Level {number} · {title}").format(number=self.number, title=title)
        chrome.draw_header(canvas, f"{title} · {self.day}" if self.day else title, _(level.mode))

    def hand_in(self, shell: Shell, merit: tuple[float, ...], moves: Stored) -> None:
        """The result file keeps this sitting's best."""
        if (file := self.result_file) and merit > self._handed_in:
            self._handed_in = merit
            shell.errand(lambda: file.save(moves), lambda path: None, self._failing(shell))

    def announce_result(self, shell: Shell) -> None:
        def announce(saved: object) -> None:
            if saved:
                shell.say(_("Your result is in {file}").format(file=saved), sound.DONE)

        if file := self.result_file:
            shell.errand(lambda: file.path and file.path.resolve(), announce)

    def _failing(self, shell: Shell) -> Callable[[str], None]:
        def failed(message: str) -> None:
            self._handed_in = ()
            shell.complain(message)

        return failed


def swap(shell: Shell, scene: Scene) -> None:
    shell.pop()
    shell.push(scene)
