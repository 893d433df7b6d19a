"""Pictures for slides: any view, with nothing but data on the field."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.errors import InputError
from game.sandbox.board import Axes, Sample
from game.sandbox.presets import make_board
from game.sandbox.problem import Problem
from game.sandbox.settings import Settings
from game.ui.sandbox.figure import LAYOUT
from game.ui.sandbox.studio import pose
from game.ui.sandbox.views.listing import VIEWS

MOONS = make_board(Sample("moons", 40))


def words(canvas):
    return " ".join(text for text, _ in canvas.texts)


@pytest.mark.parametrize("view", VIEWS, ids=lambda view: view.name)
def test_every_view_is_drawn_with_a_caption(view):
    canvas = pose(Problem(MOONS, Settings(3000, 3)), view.name)
    assert "Gaussian kernel · σ² 3000 · C 3 · Right on unseen points: 9" in words(canvas)
    texts = [(text, rect) for text, rect in canvas.texts if text]
    assert all(LAYOUT.window.contains(rect) and text[-1] != "…" for text, rect in texts)
    assert not [(a, b) for (a, r), (b, s) in combinations(texts, 2) if r.colliderect(s)]
    plain = pose(Problem(MOONS, Settings(3000, 3)))
    same = pygame.image.tobytes(canvas.surface, "RGB") == pygame.image.tobytes(plain.surface, "RGB")
    assert same == (view.name == "map")


def test_the_axes_and_the_legend_are_outside_the_data():
    axes = Axes(names=("girth", "height"))
    canvas = pose(Problem(replace(MOONS, axes=axes, classes=("elm", "oak")), Settings()))
    assert all(word in words(canvas) for word in ("girth", "height", "elm", "oak", "200"))
    assert not any(LAYOUT.arena.colliderect(rect) for _, rect in canvas.texts)


def test_a_view_that_has_nothing_to_draw_says_why():
    with pytest.raises(InputError, match="no truth"):
        pose(Problem(MOONS, Settings(task="novelty")), "truth")
    with pytest.raises(InputError, match="5 points"):
        pose(Problem(make_board(Sample("moons", 6)), Settings()), "tuning")


@pytest.mark.parametrize(
    ("view", "painter"),
    [
        ("compare", "sandbox.views.compare.svm_pane"),
        ("smo", "sandbox.views.smo.paint"),
        ("map", "field.painter.paint"),
    ],
)
def test_a_view_that_fails_gives_its_cause_and_no_picture(monkeypatch, view, painter):
    def fail(*arguments):
        raise InputError("No room")

    monkeypatch.setattr(f"game.ui.{painter}", fail)
    with pytest.raises(InputError, match="No room"):
        pose(Problem(make_board(Sample(count=30)), Settings()), view)
