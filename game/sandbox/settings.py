"""Everything that the player sets about the model."""

from dataclasses import dataclass, replace
from typing import Any

from game.language import _
from game.numerals import number
from game.sandbox.board import Axes
from game.sandbox.dials import Dial
from game.sandbox.kernels import KERNELS, KernelEntry
from game.sandbox.tasks import TASKS
from game.svm import Kernel

CLASS_WEIGHTS = ("equal", "balanced")


@dataclass(frozen=True)
class Settings:
    sigma2: float = 1500.0  # in dots²
    c: float = 10.0
    kernel_name: str = "gaussian"
    degree: int = 3
    task: str = "classify"
    class_weight: str = "equal"
    nu: float = 0.1
    epsilon: float = 10.0  # in dots

    @property
    def kernel_entry(self) -> KernelEntry:
        return KERNELS[self.kernel_name]

    @property
    def kernel(self) -> Kernel:
        return self.kernel_entry.make(self.shape_value)

    @property
    def shape(self) -> Dial | None:
        """The kernel's dial."""
        return self.kernel_entry.dial

    @property
    def shape_value(self) -> float:
        return self.value(self.shape) if self.shape else 0

    @property
    def degree_of_f(self) -> int | None:
        degree = self.kernel_entry.degree
        return degree(self.shape_value) if degree else None

    @property
    def straight(self) -> bool:
        """Whether the boundary is a line."""
        return self.degree_of_f == 1

    @property
    def cost(self) -> Dial:
        """C, or what stands for it in this task."""
        return TASKS[self.task].dials[0]

    @property
    def dials(self) -> tuple[Dial, ...]:
        """Those that have any effect."""
        return (*([self.shape] if self.shape else []), *TASKS[self.task].dials)

    @property
    def balanced(self) -> bool:
        """Whether the classes are weighted, which they are only in a task that has them."""
        return self.class_weight == "balanced" and TASKS[self.task].has_classes

    @property
    def summary(self) -> str:
        parts = self.readings(Axes())
        return " · ".join(parts if self.shape else [_(self.kernel_entry.title), *parts])

    def readings(self, axes: Axes) -> list[str]:
        """Each dial and its value, with ε in the board's own units."""
        shown = replace(self, epsilon=self.epsilon / axes.scale[1])
        return [f"{_(dial.symbol)} {number(shown.value(dial))}" for dial in self.dials]

    def value(self, dial: Dial) -> float:
        value: float = getattr(self, dial.setting)
        return value

    def turning(self, dial: Dial, value: Any) -> "Settings":
        return replace(self, **{dial.setting: value})
