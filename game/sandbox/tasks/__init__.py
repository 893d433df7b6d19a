"""What an SVM can be asked to do with a board, a file for each task."""

from game.sandbox.tasks.base import Answers, Fitting, Learned, Task
from game.sandbox.tasks.classify import Classify
from game.sandbox.tasks.novelty import FindNovelty
from game.sandbox.tasks.regress import Regress

__all__ = ["TASKS", "Answers", "Classify", "FindNovelty", "Fitting", "Learned", "Task"]

TASKS: dict[str, Task] = {"classify": Classify(), "novelty": FindNovelty(), "regress": Regress()}
