"""The settings that are numbers, each with the ladder that the keys climb."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.language import N_

SIGMA2_LADDER = (
    *(float(step * 10**power) for power in range(6) for step in (1, 1.5, 2, 3, 5, 7)),
    1e6,
)
C_LADDER = (*(float(f"{step}e{power}") for power in range(-2, 6) for step in (1, 3)), 1e6)
DEGREES = (2, 3, 4, 5, 6, 7, 8)


@dataclass(frozen=True)
class Dial:
    setting: str  # its field of Settings, its flag and its key in JSON
    symbol: str
    title: str
    hint: str  # a sentence on its keys and meaning
    ladder: tuple[float, ...]
    tuned: tuple[float, ...]  # the rungs that a tuning map starts with
    flexible: int  # 1 if a higher value follows the points more closely, −1 if a lower one does


SIGMA2 = Dial(
    "sigma2",
    "σ²",
    "σ²",
    N_("↑ and ↓ change σ², the reach of each point."),
    SIGMA2_LADDER,
    (30.0, 50.0, 100.0, 200.0, 300.0, 500.0, 1e3, 1500.0, 3e3, 5e3, 1e4, 2e4, 3e4),
    -1,
)
DEGREE = Dial(
    "degree", N_("degree"), N_("Degree"), N_("↑ and ↓ change the degree."), DEGREES, DEGREES, 1
)
COST = Dial(
    "c",
    "C",
    N_("Cost C"),
    N_("← and → change C, the cost of a mistake."),
    C_LADDER,
    (0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0),
    1,
)
NU = Dial(
    "nu",
    "ν",
    N_("Share ν"),
    N_("← and → change ν, the share of the points that may be left outside."),
    (0.01, 0.02, 0.03, 0.05, 0.07, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.7, 0.9, 1.0),
    (0.01, 0.02, 0.03, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5),
    -1,
)
EPSILON = Dial(
    "epsilon",
    "ε",
    N_("Tube ε"),
    N_("Comma and full stop change ε, the miss that costs nothing."),
    (0.0, 1.0, 2.0, 3.0, 5.0, 7.0, 10.0, 15.0, 20.0, 30.0, 50.0, 70.0, 100.0, 150.0),
    (),
    -1,
)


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
