import threading

import pytest

from game.jobs import cores
from game.jobs.cores import spread, spread_showing
from game.jobs.work import Partial, finish


@pytest.fixture(autouse=True)
def helpers_at_once(monkeypatch):
    monkeypatch.setattr(cores, "ALONE_SECONDS", 0)
    monkeypatch.setattr(cores, "BRIEF_SECONDS", 0)


@pytest.fixture(params=[1, 4])
def any_cores(request, monkeypatch):
    monkeypatch.setattr(cores, "core_count", lambda: request.param)


def count_to(number):
    for step in range(number):
        yield step / number
    return number


def test_results_keep_their_order_however_works_are_nested(any_cores):
    numbers = [[30, 0, 7], [], [2], [50, 50, 1, 9]]
    assert finish(spread(spread(map(count_to, row)) for row in numbers)) == numbers


def test_two_works_run_at_once(monkeypatch):
    monkeypatch.setattr(cores, "core_count", lambda: 2)
    meeting = threading.Barrier(2)

    def meet():
        meeting.wait(10)
        return threading.get_ident()
        yield

    assert len(set(finish(spread([meet(), meet()])))) == 2


def test_quick_work_stays_in_one_thread(monkeypatch):
    monkeypatch.setattr(cores, "core_count", lambda: 4)
    monkeypatch.setattr(cores, "ALONE_SECONDS", 60)
    monkeypatch.setattr(cores, "_helpers", None)
    assert finish(spread(map(count_to, [5, 6, 7]))) == [5, 6, 7]


def test_helpers_stop_while_the_whole_is_paused(monkeypatch):
    monkeypatch.setattr(cores, "core_count", lambda: 2)
    paused = spread([count_to(10**12), count_to(10**12)])
    next(paused)
    # Every helper is free for other work again, although neither count has ended.
    pool = cores._helpers()
    meeting = threading.Barrier(pool._max_workers + 1)
    for _ in range(pool._max_workers):
        pool.submit(meeting.wait, 10)
    meeting.wait(10)
    assert 0 <= next(paused) < 1


def test_an_error_in_any_work_reaches_the_caller(any_cores):
    def fail():
        yield 0.5
        raise ValueError("broken")

    with pytest.raises(ValueError, match="broken"):
        finish(spread([count_to(100), fail(), count_to(100)]))


def test_partial_results_fill_in(monkeypatch):
    monkeypatch.setattr("game.jobs.work.SHOW_SECONDS", 0)
    monkeypatch.setattr(cores, "core_count", lambda: 1)
    job = spread_showing(map(count_to, [3, 1, 2]), lambda done: list(done.values()))
    assert [step.value for step in job if isinstance(step, Partial)] == [[3], [3, 1]]
