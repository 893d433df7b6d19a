"""The themes' colours, by measure."""

import pytest

from game.ui.kit.theme import DARK, LIGHT, THEMES
from tests.kit.sight import EYES, contrast, least_difference, seen, washed_out

INKS = ["text", "quiet", "chosen", "truth", "wrong", "support"]


def grounds(look):
    return [ground for _, ground in look.regions]


def test_all_text_of_the_light_theme_stands_out():
    inks = [getattr(LIGHT, role) for role in INKS]
    assert min(contrast(ink, LIGHT.edge) for ink in inks) >= 4.5  # a chosen row
    inks += [LIGHT.faint, *map(LIGHT.ink, LIGHT.classes)]
    for ground in LIGHT.background, LIGHT.panel, LIGHT.empty_field:
        assert min(contrast(ink, ground) for ink in inks) >= 4.5


@pytest.mark.parametrize("eyes", EYES)
@pytest.mark.parametrize(("name", "points", "regions"), [("dark", 19, 8), ("light", 14, 10)])
def test_ten_classes_are_told_apart_by_any_eyes(name, points, regions, eyes):
    look = THEMES[name]
    assert least_difference(seen(look.classes, eyes)) >= points
    assert least_difference(seen(grounds(look), eyes)) >= regions


@pytest.mark.parametrize("look", [DARK, LIGHT], ids=THEMES)
def test_points_stand_out_from_their_own_ground(look):
    assert min(map(contrast, look.classes, grounds(look))) >= 2.7


def test_light_regions_survive_a_washed_out_projector():
    assert least_difference(washed_out([*grounds(LIGHT), LIGHT.empty_field])) >= 8
    assert least_difference(washed_out(LIGHT.classes)) >= 12


def test_red_and_blue_stay_apart_on_screen_in_grey(start):
    player = start(theme="light").press("l").settle()
    red, blue = player.colour((150, 250)), player.colour((250, 250))
    assert (player.side((150, 250)), player.side((250, 250))) == ("red", "blue")
    assert contrast(red, blue) >= 1.7
    assert min(contrast(a, b) for a in LIGHT.regions[0] for b in LIGHT.regions[1]) >= 1.25


def test_the_light_theme_draws_a_heavier_boundary(player):
    def inked(look):
        return (abs(player.settle().field_pixels() - look.text).max(axis=2) < 12).sum()

    player.press("l")
    dark = inked(DARK)
    player.press("f3").send(dt=10)
    assert inked(LIGHT) > 1.4 * dark
