"""What TEACH, THIN and STREET share: a layout with undo, judged after every move and kept."""

from contextlib import suppress
from dataclasses import replace
from typing import Generic, TypeVar

import pygame
from pygame import Rect

from game.arcade.levels import Level
from game.arcade.positions import Stored, position_of, restored, stored
from game.arcade.shapes import Target
from game.arcade.street import Street
from game.arcade.teach import Teach, whole_percent
from game.errors import InputError
from game.language import _
from game.sandbox.board import Board, Spot
from game.sandbox.history import History
from game.sandbox.problem import Problem
from game.ui.arcade import jingles, widgets
from game.ui.arcade.controls import ALWAYS_LEARNING, BEST_LAYOUT, FINISH, START_AGAIN
from game.ui.arcade.effects import Effects
from game.ui.arcade.field import RulesMap
from game.ui.arcade.gauges import LevelGauges
from game.ui.arcade.result import Outcome, ResultScene
from game.ui.arcade.route import Route, swap
from game.ui.field.pointer import Pointer
from game.ui.kit import chrome, controls, panel, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.kit.memo import Memo
from game.ui.scene import Scene, Shell

AWARD_SECONDS = 1.8
SLIP = 3.0  # a press that moves less than this many dots is a click

Game = TypeVar("Game", Teach, Street)


class Workbench(Scene, Generic[Game]):
    def __init__(self, shell: Shell, level: Level, route: Route) -> None:
        super().__init__(shell)
        self.level, self._route = level, route
        self._opening = position_of(level).layout
        self._history = History(self._opening)
        self._game: Memo[Teach | Street] = Memo()
        self._map: RulesMap[Game] = RulesMap(shell)
        self._effects = Effects(shell)
        self.pointer = Pointer(shell, self._press, self._drag, self._release)
        self._gauges = LevelGauges(
            shell,
            level.dials,
            lambda: self.layout_now.settings,
            lambda settings, drag: self._history.do(Problem(self.board, settings), drag),
        )
        self._gesture: object = None  # the stroke under way
        self._banked: Game | None = None
        self._award, self._award_until = (0, False), 0.0
        self._restore(route.ledger.records.of(level.key).draft)
        self._untouched: Problem | None = self.layout_now  # only looking hands nothing in

    @property
    def layout_now(self) -> Problem:
        return self._history.present

    @property
    def board(self) -> Board:
        return self.layout_now.board

    @property
    def game(self) -> Game:
        """The present position, which may not have been judged yet."""
        now = self.layout_now
        return self._game.get(now, lambda: position_of(self.level, now))  # type: ignore[return-value]

    @property
    def shown(self) -> Game:
        return self._map.shown or self.game

    def actions(self) -> Actions:
        own: Actions = {
            FINISH: self._finish,
            controls.UNDO: lambda: self._travel(back=True),
            controls.REDO: lambda: self._travel(back=False),
            controls.CTRL_UNDO: lambda: self._travel(back=True),
            controls.CTRL_REDO: lambda: self._travel(back=False),
            START_AGAIN: self._start_again,
            BEST_LAYOUT: self._bring_back_best,
            controls.BACK: self._back,
            ALWAYS_LEARNING: lambda: self.shell.say(
                _("Here the map follows every move by itself.")
            ),
        }
        return own | self.pointer.actions() | self._gauges.actions()

    def handle(self, event: pygame.event.Event) -> bool:
        return self.pointer.handle(event) or self._gauges.handle(event)

    def update(self, dt: float) -> bool:
        moving = self.pointer.update(dt) | self._effects.update()
        self._map.show(self.game, self._truth)
        if self._map.shown is self.game is not self._banked and not self._gesture:
            self._bank()
            self._celebrate()
            self._settled()
            return True
        return moving or self.shell.clock < self._award_until + dt

    def leave(self) -> None:
        """Esc and a closing window alike keep the layout and the stars in hand."""
        self.pointer.let_go()
        self._bank()
        draft = None if self.layout_now == self._opening else stored(self.game)
        self._route.ledger.note(self.level.key, lambda kept: replace(kept, draft=draft))

    def draw(self, canvas: Canvas) -> None:
        self._route.draw_header(canvas, self.level)
        self._map.draw(canvas, theme.now.chosen if self.shown.stars else None)
        self._draw_pieces(canvas)
        self._effects.draw(canvas)
        self.pointer.draw(canvas)
        if self.shell.clock < self._award_until:
            widgets.draw_award(canvas, _("GOAL!"), *self._award)
        rest = canvas.layout.panel
        if self._gauges.height:
            gauges, rest = panel.stack(rest, self._gauges.height, None)
            self._gauges.draw(canvas, gauges)
        hint, button = panel.stack(self._draw_meters(canvas, rest), None, panel.BUTTON_HEIGHT)
        widgets.draw_advice(canvas, hint, self.level.worded(self.level.hint) or _(self.level.task))
        panel.draw_button(canvas, button, _("FINISH  (Enter)"), self._finish, self.shown.stars > 0)
        chrome.draw_caption(canvas, self._instructions(), theme.now.quiet)
        keys: list[controls.Control] = [controls.BACK, controls.UNDO, START_AGAIN]
        if self._route.ledger.records.of(self.level.key).best:
            keys.append(BEST_LAYOUT)
        chrome.draw_key_bar(canvas, [*keys, *self._key_labels, controls.STEER], self._key_labels)

    # What each mode fills in

    @property
    def _truth(self) -> Target | None:
        return self.level.target

    @property
    def _key_labels(self) -> dict[controls.Control, str]:
        raise NotImplementedError

    def _press(self, spot: Spot, label: int) -> None:
        raise NotImplementedError

    def _drag(self, spot: Spot) -> None:
        raise NotImplementedError

    def _release(self) -> None:
        self._gesture = None

    def _settled(self) -> None:
        """A move has ended and been judged."""

    def _draw_pieces(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def _draw_meters(self, canvas: Canvas, rect: Rect) -> Rect:
        """At the top of `rect`. Returns the space below."""
        raise NotImplementedError

    def _instructions(self) -> str:
        raise NotImplementedError

    def _shortfall(self) -> str:
        """Why there is no star yet."""
        raise NotImplementedError

    def _outcome(self) -> Outcome:
        raise NotImplementedError

    def _draw_match(self, canvas: Canvas, rect: Rect, name: str, marks: list[float]) -> Rect:
        """Returns the line under the meter."""
        inside, match = canvas.box(rect), self.shown.match
        colour = theme.now.truth if match >= marks[0] else theme.now.text
        panel.draw_figure(canvas, inside, name, f"{whole_percent(match)}%", colour)
        bar = Rect(inside.x, inside.y + 20, inside.width, 6)
        widgets.draw_meter(canvas, bar, match, theme.now.truth, marks)
        return bar.move(0, 10)

    def _edit(self, board: Board) -> None:
        self._history.do(Problem(board, self.layout_now.settings), self._gesture)

    def _bank(self) -> None:
        game = self._banked = self.game.judge()
        if stars := game.stars:
            count, moves = game.count if isinstance(game, Teach) else None, stored(game)
            self._route.ledger.note(self.level.key, lambda kept: kept.winning(stars, count, moves))
            if game.layout is not self._untouched:
                self._route.hand_in(self.shell, (stars, -(count or 0), game.match), moves)

    def _celebrate(self) -> None:
        award, before = (self.game.stars, self.game.medal), self._award
        self._award = award
        if award > before:
            self._award_until = self.shell.clock + AWARD_SECONDS
            self._effects.confetti(award[0])
            self.shell.speaker.play(jingles.GOAL)
        elif award < before:
            self._award_until = 0

    def _restore(self, layout: Stored | None) -> bool:
        with suppress(InputError):  # the level's rules may have changed since
            if layout:
                self._history.do(restored(self.level, layout).layout)
                return True
        return False

    def _bring_back_best(self) -> None:
        self._gesture = None
        if self._restore(self._route.ledger.records.of(self.level.key).best):
            self.shell.say(_("This is your best layout. Z goes back."))
        else:
            self.shell.say(_("Win a star, and your best layout is kept here."))

    def _travel(self, back: bool) -> None:
        self._gesture = None
        if self._history.undo() if back else self._history.redo():
            self.shell.speaker.play(sound.TICK)
        else:
            self.shell.say(_("Nothing to undo") if back else _("Nothing to redo"))

    def _start_again(self) -> None:
        self._gesture = None
        self._edit(self._opening.board)
        self.shell.say(_("Back to the start. Z undoes that."), sound.CLEARED)

    def _back(self) -> None:
        self.shell.pop()
        self._route.announce_result(self.shell)

    def _finish(self) -> None:
        if self.game.judge().stars:
            self._award_until, self._untouched = 0, None
            swap(self.shell, ResultScene(self.shell, self.level, self._route, self._outcome()))
            self._route.announce_result(self.shell)
        else:
            self.shell.say(self._shortfall(), sound.REFUSED)
