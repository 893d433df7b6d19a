"""The sandbox's figures and status, in words."""

import math

from game.language import _
from game.numerals import percent
from game.sandbox.scores import Score, Tally
from game.sandbox.scoring import seen_name, unseen_name
from game.ui.field.legend import short_name
from game.ui.kit import theme
from game.ui.kit.panel import Row
from game.ui.sandbox.bench import Bench

FIGURES = 4


def status(bench: Bench) -> tuple[str, theme.Colour]:
    stage = bench.stage
    if stage.error:
        return _("ERROR"), theme.now.wrong
    if stage.fit and not stage.fit.model.converged:
        return _("NOT CONVERGED"), theme.now.wrong
    if stage.busy and (stage.old or not stage.shown):
        return _("LEARNING"), theme.now.text
    if not bench.auto:
        return _("AUTO OFF"), theme.now.quiet
    return (_("LIVE"), theme.now.chosen) if stage.shown else (_("READY"), theme.now.quiet)


def figures(bench: Bench, timed: bool = True) -> list[Row]:
    """The last is the rarest class's recall if they are uneven, or else the time if `timed`."""
    fit, result = bench.stage.shown, bench.result
    problem = fit.problem if fit else bench.problem
    names = [_("Support vectors"), seen_name(problem), unseen_name(problem), _("Learning time")]
    values, colours = ["–"] * FIGURES, [theme.now.faint] * FIGURES
    if fit is None:
        return list(zip(names, values, colours, strict=True))[: None if timed else -1]
    unseen = result.unseen if result else None
    values = [
        f"{len(fit.model.support):,} / {len(problem.board):,}",
        fit.score.text,
        unseen.text if unseen else _("too few") if result else "…",
        f"{fit.seconds:.2f} s" if fit.seconds >= 1 else f"{1000 * fit.seconds:.1f} ms",
    ]
    if not bench.stage.old:
        colours = [theme.now.support, theme.now.text, colour_of(unseen), theme.now.text]
    rows = list(zip(names, values, colours, strict=True))
    if isinstance(fit.score, Tally) and problem.board.uneven:
        board = problem.board
        rarest = min(board.present, key=lambda label: board.counts[label])
        name = _("Recall of {name}").format(name=short_name(board, rarest))
        judged = unseen or fit.score
        recall = judged.recalls[rarest] if isinstance(judged, Tally) else math.nan
        rows[-1] = (name, percent(recall) if result else "…", colours[2 if unseen else 1])
        return rows
    return rows if timed else rows[:-1]


def colour_of(unseen: Score | None) -> theme.Colour:
    """A score is nothing to be pleased with if it gives up on a class."""
    return theme.now.wrong if unseen and unseen.gives_up else theme.now.truth
