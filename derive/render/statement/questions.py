"""The question that a part's `ask` stands for."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from derive.formula.step import Key
from derive.formula.tree import Const, tex
from derive.messages import Message, say
from derive.problem.asks import spell_out
from derive.problem.model import Givens, Part, Samples
from derive.problem.notation import Notation
from derive.problem.vocabulary import VOCABULARY, Per
from derive.render.statement.givens import pooling
from derive.render.statement.values import given, named

# Asked in a sentence of their own; the others are listed after "Find".
_TASKS = frozenset({"decision", "shape", "sketch", "roc", "ellipse", "outliers", "break_even_prior"})
_AT_A_POINT = frozenset(
    {"distance", "mahalanobis2", "likelihood", "joint", "evidence", "posterior", "risk", "conditional_error"}
    | {"ratio", "log_ratio", "posterior_ratio"}
)
_ON_ONE_FEATURE = frozenset({"mean", "covariance", "pooled_covariance", "sketch"})  # worded apart for one
_POOLING = frozenset({"pooled_covariance", "fisher_criterion"})


def asked(part: Part) -> Iterator[Message]:
    givens = part.givens
    assert givens is not None  # a part without givens has its own text
    by_quantity: dict[str, list[Key]] = {}
    for key in part.ask:
        by_quantity.setdefault(key.quantity, []).append(key)
    for is_task, run in groupby(by_quantity, lambda quantity: quantity in _TASKS):
        wordings = tuple(each for quantity in run for each in _wordings(quantity, by_quantity[quantity], givens))
        yield from wordings if is_task else [say("questions.find", quantities=wordings)]
    yield from _conventions(set(by_quantity), givens)


def _wordings(quantity: str, keys: Sequence[Key], givens: Givens) -> Iterator[Message]:
    """`questions.NAME` words all of a kind, and `questions.NAME_of` one value."""
    notation = Notation(givens)
    holes = {"x": tex(notation.x), "level": given(givens.level * 100)}
    holes |= {word: tex(notation.omega(name)) for word, name in zip(("first", "second"), givens.names, strict=False)}
    name = _variant(quantity, givens)
    per = VOCABULARY[quantity].per
    if per is Per.NOTHING:
        yield say(f"questions.{name}", **holes)
    elif len(keys) > 1 and set(keys) == set(spell_out(quantity, givens)):
        yield say(f"questions.{name}_all", **holes)
    else:
        for key in keys:
            of = {word: tex(notation.omega(each)) for word, each in zip("ab", key.of, strict=False)}
            yield say(f"questions.{name}_of" if of else f"questions.{name}", **holes, **of)


def _variant(quantity: str, givens: Givens) -> str:
    dimension = len(givens.variables)
    if quantity in _ON_ONE_FEATURE and dimension == 1:
        quantity += "_1d"
    if quantity.startswith("sketch") and len(givens.classes) == 1:
        return f"{quantity}_alone"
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
    if quantities & _POOLING and givens.estimate.covariance != "pooled":
        sampled = all(isinstance(each.model, Samples) for each in givens.classes)
        yield pooling(givens, "questions.pooling") if sampled else say("questions.pooling_given")
    if "error" in quantities and givens.decisions != givens.names:
        yield say("questions.only_wrong_classes")
