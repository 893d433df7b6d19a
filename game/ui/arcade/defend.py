"""The DEFEND screen: the briefing, play, pause and game over."""

import secrets
from enum import Enum, auto

import pygame

from game.arcade.defend import Event, Landing, Spark, WaveEnded
from game.arcade.records import INITIALS_LENGTH, HighScore
from game.language import N_, _
from game.sandbox.board import Spot
from game.sandbox.dials import SIGMA2
from game.sandbox.settings import Settings
from game.ui.arcade import jingles, widgets
from game.ui.arcade.battle import Battle
from game.ui.arcade.controls import AIM, PAUSE
from game.ui.arcade.defend_panel import draw_news, draw_panel
from game.ui.arcade.gauges import LevelGauges
from game.ui.arcade.initials import BLANK, InitialsScene
from game.ui.arcade.ledger import Ledger
from game.ui.arcade.route import swap
from game.ui.field.pointer import Pointer
from game.ui.kit import chrome, controls, panel, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Scene, Shell

BRIEFING = N_(
    "Each spark must land on its own colour, and pays triple outside the margin. Set σ² to suit "
    "each wave. A pad marked ! still needs a point of its colour."
)
MOURNING_SECONDS = 1.0  # so that a last frantic click does not land on the menu


class Phase(Enum):
    BRIEFING = auto()
    PLAYING = auto()
    PAUSED = auto()
    LOST = auto()
    OVER = auto()


class DefendScene(Scene):
    def __init__(self, shell: Shell, ledger: Ledger, seed: int | None = None) -> None:
        super().__init__(shell)
        self._ledger = ledger
        self._battle = Battle(shell, secrets.randbits(32) if seed is None else seed)
        self.game = self._battle.game
        self.pointer = Pointer(shell, self._place)
        self._gauge = LevelGauges(shell, [SIGMA2], lambda: self.game.settings, self._tune)
        self.phase = Phase.BRIEFING
        self._menu = widgets.Menu(shell, [(N_("START"), self._play), (N_("BACK"), shell.pop)])
        self._aimed_at: Spark | None = None
        self._lost_at = 0.0
        self._ended = WaveEnded(0, False)
        self._entry: HighScore | None = None
        self._place_won: int | None = None
        self._initials = BLANK * INITIALS_LENGTH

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
        return self._battle.update_picture() or running

    def leave(self) -> None:
        self._pause()
        if self not in self.shell.scenes:
            self._keep_score()

    def draw(self, canvas: Canvas) -> None:
        game, best = self.game, self._ledger.records.best_score
        chrome.draw_header(canvas, _("Wave {wave}").format(wave=game.wave), _("DEFEND"))
        self._battle.draw(canvas)
        gauge, rest = panel.stack(canvas.layout.panel, self._gauge.height, None)
        self._gauge.draw(canvas, gauge)
        draw_panel(canvas, rest, game, best)
        if self.phase is Phase.PLAYING:
            if self.pointer.visible:
                self.pointer.draw_reach(canvas, game.settings.sigma2, theme.now.faint)
            self.pointer.draw(canvas)
            draw_news(canvas, game, self._ended)
            left, right = self.pointer.key_labels.values()
            text = _("The wheel or ↑↓ sets σ². Left click adds {left}, right click {right}.")
            chrome.draw_caption(canvas, text.format(left=left, right=right), theme.now.quiet)
            keys = [PAUSE, AIM, controls.PRIMARY, controls.SECONDARY, controls.STEER, controls.SWAP]
            chrome.draw_key_bar(canvas, keys, self.pointer.key_labels)
        elif self.phase is not Phase.LOST:
            widgets.draw_dialog(canvas, *self._dialog(), self._menu)
            way_out = PAUSE if self.phase is Phase.PAUSED else controls.BACK
            keys = [controls.CHOOSE, controls.UP, controls.DOWN, way_out]
            chrome.draw_key_bar(canvas, keys, {PAUSE: _("go on")})

    def _dialog(self) -> tuple[str, str]:
        if self.phase is Phase.BRIEFING:
            return _("DEFEND"), _(BRIEFING)
        if self.phase is Phase.PAUSED:
            return _("PAUSED"), ""
        text = _("{score:,} by wave {wave}")
        if self._entry:
            text = _("{score:,} by wave {wave}: number {place} in the table.")
        title = _("HIGH SCORE!") if self._place_won == 1 else _("GAME OVER")
        return title, text.format(score=self.game.score, wave=self.game.wave, place=self._place_won)

    def _sound(self, event: Event) -> None:
        if not isinstance(event, Landing):
            self._ended = event
            self.shell.speaker.play(jingles.WAVE_CLEARED if event.score else jingles.NO_STARS)
        elif event.score:
            self.shell.speaker.play(jingles.catch(self.game.multiplier))
        else:
            self.shell.speaker.play(jingles.LIFE_LOST)

    def _place(self, spot: Spot, label: int) -> None:
        if self.game.place(spot, label):
            self._battle.effects.burst(spot, theme.now.classes[label], count=8, reach=12)
            self.shell.speaker.play(jingles.point(label))
        else:
            why = _("WAVE OVER") if self.game.revealing else _("NO STOCK")
            self._battle.effects.pop(spot, why, theme.now.wrong)
            self.shell.speaker.play(sound.REFUSED)

    def _tune(self, settings: Settings, drag: object) -> None:
        if self.phase in (Phase.BRIEFING, Phase.PLAYING):
            self.game.set_sigma2(settings.sigma2)

    def _aim(self) -> None:
        threats = self.game.threats
        if not threats:
            self._battle.effects.pop(self.pointer.spot, _("ALL SAFE"), theme.now.text)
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
            self._menu = widgets.Menu(
                self.shell, [(N_("GO ON"), self._play), (N_("END GAME"), self._end)]
            )

    def _end(self) -> None:
        shell, self.phase = self.shell, Phase.OVER
        self._keep_score()
        choices = [(N_("PLAY AGAIN"), self._play_again), (N_("TITLE SCREEN"), shell.pop)]
        if entry := self._entry:
            signing = N_("SIGN YOUR SCORE")
            choices.insert(
                1, (signing, lambda: shell.push(InitialsScene(shell, entry, self._sign)))
            )
        self._menu = widgets.Menu(shell, choices)
        shell.speaker.play(jingles.HIGH_SCORE if self._place_won == 1 else jingles.GAME_OVER)

    def _keep_score(self) -> None:
        if self._entry is None and (place := self._ledger.records.place_for(self.game.score)):
            self._place_won = place
            self._sign(HighScore(self._initials, self.game.score, self.game.wave))

    def _sign(self, entry: HighScore) -> None:
        unsigned, self._entry, self._initials = self._entry, entry, entry.initials
        self._ledger.apply(lambda records: records.scoring(entry, instead_of=unsigned))
        if unsigned:
            self._menu.selected = 0
            self.shell.say(_("Signed {initials}").format(initials=entry.initials), sound.DONE)

    def _play_again(self) -> None:
        scene = DefendScene(self.shell, self._ledger)
        scene.pointer.palette, scene.pointer.steering = self.pointer.palette, self.pointer.steering
        scene._initials = self._initials
        swap(self.shell, scene)
        scene._play()
