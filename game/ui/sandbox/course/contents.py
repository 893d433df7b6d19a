"""The list of chapters, which T opens."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect

from game.jobs.work import Work, part
from game.jobs.worker import Channel, Priority
from game.language import N_, _
from game.ui.field.painter import picture
from game.ui.kit import chrome, controls, font, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control, letter
from game.ui.kit.layout import Size
from game.ui.sandbox.course.chapters import choosing, cost, kernel, margin, more, reach
from game.ui.sandbox.course.lesson import LEAVE, LessonScene
from game.ui.sandbox.course.progress import Progress
from game.ui.sandbox.course.step import Chapter
from game.ui.scene import Scene, Shell

MODULES = (margin, cost, kernel, reach, choosing, more)
COLUMNS, GAP = 3, 4
TEXT_LINES = 3  # under each picture: the title, and the teaser
MOVES = {controls.LEFT: -1, controls.RIGHT: 1, controls.UP: -COLUMNS, controls.DOWN: COLUMNS}
CLOSE = Control("Esc", controls.BACK.keys, N_("to the sandbox"))
START = Control("Enter", controls.ENTER, N_("start"))


class ContentsScene(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.chapters = [module.chapter() for module in MODULES]
        self.progress = Progress(shell)
        self._picked: int | None = None  # until then, the first unfinished chapter is offered
        self._last_taken: Chapter | None = None
        self._fresh = False
        self._covers: Channel[list[pygame.Surface]] = Channel(shell.worker, Priority.VIEW)

    @property
    def selected(self) -> int:
        unfinished = (place for place, each in enumerate(self.chapters) if not self._finished(each))
        return next(unfinished, 0) if self._picked is None else self._picked

    def actions(self) -> Actions:
        actions: Actions = {START: lambda: self._take(self.selected)}
        for place, chapter in enumerate(self.chapters):
            actions[letter(str(place + 1), chapter.title)] = partial(self._take, place)
        actions |= {control: partial(self._shift, places) for control, places in MOVES.items()}
        return actions | {CLOSE: self.shell.pop, LEAVE: self.shell.pop}

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.MOUSEMOTION:
            for place, card in enumerate(self._cards()):
                if self.shell.layout.pixels(card).collidepoint(event.pos):
                    self._picked, self._last_taken = place, None
        return False

    def update(self, dt: float) -> bool:
        if not self._fresh:
            self._fresh = True
            self.progress.refresh()
            if self._last_taken and self._finished(self._last_taken):
                self._picked = None
        size = self.shell.layout.pixels(_cover(self._cards()[0])).size
        self._covers.want((size, theme.now), lambda: _covers(self.chapters, size))
        return False

    def leave(self) -> None:
        self._fresh = False

    def draw(self, canvas: Canvas) -> None:
        count = f"✓ {sum(map(self._finished, self.chapters))} / {len(self.chapters)}"
        chrome.draw_header(canvas, _("The tour"), count)
        for place, card in enumerate(self._cards()):
            self._draw_chapter(canvas, card, place)
        chapter = self.chapters[self.selected]
        if self._last_taken and self._finished(self._last_taken):
            chrome.draw_caption(canvas, _(self._last_taken.further), theme.now.truth)
        elif self._finished(chapter):
            chrome.draw_caption(canvas, _(chapter.moral), theme.now.truth)
        else:
            advice = _("Each chapter takes two or three minutes, in any order. New? Start with 1.")
            chrome.draw_caption(canvas, advice)
        chrome.draw_key_bar(canvas, [START, CLOSE])

    def _draw_chapter(self, canvas: Canvas, card: Rect, place: int) -> None:
        chapter, look, chosen = self.chapters[place], theme.now, place == self.selected
        canvas.button(card, partial(self._take, place))
        inside, cover = canvas.box(card, look.chosen if chosen else look.edge), _cover(card)
        if covers := self._covers.current:
            canvas.surface.blit(covers[place], canvas.layout.pixels(cover))
        canvas.keycap(str(place + 1), (inside.x, inside.y + 3), lit=chosen)
        ticks = self.progress.ticks(chapter)
        for index, ticked in enumerate(ticks):
            pip = Rect(inside.right - 5, cover.y + 7 * index, 5, 5)
            canvas.fill(pip, look.truth if ticked else look.edge)
        if all(ticks):
            canvas.text("✓", (inside.x + 3, inside.y + 20), look.truth)
        inside.y = cover.bottom + 4
        ink = look.chosen if chosen else look.text
        inside.y = canvas.paragraph(_(chapter.title), inside, ink, "centre")
        canvas.paragraph(_(chapter.teaser), inside, align="centre")

    def _cards(self) -> list[Rect]:
        body, rows = self.shell.layout.body, len(self.chapters) // COLUMNS
        across, down = (body.w + GAP) // COLUMNS, (body.h + GAP) // rows
        return [
            Rect(body.x + column * across, body.y + row * down, across - GAP, down - GAP)
            for row in range(rows)
            for column in range(COLUMNS)
        ]

    def _finished(self, chapter: Chapter) -> bool:
        return all(self.progress.ticks(chapter))

    def _shift(self, places: int) -> None:
        self._picked, self._last_taken = (self.selected + places) % len(self.chapters), None
        self.shell.speaker.play(sound.TICK)

    def _take(self, place: int) -> None:
        self._picked, self._last_taken = place, self.chapters[place]
        self.shell.push(LessonScene(self.shell, self.chapters[place], self.progress))
        self.shell.speaker.play(sound.DONE)


def _cover(card: Rect) -> Rect:
    third = min((card.h - TEXT_LINES * font.LINE - 12) // 3, (card.w - 40) // 4)
    return Rect(card.centerx - 2 * third, card.y + 5, 4 * third, 3 * third)


def _covers(chapters: Sequence[Chapter], size: Size) -> Work[list[pygame.Surface]]:
    covers = []
    for place, chapter in enumerate(chapters):
        fit = yield from part(chapter.cover.fit(), place, len(chapters))
        covers.append(picture(fit, size))
        yield (place + 1) / len(chapters)
    return covers
