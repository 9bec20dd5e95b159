"""The `derive` command: a thin face over the Python API."""

import codecs
import contextlib
import gc
import io
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from derive.cli.arguments import parser
from derive.errors import DeriveError

INTERRUPTED = 130  # as shells report Ctrl-C
BROKEN_PIPE = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    codecs.register_error("derive", _unencodable)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="derive")
    # The matrices are small, and a class is shared out among processes: threads would only cost time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports and formulas make many small objects and few cycles, so the collector's usual pace is wasted.
    gc.set_threshold(50_000)
    options = parser().parse_args(arguments)
    try:
        with _stopping_tidily():
            status: int = options.run(options)
        sys.stdout.flush()
    except DeriveError as error:
        return _fail(str(error), error.status)
    except KeyboardInterrupt:
        return _fail("Interrupted. No file is half written; run the command again to finish.", INTERRUPTED)
    except MemoryError:
        return _fail("Memory ran out. Close other programs, or use fewer --jobs or a smaller table.", 2)
    except BrokenPipeError:
        _drop_output()
        return BROKEN_PIPE  # quietly, as after `| head`
    except OSError as error:
        _drop_output()
        where = f"{error.filename}: " if error.filename else ""
        return _fail(f"{where}{error.strerror or error}. Mend that, and run the command again.", 2)
    return status


@contextlib.contextmanager
def _stopping_tidily() -> Iterator[None]:
    """`kill` and a job's time limit act as Ctrl-C does, so that no drafts are left behind."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _unencodable(error: Any) -> tuple[str | bytes, int]:
    """A file name that the locale could not read is printed as it came."""
    try:
        return codecs.lookup_error("surrogateescape")(error)
    except UnicodeError:
        return codecs.backslashreplace_errors(error)


def _fail(message: str, status: int) -> int:
    with contextlib.suppress(OSError):
        print(f"derive: {message}", file=sys.stderr)
    return status


def run() -> None:
    """The program: `main`, and then out without sweeping up SymPy's objects one by one."""
    status = main()
    gc.freeze()
    sys.exit(status)


def _drop_output() -> None:
    """Keep Python from failing again when it flushes standard output at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
