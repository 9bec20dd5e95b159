"""Fisher's linear discriminant."""

from collections.abc import Iterator

from derive.formula.step import LINE, Step
from derive.formula.tree import HALF, Apply, Formula, call
from derive.messages import say
from derive.symbolic.boundary import boundary_draft, difference, pair_of
from derive.symbolic.decision import choice
from derive.symbolic.derivation import Derivation
from derive.symbolic.discriminant import discriminant_symbol, weights_symbol
from derive.symbolic.normal import determinant_of, inverse_of, inverts_by_hand, refuse_singular, signs_kept
from derive.symbolic.posterior import two_classes
from derive.symbolic.registry import Draft, mistake, quantity, under
from derive.symbolic.writing import features, inner, polynomial


@quantity("within_determinant")
def within_determinant(d: Derivation) -> Draft:
    return determinant_of(d, d.get("pooled_covariance"))


@quantity("within_inverse")
def within_inverse(d: Derivation) -> Draft:
    within = d.get("pooled_covariance")
    refuse_singular(d, within, "The pooled covariance", d.names[0])
    return inverse_of(d, within, d.get("within_determinant") if inverts_by_hand(d, within) else None)


@mistake("not-inverted", of="within_inverse")
def _(d: Derivation) -> Iterator[Formula]:
    yield d.get("pooled_covariance")


@mistake("inverse-sign", of="within_inverse")
def _(d: Derivation) -> Iterator[Formula]:
    if d.dimension == 2:
        yield Apply(signs_kept, (d.get("within_inverse").formula,))


@quantity("mean_difference")
def mean_difference(d: Derivation) -> Draft:
    first, second = (d.get("mean", k) for k in two_classes(d, "Fisher's discriminant"))
    return Draft(f"{second.symbol} - {first.symbol}", second - first, (say("fisher.difference"), LINE))


@quantity("fisher_direction")
def fisher_direction(d: Derivation) -> Draft:
    formula = d.get("within_inverse") * d.get("mean_difference")
    return Draft(weights_symbol(d).replace("w", "a"), formula, (say("fisher.direction"), LINE))


@quantity("fisher_criterion")
def fisher_criterion(d: Derivation) -> Draft:
    formula = inner(d, d.get("mean_difference"), d.get("fisher_direction"))
    return Draft("J", formula, (say("fisher.criterion"), LINE))


@quantity("projected_mean")
def projected_mean(d: Derivation, k: str) -> Draft:
    formula = inner(d, d.get("fisher_direction"), d.get("mean", k))
    return Draft(rf"\bar{{z}}_{{{d.notation.subscript(k)}}}", formula, (say("fisher.projected_means"), LINE))


@quantity("midpoint")
def midpoint(d: Derivation) -> Draft:
    first, second = (d.get("projected_mean", k) for k in d.names)
    return Draft("z_{0}", (first + second) / 2, (say("fisher.midpoint"), LINE))


@quantity("projected_observation")
def projected_observation(d: Derivation) -> Draft:
    formula = inner(d, d.get("fisher_direction"), d.get("observation"))
    return Draft("z", formula, (say("fisher.projected_observation"), LINE))


@quantity("decision", when=under("fisher"))
def decision(d: Derivation) -> Draft:
    scores: list[Step] = [d.get("projected_observation"), d.get("midpoint")]
    return choice(d, say("fisher.decision"), scores, -1)._replace(needs=(scores[1],))


@quantity("discriminant", when=under("fisher"))
def discriminant(d: Derivation, k: str) -> Draft:
    centre = d.get("mean", k)
    formula = call("dot", centre, d.get("within_inverse") * (features(d) - HALF * centre))
    return Draft(discriminant_symbol(d, k), polynomial(formula), (say("fisher.discriminant"), LINE))


@quantity("boundary", when=under("fisher"))
def boundary(d: Derivation, *pair: str) -> Draft:
    sides = d.get("midpoint"), inner(d, d.get("fisher_direction"), features(d))
    formula = difference(*(sides if pair_of(d, pair) == d.names else sides[::-1]))
    return boundary_draft(d, pair, formula, say("fisher.boundary"))
