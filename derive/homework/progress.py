"""A progress bar on standard error, where that is a terminal."""

import shutil
import sys
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def with_progress(results: Iterable[T], total: int, unit: str, wanted: bool) -> Iterable[T]:
    if not (wanted and sys.stderr.isatty()):
        return results
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # its thread would keep the workers from being forked
    columns, rows = shutil.get_terminal_size()  # tqdm alone shows nothing on a terminal that reports no size
    return tqdm(results, total=total, unit=f" {unit}", leave=False, ncols=columns - 1, nrows=rows)
