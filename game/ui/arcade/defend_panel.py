"""DEFEND's figures, and its news of each wave."""

from pygame import Rect

from game.arcade.defend import MOST_LIVES, MOST_STOCK, Defend, WaveEnded
from game.language import _
from game.ui.arcade import widgets
from game.ui.kit import chrome, panel, theme
from game.ui.kit.canvas import Canvas


def draw_panel(canvas: Canvas, rect: Rect, game: Defend, best_score: int) -> None:
    score, supplies, rows, clue = panel.stack(rect, 26, 46, panel.rows_height(3), None)
    panel.draw_figure(canvas, canvas.box(score), _("Score"), f"{game.score:,}", theme.now.chosen)

    inside = canvas.box(supplies)
    canvas.text(_("Lives"), (inside.x, inside.y + 5), theme.now.text, width=42)
    canvas.text(_("Stock"), (inside.x, inside.y + 25), theme.now.text, width=42)
    left = inside.x + 44
    for index in range(MOST_LIVES):
        at = (left + index * (inside.right - left + 3) // MOST_LIVES, inside.y + 1)
        canvas.text("♥", at, theme.now.chosen if index < game.lives else theme.now.edge, 2)
    pitch = (inside.right - left + 2) // MOST_STOCK
    for index in range(MOST_STOCK):
        cell, charge = Rect(left + index * pitch, inside.y + 23, pitch - 2, 11), game.stock - index
        widgets.draw_meter(
            canvas, cell, charge, theme.now.chosen if charge >= 1 else theme.now.faint
        )

    figures = [
        (_("Combo"), str(game.combo), theme.now.text),
        (_("Multiplier"), f"×{game.multiplier}", theme.now.chosen),
        (_("Best score"), f"{max(best_score, game.score):,}", theme.now.text),
    ]
    panel.draw_rows(canvas, rows, figures)

    inside, character = canvas.box(clue), game.coming if game.revealing else game.pattern.character
    name = _("Next: {wave}").format(wave=_(character.name)) if game.revealing else _(character.name)
    inside.top = canvas.paragraph(name, inside, theme.now.chosen) + 3
    canvas.paragraph(_(character.clue), inside, theme.now.text)


def draw_news(canvas: Canvas, game: Defend, ended: WaveEnded) -> None:
    """Along the top of the field, which must stay in view."""
    arena = canvas.layout.arena
    if game.revealing:
        chrome.draw_tag(canvas, _("Green line: the truth"), arena.bottomleft, theme.now.truth)
        text = _("WAVE HELD +{score}").format(score=ended.score) + "  +♥" * ended.extra_life
        text, colour = (
            (text, theme.now.chosen) if ended.score else (_("WAVE LOST"), theme.now.wrong)
        )
    elif game.readying:
        text, colour = _(game.pattern.character.name), theme.now.text
    else:
        return
    box = Rect(0, 0, canvas.measure(text, 2) + 16, 25)
    box.midtop = arena.centerx, arena.y + 4
    canvas.box(box)
    canvas.text(text, (box.centerx, box.y + 5), colour, 2, "centre")
