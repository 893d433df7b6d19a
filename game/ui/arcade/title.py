"""The title screen. Its attract demo is the real DEFEND, played by a script."""

from datetime import date

from game.arcade.campaign import campaign
from game.arcade.daily import daily_key, streak
from game.arcade.defend import READY_TICKS, TICKS_A_SECOND
from game.arcade.levels import Level
from game.arcade.players import SensiblePlayer
from game.language import N_, _, ngettext
from game.ui.arcade import jingles
from game.ui.arcade.battle import Battle
from game.ui.arcade.defend import DefendScene
from game.ui.arcade.ledger import Ledger
from game.ui.arcade.level_map import MapScene
from game.ui.arcade.level_scenes import open_daily
from game.ui.arcade.scores import ScoresScene
from game.ui.arcade.standing import star_tally
from game.ui.arcade.widgets import Menu, draw_advice
from game.ui.kit import chrome, controls, panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Scene, Shell

DEMO_HEAD_START = READY_TICKS + 3 * TICKS_A_SECOND  # so that sparks are in the air
PODIUM_PLACES = 3
BLURBS = (
    N_("Six worlds of puzzles, from two points to the whole machine."),
    N_("One new shape a day, the same for everyone."),
    N_("Bend the boundary in real time to save the sparks."),
    N_("The best games of DEFEND on this computer."),
    N_("Your drawing is just as you left it."),
)


class TitleScene(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.ledger = ledger = Ledger(shell)
        self._levels: tuple[Level, ...] = ()
        shell.errand(campaign, self._know)
        self._demo_seed = 0
        self.demo = self._next_demo()
        self._menu = Menu(
            shell,
            [
                (N_("LEVELS"), lambda: shell.errand(campaign, self._open_map)),
                (N_("DAILY PUZZLE"), lambda: open_daily(shell, ledger, date.today())),
                (N_("DEFEND"), lambda: shell.push(DefendScene(shell, ledger))),
                (N_("HIGH SCORES"), lambda: shell.push(ScoresScene(shell, ledger))),
                (N_("SANDBOX"), shell.pop),
            ],
        )
        shell.speaker.play(jingles.WELCOME)

    def actions(self) -> Actions:
        return self._menu.actions() | {controls.BACK: self.shell.pop}

    def update(self, dt: float) -> bool:
        if self.demo.game.over:
            self.demo = self._next_demo()
        if not self.shell.calm:
            self.demo.advance(dt)
        return self.demo.update_picture() or not self.shell.calm

    def draw(self, canvas: Canvas) -> None:
        game, records = self.demo.game, self.ledger.records
        chrome.draw_header(canvas, "", star_tally(self._levels, records))
        self.demo.draw(canvas)
        tag = _("DEMO · wave {wave} · {score:,}").format(wave=game.wave, score=game.score)
        chrome.draw_tag(canvas, tag, canvas.layout.arena.bottomleft)
        podium = [
            (f"{place}  {entry.initials}", f"{entry.score:,}", theme.now.chosen)
            for place, entry in enumerate(records.scores[:PODIUM_PLACES], 1)
        ] or [(_("No high scores yet"), "", theme.now.chosen)]
        logo, menu, blurb, best = panel.stack(
            canvas.layout.panel, 52, self._menu.height, None, panel.rows_height(len(podium))
        )
        canvas.box(logo, theme.now.chosen)
        canvas.text("SVM", (logo.centerx, logo.y + 5), theme.now.red, 3, "centre")
        canvas.text("ARCADE", (logo.centerx, logo.y + 32), theme.now.blue, 2, "centre")
        self._menu.draw(canvas, menu)
        draw_advice(canvas, blurb, _(BLURBS[self._menu.selected]), theme.now.quiet)
        panel.draw_rows(canvas, best, podium)
        chrome.draw_caption(canvas, self._daily_news())
        keys = [controls.CHOOSE, controls.UP, controls.DOWN, controls.BACK, controls.MUTE]
        chrome.draw_key_bar(canvas, [*keys, controls.CALM])

    def _daily_news(self) -> str:
        records, today = self.ledger.records, date.today()
        if not records.of(daily_key(today)).stars:
            return _("Today's puzzle is waiting.")
        days = streak(records, today)
        text = ngettext(
            "Today's puzzle is won: {count} day in a row.",
            "Today's puzzle is won: {count} days in a row.",
            days,
        )
        return text.format(count=days)

    def _know(self, levels: tuple[Level, ...]) -> None:
        self._levels = levels

    def _open_map(self, levels: tuple[Level, ...]) -> None:
        if self.shell.scenes[-1] is self:
            self.shell.push(MapScene(self.shell, self.ledger, levels))

    def _next_demo(self) -> Battle:
        self._demo_seed += 1
        demo = Battle(self.shell, self._demo_seed, SensiblePlayer(self._demo_seed))
        demo.skip(DEMO_HEAD_START)
        return demo
