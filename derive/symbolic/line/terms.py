"""A smooth function of X as Σ factor(x) · exp(exponent(x)): the form in which it is solved and integrated."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache, reduce, wraps
from typing import Any, ParamSpec, TypeVar, cast

import sympy

from derive import limits
from derive.errors import BeyondLimits
from derive.formula.algebra import add
from derive.formula.signs import Undecided, assumed, compare, is_zero
from derive.formula.tidy import coefficients, expanded, tidy
from derive.formula.tree import Scalar
from derive.problem.model import X

ZERO, ONE, INFINITY = sympy.S.Zero, sympy.S.One, sympy.oo
P = ParamSpec("P")
T = TypeVar("T")

# Each exponent, which has no constant term, with its factor.
Terms = dict[Scalar, Scalar]


def remembered(function: Callable[P, T]) -> Callable[P, T]:
    """A cache for a result that can depend on what is assumed about the symbols."""

    @lru_cache(maxsize=512)
    def under(_: object, *arguments: Any) -> T | Undecided:
        try:
            return function(*arguments)  # type: ignore[call-arg]
        except Undecided as undecided:  # every case of a solution asks again
            return Undecided(undecided.expression)

    @wraps(function)
    def recalled(*arguments: Any) -> T:
        if isinstance(found := under(assumed(), *arguments), Undecided):
            raise Undecided(found.expression)
        return found

    return cast(Callable[P, T], recalled)


def order(left: Scalar, right: Scalar) -> int:
    """The sign of left - right, for points of the line and its two ends."""
    if left in (INFINITY, -INFINITY) or right in (INFINITY, -INFINITY):
        return 0 if left == right else 1 if left is INFINITY or right == -INFINITY else -1
    return compare(left, right)


def has_symbols(*values: Scalar) -> bool:
    return any(value.free_symbols - {X} for value in values)


@remembered
def neat(function: Scalar) -> Scalar:
    """As it is best read: a polynomial multiplied out."""
    found: Scalar = tidy(expanded(function) if function.has(X) and function.is_polynomial(X) else function)
    return found


@remembered
def powers(function: Scalar) -> dict[int, Scalar] | None:
    """A polynomial's coefficients that are not zero, by degree. None for any other function."""
    if not function.is_polynomial(X):
        return None
    found = coefficients(expanded(function)).items()
    return {0 if power == 1 else int(power.as_base_exp()[1]): factor for power, factor in found if not is_zero(factor)}


@remembered
def terms_of(function: Scalar) -> Terms:
    if not function.has(X):
        return _gathered([(ZERO, function)])
    if function.is_Add:
        return _gathered(pair for term in function.args for pair in terms_of(term).items())
    if function.is_Mul:
        return reduce(_product, map(terms_of, function.args))
    if isinstance(function, sympy.exp):
        return _exponential(function.args[0])
    if isinstance(function, sympy.factorial):
        return {sympy.loggamma(function.args[0] + 1): ONE}
    if isinstance(function, sympy.binomial):
        n, k = function.args
        return {-sympy.loggamma(k + 1) - sympy.loggamma(n - k + 1): sympy.factorial(n, evaluate=False)}
    return _power(function.base, function.exp) if function.is_Pow else {ZERO: function}


def _exponential(exponent: Scalar) -> Terms:
    constant, rest = expanded(exponent).as_independent(X, as_Add=True)
    return {rest: sympy.exp(constant)}


def _power(base: Scalar, exponent: Scalar) -> Terms:
    if exponent.has(X) and not base.has(X):
        constant, rest = exponent.as_independent(X, as_Add=True)
        return {expanded(rest * sympy.log(base)): sympy.Pow(base, constant, evaluate=_is_small(constant))}
    if not exponent.is_Integer:
        return {exponent * sympy.log(base): ONE}
    inner = terms_of(base)
    if len(inner) == 1:
        return {exponent * own: factor**exponent for own, factor in inner.items()}
    return reduce(_product, [inner] * int(exponent)) if exponent > 0 else {ZERO: base**exponent}


def _is_small(exponent: Scalar) -> bool:
    return not exponent.is_Integer or bool(abs(exponent) < 1000)


def _product(left: Terms, right: Terms) -> Terms:
    if len(left) * len(right) > limits.DENSITY_TERMS:
        raise BeyondLimits(
            f"A density multiplies out to more than {limits.DENSITY_TERMS} terms.", "Write it with fewer sums."
        )
    return _gathered((a + b, f * g) for a, f in left.items() for b, g in right.items())


def _gathered(pairs: Iterable[tuple[Scalar, Scalar]]) -> Terms:
    found = defaultdict(list)
    for exponent, factor in pairs:
        found[exponent].append(factor)
    sums = {exponent: add(factors) if len(factors) > 1 else factors[0] for exponent, factors in found.items()}
    return {exponent: factor for exponent, factor in sums.items() if factor != 0}


def split_logarithms(exponent: Scalar) -> tuple[Scalar, dict[Scalar, Scalar]]:
    """An exponent without its terms c · ln g(x), and each such g with its c."""
    rest = []
    logs: dict[Scalar, Scalar] = defaultdict(lambda: ZERO)
    for term in sympy.Add.make_args(exponent):
        factor, carrier = term.as_independent(X, as_Add=False)
        if isinstance(carrier, sympy.log):
            logs[carrier.args[0]] += factor
        else:
            rest.append(term)
    return sympy.Add(*rest), dict(logs)
