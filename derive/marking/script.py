"""Cuts a work file into entries: each a line with its continuations, under the part marker before it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from derive import limits
from derive.errors import BeyondLimits

_EXERCISE_WORD = (
    r"(?:exercise|problem|task|question|ex\.?|úloha|příklad|cvičení|zadanie|задача|задание|упражнение|练习|习题|第)"
)
_PART_WORD = r"(?:part|část|część|часть|пункт)"
_PART = re.compile(
    rf"(?:{_EXERCISE_WORD}\s*)?(?:(?P<exercise>[0-9]{{1,3}})\s*[.,题]?\s*)?"
    rf"(?:(?:{_PART_WORD}\s*)?[(（]\s*(?P<part>[a-z]{{1,2}})\s*[)）]|(?P<half>[a-z]{{1,2}})[)）]"
    rf"|{_PART_WORD}\s+(?P<named>[a-z])\b|(?P<dotted>[a-z])\.(?=\s|$)|(?<=[0-9])(?P<bare>[a-z]):?$)[.:]?\s*",
    re.IGNORECASE,
)
_EXERCISE = re.compile(rf"{_EXERCISE_WORD}\s*([0-9]{{1,3}})(?![0-9])[^=]*$|([0-9]{{1,3}})[.):]$", re.IGNORECASE)
_DRESSED = re.compile(  # a marker in bold, or as LaTeX sets it
    r"^(?:\*\*([^*=]{1,30})\*\*|\\item ?\[([^]=]{1,30})\]|\\(?:textbf|paragraph|(?:sub)*section)\*?\{([^}=]{1,30})\}) ?"
)
_BULLET = re.compile(r"(?:[-*•]|\(?[0-9]{1,3}[.)]|\\item)\s+")
_CONTINUES = re.compile(r"[$&\s]*(?:[=≈≐＝]|\\approx|\\doteq)(?![>=])")
_AWAITS_CONDITION = re.compile(r"(?:boundary|region)(?:\(.*\))? ?[:=]")
_CONDITION = re.compile(r"[-−0-9(]|[xy]_?[0-9]*\b(?!\u0304)")
_COMMENT = re.compile(r"(?<!\\)#.*")


@dataclass(frozen=True, slots=True)
class Entry:
    number: int
    text: str  # as written
    body: str  # without comments, markers and bullets; empty for a comment
    exercise: int | None  # None until a marker says
    part: str | None


def entries(work: str) -> list[Entry]:
    found: list[Entry] = []
    last: int | None = None  # the entry that the next line may continue
    for entry in _lines(work):
        if entry.body and last is not None and (joint := _joint(found[last], entry)):
            before = found[last]
            body = before.body.rstrip("=&\\ ") if joint == " " and _CONTINUES.match(entry.body) else before.body
            found[last] = replace(before, text=f"{before.text}\n{entry.text}", body=body + joint + entry.body)
            continue
        if entry.body:
            last = len(found)
        found.append(entry)
    return found


def _lines(work: str) -> Iterator[Entry]:
    lines = re.split(r"\r\n|\r|\n", work.removeprefix("\ufeff"))
    if len(work) > limits.WORK_BYTES or sum(bool(line.strip()) for line in lines) > limits.WORK_LINES:
        raise BeyondLimits(
            "The work is too long to mark.",
            f"Keep it within {limits.WORK_LINES} lines and {limits.WORK_BYTES} bytes.",
        )
    exercise = part = None
    for number, line in enumerate(lines, 1):
        body = text = line.strip()
        # No pattern below then meets a long run of spaces.
        body = " ".join(body.split())
        if _PART.fullmatch(heading := body.lstrip("# ")):  # a Markdown heading, and no comment
            body = heading
        body = _DRESSED.sub(_undressed, _COMMENT.sub("", body)).strip()
        if marker := _PART.match(body):
            exercise = int(marker["exercise"]) if marker["exercise"] else exercise
            part = next(filter(None, marker.groups()[1:])).lower()
            text = text if (body := body[marker.end() :]) else ""
        elif marker := _EXERCISE.match(body):
            exercise, part, text = int(marker[1] or marker[2]), None, ""
        if bullet := _BULLET.match(body):
            body = body[bullet.end() :] if re.search("[=:≈]", body) else body
        if text:
            yield Entry(number, text, body, exercise, part)


def _undressed(found: re.Match[str]) -> str:
    inside = next(filter(None, found.groups()))
    return f"{inside} " if _PART.match(inside) or _EXERCISE.match(inside) else found[0]


def _joint(before: Entry, entry: Entry) -> str:
    """What joins a line to the one before it, or nothing if it stands alone."""
    if (before.exercise, before.part) != (entry.exercise, entry.part):
        return ""
    if _CONTINUES.match(entry.body):
        return " "
    if _AWAITS_CONDITION.fullmatch(before.body) and _CONDITION.match(entry.body):
        return " "
    if len(before.body) > limits.FORMULA_LENGTH or "=" not in before.body:
        return ""
    if before.body.count("matrix}") % 2:
        return " "
    if "=" in entry.body or ":" in entry.body:
        return ""
    if before.body.count("[") > before.body.count("]") and "∈" not in before.body:
        return " " if before.body.endswith((",", ";", "[")) or entry.body.startswith("]") else "; "
    # A value may stand below its left side, but prose there is no answer.
    is_value = re.match(r"[-−0-9(\[\\]", entry.body) or (before.body == "decision =" and " " not in entry.body)
    return " " if before.body.endswith("=") and is_value else ""
