"""The meters and the result of the two modes that count points: TEACH and THIN."""

from pygame import Rect

from game.arcade.daily import share_line
from game.arcade.levels import TeachLevel
from game.arcade.teach import Teach, whole_percent
from game.language import N_, _, ngettext
from game.ui.arcade import widgets
from game.ui.arcade.result import Outcome
from game.ui.arcade.route import swap
from game.ui.arcade.workbench import Workbench
from game.ui.kit import font, panel, theme
from game.ui.kit.canvas import Canvas


class Matching(Workbench[Teach]):
    level: TeachLevel

    def _draw_meters(self, canvas: Canvas, rect: Rect) -> Rect:
        game, level = self.shown, self.level
        meter, points, rest = panel.stack(rect, 46, 52, None)
        line = self._draw_match(canvas, meter, _("Match"), [level.goal])
        goal = _("goal {goal}%").format(goal=f"{100 * level.goal:g}")
        canvas.text(goal, line.topright, align="right")
        if level.pins:
            pins = _("pins {held} / {count}").format(
                held=game.pins_held.sum(), count=len(level.pins)
            )
            canvas.text(pins, line.topleft, None if game.pins_held.all() else theme.now.wrong)

        inside = canvas.box(points)
        panel.draw_figure(canvas, inside, _("Points"), str(len(self.board)), theme.now.chosen)
        y = inside.y + 21
        places = (("right", inside.right), ("centre", inside.centerx + 5), ("left", inside.x))
        for stars, (limit, place) in enumerate(zip(level.limits, places, strict=True), 1):
            colour = theme.now.chosen if stars == game.stars else theme.now.quiet
            canvas.text(f"{'★' * stars} ≤{limit}", (place[1], y), colour, 1, place[0])  # type: ignore[arg-type]
        y += font.LINE + 1
        if level.best is not None:
            widgets.draw_medal(canvas, (inside.x + 4, y + 3))
            canvas.text(
                f"≤{level.best}", (inside.x + 11, y), theme.now.chosen if game.medal else None
            )
        if (fewest := self._route.ledger.records.of(level.key).fewest) is not None:
            canvas.text(
                _("your best {count}").format(count=fewest), (inside.right, y), align="right"
            )
        return rest

    def _shortfall(self) -> str:
        game, level = self.game, self.level
        if game.match < level.goal:
            text = _("The match is {match}%. Reach {goal}% to finish.")
            return text.format(match=whole_percent(game.match), goal=f"{100 * level.goal:g}")
        if not game.met:
            return _("A pin marked ! is still on the wrong colour.")
        return _("Get down to {count} points to finish.").format(count=level.limits[0])

    def _outcome(self) -> Outcome:
        game, level, day = self.game, self.level, self._route.day

        def note() -> str:
            text = ngettext(
                "Matched {match}% with {count} point; par is {par}.",
                "Matched {match}% with {count} points; par is {par}.",
                game.count,
            )
            return text.format(match=whole_percent(game.match), count=game.count, par=level.par)

        def shared() -> str:
            return share_line(day, game.stars, game.count, level.par) if day else ""

        return Outcome(
            stars=game.stars,
            medal=game.medal,
            note=shared if day else note,
            verdict=self._verdict,
            show=lambda: self._map.show(game, level.target),
            draw_field=self._draw_finished,
            again=(N_("KEEP IMPROVING"), lambda: swap(self.shell, self)),
            copyable=day is not None,
        )

    def _draw_finished(self, canvas: Canvas) -> None:
        self._map.draw(canvas)
        self._map.draw_points(canvas, self.game.problem.board)

    def _verdict(self) -> str:
        game, best = self.game, self.level.best
        if best is not None and game.count < best:
            return _("A medal, and more: no layout that we know of uses so few points.")
        if game.medal:
            return _("A medal: you matched the best layout known.")
        locked = len(game.problem.board) - game.count
        if game.fit and (game.fit.model.support >= locked).sum() < game.count:
            return _("Small points are not support vectors: remove them and nothing changes.")
        if best is not None:
            return _("The best layout known has {count}. Match it for a medal.").format(count=best)
        return _("Every point counts: each one is a support vector.") if game.count else ""
