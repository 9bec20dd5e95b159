"""From a problem's classes to their laws, one a feature."""

from collections import Counter

from derive.errors import BeyondLimits
from derive.formula.algebra import is_diagonal
from derive.formula.evaluate import evaluate
from derive.formula.signs import assuming
from derive.formula.tree import Apply, Const, Entry, Formula, Scalar, Value
from derive.problem.model import (
    Categorical,
    Density,
    Family,
    Independent,
    Likelihood,
    Normal,
    Numbers,
    Samples,
    Words,
    X,
)
from derive.symbolic.derivation import Derivation
from derive.symbolic.line import laws
from derive.symbolic.line.families import FAMILIES
from derive.symbolic.line.laws import Law
from derive.symbolic.normal import spread

Marginal = Normal | Family | Categorical | Density | Numbers | Words


def is_other(d: Derivation, k: str, *_: str) -> bool:
    """Whether a class has a density that is not normal."""
    return not d.is_normal(k) and not isinstance(d.model(k), Likelihood)


def marginal(d: Derivation, k: str, j: int) -> Marginal:
    """The j-th feature in use of a class that is not normal."""
    model = d.model(k)
    if isinstance(model, Samples):
        column: Numbers | Words = d.get("samples", k).value.columns[j]
        return column
    assert not isinstance(model, Likelihood)
    return model.features[d.givens.using[j]] if isinstance(model, Independent) else model


def parameters_of(d: Derivation, k: str, j: int) -> tuple[str, list[Formula]] | None:
    """The family of a feature with its parameters, if it has one."""
    if d.is_normal(k):
        return "normal", [Entry(d.get("mean", k), (j,)), Entry(spread(d, k), (j, j))]
    match model := marginal(d, k, j):
        case Numbers():
            pooled = d.givens.estimate.covariance == "pooled"
            variance = d.get("pooled_variance", str(j)) if pooled else d.get("feature_variance", k, str(j))
            return "normal", [d.get("feature_mean", k, str(j)), variance]
        case Normal():
            return "normal", [Const(model.mean[0]), Const(model.covariance[0][0])]
        case Family():
            return model.name, [Const(model.parameters[name]) for name in FAMILIES[model.name].letters]
    return None


def law_formula(d: Derivation, k: str, j: int = 0) -> Formula:
    """Its value is a law, which follows from the steps that estimate or normalise it."""
    if found := parameters_of(d, k, j):
        return Apply(_of_family, (Const(found[0]), *found[1]))
    match model := marginal(d, k, j):
        case Density():
            constant = constant_of(d, k, j)  # finding it also checks the density
            law = Const(Law("written", model.pieces))
            return Apply(Law.scaled, (law, constant)) if model.normalise else law
        case Categorical():
            return Const(laws.table(model.table))
    rows = frequencies(d, k, j).items()
    total = sum(count for _, count in rows) + d.givens.estimate.smoothing * len(rows)
    return Const(laws.table((word, (count + d.givens.estimate.smoothing) / total) for word, count in rows))


def constant_of(d: Derivation, k: str, j: int) -> Formula:
    return d.get("constant", k) if d.dimension == 1 else d.get("feature_constant", k, str(j))


def _of_family(kind: str, *parameters: Scalar) -> Law:
    return laws.normal(*parameters) if kind == "normal" else laws.family(kind, parameters)


def frequencies(d: Derivation, k: str, j: int) -> dict[str, int]:
    """How often a class has each word that occurs in the samples of any class."""
    columns = {c: column for c in d.names if isinstance(column := marginal(d, c, j), Words)}
    own = Counter(columns[k].entries)
    return {word: own[word] for word in sorted(set().union(*[column.entries for column in columns.values()]))}


def laws_of(d: Derivation, k: str) -> tuple[Law, ...]:
    if not has_independent_features(d, k):
        cause = f"Beside classes that are not normal, this needs independent features, and those of '{k}' are not."
        raise BeyondLimits(cause, "Give it a diagonal covariance, or keep one feature with `using`.")
    with assuming(d.givens.assume):
        return tuple(evaluate(law_formula(d, k, j)) for j in range(d.dimension))


def has_independent_features(d: Derivation, k: str) -> bool:
    return is_diagonal(spread(d, k).value) if d.is_normal(k) else is_other(d, k)


def law_of(d: Derivation, k: str) -> Law:
    if d.dimension != 1:
        raise d.refusal("This needs exactly one feature.", "Keep one with `using`.")
    return laws_of(d, k)[0]


def all_laws(d: Derivation) -> list[Law]:
    return [law_of(d, k) for k in d.names]


def in_x(value: Value, variable: Scalar) -> Value:
    """A function of a feature's own symbol, as one of X."""
    return value if variable == X else value.xreplace({variable: X})
