"""Work on all cores, in processes that can be stopped one at a time."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any, Generic, TypeVar

from derive.errors import DeriveError, InputError

Item = TypeVar("Item")
Result = TypeVar("Result")

_LEAD = 4  # results a worker may be ahead of the one awaited; it keeps memory flat


@dataclass(frozen=True, slots=True)
class Lost:
    """Stands for the result of a worker that ran out of time, or that died."""

    timed_out: bool


def job_count(wanted: int | None) -> int:
    """By default, one for each core."""
    if wanted is not None and wanted < 1:
        raise InputError(f"There cannot be {wanted} jobs.", "Give a whole number from 1.")
    if wanted:
        return wanted
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def every_result(task: Callable[[Item], Result], items: Iterable[Item], jobs: int) -> Generator[Result, None, None]:
    """As `in_order`, for work that fails if any of it is lost. One job needs no worker."""
    if jobs == 1:
        yield from map(task, items)
        return
    with closing(in_order(task, items, jobs)) as results:
        for result in results:
            if isinstance(result, Lost):
                raise DeriveError(
                    "A worker process was killed, perhaps for lack of memory. "
                    "Nothing was changed; run the command again, with fewer --jobs if this recurs."
                )
            yield result


def in_order(
    task: Callable[[Item], Result], items: Iterable[Item], jobs: int, seconds: float | None = None
) -> Generator[Result | Lost, None, None]:
    """The task's results, in the order of the items. Its exceptions are raised in their turn.

    An item is taken only when a worker is free, so it may depend on results already given.
    Closing the iterator stops the workers.
    """
    waiting = enumerate(items)
    busy: dict[int, _Worker[Item, Result]] = {}
    idle: list[_Worker[Item, Result]] = []
    done: dict[int, Result | Lost | Exception] = {}
    turn = 0
    try:
        while True:
            while len(busy) < jobs and len(done) < _LEAD * jobs and (entry := next(waiting, None)):
                busy[entry[0]] = idle.pop() if idle else _Worker(task)
                busy[entry[0]].start(entry[1])
            if turn in done:
                outcome = done.pop(turn)
                if isinstance(outcome, Exception):
                    raise outcome
                yield outcome
                turn += 1
            elif not busy:
                return
            else:
                wait([worker.pipe for worker in busy.values()], timeout=0.2)
                for index in [index for index, worker in busy.items() if worker.is_over(seconds)]:
                    done[index] = busy[index].finish()
                    if not isinstance(done[index], Lost):
                        idle.append(busy[index])
                    del busy[index]
    finally:
        for worker in (*busy.values(), *idle):
            worker.stop()


class _Worker(Generic[Item, Result]):
    def __init__(self, task: Callable[[Item], Result]) -> None:
        context: Any = multiprocessing.get_context("fork" if _can_fork() else "spawn")
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(task, far_end), daemon=True)
        self._process.start()
        far_end.close()
        self._started = 0.0

    def start(self, item: Item) -> None:
        self._started = time.monotonic()
        try:
            self.pipe.send(item)
        except ConnectionError:  # it has died, which `finish` reports
            self._process.kill()

    def is_over(self, seconds: float | None) -> bool:
        late = seconds is not None and time.monotonic() - self._started > seconds
        return late or self.pipe.poll() or not self._process.is_alive()

    def finish(self) -> Result | Lost | Exception:
        try:
            outcome: Result | Lost | Exception = (
                self.pipe.recv() if self.pipe.poll() else Lost(timed_out=self._process.is_alive())
            )
        except (EOFError, OSError):
            outcome = Lost(timed_out=False)
        if isinstance(outcome, Lost):
            self.stop()
        return outcome

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def _can_fork() -> bool:
    """Forking saves each worker its imports, but a copy of a process with threads hangs: Typst's do."""
    threads = Path("/proc/self/task")
    wanted = multiprocessing.get_start_method(allow_none=True) in (None, "fork")
    return sys.platform == "linux" and wanted and threads.is_dir() and len(os.listdir(threads)) == 1


def _serve(task: Callable[[Any], object], pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.freeze()  # what the imports made lives to the end, so the collector need not walk it
    try:
        while True:
            pipe.send(_attempt(task, pipe.recv()))
    except (EOFError, ConnectionError):
        return


def _attempt(task: Callable[[Any], object], item: object) -> object:
    try:
        return task(item)
    except (DeriveError, OSError, MemoryError) as error:
        return error
    except Exception:
        return RuntimeError(f"A worker failed:\n{traceback.format_exc()}")


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
