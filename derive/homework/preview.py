"""`derive preview`: what an exercise's variants are like, before any is handed out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from math import comb
from pathlib import Path
from typing import Any, NamedTuple

import sympy

from derive import limits
from derive.errors import InputError
from derive.formula.algebra import scalars
from derive.formula.tree import Value
from derive.homework.progress import with_progress
from derive.homework.sets import Exercise, read_set
from derive.messages import say
from derive.render.prose import phrase
from derive.render.writers.inline import text_as
from derive.variants import Tally, Variant, draw, is_random

_UGLIEST = 3
_REJECTIONS = 4


class Ugly(NamedTuple):
    digits: int
    number: str
    part: str
    name: str
    seed: str


@dataclass(frozen=True, slots=True)
class Survey:
    name: str
    variants: int
    distinct: int
    estimate: int | None  # of all variants, from how often two coincided
    draws: int
    splits: dict[str, dict[str, int]]  # of decisions and shapes, by part and name
    ugliest: list[Ugly]
    rejections: dict[str, int]


@dataclass(frozen=True, slots=True)
class Preview:
    surveys: tuple[Survey, ...]
    language: str

    def as_json(self) -> dict[str, Any]:
        return {"exercises": [asdict(each) | {"ugliest": [u._asdict() for u in each.ugliest]} for each in self.surveys]}

    def text(self) -> str:
        return "\n\n".join("\n  ".join([survey.name, *self._lines(survey)]) for survey in self.surveys)

    def _lines(self, survey: Survey) -> Iterator[str]:
        def line(id: str, /, **arguments: object) -> str:
            return text_as(phrase(say(id, **arguments), self.language), "text")

        def shares(counts: dict[str, int], total: int) -> list[str]:
            return [f"{name} {count / total:.0%}" for name, count in counts.items()]

        yield line("preview.distinct", distinct=survey.distinct, variants=survey.variants)
        if survey.estimate:
            yield line("preview.estimate", count=survey.estimate)
        for name, counts in survey.splits.items():
            yield f"{name}: {', '.join(shares(counts, survey.variants))}"
        if survey.ugliest:
            yield line("preview.ugliest")
            yield from (f"  {u.number}   ({u.part}) {u.name}, --seed {u.seed}" for u in survey.ugliest)
        yield line("preview.rejected", rejected=survey.draws - survey.variants, draws=survey.draws)
        for reason, count in list(survey.rejections.items())[:_REJECTIONS]:
            yield f"  {count / survey.draws:4.0%}  {reason}"


def preview(
    homework: str | Path, *, count: int = 200, seed: str = "", language: str | None = None, progress: bool = False
) -> Preview:
    """Draw `count` variants of each exercise, from the seeds `seed`1, `seed`2, and so on."""
    if not 1 <= count <= limits.STUDENTS:
        raise InputError(f"{count} variants cannot be drawn.", f"Give a count from 1 to {limits.STUDENTS}.")
    wanted = read_set(homework)
    exercises = {exercise.document.file: exercise for exercise in wanted.exercises}.values()
    return Preview(tuple(_survey(each, count, seed, progress) for each in exercises), language or "en")


def _survey(exercise: Exercise, count: int, prefix: str, progress: bool) -> Survey:
    count = count if is_random(exercise.document) else 1
    tally, seen = Tally(), Counter[int]()
    splits: dict[str, Counter[str]] = {}
    ugliest: dict[tuple[str, str], Ugly] = {}
    for number in with_progress(range(1, count + 1), count, "variants", progress):
        seed = f"{prefix}{number}"
        variant = draw(exercise.document, seed, tally=tally)
        seen[variant.fingerprint] += 1
        for part, name, value in _values(variant):
            if all(isinstance(each, str) for each in scalars(value)) and value:
                splits.setdefault(f"({part}) {name}", Counter())[" | ".join(scalars(value))] += 1
            for ugly in (Ugly(_digits(each), str(each), part, name, seed) for each in _fractions(value)):
                ugliest[part, name] = max(ugliest.get((part, name), ugly), ugly, key=lambda each: each.digits)
    coincidences = sum(comb(times, 2) for times in seen.values())
    return Survey(
        exercise.name,
        count,
        len(seen),
        max(len(seen), int(float(f"{comb(count, 2) / coincidences:.1g}"))) if coincidences > 2 else None,
        max(tally.draws, count),
        {name: dict(counts.most_common()) for name, counts in splits.items()},
        sorted(ugliest.values(), key=lambda each: -each.digits)[:_UGLIEST],
        dict(tally.rejections.most_common()),
    )


def _values(variant: Variant) -> Iterator[tuple[str, str, Value]]:
    for solved in variant.solution.parts:
        for key, step in solved.derivation.reported.items() if solved.derivation else ():
            yield solved.part.label, str(key), step.value


def _fractions(value: Value) -> list[sympy.Rational]:
    found = {n for each in scalars(value) if isinstance(each, sympy.Basic) for n in each.atoms(sympy.Rational)}
    return sorted(n for n in found if max(abs(n.p), n.q).bit_length() < 3 * limits.NUMBER_DIGITS)


def _digits(number: sympy.Rational) -> int:
    return sum(map(str.isdigit, str(number)))
