"""The question that a part's `ask` stands for."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from derive.formula.step import Key
from derive.formula.tree import Const, Formula, tex
from derive.messages import Message, say
from derive.problem.asks import spell_out
from derive.problem.classes import Scale
from derive.problem.givens import used_scales
from derive.problem.model import Givens, Part, Problem
from derive.problem.notation import Notation
from derive.problem.vocabulary import VOCABULARY, Per
from derive.render.statement.givens import class_divisor, pooling_needed, shared_pooling
from derive.render.statement.values import given, named

# Asked in a sentence of their own; the others are listed after "Find".
_TASKS = frozenset({"decision", "shape", "sketch", "roc", "ellipse", "outliers", "break_even_prior"})
_AT_A_POINT = frozenset(
    {"distance", "mahalanobis2", "likelihood", "joint", "evidence", "posterior", "risk", "conditional_error"}
    | {"ratio", "log_ratio", "posterior_ratio"}
)
_ON_ONE_FEATURE = frozenset({"mean", "covariance", "pooled_covariance", "sketch"})  # worded apart for one
# Worded briefly, right after the quantity that they refer to.
_SEQUELS = {("ratio", "threshold"): "questions.threshold_on_it", ("weights", "bias"): "questions.bias_too"}
_ZERO_ONE = ("max-posterior", "min-error")


def asked(part: Part, problem: Problem) -> Iterator[Message]:
    givens = part.givens
    assert givens is not None  # a part without givens has its own text
    by_quantity: dict[str, list[Key]] = {}
    for key in part.ask:
        by_quantity.setdefault(key.quantity, []).append(key)
    for is_task, run in groupby(by_quantity, lambda quantity: quantity in _TASKS):
        wordings: list[Message] = []
        for before, quantity in pairwise(["", *run]):
            sequel = _SEQUELS.get((before, quantity))
            plain = sequel and by_quantity[before] + by_quantity[quantity] == [Key(before), Key(quantity)]
            wordings += [say(sequel)] if sequel and plain else _wordings(quantity, by_quantity[quantity], givens)
        yield from wordings if is_task else [say("questions.find", quantities=tuple(wordings))]
    yield from _conventions(set(by_quantity), givens)
    yield from _estimates(set(by_quantity), givens)
    yield from _scale(part.ask, givens)
    yield from (each for each in pooling_needed(part) if each not in shared_pooling(problem))


def _wordings(quantity: str, keys: Sequence[Key], givens: Givens) -> Iterator[Message]:
    """`questions.NAME` words all of a kind, and `questions.NAME_of` one value."""
    notation = Notation(givens)
    holes, name = _holes(givens), _variant(quantity, givens)
    per = VOCABULARY[quantity].per
    if per is Per.NOTHING:
        yield say(f"questions.{name}", **holes)
    elif len(keys) > 1 and set(keys) == set(spell_out(quantity, givens)):
        yield say(f"questions.{name}_all", **holes)
    else:
        for key in keys:
            of = {word: tex(notation.omega(each)) for word, each in zip("ab", key.of, strict=False)}
            yield say(f"questions.{name}_of" if of else f"questions.{name}", **holes, **of)


def _holes(givens: Givens) -> dict[str, Formula]:
    notation = Notation(givens)
    holes = {"x": tex(notation.x), "level": given(givens.level * 100)}
    holes |= {word: tex(notation.omega(name)) for word, name in zip(("first", "second"), givens.names, strict=False)}
    if len(givens.names) > 1:
        limited = givens.limit.of if givens.limit and givens.criterion == "neyman-pearson" else None
        other = givens.names[limited == givens.names[0]] if limited else givens.decisions[1]
        holes["other"] = tex(notation.omega(other))
    return holes


def _variant(quantity: str, givens: Givens) -> str:
    dimension = len(givens.variables)
    if quantity in _ON_ONE_FEATURE and dimension == 1:
        quantity += "_1d"
    if quantity.startswith("sketch") and len(givens.classes) == 1:
        return f"{quantity}_alone"
    if quantity == "sketch_1d" and (givens.criterion not in _ZERO_ONE or givens.rule):
        return "sketch_1d_unweighted"
    if quantity == "components" and givens.estimate.components:
        return "components_first" if dimension == 1 else "components_kept"
    if quantity == "correlation" and dimension > 2:
        return "correlation_matrix"
    if quantity == "decision" and givens.decisions != givens.names:
        return "action"
    return f"{givens.distance}_distance" if quantity == "distance" else quantity


def _conventions(quantities: set[str], givens: Givens) -> Iterator[Message]:
    """What the answers depend on, and books differ in."""
    notation = Notation(givens)
    if givens.features and givens.observe is None and quantities & _AT_A_POINT:
        yield say("questions.as_functions", x=tuple(map(Const, givens.variables)))
    if quantities & {"sensitivity", "specificity", "roc"} and givens.classes and not givens.confusion:
        yield say("questions.positive", positive=named(givens.positive or givens.names[0], notation))
    if quantities & {"risk", "expected_loss"} and not givens.loss:
        yield say("statement.zero_one")
    if "cuts" in quantities and Scale.DISCRETE in used_scales(givens):
        yield say("questions.cut_midway")
    if "fisher_criterion" in quantities:
        yield say("questions.fisher_is")
    if "error" in quantities and givens.decisions != givens.names:
        yield say("questions.only_wrong_classes")


def _estimates(quantities: set[str], givens: Givens) -> Iterator[Message]:
    sampled = any(givens.sampled)
    if "covariance" in quantities and sampled and givens.estimate.covariance == "pooled":
        yield say("questions.own_divisor", divisor=class_divisor(givens))
    if not givens.estimate.components:
        if quantities & {"components", "scores"}:
            yield say("statement.unit_components")
    elif quantities & {"total_mean", "total_covariance"}:
        yield say("questions.before_projection")
    if "scores" in quantities:
        yield say("questions.score_rows")
    if givens.estimate.components and quantities & {"mean", "covariance"}:
        yield say("questions.after_projection")


def _scale(keys: Sequence[Key], givens: Givens) -> Iterator[Message]:
    """A boundary has any scale, but its coefficients are marked in one."""
    if not (coefficients := [key for key in keys if key.quantity in ("weights", "bias")]):
        return
    if any(key.of for key in coefficients) or givens.rule or givens.criterion in ("nearest-mean", "fisher"):
        yield say("questions.scale_free")
    elif givens.criterion in _ZERO_ONE:
        yield say("questions.scale_joint", **_holes(givens))
    else:
        yield say("questions.scale_ratio", decision=tex(Notation(givens).omega(givens.decisions[0])), **_holes(givens))
