"""What a chapter is made of. Its sentences may name any fact in braces: see facts.py."""

from dataclasses import dataclass, field

from game.sandbox.problem import Problem
from game.ui.sandbox.course.activities.base import Activity
from game.ui.sandbox.course.facts import Figure
from game.ui.sandbox.course.tags import Tag


@dataclass(frozen=True)
class Question:
    text: str
    answers: tuple[str, ...]
    right: int


@dataclass(frozen=True)
class Step:
    """The learner reads `text`, answers `question`, does `task`, and then reads `finding`.

    Every step lays out its own `start`, so no detour outlasts it and any step can come first.
    """

    title: str
    start: Problem
    text: str = ""
    question: Question | None = None
    task: str = ""
    activity: Activity = field(default_factory=Activity)
    finding: str = ""
    figures: tuple[Figure, ...] = ()
    tags: tuple[Tag, ...] = ()  # they name on the field what the finding speaks of
    early_tags: tuple[Tag, ...] = ()  # and these what the text does


@dataclass(frozen=True, eq=False)
class Chapter:
    name: str  # under which its progress is kept
    title: str
    teaser: str  # in words that need no explaining
    moral: str  # shown once it is finished
    further: str  # where to go on exploring
    cover: Problem
    steps: tuple[Step, ...]
