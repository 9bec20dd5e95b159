"""The `derive` command: a thin face over the Python API."""

import contextlib
import io
import os
import sys
from collections.abc import Sequence

from derive.cli.arguments import parser
from derive.errors import DeriveError

INTERRUPTED = 130  # as shells report Ctrl-C
BROKEN_PIPE = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # The matrices are small, and a class is shared out among processes: threads would only cost time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    options = parser().parse_args(arguments)
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except DeriveError as error:
        return _fail(str(error), error.status)
    except KeyboardInterrupt:
        return _fail("Interrupted. No file is half written; run the command again to finish.", INTERRUPTED)
    except BrokenPipeError:
        _drop_output()
        return _fail("The output was closed before its end.", BROKEN_PIPE)
    except OSError as error:
        _drop_output()
        where = f"{error.filename}: " if error.filename else ""
        return _fail(f"{where}{error.strerror or error}. Mend that, and run the command again.", 2)
    return status


def _fail(message: str, status: int) -> int:
    with contextlib.suppress(OSError):
        print(f"derive: {message}", file=sys.stderr)
    return status


def _drop_output() -> None:
    """Keep Python from failing again when it flushes standard output at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
