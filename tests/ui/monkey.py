"""A seeded random player. For a long run: python -m tests.ui.monkey EVENTS SEED"""

import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
import pygame
from pygame.event import Event

from game.assets_folder import asset
from game.jobs.work import finish
from game.language import _
from game.testing import Player
from game.ui.field.painter import Painter

KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789=/,.",
    *["up", "down", "left", "right", "return", "escape", "space"] * 3,
    *["tab", "backspace", "page down", "f1", "f2", "f3", "f4"],
]
MODS = [0] * 12 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL]
SIZES = [(0, 0), (1, 1), (200, 900), (480, 320), (640, 480), (960, 640), (1100, 650)]
REST_EVERY = 500


def sample_files(folder):
    contents = {
        "plain.csv": b"x,y,c\n1,2,a\n2,1,b\n3,5,a\n4,0,b\n",
        "wide.csv": b"k,p,q,r\n"
        + b"".join(b"%c,%d.5,%d,1.5\n" % (97 + i % 3, i, i * i) for i in range(30)),
        "binary.bin": bytes(range(256)),
        "empty.txt": b"",
        "broken.toml": b"mode = 3",
    }
    for name, content in contents.items():
        (folder / name).write_bytes(content)
    level = sorted(asset("levels").glob("*.toml"))[0]
    return [*(folder / name for name in contents), folder, folder / "missing", level]


def random_events(player, rng, files):
    width, height = player.app.screen.get_size()
    pos, roll = (rng.randint(-5, width + 5), rng.randint(-5, height + 5)), rng.random()
    if roll < 0.35:
        key, mod = rng.choice(KEYS), rng.choice(MODS)
        kinds = [pygame.KEYDOWN, pygame.KEYUP][: rng.choice([1, 2, 2, 2, 2])]
        return [player.key_event(kind, key, mod) for kind in kinds]
    if roll < 0.6:
        return [Event(pygame.MOUSEMOTION, pos=pos)]
    if roll < 0.93:
        kind = rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
        return [Event(kind, pos=pos, button=rng.choice([1, 1, 1, 2, 3, 3, 4]))]
    w, h = rng.choice(SIZES + SIZES[3:] * 3)
    rare = [
        Event(pygame.MOUSEWHEEL, x=0, y=rng.randint(-2, 2)),
        Event(pygame.TEXTINPUT, text=rng.choice("ab 猫é")),
        Event(rng.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE])),
        Event(pygame.VIDEORESIZE, w=w, h=h),
        Event(pygame.DROPFILE, file=str(rng.choice(files))),
    ]
    return rng.choices(rare, [4, 3, 3, 1, 1])


def machines(model):
    several = getattr(model, "machines", None)
    return several.values() if several else [getattr(model, "machine", model)]


def check_at_rest(player):
    """The fit is as good as a cold one, and on screen. False if there was nothing to learn."""
    player.until(lambda: not player.shell.errands)
    player.shell.home()
    player.send(Event(pygame.WINDOWFOCUSLOST))
    player.app.sandbox.tabs.close()
    player.press("l")
    if not player.bench.problem.learnable:
        assert player.bench.stage.shown is None
        return False
    player.until(lambda: player.bench.stage.fit and not player.bench.stage.busy)
    assert not player.bench.stage.error and player.model.converged
    cold = finish(player.bench.problem.fit())
    for ours, theirs in zip(machines(player.model), machines(cold.model), strict=True):
        assert np.isclose(ours.objective, theirs.objective, rtol=1e-3, atol=1e-3)

    player.send(dt=1)
    player.until(lambda: not player.bench.stage.busy)
    shown = player.bench.stage.image(points=False)
    fresh = Painter().paint(player.bench.stage.fit, shown.get_size(), player.bench.stage.duel)
    assert np.array_equal(*map(pygame.surfarray.array3d, (shown, fresh.surface())))
    assert not player.bench.stage.old
    return True


def play(player, folder, count, seed, report=lambda sent: None, visited=None):
    """Returns how many times the map was checked."""
    rng, files = random.Random(seed), sample_files(folder)
    sent = checks = 0
    while sent < count:
        goal = sent + REST_EVERY
        while sent < goal:
            events = [
                e for _each in range(rng.randint(1, 4)) for e in random_events(player, rng, files)
            ]
            player.send(*events, dt=rng.choice([0, 1 / 60, 1 / 60, 0.1]))
            sent += len(events)
            assert _("Learning failed: {cause}").format(cause="") not in player.text, player.text
            if visited is not None:
                visited[type(player.scene).__name__] += 1
                visited[f"{player.app.sandbox.tabs.view.name}/{player.settings.task}"] += 1
        checks += check_at_rest(player)
        report(sent)
    return checks


def main():
    import resource

    def report(sent):
        if sent % 20_000 < REST_EVERY:
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
            print(f"{sent:>7} events, peak memory {peak} MB", flush=True)

    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        player = Player(Path(folder) / "data")
        visited = Counter()
        checks = play(player, Path(folder), int(sys.argv[1]), int(sys.argv[2]), report, visited)
        player.close()
    print("frames in each scene and view:", dict(sorted(visited.items())))
    print(f"the fit matched a cold one all {checks} times")


if __name__ == "__main__":
    main()
