"""What the user says about a table, and the question that is asked when that is not enough."""

from dataclasses import dataclass

from game.errors import InputError


@dataclass(frozen=True)
class Choices:
    x: str | None = None  # columns go by name, or by number from 1
    y: str | None = None
    label: str | None = None
    classes: tuple[str, ...] | None = None  # in the order of their colours
    scale: str | None = None  # "fit" or "equal"
    encoding: str | None = None
    sheet: str | None = None  # by name, or by number from 1
    task: str | None = None

    @property
    def classless(self) -> bool:
        """Whether the task can do without classes, and none were asked for."""
        return self.task in ("novelty", "regress") and not (self.label or self.classes)


NO_CHOICES = Choices()


class Unclear(InputError):
    """The file can be read in several ways. The message is for the command line."""

    def __init__(self, message: str, suggestion: Choices) -> None:
        super().__init__(message)
        self.suggestion = suggestion
