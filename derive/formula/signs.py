"""The one home of comparisons: a sign is negative, zero, positive, or undecided because of symbols."""

import random
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from functools import lru_cache
from itertools import combinations

import sympy
from flint import arb, ctx

from derive.formula.deadline import keep_to_deadline
from derive.formula.decimals import PRECISION, Undefined, ball, enclose, is_infinite, to_float
from derive.formula.tree import Scalar, Value

# Of two inexact values, a difference this much smaller than they are is their rounding.
NOISE = sympy.Rational(1, 10**40)
_SAMPLES = 8
_UNKNOWNS = 6
_LARGEST = 150  # operations in an expression that is still factored

_assumed: ContextVar[tuple[Value, ...]] = ContextVar("assumed", default=())


class Undecided(Exception):
    """The sign of `expression` depends on its symbols, so the derivation splits into cases."""

    def __init__(self, expression: Scalar) -> None:
        super().__init__(expression)
        self.expression = expression


class assuming:
    """In a `with` block, let `sign` use these inequalities."""

    __slots__ = ("conditions", "token")

    def __init__(self, conditions: tuple[Value, ...]) -> None:
        self.conditions = conditions

    def __enter__(self) -> None:
        self.token = _assumed.set(self.conditions)

    def __exit__(self, *_: object) -> None:
        _assumed.reset(self.token)


def assumed() -> tuple[Value, ...]:
    return _assumed.get()


def sign(value: Scalar) -> int:
    """-1, 0 or 1, exactly. Raises Undecided if symbols leave it open, and Undefined if it is not real."""
    if value.is_Rational:
        return int(value.p > 0) - int(value.p < 0)
    if value.free_symbols:
        if isinstance(outcome := _outcome(value, _assumed.get()), int):
            return outcome
        raise Undecided(outcome)
    found = ball(value)
    if found.contains(0) and not value.is_Atom:
        # Cancel what is equal, which uncovers any term too small for a ball to see beside the rest.
        found = ball(sympy.expand(value.as_numer_denom()[0])) * ball(value.as_numer_denom()[1])
    return _sign_of(found)


def known_sign(value: Scalar) -> int | None:
    """As `sign`, but None where symbols leave it open."""
    try:
        return sign(value)
    except Undecided:
        return None


def compare(left: Scalar, right: Scalar) -> int:
    """The sign of left - right. Equal infinities, and inexact values equal but for rounding, tie."""
    if left == right:
        return 0
    if is_infinite(left) or is_infinite(right):
        return sign(left) if is_infinite(left) else -sign(right)
    difference = left - right
    inexact = not difference.is_Rational and difference.is_number and difference.has(sympy.Float)
    if inexact and abs(ball(difference)) < abs(ball(left)) * ball(NOISE):
        return 0
    return sign(difference)


def is_zero(value: Scalar) -> bool:
    """Whether a value is zero whatever its symbols are. It never splits into cases."""
    if value.is_Atom:
        return bool(value.is_zero)
    if not value.free_symbols:
        return sign(value) == 0
    return _sampled_signs(value, 3) <= {0} and sealed(sympy.cancel, _split_logs(value)) == 0


def _sampled(value: Scalar, count: int) -> list[arb]:
    """A value at some points within the assumptions."""
    conditions = _assumed.get()
    symbols = sorted(value.free_symbols.union(*[condition.free_symbols for condition in conditions]), key=str)
    found = (_ball_at(value, point) for point in witnesses(symbols, conditions, count))
    return [each for each in found if each is not None]


def _sampled_signs(value: Scalar, count: int) -> set[int]:
    return set(map(_sign_of, _sampled(value, count)))


def _sign_of(found: arb) -> int:
    return int(found > 0) - int(found < 0)


def sealed(operation: Callable[[Scalar], Scalar], value: Scalar) -> Scalar:
    """Factor or cancel with each function and root taken as one unknown.

    SymPy would take e^(97/3) as the 97th power of e^(1/3), and never finish.
    """
    inner = value.atoms(sympy.Function) | {power for power in value.atoms(sympy.Pow) if not power.exp.is_Integer}
    unknowns = {part: sympy.Dummy() for part in sympy.ordered(inner)}
    return operation(value.xreplace(unknowns)).xreplace({unknown: part for part, unknown in unknowns.items()})


def _split_logs(value: Scalar) -> Scalar:
    """Write each logarithm over primes and irreducible factors, so that equal values look equal."""
    factored = value.replace(sympy.log, lambda argument: sympy.log(sealed(sympy.factor, argument)))
    return sympy.expand_log(factored, force=True, factor=True)


@lru_cache(maxsize=4096)
def _outcome(value: Scalar, assumed: tuple[Value, ...]) -> int | Scalar:
    """The sign, or the expression whose sign is open: a cache would not remember an exception."""
    keep_to_deadline()
    try:
        return _symbolic_sign(value, assumed)
    except Undecided as undecided:
        return undecided.expression


def _symbolic_sign(value: Scalar, assumed: tuple[Value, ...]) -> int:
    if (known := _evident_sign(value, assumed)) is not None:
        return known
    if value.is_Mul:
        return int(sympy.prod(sign(factor) for factor in value.args))
    if value.is_Pow:
        return _power_sign(value)
    if isinstance(value, sympy.Abs):
        return abs(sign(value.args[0]))
    if isinstance(value, sympy.log):
        return sign(value.args[0] - 1)
    if is_zero(value):
        return 0
    if value.is_Add:
        return _sum_sign(value, assumed)
    raise Undecided(value)


def _evident_sign(value: Scalar, assumed: tuple[Value, ...]) -> int | None:
    if isinstance(value, sympy.exp | sympy.erfc):
        return 1
    positives = [c.gts - c.lts for c in assumed if isinstance(c, sympy.StrictGreaterThan | sympy.StrictLessThan)]
    if value in positives or -value in positives:
        return 1 if value in positives else -1
    if {-1, 1} <= _sampled_signs(value, _SAMPLES) or sympy.count_ops(value) > _LARGEST:
        return None
    if _is_algebraic(value) and (value.is_positive or value.is_negative):
        return 1 if value.is_positive else -1
    functions = value.atoms(sympy.Function)
    for positive in positives + [a + b for a, b in combinations(positives, 2)]:
        if positive.atoms(sympy.Function) != functions or not value.free_symbols & positive.free_symbols:
            continue
        for direction in (1, -1):
            if _is_algebraic(excess := direction * value - positive) and excess.is_nonnegative:
                return direction
        if _looks_constant(value / positive) and (factor := sealed(sympy.cancel, value / positive)).is_number:
            return sign(factor)
    return None


def _is_algebraic(value: Scalar) -> bool:
    """Whether SymPy can be asked for a sign: of a sum with functions in it, it looks for roots and may not return."""
    return not any(each.has(sympy.Function) for each in value.atoms(sympy.Add))


def _looks_constant(value: Scalar) -> bool:
    found = _sampled(value, 3)
    return len(found) < 2 or found[0].overlaps(found[-1])


def _power_sign(value: Scalar) -> int:
    if not value.exp.is_Integer:
        return 1 if value.exp.is_negative else abs(sign(value.base))
    if value.exp.is_odd:
        return sign(value.base)
    # A divisor is not zero, and neither is what has been assumed not to be.
    return 1 if value.exp < 0 or _assumed_nonzero(value.base) else abs(sign(value.base))


def _assumed_nonzero(value: Scalar) -> bool:
    differences = [c.lhs - c.rhs for c in _assumed.get() if isinstance(c, sympy.Ne)]
    return any(sealed(sympy.cancel, value / difference).is_number for difference in differences)


def _sum_sign(value: Scalar, assumed: tuple[Value, ...]) -> int:
    try:
        signs = {sign(term) for term in value.args} - {0}
        if len(signs) == 1:
            return signs.pop()
    except Undecided:
        pass
    factored = sealed(_factored, value)
    if not factored.as_coeff_Mul()[1].is_Add:
        return sign(factored)
    if len(value.args) == 2 and any(each.free_symbols for each in value.atoms(sympy.exp)):
        low, high = sorted(value.args, key=sign)
        (u, a), (v, b) = split_exponential(high), split_exponential(-low)
        if sign(low) < 0 < sign(high) and not (a / b).has(sympy.exp):
            return sign(sympy.expand_mul(u - v) + sympy.log(a / b))
    if len(value.free_symbols) == 1 and value.is_polynomial():
        (symbol,) = value.free_symbols
        low, high = _bounds(symbol, assumed)
        polynomial = sympy.Poly(value, symbol)
        rational = polynomial.domain.is_QQ or polynomial.domain.is_ZZ
        if rational and not any(low < root < high for root in polynomial.real_roots()):
            return sign(value.xreplace(witnesses((symbol,), _about(symbol, assumed), 1)[0]))
    raise Undecided(value)


def _factored(value: Scalar) -> Scalar:
    """In full where that is quick; in many unknowns, only over a common denominator."""
    if len(value.free_symbols) <= _UNKNOWNS and sympy.count_ops(value) <= _LARGEST:
        return sympy.factor(value)
    return sympy.together(value)


def split_exponential(value: Scalar) -> tuple[Scalar, Scalar]:
    """A product as e^u · rest: u and the rest."""
    factors = [factor.as_base_exp() for factor in sympy.Mul.make_args(value)]
    rest = sympy.Mul(*[base**exponent for base, exponent in factors if base is not sympy.E])
    return sympy.Add(*[exponent for base, exponent in factors if base is sympy.E]), rest


def _about(symbol: sympy.Symbol, conditions: Sequence[Value]) -> tuple[Value, ...]:
    return tuple(condition for condition in conditions if condition.free_symbols == {symbol})


def _with_rational_numbers(value: Scalar) -> Scalar:
    """Near enough to search with, and no work for SymPy however tangled the numbers were."""
    if value.is_number:
        return value if value.is_Rational else sympy.Rational(to_float(value))
    return value.func(*map(_with_rational_numbers, value.args)) if value.is_Add or value.is_Mul else value


def _bounds(symbol: sympy.Symbol, conditions: Sequence[Value]) -> tuple[Scalar, Scalar]:
    """The interval that linear conditions on this symbol alone leave it."""
    low, high = (sympy.S.Zero if symbol.is_nonnegative else -sympy.oo), sympy.oo
    for condition in _about(symbol, conditions):
        if not hasattr(condition, "gts"):
            continue
        excess = _with_rational_numbers(condition.gts - condition.lts)
        if excess.is_polynomial(symbol) and (slope := excess.diff(symbol)).is_number and sign(slope):
            root = -excess.xreplace({symbol: sympy.S.Zero}) / slope
            if sign(slope) > 0:
                low = root if compare(root, low) > 0 else low
            else:
                high = root if compare(root, high) < 0 else high
    return low, high


@lru_cache(maxsize=256)
def _witnesses(
    symbols: tuple[sympy.Symbol, ...], conditions: tuple[Value, ...], count: int
) -> tuple[dict[sympy.Symbol, Scalar], ...]:
    draws = random.Random(0)
    ranges = [_bounds(symbol, conditions) for symbol in symbols]
    found = []
    for attempt in range(600):
        keep_to_deadline()
        # Ordinary sizes first; other orders of magnitude only if those do not satisfy the conditions.
        spread = attempt // 150
        point = {s: _draw(draws, *ends, spread) for s, ends in zip(symbols, ranges, strict=True)}
        if all(holds(condition, point) for condition in conditions):
            found.append(point)
            if len(found) == count:
                break
    return tuple(found)


def witnesses(
    symbols: Sequence[sympy.Symbol], conditions: Sequence[Value], count: int
) -> list[dict[sympy.Symbol, Scalar]]:
    """Up to `count` points that satisfy the conditions, the same ones every time."""
    return [dict(point) for point in _witnesses(tuple(symbols), tuple(conditions), count)]


def _draw(draws: random.Random, low: Scalar, high: Scalar, spread: int) -> Scalar:
    share = sympy.Rational(draws.randint(50, 950), 997)
    scale = sympy.Integer(10) ** draws.randint(-spread, spread)
    if not is_infinite(low) and not is_infinite(high):
        share *= min(scale, 1 / scale)
        return low + (high - low) * (share if draws.random() < 0.5 else 1 - share)
    size = 3 * share * scale
    if is_infinite(low) and is_infinite(high):
        return draws.choice((1, -1)) * size
    return high - size if is_infinite(low) else low + size


def _ball_at(value: Scalar, point: dict[sympy.Symbol, Scalar]) -> arb | None:
    try:
        with ctx.workprec(PRECISION):
            found = enclose(value, {symbol: enclose(entry) for symbol, entry in point.items()})
    except Undefined:
        return None
    return found if found.is_finite() else None


_SATISFYING = {"<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1), "==": (0,), "!=": (-1, 1)}


@lru_cache(maxsize=256)
def _excess(condition: Value) -> Scalar:
    return condition.lhs - condition.rhs


def holds(condition: Value, point: dict[sympy.Symbol, Scalar]) -> bool:
    """Whether a SymPy condition is true at a point."""
    if isinstance(condition, sympy.And | sympy.Or):
        combine = all if isinstance(condition, sympy.And) else any
        return combine(holds(part, point) for part in condition.args)
    if not condition.is_Relational:
        return bool(condition)
    found = _ball_at(_excess(condition), point)
    return found is not None and _sign_of(found) in _SATISFYING[condition.rel_op]


def condition(left: Scalar, relation: str, right: Scalar) -> Value:
    """left < right and its kin: true or false between numbers, else a SymPy relation."""
    relation = "==" if relation in ("=", "~") else relation
    if left.free_symbols or right.free_symbols:
        return sympy.Rel(left, right, relation, evaluate=False)
    return sympy.true if compare(left, right) in _SATISFYING[relation] else sympy.false
