"""Lists the files that can be opened. Typing narrows the list, or gives a path."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.files.folders import Listing, list_folder, typed_path
from game.files.messages import shown
from game.language import _
from game.ui.dialogs.menu import Entry, MenuScene
from game.ui.dialogs.text_entry import HEIGHT, TextEntry
from game.ui.kit import controls
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.scene import Shell


class FileList(MenuScene):
    typing = True

    def __init__(
        self, shell: Shell, here: Listing, extras: Sequence[Entry], use: Callable[[Path], None]
    ) -> None:
        """`use` gets a file or a folder. `extras` head the list while nothing is typed."""
        title = _("Open points, a sandbox or a level")
        super().__init__(shell, title, shown(here.folder), [])
        self._here, self._extras, self._use = here, extras, use
        self._listings: dict[Path, Listing | None] = {here.folder: here}
        self._entry = TextEntry()
        self._refill()

    def actions(self) -> Actions:
        return super().actions() | {controls.RUB_OUT: self._rub_out}

    def handle(self, event: pygame.event.Event) -> bool:
        if not self._entry.handle(event):
            return super().handle(event)
        if event.type == pygame.TEXTINPUT:
            self._refill()
        return True

    def update(self, dt: float) -> bool:
        self._entry.listen(self.shell.layout.pixels(self._line))
        return False

    def leave(self) -> None:
        self._entry.stop()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._entry.draw(canvas, self._line, _("Type part of a name, or a path"))

    @property
    def _line(self) -> Rect:
        body = self.shell.layout.body
        return Rect(body.x + 6, body.y + 6, body.w - 12, HEIGHT)

    @property
    def _list(self) -> Rect:
        line = self._line
        return Rect(line.x, line.bottom + 4, line.w, self.shell.layout.body.h - HEIGHT - 16)

    def _rub_out(self) -> None:
        self._entry.rub_out()
        self._refill()

    def _refill(self) -> None:
        text = self._entry.text.strip()
        folder, part = typed_path(self._here.folder, text)
        if folder not in self._listings:
            self._listings[folder] = None
            listed = partial(self._listed, folder)
            self.shell.errand(lambda: list_folder(folder), listed, lambda refusal: None)
        listing = self._listings[folder]
        found = self._matching(listing, part.casefold()) if listing else []
        if not text:
            up = Entry(_("../  (up a folder)"), partial(self._use, folder.parent))
            found = [*([up] if folder != folder.parent else []), *self._extras, *found]
        elif not (found and part):  # it may be a folder, or a file that is not listed
            as_typed = partial(self._use, folder / part)
            found.insert(0, Entry(_("Open {path}").format(path=shown(text)), as_typed))
        self.entries, self.selected = found, 0

    def _listed(self, folder: Path, listing: Listing) -> None:
        self._listings[folder] = listing
        if folder == typed_path(self._here.folder, self._entry.text)[0]:
            self._refill()

    def _matching(self, listing: Listing, part: str) -> list[Entry]:
        """The exact name comes first, then names that start so."""
        named = [(str(path), path) for path in listing.drives]
        named += [(f"{path.name}/", path) for path in listing.folders]
        named += [(path.name, path) for path in listing.files]
        ranked = [
            (folded.rstrip("/") != part, not folded.startswith(part), place)
            for place, (name, _path) in enumerate(named)
            if part in (folded := name.casefold())
        ]
        kept = (named[rank[-1]] for rank in sorted(ranked))
        return [Entry(shown(name), partial(self._use, path)) for name, path in kept]
