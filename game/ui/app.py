"""The loop: events become actions, the top scene updates, and a changed frame is drawn."""

import time
from collections.abc import Iterable
from contextlib import ExitStack, closing
from pathlib import Path

import pygame

from game.errors import InputError
from game.language import _, of_the_system
from game.sandbox.board import Board, Sample
from game.sandbox.presets import make_board
from game.sandbox.settings import Settings
from game.svm import compiler
from game.ui.dialogs.help import HelpScene
from game.ui.kit import chrome, controls, keyboard, theme
from game.ui.kit.canvas import Canvas, Hotspot
from game.ui.kit.controls import Actions
from game.ui.kit.layout import Size
from game.ui.kit.typeface import system_typeface
from game.ui.options import Options
from game.ui.sandbox.scene import SandboxScene
from game.ui.scene import Scene, Shell
from game.ui.window import Window

FRAME_SECONDS = 1 / 62  # a shade quick, so that oversleeping does not drop under 60 a second
ALERT_SECONDS = 0.002  # how often input is checked while someone is playing
BREATH_SECONDS = 0.003  # the least time between frames while other threads have work
LONGEST_STEP = 0.1


class App:
    def __init__(
        self,
        data_folder: Path,
        board: Board | None = None,
        settings: Settings | None = None,
        size: Size | None = None,
        *,
        view: str | None = None,
        theme: str | None = None,
        lang: str | None = None,
        system_lang: str | None = None,
    ) -> None:
        """`theme` and `lang` overrule the remembered ones, for this run only.

        `system_lang` stands in for the system's language, which is used if none is remembered.
        """
        self.running = True
        with ExitStack() as undo:  # should any of this fail
            self.window = undo.enter_context(closing(Window(size)))
            self.shell = shell = undo.enter_context(closing(Shell(data_folder)))
            shell.size = self.screen.get_size()
            options = Options(shell, self.window, theme, lang, system_lang or of_the_system())
            self._options = undo.enter_context(closing(options))
            board = make_board(Sample()) if board is None else board
            self.sandbox = SandboxScene(shell, board, settings or Settings())
            shell.push(self.sandbox)
            if view:
                self.sandbox.tabs.show(view)
            undo.pop_all()
        self.canvas = Canvas(self.screen, shell.layout)
        self._drawn: Scene | None = None
        self._mouse = (-1, -1)
        self._sliding: Hotspot | None = None
        self._held_keys: set[int] = set()
        self._stepped_at = 0.0

    @property
    def screen(self) -> pygame.Surface:
        return self.window.surface

    def run(self) -> None:
        self.step([], 0)
        # Behind the first frame, so that neither holds up the window or, later, the loop.
        compiler.load_in_background()
        self.shell.errand(system_typeface, lambda found: None)
        last = last_input = time.perf_counter()
        slowest = 0.0  # of the recent frames
        while self.running:
            now, events = time.perf_counter(), pygame.event.get()
            last_input = now if events else last_input
            self.step(events, min(now - last, LONGEST_STEP))
            last, finished = now, time.perf_counter()
            # Start the next frame soon enough to finish on time, should it be a slow one.
            slowest = min(max(finished - now, 0.97 * slowest), FRAME_SECONDS * 0.7)
            until = min(now, finished - slowest) + FRAME_SECONDS
            self._rest(until, alert=now - last_input < 1)

    def step(self, events: Iterable[pygame.event.Event], dt: float) -> bool:
        """One frame. True if it was drawn; an unchanged one is not."""
        shell = self.shell
        if not shell.idle:
            # A caller that steps without a pause would keep the GIL from them for seconds.
            shell.worker.news.wait(self._stepped_at + BREATH_SECONDS - time.perf_counter())
        shell.clock += dt
        changed = shell.worker.poll() | shell.finish_errands()
        for event in events:
            changed = True
            try:
                self._handle(event)
            except InputError as error:
                shell.complain(str(error))
            shell.size = self.screen.get_size()
        pressed = pygame.key.get_pressed()
        self._held_keys = {key for key in self._held_keys if pressed[key]}
        if shell.notice and shell.clock > shell.notice.until:
            shell.notice, changed = None, True
        changed |= shell.scenes[-1].update(dt)
        if changed := changed or self._drawn is not shell.scenes[-1]:
            self._draw()
        self._stepped_at = time.perf_counter()
        return changed

    def close(self) -> list[str]:
        """Returns what could not be saved."""
        with closing(self.window), closing(self._options):
            return self.shell.close()

    def _rest(self, until: float, alert: bool) -> None:
        """Sleep out the frame, but wake at once for a result, a click or a key."""
        while (left := until - time.perf_counter()) > 0:
            if self.shell.worker.news.wait(min(left, ALERT_SECONDS) if alert else left):
                return
            if alert and pygame.event.peek((pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN)):
                return

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            self.running = False
        elif event.type == pygame.VIDEORESIZE:
            self.window.resized((max(1, event.w), max(1, event.h)))
        elif event.type == pygame.DROPFILE:
            self.sandbox.opening.open(Path(event.file))
        elif event.type == pygame.KEYDOWN:
            self._press(event)
        elif event.type == pygame.KEYUP:
            self._held_keys.discard(event.key)
            self.shell.scenes[-1].handle(keyboard.understood(event))
        elif not self._point(event):
            self.shell.scenes[-1].handle(event)

    def _press(self, event: pygame.event.Event) -> None:
        repeated = event.key in self._held_keys
        self._held_keys.add(event.key)
        event = keyboard.understood(event)
        if self.shell.scenes[-1].handle(event):
            return
        for control, action in self._actions().items():
            if control.matches(event):
                if control.repeats or not repeated:
                    self.shell.notice = None
                    action()
                return
        if not (repeated or self.shell.scenes[-1].typing) and (cap := keyboard.plain_cap(event)):
            self.shell.say(_("{key} does nothing here. H lists the keys.").format(key=cap))

    def _point(self, event: pygame.event.Event) -> bool:
        """Give a mouse event to the hotspot under it, if there is one."""
        if event.type == pygame.MOUSEBUTTONUP:
            self._sliding = None
        elif event.type == pygame.MOUSEMOTION:
            self._mouse = event.pos
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._mouse = event.pos
            # Hotspots belong to the scene last drawn, which may since have closed.
            hotspots = self.canvas.hotspots if self._drawn is self.shell.scenes[-1] else []
            hit = next((spot for spot in hotspots[::-1] if spot.rect.collidepoint(event.pos)), None)
            if hit and hit.click:
                self.shell.notice = None
                hit.click()
                return True
            self._sliding = hit
        else:
            return False
        if not (self._sliding and self._sliding.slide):
            return False
        rect = self._sliding.rect
        self._sliding.slide(min(max((self._mouse[0] - rect.x) / rect.width, 0), 1), self._sliding)
        return True

    def _actions(self) -> Actions:
        scene = self.shell.scenes[-1]
        if scene.typing:
            return scene.actions()
        shared = self._options.actions() | {controls.HELP: self._help}
        own = scene.actions()
        return own | {control: action for control, action in shared.items() if control not in own}

    def _help(self) -> None:
        self.shell.push(HelpScene(self.shell, self._actions()))

    def _draw(self) -> None:
        shell = self.shell
        self.canvas = canvas = Canvas(self.screen, shell.layout, self._mouse)
        canvas.actions = self._actions()
        self._drawn = shell.scenes[-1]
        self.screen.fill(theme.now.background)
        if shell.layout.fits:
            self._drawn.draw(canvas)
            chrome.draw_notice(canvas, shell.notice)
        else:
            canvas.paragraph(
                _("Make the window larger to play."), self.screen.get_rect().move(2, 2)
            )
        self.window.show()
