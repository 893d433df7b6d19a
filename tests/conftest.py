import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest


@pytest.fixture
def start(tmp_path, monkeypatch):
    """start(board=..., settings=..., size=...) opens the game and gives its Player."""
    from game.testing import Player

    monkeypatch.chdir(tmp_path)
    players = []

    def start(**options):
        while players:
            players.pop().close()
        players.append(Player(tmp_path / "data", **options))
        return players[-1]

    yield start
    while players:
        players.pop().close()


@pytest.fixture
def player(start):
    """The game, just opened on the checkerboard."""
    return start()
