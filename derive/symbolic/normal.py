"""The normal density: determinant, inverse, Mahalanobis distance, likelihood."""

from collections.abc import Iterator

from derive.formula import algebra
from derive.formula.latex import latex
from derive.formula.signs import is_zero
from derive.formula.step import LINE, Key, Remark, Step
from derive.formula.tree import HALF, PI, Apply, Array, Entry, Formula, Matrix, Written, call, lift, product, total
from derive.messages import say
from derive.symbolic.derivation import Derivation
from derive.symbolic.estimation import covariance_entry, is_estimated, variances_only
from derive.symbolic.registry import Draft, mistake, quantity, route
from derive.symbolic.writing import all_equal, feature_number, features, matrix_of, only


def is_normal(d: Derivation, k: str) -> bool:
    return d.is_normal(k)


def spread(d: Derivation, k: str) -> Step:
    """The covariance that a class's density uses."""
    return d.get("spread", k).reads[0]


@quantity("spread")
def checked_spread(d: Derivation, k: str) -> Draft:
    pooled = d.givens.estimate.covariance == "pooled" and is_estimated(d, k)
    step = d.get("pooled_covariance") if pooled else d.get("covariance", k)
    if is_estimated(d, k):
        refuse_singular(d, step, "The pooled covariance" if pooled else f"The covariance of class '{k}'", k)
    return Draft(step.symbol, step)


def refuse_singular(d: Derivation, covariance: Step, what: str, k: str) -> None:
    if not is_zero(algebra.determinant(covariance.value)):
        return
    constant = any(row[i] == 0 for i, row in enumerate(covariance.value))
    cause = "a feature does not vary" if constant else "the samples are too few, or collinear"
    mend = "Add samples, drop a feature with `using`, or keep principal components with `estimate: {components: N}`."
    raise d.refusal(f"{what} is singular: {cause}.", mend, f"classes.{k}")


def shares_covariance(d: Derivation) -> bool:
    return all_equal(spread(d, k).value for k in d.names)


def determinant_of(d: Derivation, matrix: Step) -> Draft:
    size, symbol = d.dimension, rf"\left|{matrix.symbol}\right|"

    def s(i: int, j: int) -> Formula:
        return covariance_entry(d, matrix, i, j)

    def minor(i: int, j: int) -> Formula:
        return s(1, i) * s(2, j) - s(1, j) * s(2, i)

    if algebra.is_diagonal(matrix.value):
        return Draft(
            symbol,
            product(s(i, i) for i in range(size)),
            (say("normal.determinant_diagonal" if size > 1 else "normal.lone_variance"), LINE),
        )
    if size == 2:
        return Draft(symbol, s(0, 0) * s(1, 1) - s(0, 1) ** 2, (say("normal.determinant"), LINE))
    if size == 3:
        formula = s(0, 0) * minor(1, 2) - s(0, 1) * minor(0, 2) + s(0, 2) * minor(0, 1)
        return Draft(symbol, formula, (say("normal.determinant_expanded"), LINE))
    return Draft(symbol, Written(symbol, call("det", matrix)), (say("normal.determinant_large"), LINE))


@quantity("determinant")
def determinant(d: Derivation, k: str) -> Draft:
    return _as_for_twin(d, "determinant", k) or determinant_of(d, spread(d, k))


def _as_for_twin(d: Derivation, name: str, k: str) -> Draft | None:
    """Where two classes have equal covariances, what follows from them is worked out once."""
    own = spread(d, k)
    twin = next(j for j in d.names if j == k or (d.is_normal(j) and spread(d, j).value == own.value))
    if twin == k:
        return None
    if spread(d, twin) is own:  # pooled: the very same step under another name
        return Draft(d.get(name, twin).symbol, d.get(name, twin))
    step = d.get(name, twin)
    symbol = step.symbol.replace(spread(d, twin).symbol.removesuffix("^{2}"), own.symbol.removesuffix("^{2}"))
    return Draft(symbol, step, (say("normal.twin"), LINE), needs=(own,))


@route("determinant")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    yield call("det", spread(d, k))


@mistake("correlation-ignored", of="determinant")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    yield call("det", Apply(variances_only, (spread(d, k),)))


def inverse_of(d: Derivation, matrix: Step, size: Step | None) -> Draft:
    """`size` is the determinant, which only a full matrix of two or three features needs."""

    def s(i: int, j: int) -> Formula:
        return covariance_entry(d, matrix, i, j)

    symbol = matrix.symbol.removesuffix("^{2}") + ("^{-2}" if d.dimension == 1 else "^{-1}")
    if algebra.is_diagonal(matrix.value):
        formula = matrix_of(d.dimension, lambda i, j: 1 / s(i, i) if i == j else lift(0))
        return Draft(
            symbol, formula, (say("normal.inverse_diagonal" if d.dimension > 1 else "normal.reciprocal"), LINE)
        )
    if size is None:
        return Draft(symbol, Written(symbol, matrix**-1), (say("normal.inverse_large"), LINE))
    if d.dimension == 2:
        swapped = Array((Array((s(1, 1), -s(0, 1))), Array((-s(0, 1), s(0, 0)))))
        return Draft(symbol, 1 / size * swapped, (say("normal.inverse"), LINE))

    def cofactor(i: int, j: int) -> Formula:
        # Counting the other rows and columns cyclically takes care of the signs.
        (a, b), (c, e) = (((n + 1) % 3, (n + 2) % 3) for n in (i, j))
        return s(a, c) * s(b, e) - s(a, e) * s(b, c)

    name = rf"\operatorname{{adj}} {matrix.symbol}"
    adjugate = d.aside(name, Written("", matrix_of(3, cofactor)))
    return Draft(symbol, 1 / size * adjugate, (say("normal.inverse_cofactors"), adjugate, LINE))


def inverts_by_hand(d: Derivation, matrix: Step) -> bool:
    return d.dimension <= 3 and not algebra.is_diagonal(matrix.value)


@quantity("inverse")
def inverse(d: Derivation, k: str) -> Draft:
    return _as_for_twin(d, "inverse", k) or _own_inverse(d, k)


def _own_inverse(d: Derivation, k: str) -> Draft:
    matrix = spread(d, k)
    return inverse_of(d, matrix, d.get("determinant", k) if inverts_by_hand(d, matrix) else None)


@route("inverse")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    yield spread(d, k) ** -1
    if _as_for_twin(d, "inverse", k):
        yield _own_inverse(d, k).formula


@mistake("not-inverted", of="inverse")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    yield spread(d, k)


@mistake("inverse-sign", of="inverse")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if d.dimension == 2:
        yield Apply(signs_kept, (_own_inverse(d, k).formula,))


def signs_kept(inverse: Matrix) -> Matrix:
    (a, b), (c, e) = inverse
    return ((a, -b), (-c, e))


@mistake("correlation-ignored", of="inverse")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    yield Apply(variances_only, (spread(d, k),)) ** -1


def variance(d: Derivation, k: str) -> Formula:
    return covariance_entry(d, spread(d, k), 0, 0)


def whitened(d: Derivation, k: str, vector: Formula) -> Formula:
    """Σ⁻¹v."""
    return Array((only(vector) / variance(d, k),)) if d.dimension == 1 else d.get("inverse", k) * vector


def squared_distance(d: Derivation, k: str, x: Formula) -> Formula:
    """(x - μ)ᵀ Σ⁻¹ (x - μ)."""
    centre = d.get("mean", k)
    if d.dimension == 1:
        return (only(x) - only(centre)) ** 2 / variance(d, k)
    return call("dot", x - centre, d.get("inverse", k) * (x - centre))


def written_with_correlation(d: Derivation, k: str) -> bool:
    """Once the correlation is known, the lectures write the bivariate density with it and invert nothing."""
    key = Key("correlation", (k,))
    known = key in d.ask or any(key in e.ask and e.givens.classes == d.givens.classes for e in d.earlier)
    separate = d.givens.estimate.covariance == "separate"
    return known and separate and d.dimension == 2 and not d.asks("inverse", "determinant")


def _deviations(d: Derivation, k: str) -> list[Formula]:
    x, centre = d.get("observation"), d.get("mean", k)
    letter = d.variables[0].name[0]
    bar = rf"\bar{{{letter}}}" if is_estimated(d, k) else r"\mu"
    numbers = [feature_number(d, i) for i in range(d.dimension)]
    return [
        Entry(x, (i,), f"{letter}_{{{n}}}") - Entry(centre, (i,), f"{bar}_{{{d.notation.subscript(k)},{n}}}")
        for i, n in enumerate(numbers)
    ]


def _by_correlation(d: Derivation, k: str) -> Formula:
    (u, v), r = _deviations(d, k), d.get("correlation", k)
    s11, s22 = (covariance_entry(d, spread(d, k), i, i) for i in (0, 1))
    return 1 / (1 - r**2) * (u**2 / s11 - 2 * r * u * v / call("sqrt", s11 * s22) + v**2 / s22)


@quantity("mahalanobis2")
def mahalanobis2(d: Derivation, k: str) -> Draft:
    symbol, x, matrix = f"d_{{{d.notation.subscript(k)}}}^{{2}}", d.get("observation"), spread(d, k)
    if d.dimension == 1:
        return Draft(symbol, squared_distance(d, k, x), (say("normal.standardised"), LINE))
    if written_with_correlation(d, k):
        return Draft(symbol, _by_correlation(d, k), (say("normal.mahalanobis_correlation"), LINE))
    if algebra.is_diagonal(matrix.value) and not d.asks("inverse"):
        terms = total(u**2 / covariance_entry(d, matrix, i, i) for i, u in enumerate(_deviations(d, k)))
        formula = Written(r"\sum_j \frac{(x_j - \mu_j)^2}{\sigma_{jj}}", terms) if d.dimension > 3 else terms
        return Draft(symbol, formula, (say("normal.mahalanobis_diagonal"), LINE))
    difference = x - d.get("mean", k)
    deviation = d.aside(latex(difference), difference)
    formula = call("dot", deviation, d.get("inverse", k) * deviation)
    return Draft(symbol, formula, (say("normal.mahalanobis"), deviation, LINE))


@route("mahalanobis2")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    deviation = d.get("observation") - d.get("mean", k)
    by_inverse = call("dot", deviation, d.get("inverse", k) * deviation)
    if d.dimension == 1 or algebra.is_diagonal(spread(d, k).value) or written_with_correlation(d, k):
        yield by_inverse
    if d.givens.distance == "mahalanobis":
        yield d.get("distance", k) ** 2
    if d.dimension == 2 and d.givens.estimate.covariance == "separate" and not written_with_correlation(d, k):
        yield _by_correlation(d, k)


@mistake("not-inverted", of="mahalanobis2")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    deviation = d.get("observation") - d.get("mean", k)
    yield call("dot", deviation, spread(d, k) * deviation)


def _two_pi_power(d: Derivation) -> Formula:
    half = lift(d.dimension // 2) if d.dimension % 2 == 0 else lift(d.dimension) / 2
    return 2 * PI if d.dimension == 2 else (2 * PI) ** half


def _height(d: Derivation, k: str) -> Formula:
    """The density at the mean."""
    if d.dimension == 1:
        return 1 / call("sqrt", 2 * PI * variance(d, k))
    if written_with_correlation(d, k):
        s11, s22 = (covariance_entry(d, spread(d, k), i, i) for i in (0, 1))
        return 1 / (2 * PI * call("sqrt", s11 * s22 * (1 - d.get("correlation", k) ** 2)))
    return 1 / (_two_pi_power(d) * call("sqrt", d.get("determinant", k)))


def _bell(height: Formula, distance: Formula) -> Formula:
    return height * call("exp", -(HALF * distance))


def likelihood_symbol(d: Derivation, k: str) -> str:
    return rf"p({d.notation.x} \mid {d.notation.omega(k)})"


@quantity("likelihood", when=is_normal)
def likelihood(d: Derivation, k: str) -> Draft:
    working: tuple[Remark, ...] = (say("normal.likelihood" if d.observed else "normal.density"), LINE)
    return Draft(likelihood_symbol(d, k), _bell(_height(d, k), d.get("mahalanobis2", k)), working)


@quantity("density", when=is_normal)
def density(d: Derivation, k: str) -> Draft:
    formula = _bell(_height(d, k), squared_distance(d, k, features(d)))
    return Draft(likelihood_symbol(d, k), formula, (say("normal.density"), LINE))


@route("likelihood")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if d.is_normal(k) and (d.dimension == 1 or written_with_correlation(d, k)):
        yield _bell(1 / (_two_pi_power(d) * call("sqrt", d.get("determinant", k))), d.get("mahalanobis2", k))


@mistake("determinant-not-rooted", of="likelihood")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if d.is_normal(k):
        yield _bell(1 / (_two_pi_power(d) * d.get("determinant", k)), d.get("mahalanobis2", k))


@mistake("sd-for-variance", of="likelihood")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if d.is_normal(k) and d.dimension == 1:
        yield _bell(1 / (call("sqrt", 2 * PI) * variance(d, k)), d.get("mahalanobis2", k))
        yield _bell(_height(d, k), d.get("mahalanobis2", k) * call("sqrt", variance(d, k)))


@mistake("half-missing", of="likelihood")
def _(d: Derivation, k: str) -> Iterator[Formula]:
    if d.is_normal(k):
        yield _height(d, k) * call("exp", -d.get("mahalanobis2", k))
