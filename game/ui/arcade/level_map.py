"""The level map: a road of thumbnails through each world, with the stars won."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pygame
from pygame import Rect

from game.arcade.campaign import WORLDS
from game.arcade.levels import Level, TeachLevel, TuneLevel
from game.arcade.samples import Sample
from game.language import _
from game.sandbox.board import Board
from game.ui.arcade import jingles, widgets
from game.ui.arcade.ledger import Ledger
from game.ui.arcade.level_scenes import play_scene
from game.ui.arcade.route import Route
from game.ui.arcade.standing import EndingScene, has_medal, star_tally
from game.ui.field import markers
from game.ui.kit import chrome, controls, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.kit.layout import Field, Size
from game.ui.kit.memo import Memo
from game.ui.scene import Scene, Shell

COLUMNS = 2  # of worlds
TITLE_HEIGHT, LABEL_HEIGHT = 16, 25


class MapScene(Scene):
    """Every level is open, so that a teacher can go straight to the one a lesson needs."""

    def __init__(self, shell: Shell, ledger: Ledger, levels: Sequence[Level]) -> None:
        super().__init__(shell)
        self._ledger, self._levels = ledger, levels
        self._thumbnails: list[Memo[pygame.Surface]] = [Memo() for level in levels]
        self.selected = self._next_open(-1) or 0

    def actions(self) -> Actions:
        return {
            controls.CHOOSE: lambda: self._play(self.selected),
            controls.LEFT: lambda: self._select(self.selected - 1),
            controls.RIGHT: lambda: self._select(self.selected + 1),
            controls.UP: lambda: self._climb(-1),
            controls.DOWN: lambda: self._climb(1),
            controls.BACK: self.shell.pop,
        }

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.MOUSEMOTION:
            for index, cell in enumerate(self._cells()):
                if self.shell.layout.pixels(cell).collidepoint(event.pos):
                    self.selected = index
        return False

    def draw(self, canvas: Canvas) -> None:
        level, records = self._levels[self.selected], self._ledger.records
        chrome.draw_header(canvas, _("Choose a level"), star_tally(self._levels, records))
        for world, name in enumerate(WORLDS, 1):
            inside = canvas.box(self._world_box(world))
            colour = theme.now.text if world == level.world else theme.now.quiet
            canvas.text(f"{world}  {_(name)}", inside.topleft, colour, width=inside.width)
        cells = self._cells()
        for index in range(len(cells) - 1):
            if self._levels[index].world == self._levels[index + 1].world:
                x, y = _frame(cells[index]).center
                colour = theme.now.chosen if self._stars(index) else theme.now.edge
                canvas.fill(Rect(x, y, cells[index].width, 2), colour)
        for index, cell in enumerate(cells):
            self._draw_level(canvas, index, cell)
        caption = _("{title}. {task} {challenge}")
        words = {"title": level.worded(level.title), "task": _(level.task)}
        chrome.draw_caption(canvas, caption.format(**words, challenge=level.challenge))
        chrome.draw_key_bar(canvas, [controls.BACK, controls.CHOOSE], {controls.CHOOSE: _("play")})

    def _draw_level(self, canvas: Canvas, index: int, cell: Rect) -> None:
        level, frame, chosen = self._levels[index], _frame(cell), index == self.selected
        canvas.button(cell, partial(self._play, index))
        rim = 4 if chosen else 2
        canvas.fill(frame.inflate(rim, rim), theme.now.chosen if chosen else theme.now.edge)
        pixels = canvas.layout.pixels(frame)
        make = partial(_thumbnail, level, pixels.size)
        canvas.surface.blit(self._thumbnails[index].get((pixels.size, theme.now), make), pixels)
        name = level.worded(level.title)
        label = name if canvas.fits(name, cell.width - 1) else str(index + 1)
        colour = theme.now.chosen if chosen else theme.now.text
        canvas.text(label, (frame.centerx, frame.bottom + 4), colour, 1, "centre", cell.width - 1)
        widgets.draw_stars(canvas, (frame.centerx, frame.bottom + 14), self._stars(index))
        if has_medal(level, self._ledger.records):
            widgets.draw_medal(canvas, (frame.centerx + 19, frame.bottom + 18))

    def _stars(self, index: int) -> int:
        return self._ledger.records.of(self._levels[index].key).stars

    def _next_open(self, after: int) -> int | None:
        """The next level with no star, going round."""
        order = [*range(after + 1, len(self._levels)), *range(after + 1)]
        return next((index for index in order if not self._stars(index)), None)

    def _world_box(self, world: int) -> Rect:
        body, (row, column) = self.shell.layout.body, divmod(world - 1, COLUMNS)
        width, height = (body.w + 3) // COLUMNS, (body.h + 3) // (len(WORLDS) // COLUMNS)
        return Rect(body.x + column * width, body.y + row * height, width - 3, height - 3)

    def _cells(self) -> list[Rect]:
        worlds, cells = [level.world for level in self._levels], []
        for index, world in enumerate(worlds):
            box = self._world_box(world)
            width = (box.width - 2) // worlds.count(world)
            left = box.x + 1 + (index - worlds.index(world)) * width
            cells.append(Rect(left, box.y + TITLE_HEIGHT, width, box.height - TITLE_HEIGHT))
        return cells

    def _select(self, index: int) -> None:
        self.selected = index % len(self._levels)
        self.shell.speaker.play(sound.TICK)

    def _climb(self, direction: int) -> None:
        cells = self._cells()
        rows, here = sorted({cell.y for cell in cells}), cells[self.selected]
        y = rows[(rows.index(here.y) + direction) % len(rows)]
        nearest = min(cells, key=lambda cell: (cell.y != y, abs(cell.centerx - here.centerx)))
        self._select(cells.index(nearest))

    def _play(self, index: int) -> None:
        self.shell.push(self._scene(index))

    def _scene(self, index: int) -> Scene:
        self.selected = index
        self.shell.speaker.play(jingles.START)
        unfinished = self._next_open(index) is not None
        route = Route(self._ledger, index + 1, next_level=partial(self._after, index, unfinished))
        return play_scene(self.shell, self._levels[index], route)

    def _after(self, index: int, was_unfinished: bool) -> Scene:
        last, still_open = index + 1 == len(self._levels), self._next_open(index)
        if still_open is None and (last or was_unfinished):
            return EndingScene(self.shell, self._levels, self._ledger.records)
        return self._scene((still_open or 0) if last else index + 1)


def _frame(cell: Rect) -> Rect:
    quarter = max(1, min((cell.width - 6) // 4, (cell.height - LABEL_HEIGHT - 3) // 3))
    frame = Rect(0, 0, 4 * quarter, 3 * quarter)
    frame.center = (cell.centerx, cell.centery - LABEL_HEIGHT // 2 + 1)
    return frame


def _thumbnail(level: Level, size: Size) -> pygame.Surface:
    """TEACH shows its shape. The others show only their points, since the answer is a secret."""
    image = pygame.Surface(size, depth=32)
    image.fill(theme.now.empty_field)
    if type(level) is TeachLevel:
        tints = np.array([theme.mix(hue, theme.now.background, 0.5) for hue in theme.now.classes])
        shape = pygame.Surface(level.target.judging_grid.shape, depth=32)
        pygame.surfarray.pixels3d(shape)[:] = tints[level.target.judging_grid[:, ::-1]]
        image = pygame.transform.smoothscale(shape, size)
    board: Board = Sample(level, 0).board if isinstance(level, TuneLevel) else level.given
    field, radius = Field(image.get_rect()), max(1.0, round(size[0] / 45) / 2)
    for label in board.present:
        dot = markers.sprite(label, markers.Mark.PLAIN, radius * (1 + (len(board) < 50) / 2))
        markers.stamp(image, field, dot, field.pixels(board.points[board.labels == label]), False)
    return image
