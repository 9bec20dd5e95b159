"""Lines such as P(ω_1|x) = P(ω_2|x) or Λ(x) = θ, which give no value but say where the boundary is."""

from derive.formula.step import Key, Step, inputs
from derive.formula.tree import Entry, Formula, call, total
from derive.marking.names import Names
from derive.marking.targets import Target
from derive.marking.typed import rewritten

_OF_A_CLASS = ("likelihood", "joint", "posterior", "risk")
_RATIOS = ("ratio", "log_ratio", "posterior_ratio")
_OF_THE_RULE = ("threshold", "prior", "loss")


def is_balance(target: Target, last: Formula, names: Names) -> bool:
    """Whether a quantity at x is equated with its rival, or a ratio with what it is to be compared with."""
    d, key = names.derivation, target.key
    if key is None or target.point or len(d.choices) != 2 or not d.givens.features:
        return False
    if key.quantity in _OF_A_CLASS:
        return isinstance(last, Step) and last.key is not None and last.key.quantity == key.quantity and last.key != key
    if key.quantity not in _RATIOS or any(not s.key or s.key.quantity not in _OF_THE_RULE for s in inputs(last)):
        return False
    return bool(inputs(last)) or not d.observed


def as_functions(formula: Formula, names: Names) -> Formula:
    """In a boundary, x is any point and not the observation."""
    d = names.derivation

    def function(key: Key) -> Formula:
        match key:
            case Key("likelihood", (k,)):
                return d.get("density", k)
            case Key("joint", (k,)):
                return d.get("density", k) * d.get("prior", k)
            case Key("evidence"):
                return total(function(Key("joint", (k,))) for k in d.names)
            case Key("posterior", of):
                return function(Key("joint", of)) / function(Key("evidence"))
            case Key("risk", (a,)):
                losses = (Entry(d.get("loss"), (d.givens.decisions.index(a), i)) for i in range(len(d.names)))
                return total(loss * function(Key("posterior", (k,))) for loss, k in zip(losses, d.names, strict=True))
            case Key("log_ratio"):
                return call("ln", function(Key("ratio")))
        first, second = (function(Key("likelihood" if key.quantity == "ratio" else "joint", (k,))) for k in d.names)
        return first / second

    def rule(node: Formula) -> Formula:
        key = node.key if isinstance(node, Step) else None
        return function(key) if key and key.quantity in (*_OF_A_CLASS, *_RATIOS, "evidence") else node

    return rewritten(formula, rule) if d.givens.observe is not None else formula
