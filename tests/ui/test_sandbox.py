"""Clicking, learning and the map, through the real loop and worker."""

import os
import subprocess
import sys
import threading
from functools import partial

import numpy as np
import pygame
import pytest
from pygame.event import Event

from game.sandbox.board import Board, Sample, field_axes
from game.sandbox.presets import make_board
from game.sandbox.settings import Settings
from game.sandbox.tasks import classify
from game.svm import Gaussian, Solver, train
from game.ui.field import region_map, stage
from game.ui.kit import controls, sound


@pytest.fixture
def stalled(monkeypatch):
    """While this event is set, fits make no headway."""
    stall, run = threading.Event(), Solver.run

    def slow_run(solver):
        while stall.is_set():
            yield 0.5
        return (yield from run(solver))

    monkeypatch.setattr(Solver, "run", slow_run)
    yield stall
    stall.clear()


def test_two_clicks_divide_the_field(player):
    player.press("c")
    player.click((100, 150))
    player.click((300, 150), button=3)
    player.press("l").settle()
    assert player.side((20, 20)) == "red"
    assert player.side((380, 280)) == "blue"
    assert min(player.colour((200, 60))) > 200  # the white boundary runs midway
    assert "2 / 2" in player.text


def test_it_opens_unlearned_with_a_blinking_prompt(player):
    assert len(player.board) == 350 and "LEARN" in player.text
    lit = pygame.surfarray.array3d(player.app.screen)
    player.send(dt=0.6)
    assert not np.array_equal(lit, pygame.surfarray.array3d(player.app.screen))
    assert player.bench.stage.shown is None


def test_smooth_to_ragged_to_islands_and_back(player):
    counts, pictures = [], []
    for key in "l231":
        player.press(key).settle()
        counts.append(len(player.model.support))
        pictures.append(player.field_pixels())
        assert f"{counts[-1]} / 350" in player.text
    assert counts[0] < 110 < 300 < counts[1] < counts[2]
    assert np.mean(np.abs(pictures[0] - pictures[3]).max(axis=2) > 12) < 0.003


@pytest.mark.parametrize(
    "settings",
    [Settings(), Settings(30), Settings(1e4, 1e6), Settings(kernel_name="polynomial", degree=6)],
)
def test_every_pixel_has_the_colour_of_its_decision_value(start, settings):
    player = start(board=make_board(Sample(noise=0.1)), settings=settings)
    player.press("l").settle()
    pixels = pygame.surfarray.array3d(player.bench.stage.image(points=False)).astype(int)
    xs, ys = field_axes(*pixels.shape[:2])
    decision = player.model.decision_grid(xs, ys[::-1])
    clear = (np.abs(decision) > 0.002) & (pixels.min(axis=2) < 100)
    assert clear.mean() > 0.9
    assert np.array_equal((pixels[..., 2] > pixels[..., 0])[clear], (decision > 0)[clear])


def test_two_far_points_at_a_small_sigma_draw_no_false_boundary():
    model = train([(100, 150), (300, 150)], [-1, 1], Gaussian(30))
    indices = region_map.paint(region_map.decision_field(model.machine, (400, 300))).indices
    line = (indices >= region_map.BOUNDARY_INK) & (indices < region_map.UNREACHED)
    assert set(np.nonzero(line)[1]) <= {198, 199, 200, 201}
    assert indices[150, 250] == 1 and indices[150, 150] == 0


def test_ladders_the_wheel_and_their_ends(player):
    player.press("up", "right")
    assert (player.settings.sigma2, player.settings.c) == (2000, 30)
    player.send(Event(pygame.MOUSEWHEEL, x=0, y=-1), dt=1)
    player.click((50, 50), button=5)
    assert player.settings.sigma2 == 1500 and len(player.board) == 350
    player.press(*["up", "left"] * 20)
    assert (player.settings.sigma2, player.settings.c) == (1e6, 0.01)
    player.press(*["right", "down"] * 40)
    assert (player.settings.sigma2, player.settings.c) == (1, 1e6)
    assert "goes no lower" in player.text and pygame.key.get_repeat() != (0, 0)


def test_digits_go_by_position_as_on_azerty(player):
    player.send(Event(pygame.KEYDOWN, key=ord("é"), scancode=pygame.KSCAN_2, mod=0))
    assert player.settings.sigma2 == 100


def test_swap_and_ctrl_click(player):
    player.press("c", "x").click((10, 10))
    player.press("x")
    pygame.key.set_mods(pygame.KMOD_LCTRL)
    player.click((30, 10))
    pygame.key.set_mods(0)
    player.click((50, 10))
    assert player.board.labels.tolist() == [1, 1, 0]


def test_undo_and_redo_cover_edits_settings_and_clear(player):
    states = [player.bench.problem]
    for act in (partial(player.click, (5, 5)), *(partial(player.press, key) for key in "2kc")):
        act()
        states.append(player.bench.problem)
    assert "Z brings it back" in player.text
    for key, expected in (("z", states[-2::-1]), ("y", states[1:])):
        assert [player.press(key).bench.problem for _ in expected] == expected


def test_one_class_gets_a_hint_and_no_map(player):
    player.press("l").settle().press("c").click((50, 50))
    player.settle()
    assert "add a blue point" in player.text and player.side((300, 200)) is None


def test_with_auto_off_the_map_is_marked_old_until_l(player):
    player.press("l").settle()
    fresh = player.colour((30, 60))
    player.press("a").click((250, 250))
    assert "OLD MAP" in player.text and player.colour((30, 60)) != fresh
    assert player.settle().bench.stage.fit is None
    assert "OLD MAP" not in player.press("l").settle().text
    assert len(player.model.points) == 351


def test_a_quick_map_is_drawn_in_the_frame_of_the_click(player, monkeypatch):
    player.press("c").click((100, 150))
    player.click((300, 150), button=3)
    assert player.press("l").settle().side((20, 40)) == "red"
    monkeypatch.setattr(stage, "HEAD_START_SECONDS", 60)  # so that any machine counts as quick
    player.click((20, 20), button=3)
    assert player.side((20, 40)) == "blue"


def test_a_long_fit_shows_progress_and_gives_way(player, stalled):
    player.press("l").settle()
    stalled.set()
    player.press("2").until(lambda: "LEARNING" in player.text and "OLD MAP" in player.text)
    assert player.colour((100, 0.5)) == (255, 214, 90)
    player.press("3").until(lambda: player.bench.stage.shown.problem.settings.sigma2 == 100)
    assert "OLD MAP" in player.text  # the unfinished fit is not passed off as final
    stalled.clear()
    assert player.settle().model.kernel == Gaussian(30)


def test_a_progress_bar_that_stands_still_is_not_redrawn(player, stalled):
    player.press("l").settle()
    stalled.set()
    player.press("2").until(lambda: player.colour((100, 0.5)) == (255, 214, 90))
    player.until(lambda: not player.send(), seconds=10)
    assert player.bench.stage.busy and "LEARNING" in player.text


def test_a_fit_does_not_come_back_after_a_clear(player, stalled):
    stalled.set()
    player.press("l").until(lambda: "LEARNING" in player.text).press("c")
    stalled.clear()
    assert player.settle().bench.stage.shown is None and player.side((20, 20)) is None


def test_quitting_in_mid_fit_stops_the_worker(player, stalled):
    stalled.set()
    player.press("l").until(lambda: "LEARNING" in player.text)
    pygame.event.post(Event(pygame.QUIT))
    player.app.run()
    player.close()
    assert "learner" not in [thread.name for thread in threading.enumerate()]


def test_a_worker_exception_is_shown_and_the_game_goes_on(player, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Solver, "run", lambda solver: 1 / 0)
        assert "ZeroDivisionError" in player.press("l").settle().text
    assert player.press("l").settle().model.converged and "LIVE" in player.text


def test_the_work_limit_is_announced(player, monkeypatch):
    monkeypatch.setattr(classify, "Solver", partial(Solver, step_limit=5))
    player.press("l").settle()
    assert "NOT CONVERGED" in player.text and "work limit" in player.text


def test_the_gauges_and_the_key_bar_answer_to_the_mouse(player):
    player.click_text("learn")
    assert player.settle().model.converged
    bar = next(spot.rect for spot in player.app.canvas.hotspots if spot.slide)
    player.send(Event(pygame.MOUSEBUTTONDOWN, pos=bar.center, button=1))
    player.send(Event(pygame.MOUSEMOTION, pos=(bar.right + 50, 0)))
    player.send(Event(pygame.MOUSEBUTTONUP, pos=bar.center, button=1))
    assert player.settings.sigma2 == 1e6
    assert player.press("z").settings.sigma2 == 1500


def test_help_lists_every_key_and_runs_them(player):
    offered = [control for control in player.app.canvas.actions if control.label]
    player.press("h")
    assert all(control.cap in player.text.split() for control in offered if control.label)
    assert len(player.press("c").board) == 0 and player.scene is player.app.sandbox
    keys = [(key, control.ctrl) for control in offered for key in control.keys]
    assert len(keys) == len(set(keys)) and controls.ARCADE in offered


def test_a_still_picture_is_not_redrawn(player):
    player.press("l").settle().send(dt=10)
    assert not any(player.send() for _ in range(100))


def test_mute_silences_and_is_remembered(start, monkeypatch):
    made = []
    synthesise = sound.synthesise
    monkeypatch.setattr(sound, "synthesise", lambda tune: made.append(tune) or synthesise(tune))
    player = start().click((5, 5))
    assert made == [sound.RED_POINT]
    player.press("m").click((9, 9), button=3).settle()
    start().click((9, 9), button=3)
    assert made == [sound.RED_POINT]


def test_a_tune_has_its_pitch():
    samples = sound.synthesise(sound.Tune((69,), beat=1.0))
    assert np.abs(np.fft.rfft(samples)).argmax() == 440


def test_no_audio_device_means_silence(start, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    player = start(board=Board())
    player.click((5, 5))
    assert not pygame.mixer.get_init() and len(player.board) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_one_line(request):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "game"]
    run = subprocess.run(
        command, env=env, capture_output=True, timeout=30, cwd=request.config.rootpath
    )
    assert run.returncode == 2 and run.stderr.count(b"\n") == 1
    assert b"svm-arcade learn" in run.stderr


@pytest.mark.parametrize("size", [(480, 320), (1024, 768), (1366, 768), (1920, 1080)])
def test_no_text_is_clipped_or_overlaps(start, size):
    player = start(size=size, board=make_board(Sample(count=100)))
    assert player.text_faults() == []
    for key in ["l", "h", "h", "d", "d", "e", "escape", *"4567890", "escape", "k", "k", "c"]:
        player.press(key).settle()
        assert player.text_faults() == [], key


def test_resizing_repaints_at_the_new_resolution(player):
    player.press("l").settle().resize(0, 0)
    player.resize(1600, 1000)
    model = player.model
    assert player.settle().field_pixels().shape[0] > 1000 and player.model is model
    assert player.side((20, 20)) == "blue" and player.side((150, 30)) == "red"
