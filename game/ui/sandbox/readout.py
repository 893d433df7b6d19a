"""The sandbox's figures and status, in words."""

import math

from game.files.messages import counted
from game.numerals import percent
from game.sandbox.board import Board
from game.sandbox.scoring import unseen_name
from game.ui.kit import theme
from game.ui.kit.panel import Row
from game.ui.sandbox.bench import Bench

FIGURES = 4


def subtitle(board: Board) -> str:
    parts = [board.title, counted(len(board), "point")]
    if board.sample:
        parts += [f"noise {board.sample.noise:.0%}"] if board.sample.noise else []
        parts.append(f"seed {board.sample.seed}")
    return " · ".join(parts)


def status(bench: Bench) -> tuple[str, theme.Colour]:
    stage = bench.stage
    if stage.error:
        return "ERROR", theme.ORANGE
    if stage.fit and not stage.fit.model.converged:
        return "NOT CONVERGED", theme.ORANGE
    if stage.busy and (stage.old or not stage.shown):
        return "LEARNING", theme.ORANGE
    if not bench.auto:
        return "AUTO OFF", theme.GREY
    return ("LIVE", theme.GOLD) if stage.shown else ("READY", theme.GREY)


def figures(bench: Bench) -> list[Row]:
    fit, result = bench.stage.shown, bench.result
    names = ["Support vectors", "Right on these points", unseen_name(bench.problem.board)]
    names.append("Learning time")
    values = ["–"] * FIGURES
    if fit:
        unseen = percent(result.unseen) if result else "…"
        values = [
            f"{len(fit.model.support):,} / {len(fit.problem.board):,}",
            percent(fit.model.train_accuracy),
            "too few" if result and math.isnan(result.unseen) else unseen,
            f"{fit.seconds:.2f} s" if fit.seconds >= 1 else f"{1000 * fit.seconds:.1f} ms",
        ]
    colours = [theme.VIOLET, theme.WHITE, theme.GREEN, theme.WHITE]
    if fit is None or bench.stage.old:
        colours = [theme.FAINT] * FIGURES
    return list(zip(names, values, colours, strict=True))
