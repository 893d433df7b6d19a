"""A board in a few words."""

from game.language import _, ngettext
from game.sandbox.board import Board


def subtitle(board: Board) -> str:
    points = ngettext("{count:,} point", "{count:,} points", len(board))
    parts = [board.shown_title, points.format(count=len(board))]
    if sample := board.sample:
        parts += [_("noise {share:.0%}").format(share=sample.noise)] if sample.noise else []
        parts.append(_("seed {seed}").format(seed=sample.seed))
    return " · ".join(parts)
