"""The DEFEND screen: the briefing, play, pause and game over."""

import secrets
from enum import Enum, auto

import pygame
from pygame import Rect

from game.arcade.defend import MOST_LIVES, MOST_STOCK, Event, Landing, Spark
from game.arcade.records import Records
from game.sandbox.board import Spot
from game.sandbox.settings import Settings
from game.ui.arcade import jingles, widgets
from game.ui.arcade.battle import Battle
from game.ui.arcade.controls import AIM, PAUSE
from game.ui.arcade.initials import InitialsScene
from game.ui.arcade.route import swap
from game.ui.field.pointer import Pointer
from game.ui.kit import chrome, controls, panel, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Scene, Shell

BRIEFING = (
    "Each spark must land on its own colour. A pad marked ! is on the wrong one: "
    "put a point of the pad's colour near it, in time."
)
TIPS = (
    "A pad marked ! will cost a life. Put a point of its colour on it.",
    "The sparks follow a hidden pattern. One point, well placed, saves many of them.",
    "Old points shrink and go. A wave with no miss wins a life back.",
    "The pattern is tightening. A smaller σ² bends more, but each point guards less.",
    "Keep a point or two in stock. Too small a σ² needs one for every spark.",
)
MOURNING_SECONDS = 1.0  # so that a last frantic click does not land on the menu


class Phase(Enum):
    BRIEFING = auto()
    PLAYING = auto()
    PAUSED = auto()
    LOST = auto()
    OVER = auto()


class DefendScene(Scene):
    def __init__(self, shell: Shell, records: Records, seed: int | None = None) -> None:
        super().__init__(shell)
        self._records = records
        self._battle = Battle(shell, secrets.randbits(32) if seed is None else seed)
        self.game = self._battle.game
        self.pointer = Pointer(shell, self._place)
        self._gauge = widgets.SigmaGauge(shell, lambda: self.game.settings, self._tune)
        self.phase = Phase.BRIEFING
        self._menu = widgets.Menu(shell, [("START", self._play), ("BACK", shell.pop)])
        self._aimed_at: Spark | None = None
        self._lost_at = 0.0

    def actions(self) -> Actions:
        if self.phase is Phase.PLAYING:
            own: Actions = {PAUSE: self._pause, AIM: self._aim}
            return own | self.pointer.actions() | self._gauge.actions()
        if self.phase is Phase.LOST:
            return {controls.BACK: self._end}
        if self.phase is Phase.PAUSED:
            return self._menu.actions() | {PAUSE: self._play}
        return self._menu.actions() | {controls.BACK: self.shell.pop}

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._pause()
        if self.phase is not Phase.PLAYING:
            return False
        return self.pointer.handle(event) or self._gauge.handle(event)

    def update(self, dt: float) -> bool:
        running = self.phase in (Phase.PLAYING, Phase.LOST)
        if not self.shell.layout.fits:
            self._pause()
        if self.phase is Phase.PLAYING:
            self.pointer.update(dt)
            for event in self._battle.advance(dt):
                self._sound(event)
            if self.game.over:
                self.phase, self._lost_at = Phase.LOST, self.shell.clock
        elif self.phase is Phase.LOST and self.shell.clock > self._lost_at + MOURNING_SECONDS:
            self._end()
        return self._battle.update_picture(dt) or running

    def leave(self) -> None:
        self._pause()

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        chrome.draw_header(canvas, f"Wave {game.wave}", "DEFEND")
        self._battle.draw(canvas)
        self._draw_panel(canvas)
        chrome.draw_caption(canvas, TIPS[min(game.wave, len(TIPS)) - 1])
        if self.phase is Phase.PLAYING:
            if self.pointer.visible:
                self.pointer.draw_reach(canvas, game.settings.sigma2, theme.now.faint)
            self.pointer.draw(canvas)
            if game.resting:
                top = (canvas.layout.arena.centerx, canvas.layout.arena.y + 36)
                canvas.text(f"WAVE {game.wave}", top, theme.now.text, 3, "centre")
            keys = [PAUSE, AIM, controls.PRIMARY, controls.SECONDARY, controls.STEER, controls.SWAP]
            chrome.draw_key_bar(canvas, keys, self.pointer.key_labels)
        elif self.phase is not Phase.LOST:
            self._draw_dialog(canvas)
            way_out = PAUSE if self.phase is Phase.PAUSED else controls.BACK
            keys = [controls.CHOOSE, controls.UP, controls.DOWN, way_out]
            chrome.draw_key_bar(canvas, keys, {PAUSE: "go on"})

    def _draw_dialog(self, canvas: Canvas) -> None:
        game = self.game
        summary = f"{game.score:,} scored by wave {game.wave}. Longest combo: {game.best_combo}."
        title, text = {
            Phase.BRIEFING: ("DEFEND", BRIEFING),
            Phase.PAUSED: ("PAUSED", ""),
            Phase.OVER: ("GAME OVER", summary),
        }[self.phase]
        widgets.draw_dialog(canvas, title, text, self._menu)

    def _draw_panel(self, canvas: Canvas) -> None:
        game = self.game
        heights = (widgets.SIGMA_GAUGE_HEIGHT, 26, 50, panel.rows_height(3), None)
        gauge, score, supplies, rows, advice = panel.stack(canvas.layout.panel, *heights)
        self._gauge.draw(canvas, gauge)
        panel.draw_figure(canvas, canvas.box(score), "Score", f"{game.score:,}", theme.now.chosen)

        inside = canvas.box(supplies)
        canvas.text("Lives", (inside.x, inside.y + 5), theme.now.text)
        canvas.text("Stock", (inside.x, inside.y + 27), theme.now.text)
        left = inside.x + 38
        for index in range(MOST_LIVES):
            x = left + index * (inside.right - left + 3) // MOST_LIVES
            canvas.text(
                "♥", (x, inside.y + 1), theme.now.red if index < game.lives else theme.now.edge, 2
            )
        pitch = (inside.right - left + 2) // MOST_STOCK
        for index in range(MOST_STOCK):
            cell = Rect(left + index * pitch, inside.y + 24, pitch - 2, 13)
            charge = game.stock - index
            widgets.draw_meter(
                canvas, cell, charge, theme.now.truth if charge >= 1 else theme.now.faint
            )

        figures = [
            ("Combo", str(game.combo), theme.now.text),
            ("Multiplier", f"×{game.multiplier}", theme.now.chosen),
            ("Best score", f"{max(self._records.best_score, game.score):,}", theme.now.text),
        ]
        panel.draw_rows(canvas, rows, figures)
        lines = [
            self.pointer.advice,
            "By keys: Tab aims at a !, then Space or B.",
            "The wheel or ↑↓ sets σ².",
        ]
        widgets.draw_advice(canvas, advice, lines)

    def _sound(self, event: Event) -> None:
        if not isinstance(event, Landing):
            self.shell.speaker.play(jingles.WAVE_CLEARED)
        elif event.score:
            self.shell.speaker.play(jingles.catch(self.game.multiplier))
        else:
            self.shell.speaker.play(jingles.LIFE_LOST)

    def _place(self, spot: Spot, label: int) -> None:
        if self.game.place(spot, label):
            self._battle.stage.pop_in(spot, label)
            self.shell.speaker.play(jingles.point(label))
        else:
            self._battle.effects.pop(spot, "NO STOCK", theme.now.wrong)
            self.shell.speaker.play(sound.REFUSED)

    def _tune(self, settings: Settings, drag: object) -> None:
        self.game.set_sigma2(settings.sigma2)

    def _aim(self) -> None:
        threats = self.game.threats
        if not threats:
            self._battle.effects.pop(self.pointer.spot, "ALL SAFE", theme.now.truth)
            return
        after = threats.index(self._aimed_at) + 1 if self._aimed_at in threats else 0
        self._aimed_at = threats[after % len(threats)]
        self.pointer.spot, self.pointer.visible = self._aimed_at.spot, True
        self.shell.speaker.play(sound.TICK)

    def _play(self) -> None:
        self.phase = Phase.PLAYING
        self.shell.speaker.play(jingles.START)

    def _pause(self) -> None:
        self.pointer.let_go()
        if self.phase is Phase.PLAYING:
            self.phase = Phase.PAUSED
            self._menu = widgets.Menu(self.shell, [("GO ON", self._play), ("END GAME", self._end)])

    def _end(self) -> None:
        shell, game = self.shell, self.game
        self.phase = Phase.OVER
        again = ("PLAY AGAIN", self._play_again)
        self._menu = widgets.Menu(shell, [again, ("TITLE SCREEN", shell.pop)])
        if self._records.makes_the_table(game.score):
            shell.speaker.play(jingles.HIGH_SCORE)
            shell.push(InitialsScene(shell, self._records, game.score, game.wave))
        else:
            shell.speaker.play(jingles.GAME_OVER)

    def _play_again(self) -> None:
        scene = DefendScene(self.shell, self._records)
        scene.pointer.palette, scene.pointer.steering = self.pointer.palette, self.pointer.steering
        swap(self.shell, scene)
        scene._play()
