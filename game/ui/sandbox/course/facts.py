"""The numbers that the course quotes, all read from the fit on the field."""

import math
from typing import NamedTuple

from game.language import N_
from game.numerals import number, percent
from game.sandbox.board import BLUE
from game.sandbox.presets import UNSEEN_POINTS
from game.sandbox.scores import Score, Tally
from game.sandbox.street import account_of
from game.svm import Model
from game.ui.sandbox.bench import Result


class Facts(dict[str, str]):
    def __missing__(self, name: str) -> str:
        return "–"


class Figure(NamedTuple):
    """A row above the card."""

    name: str
    fact: str
    role: str = "text"  # which of the theme's colours it takes


WIDTH = Figure(N_("Margin, in dots"), "width")
SUPPORT = Figure(N_("Support vectors"), "support", "support")
OFFENDERS = Figure(N_("Offenders"), "offenders", "wrong")
SEEN = Figure(N_("Right on these points"), "seen")
UNSEEN = Figure(N_("Right on unseen points"), "unseen", "truth")
CROSS_VALIDATED = Figure(N_("Right, cross-validated"), "unseen", "truth")


def facts_of(result: Result) -> Facts:
    model, board, settings = result.fit.model, result.fit.problem.board, result.fit.problem.settings
    facts = Facts(
        count=f"{len(board):,}",
        unseen_count=f"{UNSEEN_POINTS:,}",
        support=f"{len(model.support):,}",
        offenders=f"{model.at_bound.sum():,}",
        seen=_plain(result.fit.score),
        sigma=f"{math.sqrt(settings.sigma2):.0f}",
        sigma2=number(settings.sigma2),
        c=number(settings.c),
        nu=number(settings.nu),
        machines=str(len(result.fit.machines)),
    )
    if result.unseen:
        facts["unseen"] = _plain(result.unseen)
    if isinstance(result.unseen, Tally):
        facts["recall"] = percent(result.unseen.recalls[BLUE])
    if isinstance(model, Model) and len(model.classes) == 2 and settings.straight:
        street = account_of(model.machine).street
        if street and street.width < math.inf:
            facts["width"] = f"{street.width:,.0f}"
    return facts


def _plain(score: Score) -> str:
    """The share that is right, even of uneven colours: the course shows how that misleads."""
    return percent(score.accuracy) if isinstance(score, Tally) else score.text
