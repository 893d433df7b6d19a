"""What the user says about a table, and the question that is asked when that is not enough."""

from dataclasses import dataclass

from game.errors import InputError


@dataclass(frozen=True)
class Choices:
    x: str | None = None  # columns go by name, or by number from 1
    y: str | None = None
    label: str | None = None
    classes: tuple[str, str] | None = None  # red, blue
    scale: str | None = None  # "fit" or "equal"


class Unclear(InputError):
    """The file can be read in several ways. The message is for the command line."""

    def __init__(
        self, message: str, question: str, field: str, options: list[tuple[str, Choices]]
    ) -> None:
        super().__init__(message)
        self.question = question
        self.field = field
        self.options = options
