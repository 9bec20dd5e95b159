"""A folder that a command writes: all at once or not at all, and never over a person's own work."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from types import TracebackType

from derive.errors import InputError, Place
from derive.homework.files import write_atomically
from derive.problem.files import on_disk
from derive.problem.phrases import listed

LEDGER = ".written.json"
_DRAFTS = ".drafts-"


class Folder:
    """Files gather as drafts, and `commit` moves them into place.

    The ledger holds the digest of each file written, which tells ours from those that a person made or
    edited. While files move it holds both the old digest and the new, so that a rerun can always finish.
    """

    def __init__(self, root: Path) -> None:
        if root.exists() and not root.is_dir():
            raise InputError("This is a file, and a folder is needed.", "Give -o another name.", Place(str(root)))
        self.root = root
        self.written = _read_ledger(root / LEDGER)
        self._edited: list[str] = []  # left alone, as nothing new was to be written there
        self._digests: dict[str, str] = {}

    def __enter__(self) -> Folder:
        self._is_new = not self.root.exists()
        self.root.mkdir(parents=True, exist_ok=True)
        for leftover in self.root.glob(f"{_DRAFTS}*"):
            shutil.rmtree(leftover, ignore_errors=True)
        try:
            self._drafts = Path(tempfile.mkdtemp(prefix=_DRAFTS, dir=self.root))
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(self.root)) from None
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, _: TracebackType | None) -> None:
        shutil.rmtree(self._drafts, ignore_errors=True)
        if self._is_new and not any(self.root.iterdir()):
            self.root.rmdir()
        if isinstance(error, OSError) and error.errno and not error.filename:
            error.filename = str(self.root)

    def path(self, name: str) -> Path:
        return _under(self.root, name)

    def draft(self, name: str) -> Path:
        """Where a file waits. Call `add` once it is complete."""
        path = _under(self._drafts, name)
        path.parent.mkdir(exist_ok=True)
        return path

    def add(self, name: str, data: bytes | None = None) -> None:
        if data is not None:
            self.draft(name).write_bytes(data)
        self._digests[name] = _digest(_under(self._drafts, name))

    def commit(self, first: str = "", remove: Iterable[str] = ()) -> None:
        """Move the drafts into place, `first` before the rest, and delete our own files among `remove`."""
        moving = sorted(self._changed(), key=lambda name: name != first)
        for parent in {self.path(name).parent for name in moving}:
            parent.mkdir(exist_ok=True)
            if not os.access(parent, os.W_OK | os.X_OK):
                raise InputError("The folder is read-only.", "Allow writing to it.", Place(str(parent)))
        removed = {name for name in remove if name not in self._digests}
        both = {name: sorted({*self.written.get(name, ()), self._digests[name]}) for name in moving}
        with _uninterrupted():
            self._record(self.written | both)
            self._move(moving, removed)

    def _move(self, moving: list[str], removed: set[str]) -> None:
        for name in removed:
            if self.path(name).is_file() and _digest(self.path(name)) in self.written.get(name, ()):
                self.path(name).unlink()
        for name in moving:
            os.replace(_under(self._drafts, name), self.path(name))
        kept = {name: digests for name, digests in self.written.items() if name not in removed}
        self._record(kept | {name: [digest] for name, digest in self._digests.items()})

    def notes(self) -> list[str]:
        return [f"Edited by hand, and left as they are: {listed(self._edited)}."] if self._edited else []

    def _changed(self) -> list[str]:
        changed: list[str] = []
        blocked: list[str] = []
        for name, digest in self._digests.items():
            path, ours = self.path(name), self.written.get(name, [])
            found = _digest(path) if path.is_file() else ""
            if found == digest:
                continue
            if not os.path.lexists(path) or found in ours:
                changed.append(name)
            else:
                (self._edited if ours == [digest] else blocked).append(name)
        if blocked:
            raise InputError(
                f"These files were edited, or derive did not write them: {listed(blocked)}.",
                "Nothing was changed. Move them away or choose another folder, then run the command again.",
                Place(str(self.root)),
            )
        return changed

    def _record(self, ledger: dict[str, list[str]]) -> None:
        write_atomically(self.root / LEDGER, json.dumps(ledger, indent=0, sort_keys=True).encode())


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """The last moves take a moment, and Ctrl-C among them would leave old pages beside a new key."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = {each: signal.signal(each, signal.SIG_IGN) for each in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


def _under(folder: Path, name: str) -> Path:
    return folder / on_disk(name)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def _read_ledger(path: Path) -> dict[str, list[str]]:
    if not path.exists():
        return {}
    try:
        ledger = {name: list(digests) for name, digests in json.loads(path.read_bytes()).items()}
    except (ValueError, AttributeError, TypeError):
        mend = "Restore it, or choose another folder."
        raise InputError("The list of written files is damaged.", mend, Place(str(path))) from None
    return {name: digests for name, digests in ledger.items() if _stays_inside(PurePosixPath(name))}


def _stays_inside(name: PurePosixPath) -> bool:
    return not name.is_absolute() and ".." not in name.parts
