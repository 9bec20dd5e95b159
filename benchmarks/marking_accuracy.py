"""How often the marker is right, over every exercise in the bank.

    python benchmarks/marking_accuracy.py --seeds 5 --changes 9 [EXERCISE ...]

The work is written by SymPy's printers, which share no code with the reader.
"""

import argparse
import random
import re
import sys
from collections import Counter
from dataclasses import dataclass, field
from decimal import Context, Decimal

import sympy

from derive.errors import InputError
from derive.formula.algebra import entrywise, is_matrix, scalars
from derive.formula.signs import Undecided
from derive.formula.step import inputs
from derive.marking import Verdict, mark
from derive.problem import bank
from derive.problem.document import read_document
from derive.problem.vocabulary import MISTAKES, SHAPES, VOCABULARY, Kind, Range
from derive.variants import draw, is_random

FORMS = ("exact", "rounded", "latex")
HAVE_MANY_FORMS = (Kind.BOUNDARY, Kind.DISCRIMINANT, Kind.DIRECTION, Kind.DIRECTIONS, Kind.REGION)


@dataclass
class Tally:
    counts: Counter = field(default_factory=Counter)
    failures: list = field(default_factory=list)

    def check(self, what, holds, detail):
        self.counts[what, bool(holds)] += 1
        if not holds:
            self.failures.append(f"{what}: {detail}")


def written(value, form, digits=4):
    """A value as a student types it."""
    if isinstance(value, str):
        return value
    if isinstance(value, tuple):
        if form == "latex" and value and not isinstance(value[0], str):
            rows = (" & ".join(written(entry, form) for entry in scalars(row)) for row in value)
            return r"\begin{pmatrix} " + r" \\ ".join(rows) + r" \end{pmatrix}"
        return "[" + ", ".join(written(entry, form, digits) for entry in value) + "]"
    if isinstance(value, sympy.Expr):
        return _expression(value, form, digits)
    if value.is_Relational:
        sign = "=" if value.rel_op == "==" else value.rel_op
        return f"{written(value.lhs, form, digits)} {sign} {written(value.rhs, form, digits)}"
    if isinstance(value, sympy.And | sympy.Or):
        word = " and " if isinstance(value, sympy.And) else " or "
        return word.join(f"({written(each, form, digits)})" for each in value.args)
    return "everywhere" if value else "nowhere"


def _expression(value, form, digits):
    if form == "rounded" or value.has(sympy.Float):
        value = _in_decimals(value, digits if form == "rounded" else 8)
    value = value.replace(sympy.erfcinv, lambda p: -sympy.Function("probit")(p / 2) / sympy.sqrt(2))
    if form == "latex":
        return sympy.latex(value, full_prec=True).replace(r"\operatorname{probit}", r"\Phi^{-1}")
    # SymPy prints a rounded 8886111 with a bare point, but whole numbers count as exact.
    text = re.sub(r"\b(\d)(\d+)\.(?!\d)", lambda n: f"{n[1]}.{n[2]}e{len(n[2])}", sympy.sstr(value, full_prec=True))
    return text.replace("**", "^").replace("E", "e").replace("probit", "Phi^-1")


def _in_decimals(value, digits):
    if value.is_Integer or value.is_infinite or value.is_Symbol:
        return value
    if value.is_number:
        # Rounded once, in decimals: a Float of so few digits would be rounded in binary first.
        rounded = Context(digits).plus(Decimal(str(_number(value))))
        return sympy.Float(str(rounded), digits) if rounded else sympy.S.Zero
    if not (value.is_Add or value.is_Mul):
        return value
    number, rest = value.as_independent(*value.free_symbols, as_Add=value.is_Add)
    return value.func(
        _in_decimals(number, digits), *(_in_decimals(each, digits) for each in value.func.make_args(rest))
    )


def _number(value):
    return value.replace(sympy.erfcinv, lambda p: sympy.erfinv(1 - p)).evalf(30)


def is_writable(value):
    """An answer in cases is marked by a person."""
    return not any(isinstance(each, sympy.Basic) and each.has(sympy.Piecewise) for each in scalars(value))


def simple_parts(solution):
    """Those with asked values that do not depend on a case."""
    for solved in solution.parts:
        if sum(not case.is_borderline for case in solved.cases) == 1:
            yield solved.part, solved.derivation


def model_answers(solution, tally):
    """Every named step in three forms: each line is accepted, and every asked value earns its marks."""
    for form in FORMS:
        work, asked = [], set()
        for part, derivation in simple_parts(solution):
            steps = {key: step for key, step in derivation.reported.items() if is_writable(step.value)}
            work += [f"({part.label})"]
            work += [f"{key} = {written(step.value, form, max(4, part.digits))}" for key, step in steps.items()]
            asked |= {(part.label, str(key)) for key in steps if key in part.ask}
        report = mark([solution], "\n".join(work))
        for line in report.lines:
            tally.check("right lines accepted", line.verdict is Verdict.CORRECT, (line.text, line.verdict))
        shares = {(part.label, each.name): each.share for part in report.parts for each in part.answers}
        tally.check("model solutions with full marks", all(shares[each] == 1 for each in asked), form)


def injected_mistakes(solution, tally, draws, most=None):
    """Each mistake is found at the first line that it spoils, is named there, and costs nothing after it."""
    possible = [
        (part, derivation, id)
        for part, derivation in simple_parts(solution)
        for id in MISTAKES
        if any(derivation.mistakes(step, id) for step in derivation.steps)
    ]
    draws.shuffle(possible)
    for part, derivation, id in possible[:most]:
        steps = [step for step in derivation.steps if step.key and derivation.owns(step)]
        steps = [step for step in steps if is_writable(step.value) and (step.working or step.key in part.ask)]
        _inject(solution, part, derivation, steps, id, tally)


def _inject(solution, part, derivation, steps, id, tally):
    def is_spoilt_afresh(step):
        left_out = (each for each in inputs(step.formula) if each not in steps)
        return bool(derivation.mistakes(step, id)) or any(map(is_spoilt_afresh, left_out))

    try:
        values = list(map(derivation.under_mistake(id), steps))
    except (InputError, ArithmeticError, Undecided):
        return  # the mistake leaves the student with no answer to write
    if not all(map(is_writable, values)):
        return
    work = [f"{step.key} = {written(value, 'rounded', 7)}" for step, value in zip(steps, values, strict=True)]
    lines = mark([solution], "\n".join([f"({part.label})", *work])).lines
    is_found = False
    for step, value, line in zip(steps, values, lines, strict=True):
        term, detail = VOCABULARY[step.key.quantity], (id, part.label, line.text, line.verdict, line.mistakes)
        if not is_found and _differs(value, step.value):
            if line.verdict is Verdict.CORRECT and term.kind in HAVE_MANY_FORMS:
                return  # it happens to give another right form
            tally.check("mistakes found at their line", line.verdict.rejected, detail)
            tally.check("mistakes named", id in line.mistakes, detail)
            is_found = True
        elif not (is_found and is_spoilt_afresh(step)):
            tally.check("lines around a mistake accepted", line.verdict.accepted, detail)
        if _is_impossible(value, term.range):
            return


def _differs(value, true):
    mine, right = list(scalars(value)), list(scalars(true))
    if len(mine) != len(right) or not all(isinstance(each, sympy.Expr) for each in mine + right):
        return value != true
    point = {symbol: sympy.Rational(3, 7 + i) for i, symbol in enumerate(sympy.Tuple(*mine, *right).free_symbols)}
    pairs = ((_number(a.subs(point)), _number(b.subs(point))) for a, b in zip(mine, right, strict=True))
    return any(a != b and not abs(a - b) <= 1e-5 * abs(b) for a, b in pairs)


def _is_impossible(value, allowed):
    """Nothing is carried from such a value."""
    if allowed is Range.ANY or not all(each.is_number for each in scalars(value)):
        return False
    value = entrywise(_number, value)
    if allowed is Range.DEFINITE:
        return not sympy.Matrix(value).is_positive_definite
    low = -1 if allowed is Range.CORRELATION else 0
    high = 1 if allowed in (Range.PROBABILITY, Range.CORRELATION) else sympy.oo
    return not all(low <= each <= high for each in scalars(value))


def random_changes(solution, tally, draws):
    """An asked value that was changed is never accepted."""
    for part, derivation in simple_parts(solution):
        for key, step in derivation.asked.items():
            value = _changed(step.value, key, derivation, draws) if is_writable(step.value) else None
            if value is not None:
                text = f"{key} = {written(value, draws.choice(FORMS), max(4, part.digits))}"
                (line,) = mark([solution], f"({part.label})\n{text}").lines
                tally.check("changed values rejected", line.verdict.rejected, (part.label, text, line.verdict))


def _changed(value, key, derivation, draws):
    factor = 1 + draws.choice((1, -1)) * sympy.Rational(draws.randint(50, 600), 1009)
    kind = VOCABULARY[key.quantity].kind
    if kind in (Kind.NAME, Kind.NAMES):
        names, answer = SHAPES if key.quantity == "shape" else derivation.choices, list(scalars(value))
        i = draws.randrange(len(answer))
        answer[i] = draws.choice([name for name in names if name != answer[i]])
        return tuple(answer) if kind is Kind.NAMES else answer[0]
    if kind is Kind.REGION:
        x = draws.choice(sorted(value.free_symbols & set(derivation.variables), key=str) or [None])
        return ~value if x is None or value.has(sympy.Eq) else value.xreplace({x: x + 1 + factor})
    if kind in (Kind.BOUNDARY, Kind.DISCRIMINANT):
        return value + factor * draws.choice(derivation.variables) ** 3
    entries = list(scalars(value))
    if not entries:
        return (factor,)
    i, positions = draws.randrange(len(entries)), iter(range(len(entries)))
    if kind in (Kind.DIRECTION, Kind.DIRECTIONS):  # scaling its only entry would leave a direction right
        row = value[i // len(value[0])] if is_matrix(value) else value
        if sum(each != 0 for each in row) < 2:
            return None
    new = entries[i] * factor if entries[i] != 0 and not entries[i].is_infinite else factor / 2
    return entrywise(lambda entry: new if next(positions) == i else entry, value)


def examine(name, seeds, tally, most_mistakes=None, changes=1):
    document = read_document(bank.locate(name))
    for seed in seeds if is_random(document) else seeds[:1]:
        solution, before = draw(document, f"marking {seed}").solution, len(tally.failures)
        model_answers(solution, tally)
        draws = random.Random(f"{name} {seed}")
        for _ in range(changes):
            random_changes(solution, tally, draws)
        injected_mistakes(solution, tally, draws, most_mistakes)
        tally.failures[before:] = [f"{name}, seed {seed}: {failure}" for failure in tally.failures[before:]]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("exercises", nargs="*", default=list(bank.exercises()))
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--changes", type=int, default=1, help="wrong answers to try for each asked value")
    parser.add_argument("--mistakes", type=int, help="the most to inject into one variant")
    arguments = parser.parse_args()
    tally = Tally()
    for name in arguments.exercises:
        examine(name, range(arguments.seeds), tally, arguments.mistakes, arguments.changes)
    print(*tally.failures, sep="\n")
    for what in dict.fromkeys(what for what, _ in tally.counts):
        passed = tally.counts[what, True]
        print(f"{what:35} {passed:7} of {passed + tally.counts[what, False]}")
    return int(bool(tally.failures))


if __name__ == "__main__":
    sys.exit(main())
