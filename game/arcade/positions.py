"""The modes that are played by moving things on the field, and their layouts as JSON."""

from dataclasses import replace
from typing import Any

from game.arcade.levels import MOST_POINTS, Level, StreetLevel, TeachLevel, board_of
from game.arcade.shapes import COLOURS
from game.arcade.street import Street
from game.arcade.teach import Teach
from game.errors import InputError
from game.files.fields import Fields
from game.language import _
from game.sandbox.board import Spot
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings

Position = Teach | Street
Stored = dict[str, Any]


def position_of(level: Level, layout: Problem | None = None) -> Position:
    """With no layout, the level's opening."""
    if isinstance(level, StreetLevel):
        return Street(level, layout or Street.opening(level))
    assert isinstance(level, TeachLevel)
    return Teach(level, layout or Teach.opening(level))


def stored_settings(level: Level, settings: Settings) -> Stored:
    return {dial.setting: settings.value(dial) for dial in level.dials}


def restored_settings(level: Level, fields: Fields) -> Settings:
    values: Stored = {dial.setting: fields.number(dial.setting, 0, 1e6) for dial in level.dials}
    settings = replace(level.start, **values)
    if not level.allows(settings):
        raise InputError(_("its settings are not on this level's gauges"))
    return settings


def stored(position: Position) -> Stored:
    board, settings = position.layout.board, position.layout.settings
    spots = {
        COLOURS[label]: board.points[board.labels == label].tolist() for label in board.present
    }
    return stored_settings(position.level, settings) | spots


def restored(level: Level, layout: Stored) -> Position:
    """Raises InputError unless play could have led to this layout."""
    fields = Fields(layout)
    spots = [_spots(fields, name) if fields.has(name) else [] for name in COLOURS]
    position = position_of(level, Problem(board_of(spots), restored_settings(level, fields)))
    if not position.legal:
        raise InputError(_("its points break this level's rules"))
    return position


def _spots(fields: Fields, name: str) -> list[Spot]:
    return [Fields({name: entry}).spot(name) for entry in fields.entries(name, 0, MOST_POINTS)]
