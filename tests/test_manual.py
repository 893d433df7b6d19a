"""The manual's recipes work as printed, and so do the examples of the first release."""

import os
import re
from pathlib import Path

import numpy as np
import pygame
import pytest
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

from game.sandbox.board import Sample
from game.sandbox.kernels import KERNELS
from game.sandbox.presets import make_board
from game.svm import Gaussian, train
from game.ui.app import App
from game.ui.sandbox.views.listing import VIEWS

PAGE = Path(__file__).parent.parent / "docs" / "architecture.md"
RECIPES, TESTING = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)


@pytest.fixture
def extended(start):
    exec(RECIPES, {})
    yield start(board=make_board(Sample(count=80)), size=(1200, 720))
    del KERNELS["two"], VIEWS[-1]


def test_a_kernel_added_by_the_recipe_is_chosen_tuned_and_learned(extended):
    player = extended.click_text("Gaussian").click_text("Two scales").press("up", "l").settle()
    points, labels = player.board.points, player.board.labels
    matrix = rbf_kernel(points, gamma=1 / 2000) + rbf_kernel(points, gamma=1 / 200)
    peer = SVC(C=10, kernel="precomputed").fit(matrix, labels)
    assert player.model.fitted == pytest.approx(peer.decision_function(matrix), abs=0.01)
    assert (player.side((50, 50)), player.side((150, 50))) == ("blue", "red")
    for view in VIEWS:
        assert "failed" not in player.press("u").click_text(view.title).settle().press("u").text


def test_a_view_added_by_the_recipe_has_a_tab(extended):
    assert "There are 81 points." in extended.click_text("Count").click((9, 9)).text


def test_the_testing_example():
    names = {}
    exec(TESTING, names)
    assert names["player"].closed


def test_the_first_releases_solver_example():
    points = np.array([(100, 150), (300, 150)])
    model = train(points, [-1, 1], Gaussian(sigma2=1500), c=10)
    assert model.decision([(120, 150)]) < 0 and list(model.support) == [0, 1] and model.bias == 0
    assert model.decision_grid(np.arange(400), np.arange(300)).shape == (400, 300)
    assert train([*points, (200, 40)], [-1, 1, 1], Gaussian(1000), c=10, start=model).converged


def test_the_first_releases_headless_example(tmp_path):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    app = App(data_folder=tmp_path)
    app.step([pygame.event.Event(pygame.KEYDOWN, key=pygame.K_l)], 1 / 60)
    while app.step([], 1 / 60) or not app.sandbox.bench.stage.fit:
        pass
    colour = app.screen.get_at(app.shell.layout.field.pixel((20, 20)))
    assert colour.b > colour.r and app.close() == []
