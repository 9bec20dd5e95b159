"""Read a user's file, or say why it cannot be read."""

import codecs
import os
from pathlib import Path

from derive.errors import BeyondLimits, InputError, Place


def on_disk(name: str) -> str:
    """A file's name is UTF-8 under any locale. This is how the system spells one that a file gives as text."""
    return os.fsdecode(name.encode(errors="surrogateescape"))


def as_text(name: str) -> str:
    """The reverse of `on_disk`."""
    return os.fsencode(name).decode(errors="replace")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(min(path.stat().st_size or limit, limit) + 1)  # a pipe has no size
    except OSError as error:
        raise InputError(f"The file cannot be read: {error.strerror}.", "Check its path.", Place(str(path))) from None
    if len(content) > limit:
        cause = f"The file is larger than the limit of {limit // 10**6} MB."
        raise BeyondLimits(cause, "Check that it is the right file.", Place(str(path)))
    return content


def decode(content: bytes, file: str, encoding: str, mend: str) -> str:
    """The text without its byte order mark. `mend` says what to do if it is in another encoding."""
    try:
        return content.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise InputError(f"There is no encoding '{encoding}'.", "Try utf-8, cp1250 or gbk.", Place(file)) from None
    except UnicodeError as error:
        wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        cause = f"The file's encoding is {'UTF-16, ' if wide else ''}not {encoding.upper()}."
        line = content[: getattr(error, "start", 0)].count(b"\n") + 1
        raise InputError(cause, mend, Place(file, line)) from None
