"""One chapter on screen. It has a bench of its own, so the user's sandbox is never touched."""

from functools import partial

import pygame
from pygame import Rect

from game.language import N_, _
from game.ui.kit import chrome, controls, panel, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control, letter
from game.ui.kit.theme import Colour
from game.ui.sandbox.bench import Bench, Result
from game.ui.sandbox.course.card import Button, draw_card
from game.ui.sandbox.course.chapters.common import WHAT_IS_AN_SVM
from game.ui.sandbox.course.facts import Facts, facts_of
from game.ui.sandbox.course.progress import Progress
from game.ui.sandbox.course.step import Chapter, Question, Step
from game.ui.sandbox.course.tags import Label, draw_labels
from game.ui.scene import Scene, Shell

NEXT = Control("Enter", controls.ENTER, N_("next"))
PREVIOUS = Control("Backspace", (pygame.K_BACKSPACE,), N_("step back"))
SHOW_ME = letter("S", N_("show me"))
CHAPTERS = Control("Esc", controls.BACK.keys, N_("chapters"))
LEAVE = letter("T", N_("leave the tour"))
ANSWERS = [letter(digit, "") for digit in "123"]


class LessonScene(Scene):
    def __init__(self, shell: Shell, chapter: Chapter, progress: Progress) -> None:
        super().__init__(shell)
        self.chapter, self._progress = chapter, progress
        self.index = progress.place(chapter)
        self.bench = Bench(shell, self.step.start)
        self.facts = Facts()
        self._result: Result | None = None  # which the facts and the labels are of
        self._open()

    @property
    def step(self) -> Step:
        return self.chapter.steps[self.index]

    @property
    def question(self) -> Question | None:
        """The one that waits for an answer."""
        return self.step.question if self._answer is None else None

    def actions(self) -> Actions:
        actions = self.step.activity.actions()
        if question := self.question:
            actions = dict.fromkeys([*actions, SHOW_ME], self._urge)
            for place in range(len(question.answers)):
                actions[ANSWERS[place]] = partial(self._choose, place)
        elif not self.done:
            actions[SHOW_ME] = self.step.activity.solve
        actions[NEXT] = self._next if self._passed else self._urge
        if self.index:
            actions[PREVIOUS] = partial(self._go_to, self.index - 1)
        return actions | {CHAPTERS: self.shell.pop, LEAVE: self.shell.home}

    def handle(self, event: pygame.event.Event) -> bool:
        if not self.question:
            return self.step.activity.handle(event)
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if clicked and self.shell.layout.field.rect.collidepoint(event.pos):
            self._urge()
        return False

    def update(self, dt: float) -> bool:
        before = (self.done, self.facts)
        moving = self.step.activity.update(dt) | self.bench.update(dt)
        # While a fit is on its way the card keeps its words, which would otherwise flicker.
        if self.bench.result or not (self.bench.started and self.bench.problem.learnable):
            self._take_stock()
        return moving or before != (self.done, self.facts)

    def leave(self) -> None:
        self.step.activity.leave()

    def draw(self, canvas: Canvas) -> None:
        step, layout = self.step, canvas.layout
        step.activity.draw(canvas)
        labels = self._labels + ([] if self.done else step.activity.labels())
        draw_labels(canvas, labels, self.bench.problem.board)
        room = Rect(layout.panel.x, layout.arena.y - 1, layout.panel.w, 0)
        room.y = self._draw_instruments(canvas, room)
        room.h = layout.arena.bottom + 1 - room.y
        draw_card(canvas, room, self._paragraphs(), self._buttons(), self._foot())
        place = f"{self.index + 1} / {len(self.chapter.steps)}"
        chrome.draw_header(canvas, _(self.chapter.title), place)
        keys = [CHAPTERS, LEAVE, PREVIOUS]
        chrome.draw_key_bar(canvas, [control for control in keys if control in canvas.actions])

    def _open(self) -> None:
        step = self.step
        self.done = self._passed = False  # passed: it has been done, if perhaps undone since
        self._answer: int | None = None
        self._labels: list[Label] = []
        repeated = step.text == WHAT_IS_AN_SVM and not self._progress.introduces(self.chapter)
        self._text = "" if repeated else step.text
        if step.start != self.bench.problem or not step.activity.learned:
            self.facts = Facts()
        self._result = None
        self.bench.set_problem(step.start)
        if step.activity.learned:
            self.bench.learn()
        else:
            self.bench.unlearn()
        step.activity.begin(self.bench)

    def _take_stock(self) -> None:
        step, result = self.step, self.bench.result
        done = not self.question and step.activity.done
        if result is not self._result or done != self.done:
            self._result, self.facts = result, facts_of(result) if result else Facts()
            tags = step.tags if done else step.early_tags
            self._labels = [tag.on(result.fit) for tag in tags if result]
        self.facts = Facts(self.facts | step.activity.facts())
        if done and not self._passed:
            self._passed, self.shell.notice = True, None
            self._progress.finish(self.chapter, self.index)
            if step.finding:
                self.shell.speaker.play(sound.DONE)
        self.done = done

    def _choose(self, answer: int) -> None:
        self._answer = answer
        self.shell.speaker.play(sound.TICK)

    def _urge(self) -> None:
        if self.question:
            self.shell.say(_("First pick an answer on the card. A guess will do."))
        else:
            self.shell.say(_("First try what the card asks, or press S to be shown."))

    def _next(self) -> None:
        if self.index + 1 < len(self.chapter.steps):
            self._go_to(self.index + 1)
        else:
            self.shell.pop()
            self.shell.speaker.play(sound.LEARNED)

    def _go_to(self, index: int) -> None:
        self.leave()
        self.index = index
        self._open()
        self.shell.speaker.play(sound.TICK)

    def _draw_instruments(self, canvas: Canvas, room: Rect) -> int:
        """The step's gauge and figures. Returns the y below them."""
        step, y = self.step, room.y
        if height := step.activity.gauge_height:
            gauge = Rect(room.x, y, room.w, height)
            step.activity.draw_gauge(canvas, gauge)
            if self.question:
                canvas.button(gauge, self._urge)
            y = gauge.bottom + panel.GAP
        if step.figures:
            rows = [
                (_(figure.name), self.facts[figure.fact], getattr(theme.now, figure.role))
                for figure in step.figures
            ]
            box = Rect(room.x, y, room.w, panel.rows_height(len(rows)))
            panel.draw_rows(canvas, box, rows)
            y = box.bottom + panel.GAP
        return y

    def _paragraphs(self) -> list[tuple[str, Colour]]:
        step, look = self.step, theme.now
        if self.question:
            body = [(self._text, look.text), (self.question.text, look.chosen)]
        elif self.done and step.finding:
            body = [self._verdict(), (step.finding, look.text)]
        else:
            body = [(self._text, look.text), (self._reminder, look.quiet), (step.task, look.chosen)]
        facts = Facts(self.facts)
        if step.question and self._answer is not None:
            facts["answer"] = _(step.question.answers[self._answer])
            facts["right"] = _(step.question.answers[step.question.right])
        body.insert(0, (step.title, look.quiet))
        return [(_(text).format_map(facts), colour) for text, colour in body]

    @property
    def _reminder(self) -> str:
        return N_("Your prediction: “{answer}”") if self.step.question and self.step.task else ""

    def _verdict(self) -> tuple[str, Colour]:
        step = self.step
        if step.question is None:
            return "", theme.now.text
        if self._answer == step.question.right:
            return N_("✓ Just as you predicted.") if step.task else N_("✓ Right."), theme.now.truth
        if step.task:
            return N_("Not what you predicted!"), theme.now.wrong
        return N_("Not quite. The answer is: “{right}”"), theme.now.wrong

    def _buttons(self) -> list[list[Button]]:
        if question := self.question:
            answers = zip(ANSWERS, question.answers, strict=False)
            return [[Button(control, _(answer))] for control, answer in answers]
        # The activity may be over, and its keys gone, a moment before its fit arrives.
        keys, live = [] if self.done else self.step.activity.keys(), self.step.activity.actions()
        return [[Button(control, _(control.label)) for control in keys if control in live]]

    def _foot(self) -> list[Button | None]:
        last = self.index + 1 == len(self.chapter.steps)
        return [
            None if self.question or self.done else Button(SHOW_ME, _(SHOW_ME.label)),
            Button(NEXT, _("finish") if last else _(NEXT.label)) if self._passed else None,
        ]
