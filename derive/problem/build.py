"""Validate a document into a problem."""

from collections.abc import Mapping
from contextlib import suppress

import sympy

from derive import limits
from derive.errors import InputError
from derive.formula.step import Key
from derive.formula.tree import Scalar
from derive.problem.asks import default_asks, read_asks
from derive.problem.document import Document, part_label
from derive.problem.expressions import Scope
from derive.problem.fields import Field, Fields
from derive.problem.givens import ESTIMATE_KEYS, GIVEN_KEYS, GivensReader, check_criterion
from derive.problem.model import USUAL_DIGITS, Givens, Part, Problem
from derive.problem.prose import read_prose
from derive.problem.symbols import declared, symbol_name, unknown_symbol
from derive.problem.vocabulary import MISTAKES

PART_KEYS = (*GIVEN_KEYS, "ask", "text", "answer", "points", "digits")
PROBLEM_KEYS = ("title", "story", "parts", "catches", "random", "require", *PART_KEYS)
MOST_DIGITS = 15
_NULL = ("null", "~")  # takes a top-level key away from a part
_SUBJECTS = frozenset({"classes", "data", "confusion"})


def build_problem(document: Document, settings: Mapping[str, str] | None = None) -> Problem:
    """`settings` holds the values of --set. A document with `random` must have been drawn first."""
    root = Field(document.data, document)
    top = _top_level(root)
    written = _part_fields(root, top)
    of_parts = [own for _, own in written]
    reader = GivensReader(_fixed(settings, [top, *of_parts]) if settings else {})
    parts = tuple(_part(i, field, top, own, reader) for i, (field, own) in enumerate(written))
    _check_limit_used(parts, top, of_parts)
    _check_estimate_used(parts, top, of_parts)
    caught = top["catches"].entries() if "catches" in top else ()
    return Problem(
        title=read_prose(top["title"]) if "title" in top else None,
        story=read_prose(top["story"]) if "story" in top else None,
        parts=parts,
        shared=_shared(root, top, parts, reader),
        stated=frozenset(top),
        catches=tuple(each.choice(MISTAKES, "mistake") for each in caught),
    )


def _top_level(root: Field) -> Fields:
    if root.is_map and "exercises" in root.value:
        raise root.child("exercises").error("This is a set, not one problem.", "Use it with `derive make`.")
    top = _without_nulls(root.keyed(PROBLEM_KEYS))
    for key in ("random", "require"):
        if key in top:
            raise top[key].error(f"`{key}` belongs to a random exercise.", "Draw a variant of it first.")
    return top


def _without_nulls(fields: Fields) -> dict[str, Field]:
    return {key: field for key, field in fields.items() if field.value not in _NULL}


def _part_fields(root: Field, top: Fields) -> list[tuple[Field, Fields]]:
    """Each part with its own keys."""
    if "parts" not in top:
        return [(root, {})]
    parts = top["parts"]
    if not parts.is_list or not parts.value:
        raise parts.error(
            "`parts` is a list with at least one part.", "Start each part with a dash: `- ask: decision`."
        )
    parts.within(limits.PARTS, "parts", len(parts.value))
    if "answer" in top:
        raise top["answer"].error("An `answer` belongs to one part.", "Move it into that part.")
    return [(part, part.keyed(PART_KEYS)) for part in parts.entries()]


def _fixed(settings: Mapping[str, str], levels: list[Fields]) -> Fields:
    known = {name: kind for fields in levels for name, kind in declared(_without_nulls(fields)).items()}
    source = Field(dict(settings), Document(settings, "--set"))
    fixed = {symbol_name(field.key()): field for field in map(source.child, settings)}
    for name, field in fixed.items():
        if name not in known:
            raise unknown_symbol(field, name, known)
    return fixed


def _merged(top: Fields, own: Fields) -> Fields:
    """What a part sets for itself hides the top level's value; the two are never merged."""
    replaced = {"classes", "data"} if own.keys() & {"classes", "data"} else set()
    if "answer" in own:
        replaced.add("ask")
    fields = _without_nulls({key: top[key] for key in top if key not in replaced} | dict(own))
    if "classes" in fields and "data" in fields:
        raise fields["data"].error("`data` stands in place of `classes`.", "Remove one of them.")
    return fields


def _part(index: int, field: Field, top: Fields, own: Fields, reader: GivensReader) -> Part:
    fields = _merged(top, own)
    by_person = "answer" in fields and "ask" not in fields
    if by_person and "text" not in fields:
        raise fields["answer"].error("This answer has no question.", "Add `text`, or `ask`.")
    givens = reader.read(fields, field.place) if fields.keys() & _SUBJECTS else None
    if by_person:
        ask: tuple[Key, ...] = ()
    elif givens is None:
        mend = "Add `classes` or `data`; or, for a question that a person marks, `text` and `answer`."
        raise field.error("There are no classes to decide between.", mend)
    else:
        check_criterion(givens, fields)
        ask = read_asks(fields["ask"], givens) if "ask" in fields else default_asks(givens)
    return Part(
        label=part_label(index),
        givens=givens,
        ask=ask,
        points=read_points(fields["points"]) if "points" in fields else sympy.Integer(len(ask) or 1),
        digits=fields["digits"].whole(1, MOST_DIGITS) if "digits" in fields else USUAL_DIGITS,
        text=read_prose(fields["text"]) if "text" in fields else None,
        answer=read_prose(fields["answer"]) if "answer" in fields else None,
        overrides=frozenset(own),
    )


def read_points(field: Field) -> Scalar:
    points = Scope().positive(field, "The points", or_zero=True)
    if not points.is_Rational or points > limits.POINTS:
        raise field.error(f"The points must be a plain number up to {limits.POINTS:,}.", "Write one such as 4 or 2.5.")
    return points


def _check_limit_used(parts: tuple[Part, ...], top: Fields, of_parts: list[Fields]) -> None:
    """A limit that no part obeys means a forgotten criterion, and would give another rule without a word."""
    obeyed = [bool(part.givens and part.givens.criterion == "neyman-pearson") for part in parts]
    for fields, used in zip([top, *of_parts], [any(obeyed), *obeyed], strict=True):
        if "limit" in _without_nulls(fields) and not used:
            raise fields["limit"].error("Only Neyman-Pearson has a `limit`.", "Add `criterion: neyman-pearson`.")


def _check_estimate_used(parts: tuple[Part, ...], top: Fields, of_parts: list[Fields]) -> None:
    """Given parameters are taken as they are, so a convention for samples would be passed over without a word."""
    sampled = [bool(p.givens and any(p.givens.sampled)) for p in parts]
    heirs = [used for used, own in zip(sampled, of_parts, strict=True) if "estimate" not in own]
    for fields, used in zip([top, *of_parts], [any(heirs or sampled), *sampled], strict=True):
        if used or not (estimate := _without_nulls(fields).get("estimate")):
            continue
        for key, field in estimate.keyed(ESTIMATE_KEYS).items():
            if key != "components":
                mend = "Remove it: given parameters are used as they are written."
                raise field.error(f"`{key}` applies to samples, and no class has any.", mend)


def _shared(root: Field, top: Fields, parts: tuple[Part, ...], reader: GivensReader) -> Givens | None:
    if not top.keys() & _SUBJECTS:
        return None
    if "parts" not in top:
        return parts[0].givens
    with suppress(InputError):  # the top level may lean on keys that every part gives, such as `symbols`
        return reader.read(top, root.place)
    return None
