import pytest

from tests.ui import monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_player_breaks_nothing(player, tmp_path, seed):
    assert monkey.play(player, tmp_path, 2500, seed) > 0
