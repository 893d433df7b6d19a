"""How far the learner has come."""

from game.files.store.course_progress import finished_steps, keep_step
from game.ui.sandbox.course.step import Chapter
from game.ui.scene import Shell


class Progress:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._finished: set[str] = set()
        self._warned = False
        self._introduced_by: Chapter | None = None

    def introduces(self, chapter: Chapter) -> bool:
        """Any chapter can say what an SVM is, but in one sitting only the first to ask does."""
        self._introduced_by = self._introduced_by or chapter
        return self._introduced_by is chapter

    def refresh(self) -> None:
        """Take in what is kept, by this window or any other."""
        self._shell.errand(lambda: finished_steps(self._shell.data_folder), self._finished.update)

    def ticks(self, chapter: Chapter) -> list[bool]:
        return [_name(chapter, index) in self._finished for index in range(len(chapter.steps))]

    def place(self, chapter: Chapter) -> int:
        """The step to go on from. A finished chapter starts again."""
        ticks = self.ticks(chapter)
        return 0 if all(ticks) else ticks.index(False)

    def finish(self, chapter: Chapter, index: int) -> None:
        if (name := _name(chapter, index)) not in self._finished:
            self._finished.add(name)
            folder = self._shell.data_folder
            self._shell.errand(lambda: keep_step(folder, name), lambda kept: None, self._warn)

    def _warn(self, failure: str) -> None:
        if not self._warned:
            self._warned = True
            self._shell.complain(failure)


def _name(chapter: Chapter, index: int) -> str:
    return f"{chapter.name}-{index + 1}"
