"""The title screen. Its attract demo is the real DEFEND, played by a script."""

from game.arcade.defend import TICKS_A_SECOND
from game.arcade.players import SensiblePlayer
from game.arcade.records import Records
from game.ui.arcade import jingles
from game.ui.arcade.battle import Battle
from game.ui.arcade.defend import DefendScene
from game.ui.arcade.level_map import MapScene, star_tally
from game.ui.arcade.route import show_problem
from game.ui.arcade.scores import ScoresScene
from game.ui.arcade.widgets import Menu, draw_advice
from game.ui.kit import chrome, controls, panel, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Scene, Shell

DEMO_HEAD_START = 48 * TICKS_A_SECOND  # past the quiet first waves
PODIUM_PLACES = 3
BLURBS = (
    "TEACH a shape with few points, or TUNE a model to survive unseen ones.",
    "Bend the boundary in real time, so that every spark lands on its own colour.",
    "The best games of DEFEND on this computer.",
    "Your drawing is just as you left it.",
)


class TitleScene(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.records = records = Records(shell.data_folder)
        self._demo_seed = 0
        self.demo = self._next_demo()
        self._menu = Menu(
            shell,
            [
                ("LEVELS", lambda: shell.push(MapScene(shell, records))),
                ("DEFEND", lambda: shell.push(DefendScene(shell, records))),
                ("HIGH SCORES", lambda: shell.push(ScoresScene(shell, records))),
                ("SANDBOX", shell.pop),
            ],
        )
        shell.speaker.play(jingles.WELCOME)
        show_problem(shell, records)

    def actions(self) -> Actions:
        return self._menu.actions() | {controls.BACK: self.shell.pop}

    def update(self, dt: float) -> bool:
        if self.demo.game.over:
            self.demo = self._next_demo()
        if not self.shell.calm:
            self.demo.advance(dt)
        return self.demo.update_picture(dt) or not self.shell.calm

    def draw(self, canvas: Canvas) -> None:
        arena, game = canvas.layout.arena, self.demo.game
        chrome.draw_header(canvas, "", star_tally(self.records))
        self.demo.draw(canvas)
        tag = f"DEMO · wave {game.wave} · {game.score:,} · {'♥' * game.lives}"
        chrome.draw_tag(canvas, tag, arena.bottomleft)
        podium = [
            (f"{place}  {entry.initials}", f"{entry.score:,}", theme.now.chosen)
            for place, entry in enumerate(self.records.scores[:PODIUM_PLACES], 1)
        ] or [("No high scores yet", "", theme.now.chosen)]
        logo, menu, blurb, best = panel.stack(
            canvas.layout.panel, 78, self._menu.height, None, panel.rows_height(len(podium))
        )
        canvas.box(logo, theme.now.chosen)
        canvas.text("SVM", (logo.centerx, logo.y + 9), theme.now.red, 4, "centre")
        canvas.text("ARCADE", (logo.centerx, logo.y + 46), theme.now.blue, 3, "centre")
        self._menu.draw(canvas, menu)
        draw_advice(canvas, blurb, [BLURBS[self._menu.selected]])
        panel.draw_rows(canvas, best, podium)
        chrome.draw_caption(canvas, "Three games, one skill: knowing what an SVM will do.")
        keys = [controls.CHOOSE, controls.UP, controls.DOWN, controls.BACK, controls.MUTE]
        chrome.draw_key_bar(canvas, [*keys, controls.CALM])

    def _next_demo(self) -> Battle:
        self._demo_seed += 1
        demo = Battle(self.shell, self._demo_seed, SensiblePlayer(self._demo_seed))
        demo.skip(DEMO_HEAD_START)
        return demo
