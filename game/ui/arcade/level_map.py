"""The level map: a winding road of thumbnails, each with its stars."""

from functools import partial
from itertools import pairwise

import numpy as np
import pygame
from pygame import Rect

from game.arcade.check import challenge
from game.arcade.learning import MOST_STARS
from game.arcade.levels import Level, TeachLevel, built_in_paths, load_level
from game.arcade.records import Records
from game.ui.arcade import jingles, widgets
from game.ui.arcade.level_scenes import play_scene
from game.ui.arcade.route import Route, show_problem
from game.ui.field import markers
from game.ui.kit import chrome, controls, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.kit.layout import Field, Size
from game.ui.kit.memo import Memo
from game.ui.scene import Scene, Shell

COLUMNS = 5
LABEL_HEIGHT = 32
TASKS = {
    "TEACH": "Place few points, so that the learned region matches the shape.",
    "TUNE": "Choose σ² and C for noisy points, then face unseen ones.",
}


def star_tally(records: Records) -> str:
    paths = built_in_paths()
    earned = sum(records.stars.get(path.stem, 0) for path in paths)
    return f"★ {earned} / {MOST_STARS * len(paths)}"


class MapScene(Scene):
    """Every level is open, so that a teacher can go straight to the one a lesson needs."""

    def __init__(self, shell: Shell, records: Records) -> None:
        super().__init__(shell)
        self._records = records
        paths = built_in_paths()
        self._names = [path.stem for path in paths]
        self._levels = [load_level(path) for path in paths]
        self._thumbnails: Memo[list[pygame.Surface]] = Memo()
        self._tally = star_tally(records)
        unplayed = (index for index in range(len(paths)) if not self._stars(index))
        self.selected = next(unplayed, 0)

    def actions(self) -> Actions:
        return {
            controls.CHOOSE: lambda: self._play(self.selected),
            controls.LEFT: lambda: self._move(-1, 0),
            controls.RIGHT: lambda: self._move(1, 0),
            controls.UP: lambda: self._move(0, -1),
            controls.DOWN: lambda: self._move(0, 1),
            controls.BACK: self.shell.pop,
        }

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.MOUSEMOTION:
            for index, cell in enumerate(self._cells()):
                if self.shell.layout.pixels(cell).collidepoint(event.pos):
                    self.selected = index
        return False

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_header(canvas, "Choose a level", self._tally)
        canvas.box(canvas.layout.body)
        cells = self._cells()
        frames = [_frame(cell) for cell in cells]
        _draw_road(canvas, frames, cells, [self._stars(index) > 0 for index in range(len(cells))])
        size = canvas.layout.pixels(frames[0]).size
        images = self._thumbnails.get(size, lambda: [_thumbnail(lv, size) for lv in self._levels])
        for index, (level, frame) in enumerate(zip(self._levels, frames, strict=True)):
            chosen = index == self.selected
            canvas.button(cells[index], partial(self._play, index))
            rim = 4 if chosen else 2
            canvas.fill(frame.inflate(rim, rim), theme.now.chosen if chosen else theme.now.edge)
            canvas.surface.blit(images[index], canvas.layout.pixels(frame))
            name, colour = (
                f"{index + 1} {level.title}",
                theme.now.chosen if chosen else theme.now.text,
            )
            canvas.text(name, (frame.centerx, frame.bottom + 5), colour, align="centre")
            widgets.draw_stars(canvas, (frame.centerx, frame.bottom + 16), self._stars(index))
        level = self._levels[self.selected]
        caption = f"{level.mode}: {TASKS[level.mode]} Three stars: {challenge(level)}."
        chrome.draw_caption(canvas, caption)
        chrome.draw_key_bar(canvas, [controls.BACK, controls.CHOOSE], {controls.CHOOSE: "play"})

    def _stars(self, index: int) -> int:
        return self._records.stars.get(self._names[index], 0)

    def _cells(self) -> list[Rect]:
        area = self.shell.layout.body.inflate(-16, -8)
        width, height = area.width // COLUMNS, area.height // -(-len(self._levels) // COLUMNS)
        places = map(_place, range(len(self._levels)))
        return [Rect(area.x + x * width, area.y + y * height, width, height) for x, y in places]

    def _move(self, across: int, down: int) -> None:
        places = [_place(index) for index in range(len(self._levels))]
        column, row = places[self.selected]
        wanted = ((column + across) % COLUMNS, (row + down) % (places[-1][1] + 1))
        self.selected = places.index(wanted) if wanted in places else len(places) - 1
        self.shell.speaker.play(sound.TICK)

    def _play(self, index: int) -> None:
        self.shell.push(self._scene(index))

    def _scene(self, index: int) -> Scene:
        self.selected, level = index, self._levels[index]
        self.shell.speaker.play(jingles.START)
        following = partial(self._scene, index + 1) if index + 1 < len(self._levels) else None
        title = f"Level {index + 1} · {level.title}"
        route = Route(title, partial(self._record, index), following, "LEVEL MAP")
        return play_scene(self.shell, level, route)

    def _record(self, index: int, stars: int) -> None:
        self._records.add_stars(self._names[index], stars)
        self._tally = star_tally(self._records)
        show_problem(self.shell, self._records)


def _place(index: int) -> tuple[int, int]:
    """Column and row, on a road that turns back at the end of each row."""
    row, along = divmod(index, COLUMNS)
    return COLUMNS - 1 - along if row % 2 else along, row


def _frame(cell: Rect) -> Rect:
    quarter = min((cell.width - 24) // 4, (cell.height - LABEL_HEIGHT) // 3)
    frame = Rect(0, 0, 4 * quarter, 3 * quarter)
    frame.center = (cell.centerx, cell.centery - 11)
    return frame


def _draw_road(canvas: Canvas, frames: list[Rect], cells: list[Rect], won: list[bool]) -> None:
    for index, (here, there) in enumerate(pairwise(frames)):
        # A bend goes round the outside, clear of the name and stars under the thumbnail.
        side = cells[index].right + 2 if index // COLUMNS % 2 == 0 else cells[index].left - 2
        bend = [(side, here.centery), (side, there.centery)] if here.y != there.y else []
        colour = theme.now.chosen if won[index] else theme.now.edge
        for (x0, y0), (x1, y1) in pairwise([here.center, *bend, there.center]):
            canvas.fill(Rect(min(x0, x1), min(y0, y1), abs(x1 - x0) + 2, abs(y1 - y0) + 2), colour)


def _thumbnail(level: Level, size: Size) -> pygame.Surface:
    """TEACH shows its shape. TUNE shows only its points, since its shape is the secret."""
    if isinstance(level, TeachLevel):
        tints = np.array(
            [theme.mix(hue, theme.now.background, 0.4) for hue in (theme.now.red, theme.now.blue)]
        )
        blue = level.target.grid(2 * size[0], 2 * size[1])[:, ::-1]
        image = pygame.Surface(blue.shape, depth=32)
        pygame.surfarray.pixels3d(image)[:] = tints[blue.astype(int)]
        return pygame.transform.smoothscale(image, size)
    image = pygame.Surface(size)
    image.fill(theme.now.empty_field)
    pixels = Field(image.get_rect()).pixels(level.board.points).tolist()
    for (x, y), label in zip(pixels, level.board.labels, strict=True):
        markers.draw_marker(image, (x, y), label, markers.Mark.PLAIN, max(1.0, size[0] / 90))
    return image
