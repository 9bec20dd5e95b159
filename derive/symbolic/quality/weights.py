"""What the ways of finding a decision's chance share: the classes' densities, and the rule as weights on them."""

from typing import NamedTuple

from derive.formula.tree import Apply, Array, Const, Formula, Matrix, Value, Vector, lift
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.classes import laws_of
from derive.symbolic.line.laws import Law
from derive.symbolic.line.written import itself
from derive.symbolic.normal import shares_covariance, spread
from derive.symbolic.threshold import Side, rule_weight, side
from derive.symbolic.writing import all_equal

BY_DISTANCE = ("nearest-mean", "fisher")
TUNED = ("neyman-pearson", "minimax")

# Independent features: for each of them, its law in every class.
Features = tuple[tuple[Law, ...], ...]


class Normals(NamedTuple):
    means: tuple[Vector, ...]
    covariances: tuple[Matrix, ...]


def computed(value: Value, written: str) -> Formula:
    """A value that the working has found, and into whose formula there are no numbers to put."""
    return Apply(itself, (Const(value),), written)


def need_densities(d: Derivation, what: str) -> None:
    if not d.dimension:
        raise d.refusal(
            f"{what} needs the classes' whole densities, and a `likelihood` is only their value at one point.",
            "Give each class a `mean`, `samples`, `family` or `density`, or ask for `conditional_error`.",
        )


def features_of(d: Derivation) -> Features:
    return tuple(zip(*(laws_of(d, k) for k in d.names), strict=True))


def normals_of(d: Derivation) -> Normals:
    return Normals(tuple(d.get("mean", k).value for k in d.names), tuple(spread(d, k).value for k in d.names))


def has_same_densities(d: Derivation) -> bool:
    """Of normal classes."""
    return shares_covariance(d) and all_equal(d.get("mean", k).value for k in d.names)


def rule_weights(d: Derivation) -> Formula:
    """One row a decision. The rule takes the row with the least Σ weight · p(x|k)."""
    if d.criterion in TUNED and (where := side(d, *d.choices)) in (Side.ABOVE, Side.BELOW):
        threshold = d.get("threshold")
        scale = (lift(1), lift(0)) if threshold.value.is_infinite else (threshold, lift(1))
        rows = (Array((lift(0), scale[0])), Array((scale[1], lift(0))))
        return Array(rows if where is Side.ABOVE else rows[::-1])
    return Array(tuple(Array(tuple(rule_weight(d, a, k) for k in d.names)) for a in d.choices))


def share_of_ties(d: Derivation) -> Formula:
    """The chance that a tie goes to the second decision."""
    if d.criterion not in TUNED or not d.get("setting").value.ties:
        return lift(0)
    limits_second = d.criterion == "neyman-pearson" and d.givens.limit and d.givens.limit.of == d.names[1]
    return 1 - d.get("randomisation") if limits_second else d.get("randomisation")
