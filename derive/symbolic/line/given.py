"""The decision of a rule that is given to be judged."""

from collections.abc import Sequence

import sympy

from derive.formula.evaluate import evaluate
from derive.formula.tree import Apply, Const, Result, Value, Vector, equation, tex
from derive.messages import say
from derive.symbolic.decision import SYMBOL, verdict
from derive.symbolic.derivation import Derivation
from derive.symbolic.line.classes import all_laws
from derive.symbolic.line.partition import value_at
from derive.symbolic.posterior import refuse_impossible
from derive.symbolic.registry import Draft, quantity, under
from derive.symbolic.writing import named, only


def _first_holding(rule: Sequence[tuple[str, Value]], observation: Vector) -> str:
    return next(name for name, condition in rule if value_at(condition, observation[0]) is sympy.true)


@quantity("decision", when=under("given"))
def decision(d: Derivation) -> Draft:
    observation = d.get("observation")
    if not any(law.piece_at(observation.value[0]) for law in all_laws(d)):
        refuse_impossible(d, Const(sympy.S.Zero))
    formula = Apply(_first_holding, (Const(d.givens.rule), observation))
    name = evaluate(formula)
    working = say(
        "cuts.given_decision",
        observed=equation(tex(d.notation.x), Result(only(observation))),
        region=Const(d.get("region", name).value),
        decision=named(d, name),
    )
    return Draft(SYMBOL, formula, (working,), verdict(d, [name]))
