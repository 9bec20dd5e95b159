"""The answer fields of a Moodle cloze question."""

import html
import math
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from operator import methodcaller

import sympy
from sympy.core.relational import Relational

from derive.errors import InputError
from derive.formula import algebra
from derive.formula.decimals import Undefined, to_decimal, to_float
from derive.formula.signs import Undecided, is_zero
from derive.formula.step import Key, Step
from derive.formula.tidy import tidy
from derive.formula.tree import Const, Scalar, Tex, Value, relation
from derive.homework.sheets import joining_sign
from derive.messages import say
from derive.problem.plain import plain_problem
from derive.problem.vocabulary import SHAPES, TIE, VOCABULARY, Kind
from derive.render.prose import phrase, sentences
from derive.render.writers.inline import text_as
from derive.solution import PartSolution, Solution
from derive.symbolic import Derivation

_WRONG_FORMULAS = 3
_MOST_ENTRIES = 36
_SMALLEST = 1e-24  # Moodle widens every tolerance by 1e-28

Wrong = dict[Value, list[str]]  # wrong values, each with the mistakes that give it


@dataclass(frozen=True, slots=True)
class Answer:
    """What is asked for one value: a label, and rows of fields that still lack their weights."""

    label: str
    rows: list[list[str]]


@dataclass(frozen=True)
class Fields:
    solution: Solution
    solved: PartSolution
    language: str

    @property
    def _derivation(self) -> Derivation:
        """Only a part that has one gets fields."""
        assert self.solved.derivation
        return self.solved.derivation

    def answers(self) -> list[Answer | None]:
        """One for each asked value; None where Moodle cannot mark it."""
        derivation = self.solved.derivation
        asked = derivation.asked if derivation and len(self.solved.cases) == 1 else {}
        return [self._answer(key, asked[key]) if key in asked else None for key in self.solved.part.ask] or [None]

    def _answer(self, key: Key, step: Step) -> Answer | None:
        kind, entries = VOCABULARY[key.quantity].kind, list(algebra.scalars(step.value))
        if key.quantity == "outliers":
            return self._outliers(key, entries)
        if not 0 < len(entries) <= _MOST_ENTRIES:
            return None
        wrong: Wrong = {}
        for id, value in self._derivation.mistaken_values(step):
            wrong.setdefault(value, []).append(id)
        if kind in (Kind.NAME, Kind.NAMES):
            return self._names(key, step, wrong)
        is_function = kind in (Kind.BOUNDARY, Kind.REGION, Kind.DISCRIMINANT)
        if not is_function and all(map(_is_finite, entries)):
            return None if any(map(_is_too_small, entries)) else self._numbers(key, step, kind, wrong)
        return self._formulas(key, step, kind, wrong)

    def _html(self, content: object) -> str:
        return text_as(phrase(content, self.language), "moodle")

    def _feedback(self, ids: Sequence[str]) -> str:
        text = sentences([say(f"mistakes.{id}") for id in ids], self.language)
        return f"#{_escaped(text_as(text, 'moodle'))}" if ids else ""

    def _symbol(self, key: Key, step: Step) -> str:
        """The solution calls two classes' errors α and β, which the question has not defined."""
        is_class_error = key.quantity == "error" and key.of
        return rf"P(e \mid {self._derivation.notation.omega(*key.of)})" if is_class_error else step.symbol

    def _numbers(self, key: Key, step: Step, kind: Kind, wrong: Wrong) -> Answer:
        label = self._html(Tex(f"{self._symbol(key, step)} ="))
        is_scaled = kind is Kind.DIRECTION  # the question fixes the scale of principal components
        right = _rows(step.value, is_scaled)
        others = [
            (rows, ids)
            for value, ids in wrong.items()
            if all(map(_is_finite, algebra.scalars(value)))
            and list(map(len, rows := _rows(value, is_scaled))) == list(map(len, right))
        ]
        fields = [
            [self._number(entry, [(rows[i][j], ids) for rows, ids in others]) for j, entry in enumerate(row)]
            for i, row in enumerate(right)
        ]
        return Answer(f"{self._html(say('moodle.scaled'))} {label}" if is_scaled else label, fields)

    def _number(self, right: Scalar, wrong: list[tuple[Scalar, list[str]]]) -> str:
        """Moodle stops at the first option that fits, so the true value leads the list."""
        value, tolerance = self._within(right)
        explained: dict[str, list[str]] = {}
        for other, ids in wrong:
            near, slack = self._within(other)
            if abs(near - value) > tolerance:
                explained.setdefault(f"{near:.12g}:{slack:.4g}", []).extend(ids)
        options = [f"~%0%{number}{self._feedback(ids)}" for number, ids in explained.items()]
        rounded = float(to_decimal(right, self.solved.part.digits))
        if abs(rounded - value) > tolerance:
            options.insert(0, f"~={rounded:.12g}:0")
        return f"NM:={value:.12g}:{tolerance:.4g}{''.join(options)}"

    def _within(self, number: Scalar) -> tuple[float, float]:
        """A value, and half a unit of its last demanded digit: a tenth of that if it needs no rounding."""
        value, rounded = to_float(number), to_decimal(number, self.solved.part.digits)
        half_unit = 5.005 * 10.0 ** ((math.floor(math.log10(abs(value))) if value else 0) - self.solved.part.digits)
        slack = half_unit / 10 if float(rounded) == value else half_unit
        return value, min(slack, 0.49) if number.is_Integer else slack  # 167 is no rounding of 168

    def _names(self, key: Key, step: Step, wrong: Wrong) -> Answer:
        derivation = self._derivation
        options: dict[str, object]
        if key.quantity == "shape":
            options = {name: say(f"shape.{name.replace(' ', '_')}") for name in SHAPES}
            if derivation.dimension <= 2:
                options = {name: words for name, words in options.items() if name not in ("hyperplane", "quadric")}
        else:
            options = {name: derivation.notation.label(name) for name in (*derivation.choices, TIE)}

        def field(right: str) -> str:
            choices = [(self._html(options.get(name, name)), name) for name in dict.fromkeys([*options, right])]
            return self._choice([(text, name == right, wrong.get(name, [])) for text, name in choices])

        return Answer(self._label(key), [[field(name) for name in algebra.scalars(step.value)]])

    def _outliers(self, key: Key, numbers: Sequence[Scalar]) -> Answer | None:
        """A box to tick for each sample, since a field for each outlier would tell how many there are."""
        count = self._derivation.get("samples", *key.of).value.count
        if count > _MOST_ENTRIES:
            return None
        boxes = {str(i): i in numbers for i in range(1, count + 1)} | {self._html(say("moodle.none")): not numbers}
        # Without a negative share, ticking every box would earn full marks.
        options = (f"{'=' if right else '%-100%'}{_escaped(text)}" for text, right in boxes.items())
        return Answer(self._label(key), [[f"MRH:{'~'.join(options)}"]])

    def _label(self, key: Key) -> str:
        names = ", ".join(self._html(self._derivation.notation.label(name)) for name in key.of)
        return self._html(say(f"moodle.{key.quantity}")) + (f" ({names}):" if names else ":")

    def _formulas(self, key: Key, step: Step, kind: Kind, wrong: Wrong) -> Answer | None:
        """A choice between the right formula and some that the checker itself rejects."""

        def shown(value: Value) -> str:
            return self._html(relation(Const(value), "=", 0) if kind is Kind.BOUNDARY else Const(value))

        candidates = dict.fromkeys(chain(wrong, _look_alikes(step.value)))
        plausible = (each for each in candidates if bool(_symbols(each)) >= bool(_symbols(step.value)))
        rejected = (each for each in plausible if self._is_rejected(key, kind, each))
        choices = {shown(each): (False, wrong.get(each, [])) for each in islice(rejected, _WRONG_FORMULAS)}
        choices[shown(step.value)] = (True, [])
        if len(choices) < 2:
            return None
        mixed = sorted(choices, key=lambda text: zlib.crc32(text.encode()))
        label = self._html(Tex(self._symbol(key, step) + joining_sign(kind)))
        return Answer(label, [[self._choice([(text, *choices[text]) for text in mixed])]])

    def _is_rejected(self, key: Key, kind: Kind, value: Value) -> bool:
        from derive.marking import mark

        typed = str(plain_problem(value)).replace("'", "")
        line = f"{key}{joining_sign(kind)} {typed}" + (" = 0" if kind is Kind.BOUNDARY else "")
        return mark([self.solution], f"({self.solved.part.label})\n{line}").first_error is not None

    def _choice(self, choices: Sequence[tuple[str, bool, Sequence[str]]]) -> str:
        options = [f"{'=' if right else '%0%'}{_escaped(text)}{self._feedback(ids)}" for text, right, ids in choices]
        # A drop-down list cannot show maths.
        has_maths = any(r"\(" in text for text, *_ in choices)
        return f"{'MCV' if has_maths else 'MC'}:{'~'.join(options)}"


def _is_finite(value: Value) -> bool:
    return isinstance(value, sympy.Expr) and value.is_number and math.isfinite(to_float(value))


def _is_too_small(value: Scalar) -> bool:
    return abs(to_float(value)) < _SMALLEST and not is_zero(value)


def _symbols(value: Value) -> list[sympy.Symbol]:
    entries = [entry for entry in algebra.scalars(value) if isinstance(entry, sympy.Basic)]
    return sorted({symbol for entry in entries for symbol in entry.free_symbols}, key=str)


def _rows(value: Value, is_scaled: bool) -> list[list[Scalar]]:
    rows = [list(row) for row in value] if algebra.is_matrix(value) else [list(algebra.scalars(value))]
    if not is_scaled:
        return rows
    firsts = [next((entry for entry in row if not is_zero(entry)), 1) for row in rows]
    return [[entry / first for entry in row] for row, first in zip(rows, firsts, strict=True)]


def _look_alikes(value: Value) -> Iterator[Value]:
    """The same formula with one symbol mirrored, shifted or doubled."""
    if isinstance(value, Relational) and value.lhs.is_Symbol:  # beside -x > 2 and 2x > 2, x > 2 would stand out
        yield from (value.func(value.lhs, value.rhs + shift) for shift in (1, -1, 2))
    for factor, shift in ((-1, 0), (2, 0), (1, 1), (3, 0)):
        for symbol in _symbols(value)[-2:]:
            try:
                yield tidy(algebra.entrywise(methodcaller("xreplace", {symbol: factor * symbol + shift}), value))
            except (InputError, Undefined, Undecided):
                continue


def _escaped(text: str) -> str:
    """Moodle decodes a field's entities once before it shows them as HTML."""
    twice = html.escape(html.unescape(text), quote=False).replace("&", "&amp;")
    return twice.replace("}", r"\}").replace("#", r"\#").replace("~", "&#126;")
