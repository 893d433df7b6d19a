"""DEFEND's field, for a person's game and for the attract demo alike."""

import math

import pygame

from game.arcade.defend import TICKS_A_SECOND, Defend, Event, Landing, Spark
from game.arcade.learning import Trial
from game.arcade.players import Player, play_tick
from game.sandbox.board import HEIGHT, WIDTH, Spot
from game.ui.arcade.effects import Effects
from game.ui.arcade.field import RulesMap, draw_ring, draw_unmarked
from game.ui.field import markers
from game.ui.kit import font, theme
from game.ui.kit.canvas import Canvas
from game.ui.scene import Shell

FLIGHT_DOTS = 330.0
SWERVE = 0.9  # radians turned in flight
TRAIL = 7
PAD_RADIUS, COUNTDOWN_RADIUS = 6.0, 20.0


class Battle:
    def __init__(self, shell: Shell, seed: int, script: Player | None = None) -> None:
        self.game = Defend(seed)
        self.effects = Effects(shell)
        self._map: RulesMap[Trial] = RulesMap(shell)
        self._shell, self._script = shell, script
        self._ticks_due = 0.0

    def advance(self, dt: float) -> list[Event]:
        """Run the whole ticks that fit in `dt`, carrying the rest over."""
        ticks, self._ticks_due = divmod(self._ticks_due + dt * TICKS_A_SECOND, 1)
        events = self.skip(int(ticks))
        for event in events:
            self._show(event)
        return events

    def skip(self, ticks: int) -> list[Event]:
        """Play on, without effects."""
        return [event for _ in range(ticks) for event in play_tick(self.game, self._script)]

    def update_picture(self) -> bool:
        game = self.game
        self._map.show(game.trial, game.pattern if game.revealing or game.over else None)
        return self.effects.update()

    def draw(self, canvas: Canvas) -> None:
        self._map.draw(canvas)
        if shown := self._map.shown:
            draw_unmarked(canvas, shown.problem.board)
        with canvas.within_field():
            for spark in sorted(self.game.sparks, key=lambda spark: not spark.safe):
                self._draw_spark(canvas, spark)
        self.effects.draw(canvas)

    def _show(self, event: Event) -> None:
        if not isinstance(event, Landing):
            return
        spark = event.spark
        if event.score:
            self.effects.burst(spark.spot, theme.now.classes[spark.label], 28 if spark.clear else 8)
            self.effects.pop(
                spark.spot, f"+{event.score}", None if spark.clear else theme.now.quiet
            )
        else:
            self.effects.burst(spark.spot, theme.now.wrong, count=60, reach=50)
            self.effects.pop(spark.spot, "−♥", theme.now.wrong)

    def _draw_spark(self, canvas: Canvas, spark: Spark) -> None:
        """Its landing pad is bold while it would cost a life, and quiet once it is safe."""
        field, colour = canvas.layout.field, theme.now.classes[spark.label]
        to_go = (spark.lands - self.game.ticks - self._ticks_due) / (spark.lands - spark.launched)
        countdown = PAD_RADIUS + (COUNTDOWN_RADIUS - PAD_RADIUS) * to_go
        if spark.safe:
            draw_ring(canvas, spark.spot, spark.label, PAD_RADIUS, colour)
            if spark.clear:
                draw_ring(canvas, spark.spot, spark.label, PAD_RADIUS + 3, theme.now.chosen)
        else:
            draw_ring(canvas, spark.spot, spark.label, countdown + 3, colour, width=2)
            centre = field.pixel(spark.spot)
            markers.draw_marker(
                canvas.surface,
                centre,
                spark.label,
                markers.Mark.PLAIN,
                (PAD_RADIUS + 1) * field.zoom,
            )
            warning = font.render("!", theme.now.background, canvas.unit)
            canvas.surface.blit(warning, warning.get_rect(center=centre).move(0, canvas.unit))
        glow = theme.mix(colour, theme.now.text, 0.55)
        for step in range(0 if self._shell.calm else TRAIL, -1, -1):
            x, y = _flight_spot(spark, to_go + 0.009 * step)
            if 0 < x < WIDTH and 0 < y < HEIGHT:
                ink = theme.mix(colour, theme.now.panel, step / (TRAIL + 3)) if step else glow
                radius = field.zoom * (3 - 0.3 * step)
                pygame.draw.circle(canvas.surface, ink, field.pixel((x, y)), max(1.0, radius))


def _flight_spot(spark: Spark, to_go: float) -> Spot:
    angle, distance = spark.heading + SWERVE * to_go, FLIGHT_DOTS * to_go
    return spark.spot[0] + distance * math.cos(angle), spark.spot[1] + distance * math.sin(angle)
