import threading

import pytest

from game.jobs.work import Partial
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


def test_a_number_is_progress_unless_it_is_marked_as_a_result(worker):
    def job():
        yield Partial(0.25)
        yield 1
        yield from endless(started)

    started, channel = threading.Event(), Channel(worker, Priority.SCORE)
    channel.want(1, job)
    assert started.wait(10)
    worker.poll()
    assert channel.current == 0.25 and channel.busy


def test_a_quick_view_follows_constant_edits(worker, monkeypatch):
    monkeypatch.setattr("game.jobs.worker.FOLLOW_SECONDS", 60)
    monkeypatch.setattr("game.jobs.worker.STALE_SECONDS", 60)

    def two_steps():
        yield answer_now.wait(10) * 0.5
        return "a moment ago"

    answer_now, started = threading.Event(), threading.Event()
    channel = Channel(worker, Priority.VIEW)
    channel.want(1, lambda: (started.set(), (yield from two_steps()))[1])
    assert started.wait(10)
    channel.want(2, lambda: endless(started))
    answer_now.set()
    drain(worker, lambda: channel.steady)
    assert (channel.steady, channel.current) == ("a moment ago", None)
    monkeypatch.setattr("game.jobs.worker.STALE_SECONDS", 0)
    assert channel.steady is None


def test_a_slow_outdated_job_gives_way(worker):
    started, channel = threading.Event(), Channel(worker, Priority.VIEW)
    channel.want(1, lambda: endless(started))
    assert started.wait(10)
    channel.want(2, lambda: answer("newest"))
    drain(worker, lambda: channel.current)
