"""Tells a problem's givens from its wording: what makes two variants one, and what a new edition may change."""

import hashlib
import json
import re

from derive.problem.document import Data
from derive.variants.expressions import is_translated
from derive.variants.filling import PROSE, names_under

_OF_QUESTION = ("title", "story", "text", "answer", "ask", "points", "digits", "catches", "features")
_OF_CLASS = ("label", "symbol")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_SHORT_NUMBER = re.compile(r"0|-?[1-9]\d{0,14}|-?(?:0|[1-9]\d{0,6})\.\d{0,3}[1-9]")


def fingerprint(data: Data) -> int:
    """Equal for variants with the same answers, whatever their words and the order of their samples."""
    parts = [data, *data.get("parts", ())]
    by_hand = [part.get("answer") for part in parts if isinstance(part, dict) and "ask" not in part]
    content = json.dumps([_givens(data), by_hand], sort_keys=True)
    return int.from_bytes(hashlib.blake2b(content.encode(), digest_size=8).digest())


def _givens(level: Data) -> Data:
    """A file or one of its parts, without its wording."""
    if not isinstance(level, dict):
        return level
    found = {key: value for key, value in level.items() if key not in _OF_QUESTION}
    if isinstance(found.get("classes"), dict):
        found["classes"] = {name: _model(each) for name, each in found["classes"].items()}
    if isinstance(found.get("parts"), list):
        found["parts"] = [_givens(part) for part in found["parts"]]
    if isinstance(loss := found.get("loss"), dict) and isinstance(loss.get("actions"), list):
        found["loss"] = loss | {"actions": len(loss["actions"])}
    return found


def _model(written: Data) -> Data:
    if not isinstance(written, dict):
        return written
    found = {key: value for key, value in written.items() if key not in _OF_CLASS}
    if isinstance(found.get("samples"), list):
        found["samples"] = sorted(found["samples"], key=str)
    return found


def keeps_givens(old: Data, new: Data) -> bool:
    """Whether a new edition only rewords a problem, or adds parts at its end."""
    before, after = _givens(old), _givens(new)
    old_parts, new_parts = before.pop("parts", [{}]), after.pop("parts", [{}])
    same_order = list(before.get("classes", ())) == list(after.get("classes", ()))
    return bool(before == after and same_order and old_parts == new_parts[: len(old_parts)]) and not _swaps(old, new)


def _swaps(old: Data, new: Data) -> bool:
    """Whether a feature's name has moved to another column, which `using` and `observe` would follow."""
    before, after = names_under(old, "features"), names_under(new, "features")
    return any(name != other and name in after for name, other in zip(before, after, strict=False) if name)


def keeps_questions(old: Data, new: Data) -> bool:
    """Whether the parts of the old edition still ask for the same values."""
    before, after = ([part.get("ask", data.get("ask")) for part in data.get("parts", [{}])] for data in (old, new))
    return before == after[: len(before)]


def reworded(old: Data, new: Data) -> Data:
    """The old givens in the new words. Prose with other numbers would state other givens, so it waits."""
    found = dict(old)
    for key in PROSE.intersection(new):
        if _numbers_in(new[key]) <= _numbers_in(old.get(key, "")) | {()}:
            found[key] = new[key]
    if len(old.get("parts", ())) == len(new.get("parts", ())) > 0:
        pairs = zip(old["parts"], new["parts"], strict=True)
        found["parts"] = [reworded(a, b) if a.get("ask") == b.get("ask") else a for a, b in pairs]
    return found


def _numbers_in(prose: Data) -> set[tuple[str, ...]]:
    """In their order, for each language."""
    texts = prose.values() if isinstance(prose, dict) else [prose]
    return {tuple(number.replace(",", ".") for number in _NUMBER.findall(str(text))) for text in texts}


def _is_prose(key: str, value: Data) -> bool:
    """A class may be called `text` too."""
    return key in PROSE and (isinstance(value, str) or is_translated(value))


def with_numbers(data: Data) -> Data:
    """Data for programs to read: text becomes a number wherever the number is written the same way."""
    if isinstance(data, dict):
        return {key: value if _is_prose(key, value) else with_numbers(value) for key, value in data.items()}
    if isinstance(data, list):
        return [with_numbers(each) for each in data]
    if not _SHORT_NUMBER.fullmatch(data):
        return data
    return float(data) if "." in data else int(data)
