"""All that the game knows of each kernel. To add one, write its class and list it in KERNELS."""

from collections.abc import Callable
from dataclasses import dataclass

from game.language import N_
from game.sandbox.board import CENTRE, UNIT
from game.sandbox.dials import DEGREE, SIGMA2, Dial
from game.svm import Gaussian, Kernel, Linear, Polynomial

LibsvmForm = tuple[str, dict[str, float]]  # its name there, and its parameters on the field's u


@dataclass(frozen=True)
class KernelEntry:
    """The functions take the value of the kernel's dial, or 0 if it has none."""

    title: str
    meaning: str
    make: Callable[[float], Kernel]
    dial: Dial | None
    compared: tuple[tuple[str, float], ...]  # Compare's kernels and values, stiffest first
    libsvm: Callable[[float], LibsvmForm] | None = None  # None if it cannot be exported
    has_reach: bool = False  # each point pulls within about σ of itself
    degree: Callable[[float], int] | None = None  # of f, if that is a polynomial


_DEGREES_COMPARED = (("linear", 0), ("polynomial", 3), ("polynomial", 8))

KERNELS = {
    "gaussian": KernelEntry(
        N_("Gaussian"),
        N_("Gaussian kernel: each point pulls on what is near it."),
        Gaussian,
        SIGMA2,
        (("gaussian", 1500.0), ("gaussian", 100.0), ("gaussian", 30.0)),
        lambda sigma2: ("rbf", {"gamma": UNIT**2 / sigma2}),
        has_reach=True,
    ),
    "linear": KernelEntry(
        N_("Linear"),
        N_("Linear kernel: one straight line."),
        lambda _: Linear(centre=CENTRE, unit=UNIT),
        None,
        _DEGREES_COMPARED,
        lambda _: ("linear", {}),
        degree=lambda _: 1,
    ),
    "polynomial": KernelEntry(
        N_("Polynomial"),
        N_("Polynomial kernel: a curve that bends more at a higher degree."),
        lambda degree: Polynomial(int(degree), centre=CENTRE, unit=UNIT),
        DEGREE,
        _DEGREES_COMPARED,
        lambda degree: ("polynomial", {"degree": int(degree), "gamma": 1.0, "coef0": 1.0}),
        degree=int,
    ),
}
