"""The records as the screens see them. The file is read and written off the loop."""

from collections.abc import Callable

from game.arcade.records import Change, Progress, Records, update_file
from game.ui.scene import Shell


class Ledger:
    """Trouble with the file is reported once, and never stops play."""

    def __init__(self, shell: Shell) -> None:
        self.records = Records()
        self._shell = shell
        self._unsaved: list[Change] = []
        self._trouble = ""
        self._sync()

    def apply(self, change: Change) -> None:
        """`change` must be safe to repeat: it is made again on whatever the file holds."""
        if (changed := change(self.records)) != self.records:
            self.records = changed
            self._unsaved.append(change)
            self._sync()

    def note(self, key: str, change: Callable[[Progress], Progress]) -> None:
        self.apply(lambda records: records.changing(key, change))

    def _sync(self) -> None:
        changes = list(self._unsaved)

        def saved(outcome: tuple[Records, str]) -> None:
            self.records, news = outcome
            self._unsaved = [change for change in self._unsaved if change not in changes]
            for change in self._unsaved:
                self.records = change(self.records)
            report(news)

        def report(trouble: str) -> None:
            if trouble and trouble != self._trouble:
                self._shell.complain(trouble)
            self._trouble = trouble

        self._shell.errand(lambda: update_file(self._shell.data_folder, changes), saved, report)
