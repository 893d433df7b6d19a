"""The Lift view: its acts, its keys and its panel."""

from functools import partial

import numpy as np
import pygame
from pygame import Rect

from game.language import N_, _
from game.sandbox.problem import Problem
from game.ui.field.pointer import DIRECTIONS, Pointer
from game.ui.kit import chrome, font, panel, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions, Control, letter
from game.ui.kit.memo import Memo
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.views.base import Covers, View
from game.ui.sandbox.views.lift import edge_on, picture
from game.ui.sandbox.views.lift.motion import Motion
from game.ui.sandbox.views.lift.picture import Shot
from game.ui.sandbox.views.lift.relief import Relief, relief_of
from game.ui.sandbox.views.one_machine import TURN_LEFT, TURN_RIGHT, PairPicker
from game.ui.sandbox.views.slot import Slot

TILT = letter("Q", N_("tilt"), N_("tilt it (or Shift+arrows)"))
REPLAY = Control("Space", (pygame.K_SPACE,), N_("replay"), N_("lift the points again"))
BUMP = letter("B", N_("add a bump"), N_("build it a bump at a time"), repeats=True)

KEY_TURN, KEY_TILT = 10.0, 6.0  # degrees
DRAG_TURN = 240.0  # degrees across the field
REST_SECONDS = 0.08  # of stillness before the fine picture is begun

ACTS = (
    N_("The field tilts."),
    N_("Points rise to their score f."),
    N_("One flat plane cuts through."),
    N_("The cut is the boundary."),
)


class LiftView(View):
    name, title = "lift", N_("Lift")
    covers = Covers.FIELD

    def __init__(self, bench: Bench, pointer: Pointer) -> None:
        super().__init__(bench, pointer)
        self.motion = Motion()
        self.shot: Shot | None = None  # what is on show
        self._pairs = PairPicker(bench)
        self._relief: Slot[Relief] = self.add_slot()
        self._fine: Slot[pygame.Surface] = self.add_slot()
        self._rough: Memo[pygame.Surface] = Memo()
        self._grip: tuple[int, int] | None = None
        self._still = 0.0

    @classmethod
    def objection(cls, problem: Problem) -> str:
        if problem.settings.task == "regress":
            return _("Lift needs a boundary. In regression, the curve is the height f already.")
        return ""

    @property
    def bumps_in_all(self) -> int:
        """How many bumps the surface is made of; none unless the kernel has a reach."""
        relief = self._relief.value
        return relief.bumps if relief and self.bench.problem.settings.kernel_entry.has_reach else 0

    def add_bump(self) -> None:
        self.motion.build(
            1 if self.motion.bumps in (None, self.bumps_in_all) else self.motion.bumps + 1
        )
        self.shell.speaker.play(sound.TICK)

    def keys(self) -> list[Control]:
        return [TURN_LEFT, TURN_RIGHT, TILT, REPLAY, *([BUMP] if self.bumps_in_all else [])]

    def actions(self) -> Actions:
        motion = self.motion
        return self._pairs.actions() | {
            TURN_LEFT: partial(motion.swing, -KEY_TURN, 0),
            TURN_RIGHT: partial(motion.swing, KEY_TURN, 0),
            TILT: motion.next_pitch,
            REPLAY: motion.replay,
            BUMP: self.add_bump if self.bumps_in_all else self._refuse_bump,
        }

    def handle(self, event: pygame.event.Event) -> bool:
        field, shifted = self.shell.layout.field.rect, getattr(event, "mod", 0) & pygame.KMOD_SHIFT
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._grip = event.pos if field.collidepoint(event.pos) else None
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._grip = None
        elif event.type == pygame.MOUSEMOTION and self._grip:
            across, down = (np.subtract(event.pos, self._grip) * DRAG_TURN / field.w).tolist()
            self.motion.swing(across, down / 2, at_once=True)
            self._grip = event.pos
        elif event.type == pygame.KEYDOWN and event.key in DIRECTIONS and shifted:
            across, up = DIRECTIONS[event.key]
            self.motion.swing(across * KEY_TURN, -up * KEY_TILT)
            return True
        return False

    def update(self, dt: float) -> bool:
        relief, fit = self._relief.value, self.bench.stage.shown
        moving = relief is not None and self.motion.update(dt, self.bumps_in_all, self.shell.calm)
        if fit and fit.machines:
            pair = self.bench.pair if self.bench.pair in fit.machines else min(fit.machines)
            grown = self.motion.grown if fit.problem.settings.kernel_entry.has_reach else None
            self._relief.want((fit, pair, grown), lambda: relief_of(fit, pair, grown))
        if relief is None:
            return False
        shot = Shot(relief, self.motion.pose, self.shell.layout.field.rect.size, theme.now)
        if shot != self.shot:
            self.shot, self._still = shot, 0.0
            self._fine.clear()
            return True
        self._still += dt
        if self._still < REST_SECONDS:
            return True
        self._fine.want(shot, lambda: picture.fine(shot))
        return moving

    def leave(self) -> None:
        self._grip = None
        super().leave()

    def sentence(self) -> str:
        if self.motion.bumps is not None:
            return _(
                "Each support vector adds one bump, as wide as its reach: "
                "the boundary is their reaches joined up."
            )
        if self.bench.problem.settings.task == "novelty":
            return _(
                "Lifted to their score f, the normal points stand above one flat plane, "
                "whose cut is the boundary. Drag to turn."
            )
        return _(
            "Each point is lifted to its score f, one flat plane cuts between the colours, "
            "and that cut is the boundary. Drag to turn."
        )

    def draw(self, canvas: Canvas, side: Rect) -> None:
        self.draw_field(canvas)
        self._draw_panel(canvas, self._pairs.draw(canvas, side))

    def draw_field(self, canvas: Canvas, named: bool = True) -> None:
        arena, stage = canvas.layout.arena, self.bench.stage
        if (shot := self.shot) is None:
            stage.draw(canvas)
        else:
            image = self._fine.current or self._rough.get(shot, lambda: picture.rough(shot))
            canvas.frame(arena.inflate(2, 2))
            canvas.surface.blit(image, canvas.layout.field.rect)
            if named:
                self._name_plane(canvas, shot)
            if stage.old:
                chrome.draw_tag(canvas, _("OLD MAP"), arena.topright, theme.now.wrong)

    def _name_plane(self, canvas: Canvas, shot: Shot) -> None:
        if (plane := shot.stand.plane) and shot.pose.sliced == 1:
            columns, rows, _depths = shot.camera.project(picture.corners_of(plane), 0.0)
            corner, arena = columns.argmax(), canvas.layout.arena
            label = Rect(0, 0, canvas.measure("f = 0"), font.HEIGHT)
            label.center = (
                int(columns[corner] / canvas.unit),
                int(rows[corner] / canvas.unit) - 15,
            )
            at = label.move(arena.topleft).clamp(arena.inflate(-6, -6)).topleft
            canvas.text("f = 0", at, theme.now.chosen)

    def _draw_panel(self, canvas: Canvas, side: Rect) -> None:
        """As much as there is room for, the most needed first."""
        rows = len(ACTS) if self.motion.bumps is None else 2
        lengths = [len(canvas.wrap(note, side.w - 12)) for note in self._notes()]
        height = panel.rows_height(rows) + sum(lines * font.LINE + 3 for lines in lengths)
        upper, lower = panel.stack(side, height, None)
        if self.shot and lower.h >= edge_on.LOWEST:
            edge_on.draw_edge_on(canvas, lower, self.shot)
        else:
            upper = side
        inside = canvas.box(upper)
        y = inside.y
        if upper.h >= panel.rows_height(rows + lengths[0]):
            (self._draw_acts if self.motion.bumps is None else self._draw_bumps)(canvas, inside)
            y += rows * font.LINE + 3
        for note in self._notes():
            if y + len(canvas.wrap(note, inside.w)) * font.LINE <= upper.bottom + 1:
                y = canvas.paragraph(note, Rect(inside.x, y, inside.w, 0)) + 3

    def _draw_acts(self, canvas: Canvas, inside: Rect) -> None:
        look, motion = theme.now, self.motion
        for act, text in enumerate(ACTS, 1):
            row = Rect(inside.x, inside.y + (act - 1) * font.LINE, inside.w, font.LINE)
            hovered = canvas.button(row, partial(motion.play_to, act))
            colour = look.chosen if hovered else look.text if act <= motion.act else look.faint
            canvas.text(str(act), row.topleft, look.chosen if act == motion.act else look.faint)
            canvas.text(_(text), (row.x + 9, row.y), colour, width=row.w - 9)

    def _draw_bumps(self, canvas: Canvas, inside: Rect) -> None:
        count, total = self.motion.bumps or 0, self.bumps_in_all
        text = _("Bumps: {count:,} of {total:,}").format(count=count, total=total)
        canvas.text(text, inside.topleft, theme.now.support)
        rungs = np.unique(np.linspace(0, total, 31).round().clip(1)).astype(int).tolist()
        bar = Rect(inside.x, inside.y + font.LINE + 2, inside.w, 5)
        panel.draw_bar(canvas, bar, rungs, count, lambda bumps, _drag: self.motion.build(bumps))

    def _notes(self) -> list[str]:
        notes = [
            _("The height is just one direction of the kernel's space: the one the SVM chose.")
        ]
        if self.bench.problem.settings.straight:
            notes = [_("The linear kernel adds no directions, so the field only slopes.")]
        if self.shot and self.shot.relief.gauge.scale < 0:
            notes.append(_("Here up is −f, to show a bowl."))
        return notes

    def _refuse_bump(self) -> None:
        self.shell.say(_("Only the Gaussian kernel is made of bumps. K changes the kernel."))
