"""Opening a file (from the list, by dropping it, or by argument) and changing its columns."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect

from game.errors import InputError
from game.files.folders import Listing, list_folder
from game.files.messages import shown
from game.files.opening import NO_CHOICES, Choices, Opened, Source, read_source, resolve
from game.files.tables.table import Table
from game.files.tables.text import STANDARD_INPUT
from game.files.trial import Trial, try_reading
from game.language import _
from game.sandbox.board import Board
from game.sandbox.problem import Problem
from game.ui.arcade.level_scenes import open_level
from game.ui.dialogs.column_question import ColumnQuestion
from game.ui.dialogs.file_list import FileList
from game.ui.dialogs.menu import Entry
from game.ui.kit import controls, sound, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Actions
from game.ui.sandbox.bench import Bench
from game.ui.sandbox.feature import Feature

TABLES_REMEMBERED = 40


class OpenFile(Feature):
    def __init__(
        self, bench: Bench, adopt: Callable[[Path, Board], None], drawings: Callable[[], None]
    ) -> None:
        super().__init__(bench)
        self._adopt = adopt  # told which saved sandbox a board came from
        self._drawings = drawings  # lists the kept drawings
        self._folder = Path()
        self._trials: dict[object, Trial] = {}  # what each lineage of boards was read from
        self._edited: dict[object, Board] = {}  # as each was when its columns were changed

    def actions(self) -> Actions:
        return {controls.OPEN: self._browse, controls.CTRL_OPEN: self._browse}

    def open(
        self, file: Path | Source, choices: Choices = NO_CHOICES, on_show: bool = False
    ) -> None:
        """`on_show`: if it needs no questions, the command line has put it on the field already."""
        if isinstance(file, Path) and file.suffix.lower() == ".toml":
            open_level(self.shell, file)
        else:
            there = self.bench.problem.board if on_show else None
            self.shell.errand(partial(_read, file, choices), partial(self._arrived, there))

    def draw_on_field(self, canvas: Canvas) -> None:
        """The axes' names become buttons, where the file has more to show."""
        if not self._changeable:
            return
        arena, (across, up) = canvas.layout.arena, self.bench.problem.board.axes.titles
        width = min(canvas.measure(f"↑ {up}"), arena.w // 2) + 5
        left = Rect(arena.x + 1, arena.y + 1, width, 13)
        width = min(canvas.measure(f"{across} →"), arena.w // 2) + 5
        right = Rect(arena.right - 1 - width, arena.bottom - 26, width, 13)
        for part, rect in (("y", left), ("x", right)):
            hovered = canvas.button(rect, partial(self._change_columns, part))
            canvas.frame(rect, theme.now.chosen if hovered else theme.now.quiet)

    @property
    def _changeable(self) -> Trial | None:
        trial = self._trials.get(self.bench.problem.board.lineage)
        return trial if trial and trial.has_alternatives else None

    def _arrived(self, there: Board | None, found: Listing | Trial | tuple[Path, Opened]) -> None:
        if isinstance(found, Listing):
            self._list(found)
            return
        self.shell.home()
        if not isinstance(found, Trial):
            path, saved = found
            if there is None and saved.settings:
                self.bench.set_problem(Problem(saved.board, saved.settings))
            if path != STANDARD_INPUT:
                self._adopt(path, self.bench.problem.board)
            self.shell.say(saved.note, sound.DONE)
        elif found.guessed or not found.opened:
            self.shell.push(ColumnQuestion(self.shell, found, self._show))
        else:
            self._show(found, there)

    def _show(self, trial: Trial, there: Board | None = None, task: str | None = None) -> None:
        opened, settings = trial.opened, self.bench.problem.settings
        assert opened
        if there is None:
            one_colour = not (opened.board.learnable or trial.choices.task)
            task = task or ("novelty" if one_colour and settings.task == "novelty" else opened.task)
            self.bench.set_problem(Problem(opened.board, replace(settings, task=task)))
        self._trials[(opened.board if there is None else there).lineage] = trial
        if len(self._trials) > TABLES_REMEMBERED:
            oldest = next(iter(self._trials))
            del self._trials[oldest]
            self._edited.pop(oldest, None)
        hint = [_("A click on an axis name changes what is shown.")] * trial.has_alternatives
        self.shell.say(" ".join([opened.note, *opened.warnings, *hint]), sound.DONE)

    def _change_columns(self, part: str) -> None:
        if trial := self._changeable:
            self.shell.push(ColumnQuestion(self.shell, trial, partial(self._changed, trial), part))

    def _changed(self, old: Trial, new: Trial) -> None:
        """Drawn points have no values in other columns, so edits wait with the old ones."""
        problem = self.bench.problem
        if _same_reading(old, new):
            return
        self._edited.pop(problem.board.lineage, None)
        if problem.board.edited:
            self._edited[problem.board.lineage] = problem.board
        same_classes = (old.choices.label, old.source.sheet) == (
            new.choices.label,
            new.source.sheet,
        )
        for lineage, board in self._edited.items():
            if new.opened and _same_reading(self._trials[lineage], new):
                task = problem.settings.task if same_classes else new.opened.task
                self.bench.set_problem(Problem(board, replace(problem.settings, task=task)))
                self.shell.say(_("Back on these columns, with your edits."), sound.DONE)
                return
        self._show(new, task=problem.settings.task if same_classes else None)
        if problem.board.edited:
            kept = _("Your edits stay with the earlier columns. Go back to those, or press Z.")
            self.shell.say(kept, sound.DONE)

    def _browse(self) -> None:
        def start_over(refusal: str) -> None:
            self._folder = self._folder.parent  # it may have gone since it was last listed
            self.shell.complain(refusal)

        self.shell.errand(partial(list_folder, self._folder), self._list, start_over)

    def _list(self, listing: Listing) -> None:
        self._folder = listing.folder
        extras = [Entry(_("★ Your kept drawings"), self._drawings)]
        if trial := self._changeable:
            text = _("★ Other columns of {file}").format(file=trial.source.name)
            extras.append(Entry(text, partial(self._change_columns, "x")))
        self.shell.home()
        self.shell.push(FileList(self.shell, listing, extras, self.open))


def _read(file: Path | Source, choices: Choices) -> Listing | Trial | tuple[Path, Opened]:
    if isinstance(file, Path):
        with suppress(OSError):  # reading it says why
            if file.is_dir():
                return list_folder(file)
            if file.exists() and not file.is_file():  # a pipe could hold up every later save
                raise InputError(_("{file} is not an ordinary file").format(file=shown(file)))
    source = file if isinstance(file, Source) else read_source(file, choices)
    if not isinstance(source.content, Table):
        return source.path, resolve(source, choices)
    trial = try_reading(source, choices)
    if not (trial.opened or trial.guessed or len(trial.axes) > 2 or source.sheets[1:]):
        raise InputError(trial.refusal)  # no other choice could help
    return trial


def _same_reading(a: Trial, b: Trial) -> bool:
    def reading(trial: Trial) -> object:
        source, choices = trial.source, trial.choices
        classes = trial.opened and trial.opened.board.classes
        return source.sheet, source.encoding, choices.x, choices.y, choices.label, classes

    return a.source.data is b.source.data and reading(a) == reading(b)
