import multiprocessing
import operator
import os
import time
from functools import partial

import pytest

from derive.homework import workers
from derive.homework.workers import Lost, in_order


def test_a_slow_or_dead_worker_loses_only_its_own_item():
    # A spawned worker cannot import this file, so the task comes from the standard library.
    calls = [partial(abs, -1), partial(os._exit, 9), partial(abs, -2), partial(time.sleep, 60), partial(abs, -3)]
    assert list(in_order(operator.call, calls, jobs=2, seconds=3)) == [1, Lost(False), 2, Lost(True), 3]
    assert not multiprocessing.active_children()


def test_spawned_workers_keep_the_order_and_raise_in_turn(monkeypatch):
    monkeypatch.setattr(workers, "_can_fork", lambda: False)
    results = in_order(operator.call, [partial(time.sleep, 0.1), partial(abs, -1), partial(open, "/no/such")], jobs=2)
    assert [next(results), next(results)] == [None, 1]
    with pytest.raises(FileNotFoundError):
        next(results)
    assert not multiprocessing.active_children()
