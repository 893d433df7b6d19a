import numpy as np
import pytest

from game.errors import InputError
from game.sandbox.board import Sample, on_field
from game.sandbox.presets import PRESETS, make_board, unseen_points


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_is_repeatable_on_the_field_and_described_by_its_truth(name):
    board = make_board(Sample(name, 2000, seed=3))
    assert np.array_equal(board.points, make_board(Sample(name, 2000, seed=3)).points)
    assert not np.array_equal(board.points, make_board(Sample(name, 2000, seed=4)).points)
    assert np.array_equal(board.points, on_field(board.points))
    agreement = np.mean(PRESETS[name].truth(board.points) == board.labels)
    assert agreement > (0.8 if name in ("overlap", "three") else 0.96)


def test_noise_flips_exactly_that_share():
    clean, noisy = make_board(Sample(count=500)), make_board(Sample(count=500, noise=0.1))
    assert np.sum(clean.labels != noisy.labels) == 50


def test_no_seed_draws_the_unseen_points():
    unseen = set(unseen_points("checkerboard")[0][:, 0])
    assert all(unseen.isdisjoint(make_board(Sample(seed=s)).points[:, 0]) for s in range(20))


@pytest.mark.parametrize(
    ("sample", "cause"),
    [
        (Sample("nope"), "nope"),
        (Sample(count=20_001), "20,000"),
        (Sample(noise=float("nan")), "noise"),
        (Sample(seed=-1), "seed"),
    ],
)
def test_a_bad_recipe_names_the_cause(sample, cause):
    with pytest.raises(InputError, match=cause):
        make_board(sample)
