"""`ask`: the names of quantities, spelt out into one key a value."""

import re
from collections.abc import Callable
from functools import cached_property
from itertools import combinations, product

from derive.errors import InputError, suggestion
from derive.formula.step import Key
from derive.problem.classes import Scale
from derive.problem.fields import Field
from derive.problem.givens import used_scales
from derive.problem.model import Density, Givens, Independent
from derive.problem.phrases import quoted
from derive.problem.vocabulary import REJECT, VOCABULARY, Per

TOTAL_ERROR = "total_error"  # since a bare `error` also asks for each class's
_NAME = re.compile(r"([^()]*?)\s*(?:\((.*)\))?")
_ENTRY = re.compile(r"(?:[^,(]|\([^)]*\)?)+")  # up to a comma outside brackets
_PAIRS_BY_DEFAULT = 4  # decisions up to which the usual solution shows every boundary


class _Facts:
    """What the givens offer."""

    def __init__(self, givens: Givens) -> None:
        self.givens = givens
        self.classes, self.decisions = len(givens.classes), len(givens.choices)
        self.dimension = len(givens.variables)
        self.observed = givens.observe is not None or bool(givens.classes and not givens.features)

    @cached_property
    def scales(self) -> set[Scale]:
        return used_scales(self.givens)

    @property
    def numeric(self) -> bool:
        return bool(self.scales) and Scale.WORDS not in self.scales

    @property
    def normal(self) -> bool:
        return self.scales == {Scale.NORMAL}


_OF_FEATURES = (
    "density boundary weights bias region shape cuts regions chance error reject_rate expected_loss"
    " power auc bhattacharyya_distance bhattacharyya_bound chernoff_bound least_favourable_prior sketch roc"
)
_OF_SPREAD = (
    "pooled_covariance correlation determinant inverse mahalanobis2 fisher_direction fisher_criterion"
    " total_mean total_covariance eigenvalues components explained scores control_limit outliers ellipse"
)
_OF_TWO = (
    "ratio log_ratio posterior_ratio break_even_prior threshold auc roc bhattacharyya_distance bhattacharyya_bound"
    " chernoff_bound least_favourable_prior fisher_direction fisher_criterion"
)
_OF_CHOICE = "decision boundary shape region cuts regions error expected_loss conditional_error chance"

# Quantities, a test of what they need, that need in words, and the mend.
_NEEDS: tuple[tuple[str, Callable[[_Facts], bool], str, str], ...] = (
    (_OF_TWO, lambda f: f.classes == 2, "exactly two classes", "Ask for `posterior` or `discriminant`."),
    (_OF_CHOICE, lambda f: f.classes > 1, "at least two classes", "Add a class."),
    (
        "threshold break_even_prior",
        lambda f: f.decisions == 2,
        "exactly two decisions",
        "Ask for `risk` or `regions`.",
    ),
    (
        "decision",
        lambda f: f.observed,
        "an observation",
        "Add `observe`, or ask for the rule: `boundary`, `regions`.",
    ),
    (
        f"{_OF_FEATURES} {_OF_SPREAD} mean covariance distance constant",
        lambda f: f.dimension > 0,
        "the classes' distributions, and a `likelihood` is only one value",
        "Give distributions or samples.",
    ),
    (
        f"{_OF_SPREAD} cuts regions shape weights bias distance",
        lambda f: f.numeric,
        "numeric features",
        "Keep only those with `using`.",
    ),
    (
        "cuts regions",
        lambda f: f.dimension == 1,
        "one feature",
        "Keep one with `using`, or ask for `boundary`.",
    ),
    ("correlation", lambda f: f.dimension > 1, "at least two features", "Remove it."),
    (
        "sketch",
        lambda f: f.dimension <= 2,
        "one or two features",
        "Keep two with `using` or `estimate.components`.",
    ),
    (
        "ellipse",
        lambda f: f.dimension == 2,
        "two features",
        "Keep two with `using` or `estimate.components`.",
    ),
    ("ellipse control_limit outliers", lambda f: f.normal, "normal classes", "Give `mean` or `samples`."),
    ("scores outliers", lambda f: all(f.givens.sampled), "samples", "Give the classes as `samples`."),
    (
        "sensitivity specificity",
        lambda f: f.givens.confusion is not None or (f.classes > 1 and f.dimension > 0),
        "two classes with their distributions, or counts",
        "Add them, or `confusion`.",
    ),
    ("reject_rate", lambda f: REJECT in f.givens.decisions, "a reject action", "Add `loss: {reject: 1/4}`."),
    (
        "randomisation",
        lambda f: f.givens.criterion in ("neyman-pearson", "minimax"),
        "the Neyman-Pearson or the minimax criterion",
        "Add one as `criterion`.",
    ),
    (
        "power",
        lambda f: f.givens.criterion == "neyman-pearson",
        "the Neyman-Pearson criterion",
        "Add `criterion: neyman-pearson` and its `limit`.",
    ),
)
_NEEDS_OF = {name: [need[1:] for need in _NEEDS if name in need[0].split()] for name in VOCABULARY}
_FROM_COUNTS = ("sensitivity", "specificity")


def read_asks(field: Field, givens: Givens) -> tuple[Key, ...]:
    """The keys of `ask`, in its order and each once."""
    facts = _Facts(givens)
    written = ",".join(entry.text() for entry in field.entries())
    try:
        keys = [key for text in _ENTRY.findall(written) if text.strip() for key in _spell_out(text, facts)]
    except InputError as error:
        raise error.at(field.place) from None
    if not keys:
        raise field.error("Nothing is asked.", "Name a quantity, or remove `ask` for the usual solution.")
    return tuple(dict.fromkeys(keys))


def spell_out(text: str, givens: Givens) -> tuple[Key, ...]:
    """The keys that one entry of `ask` stands for: without brackets, one for each class or decision."""
    return _spell_out(text, _Facts(givens))


def read_key(text: str, givens: Givens) -> Key:
    """The one value that a name stands for: `error` is the total, and `posterior` needs its class."""
    keys = spell_out(text, givens)
    if len(keys) > 1 and keys[-1].of:
        raise InputError(f"{quoted(text)} stands for several values.", f"Name one, such as {keys[0]}.")
    return keys[-1]


def default_asks(givens: Givens) -> tuple[Key, ...]:
    """What a part without `ask` shows: how any observation is classified, followed by the rule itself."""
    facts = _Facts(givens)
    if facts.classes > 1:
        names = ["decision"] * facts.observed + _usual_rule(facts)
    else:
        names = _usual_description(facts) if facts.classes else []
    names += _FROM_COUNTS * (givens.confusion is not None)
    return tuple(key for name in names for key in _spell_out(name, facts))


def _usual_rule(facts: _Facts) -> list[str]:
    givens = facts.givens
    if givens.rule:
        return ["error"]
    geometric = givens.criterion in ("nearest-mean", "fisher")
    names = ["threshold"] if facts.classes == facts.decisions == 2 and not geometric else []
    if facts.numeric and facts.dimension == 1:
        return names + ["boundary"] * (facts.normal and facts.decisions == 2) + ["cuts", "regions"]
    if not facts.numeric:
        return names or ([] if facts.observed else ["prior"])
    if facts.decisions == 2:
        return [*names, "boundary"] + ["shape"] * (facts.normal and facts.classes == 2)
    simple = givens.loss is None and facts.decisions <= _PAIRS_BY_DEFAULT
    return ["discriminant"] + ["boundary"] * simple


def _usual_description(facts: _Facts) -> list[str]:
    givens = facts.givens
    if givens.estimate.components:
        return ["eigenvalues", "components", "explained"]
    model = givens.classes[0].model
    parts = model.features if isinstance(model, Independent) else (model,)
    names = ["constant"] * any(isinstance(each, Density) and each.normalise for each in parts)
    names += ["mean", "covariance"] * (all(givens.sampled) and facts.normal)
    if facts.observed:
        return names + ["mahalanobis2"] * facts.normal + ["likelihood"]
    return names or ["density" if facts.numeric else "prior"]


def _spell_out(text: str, facts: _Facts) -> tuple[Key, ...]:
    match = _NAME.fullmatch(text.strip())
    name = re.sub(r"[-\s]+", "_", match[1].lower()) if match else text.strip()
    total = name == TOTAL_ERROR
    name = "error" if total else name
    if not match or name not in VOCABULARY:
        raise InputError(f"Unknown quantity {quoted(text.strip())}.", suggestion(name, [*VOCABULARY, TOTAL_ERROR]))
    if name == "error" and not facts.classes and match[2] is None:
        return (Key(name),)  # from the counts
    _check_needs(name, facts)
    per = VOCABULARY[name].per
    if match[2] is not None:
        return (Key(name, _arguments(name, per, match[2], facts.givens)),)
    return (Key(name),) if total else tuple(Key(name, of) for of in _all_of_kind(name, per, facts.givens))


def _check_needs(name: str, facts: _Facts) -> None:
    if not facts.classes and name not in _FROM_COUNTS:
        raise InputError(f"`{name}` needs classes.", "Add `classes`; counts give `sensitivity` and `specificity`.")
    for holds, need, mend in _NEEDS_OF[name]:
        if not holds(facts):
            raise InputError(f"`{name}` needs {need}.", mend)


def _decisions_of(name: str, givens: Givens) -> tuple[str, ...]:
    """Every action has a risk, also one that the rule never takes."""
    return givens.decisions if name == "risk" else givens.choices


def _all_of_kind(name: str, per: Per, givens: Givens) -> list[tuple[str, ...]]:
    classes, decisions = givens.names, _decisions_of(name, givens)
    match per:
        case Per.NOTHING:
            return [()]
        case Per.CLASS:
            return [(name,) for name in classes]
        case Per.CLASS_OR_ALL:
            return [*((name,) for name in classes), ()]
        case Per.DECISION_OR_ALL | Per.PAIR if len(decisions) == 2:
            return [()]
        case Per.PAIR:
            return list(combinations(decisions, 2))
        case Per.DECISION_AND_CLASS:
            return list(product(decisions, classes))
    return [(name,) for name in decisions]


def _arguments(name: str, per: Per, written: str, givens: Givens) -> tuple[str, ...]:
    a_class, a_decision = ("class", givens.names), ("decision", _decisions_of(name, givens))
    slots = {
        Per.NOTHING: [],
        Per.CLASS: [a_class],
        Per.CLASS_OR_ALL: [a_class],
        Per.PAIR: [a_decision, a_decision],
        Per.DECISION_AND_CLASS: [a_decision, a_class],
    }.get(per, [a_decision])
    arguments = tuple(each.strip() for each in written.split(","))
    if len(arguments) != len(slots) or (per is Per.PAIR and arguments[0] == arguments[1]):
        wanted = "two different decisions" if per is Per.PAIR else " and ".join(f"a {what}" for what, _ in slots)
        raise InputError(f"`{name}` takes {wanted or 'nothing'} in brackets.", f"Write just `{name}` for all of it.")
    for argument, (what, known) in zip(arguments, slots, strict=True):
        if argument not in known:
            raise InputError(f"There is no {what} {quoted(argument)}.", suggestion(argument, known))
    return arguments
