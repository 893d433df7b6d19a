"""The SVM beside nearest neighbours, logistic regression and a small neural network."""

from functools import partial

import numpy as np
import pygame
from pygame import Rect

from game.language import N_, _, ngettext
from game.rivals.network import STEPS
from game.sandbox.dials import step
from game.sandbox.problem import Problem
from game.sandbox.rivals import (
    K_LADDER,
    LogisticLearner,
    NeighbourLearner,
    NetworkLearner,
    RivalLearner,
)
from game.sandbox.scoring import seen_name, unseen_name
from game.ui.field.pointer import Pointer, is_click, is_secondary
from game.ui.kit import chrome, controls, font, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control
from game.ui.kit.layout import Field, Layout
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.views.base import Covers, View
from game.ui.sandbox.views.pane import Pane, draw_pane, rival_job, svm_job
from game.ui.sandbox.views.rivals.film import Film
from game.ui.sandbox.views.slot import Slot, veil

FEWER = Control(",", (pygame.K_COMMA,), N_("fewer"), N_("fewer neighbours vote"), repeats=True)
MORE = Control(".", (pygame.K_PERIOD,), N_("more neighbours"), repeats=True)
RESEED = Control(
    "Space", (pygame.K_SPACE,), N_("retrain"), N_("train the network from another seed")
)
EXPLAIN = Control("Tab", (pygame.K_TAB,), N_("explain"), N_("explain the next learner"))

SVM, NEIGHBOURS, LOGISTIC, NETWORK = range(4)
MEANINGS = (
    N_(
        "The SVM stores only its support vectors, the large points, and their weights; "
        "or, with a linear or polynomial kernel, the few terms of its formula."
    ),
    N_(
        "Nearest neighbours learns nothing: the points nearest a place vote on its colour. "
        "So it must store every point's x, y and colour."
    ),
    N_(
        "Logistic regression draws the straight borders that make the points' colours likeliest. "
        "It stores very little, and cannot bend."
    ),
    N_(
        "The neural network bends its boundary by a thousand small corrections. It starts from "
        "random numbers, picked by its seed, and another seed ends elsewhere."
    ),
)


class RivalsView(View):
    control = controls.NEIGHBOUR
    name, title = "rivals", N_("Rivals")
    covers = Covers.FIELD

    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench, pointer)
        self.k = self.seed = 1
        self.explained: int | None = None  # the learner that the caption is about
        self.film = Film(self.shell)
        self._places: list[Slot[Pane]] = [self.add_slot() for meaning in MEANINGS]

    @classmethod
    def objection(cls, problem: Problem) -> str:
        return "" if problem.task.has_classes else _("The rivals only classify.")

    @property
    def panes(self) -> list[Pane | None]:
        *others, network = (slot.shown for slot in self._places)
        return [*others, self.film.pane or network]

    def keys(self) -> list[Control]:
        return [FEWER, MORE, RESEED, EXPLAIN]

    def actions(self) -> Actions:
        return {
            FEWER: partial(self._step_k, -1),
            MORE: partial(self._step_k, 1),
            RESEED: self._reseed,
            EXPLAIN: self._explain_next,
        }

    def pose(self) -> None:
        self.film.playing = False

    def sentence(self) -> str:
        if self.explained is not None:
            return _(MEANINGS[self.explained])
        if self.bench.problem.board.sample:
            return _(
                "Four learners, the same points: compare their boundaries, and their scores on "
                "the same unseen points, which none of them learned from."
            )
        return _(
            "Four learners, the same points: compare their boundaries, and their cross-validated "
            "scores, on each fifth of the points in turn after learning from the rest."
        )

    def handle(self, event: pygame.event.Event) -> bool:
        """Pointing at a map explains it, and a click on any of them adds a point."""
        if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            return False
        layout = self.shell.layout
        rects = [layout.pixels(frame) for frame in self.frames(layout)]
        under = [index for index, rect in enumerate(rects) if rect.collidepoint(event.pos)]
        self.explained = under[0] if under else None
        if not (under and is_click(event)):
            return False
        spot = Field(rects[under[0]]).spot(event.pos)
        label = self.pointer.label(is_secondary(event))
        self.bench.set_board(self.bench.problem.board.adding(np.array([spot]), label))
        self.shell.speaker.play(sound.TICK)
        return True

    def update(self, dt: float) -> bool:
        problem, layout, stage = self.bench.problem, self.shell.layout, self.bench.stage
        if not problem.learnable:
            return False
        size, weight = layout.pixels(self.frames(layout)[0]).size, problem.settings.class_weight
        moving, fit = False, stage.shown
        if fit and not stage.old and not self.objection(fit.problem):
            moving = self._places[SVM].follow((fit, size), lambda: svm_job(fit, size))
        network = NetworkLearner(weight, self.seed)
        rivals: dict[int, RivalLearner] = {
            NEIGHBOURS: NeighbourLearner(weight, self.k),
            LOGISTIC: LogisticLearner(weight),
            NETWORK: network,
        }
        for index, learner in rivals.items():
            start = partial(rival_job, problem, learner, size)
            moving |= self._places[index].follow((problem.board, learner, size), start)
        unfinished = self._places[NETWORK].busy and not self._places[NETWORK].current
        return self.film.update(dt, problem, network, size, hold=unfinished) or moving

    def leave(self) -> None:
        self.film.pause()
        super().leave()

    def frames(self, layout: Layout) -> list[Rect]:
        """Two by two, each under its title."""
        arena, title = layout.arena, font.LINE + 1
        quarter = min((arena.w - 4) // 8, (arena.h - 2 * title - 2) // 6)
        width, height = 4 * quarter, 3 * quarter
        gap = (arena.w - 2 * width) // 3
        return [
            Rect(x, y, width, height)
            for y in (arena.y + title, arena.bottom - height)
            for x in (arena.x + gap, arena.right - gap - width)
        ]

    def draw(self, canvas: Canvas, side: Rect) -> None:
        titles, panes = self._titles(), self.panes
        for index, frame in enumerate(self.frames(canvas.layout)):
            pane, slot = panes[index], self._places[index]
            ink = theme.now.chosen if index == self.explained else theme.now.text
            canvas.text(titles[index], (frame.x, frame.y - font.LINE + 1), ink, width=frame.w)
            draw_pane(canvas, frame, pane)
            if index == NETWORK and self.film.pane:
                chrome.draw_progress(canvas, self.film.steps / STEPS, frame)
            elif pane and self._outdated(index):
                veil(canvas, frame, slot.progress if slot.busy else None)
            elif slot.busy and not (pane and pane.judged):
                chrome.draw_progress(canvas, slot.progress, frame)
        self._draw_table(canvas, canvas.box(side))

    def _outdated(self, index: int) -> bool:
        if index == NETWORK and self.film.playing:
            return self.film.pane is None
        return self._places[index].stale or (index == SVM and self.bench.stage.old)

    def _titles(self) -> list[str]:
        k = min(self.k, len(self.bench.problem.board))
        network = _("Neural network, seed {seed}").format(seed=self.seed)
        if self.film.pane:
            network = _("Neural network, step {step}").format(step=self.film.steps)
        return [
            _("SVM"),
            ngettext("{k} nearest neighbour", "{k} nearest neighbours", k).format(k=k),
            _("Logistic regression"),
            network,
        ]

    def _draw_table(self, canvas: Canvas, inside: Rect) -> None:
        """A row for each learner, under stepped headings."""
        problem, look = self.bench.problem, theme.now
        names = [_("SVM"), _("Neighbours"), _("Logistic"), _("Network")]
        panes = [None if self._outdated(index) else pane for index, pane in enumerate(self.panes)]
        figures = [
            (seen_name(problem), look.text, [pane.seen.text if pane else "…" for pane in panes]),
            (
                unseen_name(problem),
                look.truth,
                [pane.unseen_text if pane else "…" for pane in panes],
            ),
            (
                _("Numbers it must store"),
                look.support,
                [f"{pane.stored:,}" if pane else "…" for pane in panes],
            ),
        ]
        pitch = min(font.LINE + 8, (inside.h - 2) // 7)
        column = max(canvas.measure(text) for figure in figures for text in (*figure[2], "99.9%"))
        column = max(column + 3, (inside.w - max(map(canvas.measure, names))) // 3)
        top = inside.y + 3 * pitch + 3
        for place, (heading, colour, texts) in enumerate(figures):
            # Each heading ends over its own column, and a line leads down to it.
            right, y = inside.right - (2 - place) * column, inside.y + (2 - place) * pitch
            left = max(inside.x, right - canvas.measure(heading))
            canvas.text(heading, (left, y), colour, width=inside.right - left)
            drop = Rect(right - 3, y + font.HEIGHT, 1, top - y - font.HEIGHT - 2)
            canvas.fill(drop, theme.mix(look.panel, colour, 0.6))
            for row, text in enumerate(texts):
                canvas.text(text, (right, top + row * pitch), colour, align="right")
        for row, name in enumerate(names):
            ink = look.chosen if row == self.explained else look.quiet
            canvas.text(name, (inside.x, top + row * pitch), ink)

    def _step_k(self, direction: int) -> None:
        k = int(step(K_LADDER, self.k, direction))
        if k == self.k or (direction > 0 and self.k >= len(self.bench.problem.board)):
            self.shell.say(_("No more neighbours") if direction > 0 else _("One is the fewest"))
        else:
            self.k = k
            self.shell.speaker.play(sound.rung(K_LADDER.index(k) / len(K_LADDER)))
        self.explained = NEIGHBOURS

    def _reseed(self) -> None:
        self.seed, self.explained = self.seed + 1, NETWORK
        self.film.rewind()
        self.shell.speaker.play(sound.TICK)

    def _explain_next(self) -> None:
        order = [None, *range(len(MEANINGS)), None]
        self.explained = order[order.index(self.explained) + 1]
        self.shell.speaker.play(sound.TICK)
