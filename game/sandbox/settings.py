"""The model's settings, and the ladders that the arrow keys climb."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from game.numerals import number
from game.sandbox.board import CENTRE, UNIT
from game.svm import Gaussian, Kernel, Linear, Polynomial

SIGMA2_LADDER = (
    *(float(step * 10**power) for power in range(6) for step in (1, 1.5, 2, 3, 5, 7)),
    1e6,
)
C_LADDER = (*(float(f"{step}e{power}") for power in range(-2, 6) for step in (1, 3)), 1e6)
DEGREES = (2, 3, 4, 5, 6, 7, 8)


@dataclass(frozen=True)
class Settings:
    sigma2: float = 1500.0
    c: float = 10.0
    kernel_name: str = "gaussian"
    degree: int = 3

    @property
    def kernel(self) -> Kernel:
        return KERNELS[self.kernel_name](self)

    @property
    def summary(self) -> str:
        shapes = {"gaussian": f"σ² {number(self.sigma2)}", "polynomial": f"degree {self.degree}"}
        return f"{shapes.get(self.kernel_name, self.kernel_name)} · C {number(self.c)}"


KERNELS: dict[str, Callable[[Settings], Kernel]] = {
    "gaussian": lambda settings: Gaussian(settings.sigma2),
    "linear": lambda settings: Linear(centre=CENTRE, unit=UNIT),
    "polynomial": lambda settings: Polynomial(settings.degree, centre=CENTRE, unit=UNIT),
}


def middle_outwards(count: int) -> Iterator[tuple[int, int | None]]:
    """Each place on a ladder, with its neighbour that came before it.

    The ends come last, since they are the slowest to learn and the least used.
    """
    middle = count // 2
    yield middle, None
    for place in sorted(range(count), key=lambda place: abs(place - middle))[1:]:
        yield place, place + (1 if place < middle else -1)


def step(ladder: Sequence[float], value: float, direction: int) -> float:
    """The next rung up or down from any value, or the value itself at the ladder's end."""
    if direction > 0:
        return min((rung for rung in ladder if rung > value), default=value)
    return max((rung for rung in ladder if rung < value), default=value)
