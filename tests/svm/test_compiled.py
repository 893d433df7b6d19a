"""Numba changes the speed and nothing else, and its cache looks after itself."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

from game.jobs import cores
from game.svm import Gaussian, code_cache, compiler, train, train_one_class, train_regression
from tests.svm.problems import polynomial, problem, scattered

pytestmark = pytest.mark.skipif(not compiler.INSTALLED, reason="Numba is missing or switched off")


def fingerprint():
    """Pair steps, Newton steps, working sets, neighbourhoods, warm starts and sums."""
    small, large = problem(150, 0.1), problem(1100, 0.03, preset="moons")
    first = train(*large, Gaussian(3000), 100)
    machines = [
        first.machine,
        train(large[0][5:], large[1][5:], Gaussian(3000), 300, first).machine,
        train(*large, Gaussian(40)).machine,
        train(*small, polynomial(4), 1e4).machine,
        *train(*problem(900, preset="pinwheel"), Gaussian()).machines.values(),
        train_one_class(small[0], Gaussian()),
        train_regression(small[0][:, 0], small[0][:, 1] / 200, Gaussian()).machine,
    ]
    return np.concatenate([[*each.signed, *each.decision(scattered(129))] for each in machines])


def test_fits_have_the_same_bits_whenever_the_code_arrives_and_on_any_cores(monkeypatch):
    monkeypatch.setattr(cores, "core_count", lambda: 4)
    monkeypatch.setattr(cores, "ALONE_SECONDS", 0)
    expected = fingerprint()
    assert all(len(code.signatures) == 1 for code in compiler._compiled.values())
    monkeypatch.setattr(cores, "core_count", lambda: 1)
    monkeypatch.setattr(compiler, "_compiled", {})
    monkeypatch.setattr(compiler, "load_in_background", lambda: None)
    assert np.array_equal(fingerprint(), expected)


def test_only_long_work_sends_for_numba():
    script = """
import sys, threading, numpy as np
from game.svm import Gaussian, compiler, train
compiler.suit_a_command()
points = np.random.default_rng(0).random((300, 2)) * 300
train(points[:20], np.arange(20) % 2, Gaussian())
assert "numba" not in sys.modules and threading.active_count() == 1
while not compiler.is_loaded():
    train(points, np.arange(300) % 2, Gaussian())
"""
    subprocess.run(
        [sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[2], timeout=120
    )


@pytest.fixture
def builds(tmp_path, monkeypatch):
    """Each folder that was filled, by a stand-in for the compiling process."""
    filled = []

    def build(folder):
        with code_cache.filling(folder):
            (folder / "svm").mkdir()
            (folder / "svm" / "code").write_text("machine code")
        filled.append(folder)

    monkeypatch.setattr(code_cache, "_compile_elsewhere", build)
    monkeypatch.setattr(code_cache, "_folders", lambda: [tmp_path / "a/cache", tmp_path / "b"])
    monkeypatch.setattr(code_cache, "BEAT_SECONDS", 0.005)
    return filled


def test_two_first_starts_compile_once(builds):
    found = []
    starts = [threading.Thread(target=lambda: found.append(code_cache.filled())) for _ in range(2)]
    for start in starts:
        start.start()
    for start in starts:
        start.join()
    assert found == builds * 2


@pytest.mark.parametrize("damage", ["svm/code", code_cache.SEAL])
def test_a_damaged_cache_is_made_again(builds, damage):
    folder = code_cache.filled()
    (folder / damage).write_text("garbage")
    assert code_cache.filled() == code_cache.filled() == folder and len(builds) == 2
    assert (folder / "svm/code").read_text() == "machine code"


def test_a_change_to_any_source_makes_it_again(builds, monkeypatch, tmp_path):
    monkeypatch.setattr(code_cache, "SOURCES", tmp_path)
    for text in ("old", "old", "new"):
        (tmp_path / "loops.py").write_text(text)
        code_cache.filled()
    assert len(builds) == 2


def test_a_compiler_that_was_killed_is_not_waited_for(builds):
    folder = code_cache.filled()
    (folder / code_cache.SEAL).rename(folder / code_cache.BUSY)
    os.utime(folder / code_cache.BUSY, (0, 0))
    assert code_cache.filled() == folder and len(builds) == 2


def test_a_read_only_install_uses_the_next_folder(builds, tmp_path):
    (tmp_path / "a").write_text("in the way, even for root")
    assert code_cache.filled() == tmp_path / "b"
