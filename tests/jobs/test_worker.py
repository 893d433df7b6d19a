import threading

import pytest

from game.jobs.worker import Channel, Priority, Worker


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def drain(worker, condition):
    while not condition():
        assert worker.news.wait(10)
        worker.poll()


def answer(value, started=None, go=None):
    if started:
        started.set()
        assert go.wait(10)
    return value
    yield


def endless(started):
    while True:
        started.set()
        yield 0.5


def test_a_late_result_is_never_current_and_the_newest_wins(worker):
    started, go = threading.Event(), threading.Event()
    channel, seen = Channel(worker, Priority.LIVE), []
    channel.want(1, lambda: answer("first", started, go))
    assert started.wait(10)
    channel.want(2, lambda: answer("skipped"))
    channel.want(3, lambda: answer("newest"))
    go.set()
    drain(worker, lambda: seen.append(channel.current) or not channel.busy)
    assert set(seen) == {None, "newest"}


def test_a_result_does_not_come_back_after_a_clear(worker):
    started, go = threading.Event(), threading.Event()
    channel, later = Channel(worker, Priority.LIVE), Channel(worker, Priority.LIVE)
    channel.want(1, lambda: answer("late", started, go))
    assert started.wait(10)
    channel.clear()
    later.want(1, lambda: answer("done"))
    go.set()
    drain(worker, lambda: later.value)
    assert channel.value is None


def test_an_extra_gives_way_to_the_live_picture(worker):
    started = threading.Event()
    extra, live = Channel(worker, Priority.EXTRA), Channel(worker, Priority.LIVE)
    extra.want(1, lambda: endless(started))
    assert started.wait(10)
    live.want(1, lambda: answer("picture"))
    drain(worker, lambda: live.value)
    assert extra.busy
