"""The same points at three values of σ², or at three degrees."""

from collections.abc import Callable
from dataclasses import replace

from game.jobs.worker import Job
from game.language import N_
from game.numerals import number
from game.sandbox.problem import Fit, Problem
from game.sandbox.settings import Settings
from game.ui.kit import controls
from game.ui.kit.layout import Size
from game.ui.sandbox.views.gallery import Gallery, Pane, svm_pane


class CompareView(Gallery):
    control = controls.COMPARE
    name, title = "compare", N_("Compare")
    pane_count = 3
    stored_name = "Support vectors"

    def sentence(self) -> str:
        return (
            "The same points three times, ever more flexible from left to right: "
            "watch the score on these points part from the score on unseen ones."
        )

    def inquiry(self, fit: Fit) -> tuple[object, Callable[[], Job[list[Pane]]]]:
        board, size = fit.problem.board, self.pane_size()
        problems = {
            title: Problem(board, settings)
            for title, settings in _variants(fit.problem.settings).items()
        }
        return (problems, size), lambda: _panes(problems, size)


def _variants(settings: Settings) -> dict[str, Settings]:
    plain = Settings(c=settings.c)
    if settings.kernel_name == "gaussian":
        values = controls.SIGMA_JUMPS.values()
        return {f"σ² = {number(value)}": replace(plain, sigma2=value) for value in values}
    return {"LINEAR": replace(plain, kernel_name="linear")} | {
        f"DEGREE {degree}": replace(plain, kernel_name="polynomial", degree=degree)
        for degree in (3, 8)
    }


def _panes(problems: dict[str, Problem], size: Size) -> Job[list[Pane]]:
    panes: list[Pane] = []
    for title, problem in problems.items():
        fit = yield from problem.fit()
        panes = [*panes, (yield from svm_pane(title, fit, size))]
        yield panes
    return panes
