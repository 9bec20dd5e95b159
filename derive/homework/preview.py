"""`derive preview`: what an exercise's variants are like, before any is handed out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass
from functools import partial
from math import comb
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

import sympy

from derive import limits
from derive.errors import InputError
from derive.formula.algebra import scalars
from derive.formula.tree import Value
from derive.homework.progress import with_progress
from derive.homework.sets import read_set
from derive.homework.workers import every_result, job_count
from derive.messages import known_language, say
from derive.problem.document import Document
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
    homework: str | Path,
    *,
    count: int = 200,
    seed: str = "",
    language: str | None = None,
    jobs: int | None = None,
    progress: bool = False,
) -> Preview:
    """Draw `count` variants of each exercise, from the seeds `seed`1, `seed`2, and so on."""
    if not 1 <= count <= limits.STUDENTS:
        raise InputError(f"{count} variants cannot be drawn.", f"Give a count from 1 to {limits.STUDENTS}.")
    language, surveys = known_language(language or "en"), []
    for exercise in {each.document.file: each for each in read_set(homework).exercises}.values():
        seeds = [f"{seed}{number + 1}" for number in range(count if is_random(exercise.document) else 1)]
        first = _sample(exercise.document, seeds[0], proven=False)  # here, so that forked workers start warm
        with closing(every_result(partial(_sample, exercise.document), seeds[1:], job_count(jobs))) as rest:
            surveys.append(_survey(exercise.name, [first, *with_progress(rest, len(seeds) - 1, "variants", progress)]))
    return Preview(tuple(surveys), language)


class _Sample(NamedTuple):
    """What one variant adds to a survey."""

    fingerprint: int
    rejections: Counter[str]
    draws: int
    names: dict[str, str]  # its decisions and shapes
    ugliest: Ugly | None


def _sample(document: Document, seed: str, proven: bool = True) -> _Sample:
    tally = Tally()
    variant = draw(document, seed, tally=tally, proven=proven)
    values = list(_values(variant))
    names = {
        f"({part}) {name}": " | ".join(scalars(value))
        for part, name, value in values
        if all(isinstance(each, str) for each in scalars(value)) and value
    }
    numbers = (Ugly(_digits(n), str(n), part, name, seed) for part, name, value in values for n in _fractions(value))
    ugliest = max(numbers, key=attrgetter("digits"), default=None)
    return _Sample(variant.fingerprint, tally.rejections, max(tally.draws, 1), names, ugliest)


def _survey(name: str, samples: Sequence[_Sample]) -> Survey:
    seen = Counter(sample.fingerprint for sample in samples)
    coincidences = sum(comb(times, 2) for times in seen.values())
    estimate = int(float(f"{comb(len(samples), 2) / coincidences:.1g}")) if coincidences > 2 else None
    labels = dict.fromkeys(label for sample in samples for label in sample.names)
    splits = {label: Counter(each.names[label] for each in samples if label in each.names) for label in labels}
    ugliest = {each.ugliest.number: each.ugliest for each in reversed(samples) if each.ugliest}
    return Survey(
        name=name,
        variants=len(samples),
        distinct=len(seen),
        estimate=estimate and max(estimate, len(seen)),
        draws=sum(sample.draws for sample in samples),
        splits={label: dict(counts.most_common()) for label, counts in splits.items()},
        ugliest=sorted(ugliest.values(), reverse=True)[:_UGLIEST],
        rejections=dict(sum((sample.rejections for sample in samples), Counter()).most_common()),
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
