"""Error rates, the expected loss, sensitivity and specificity, from the chances of the decisions."""

from collections.abc import Iterator
from functools import partial

import sympy

from derive.formula.decimals import to_float
from derive.formula.evaluate import evaluate
from derive.formula.signs import is_zero
from derive.formula.step import LINE, Key, Step, inputs
from derive.formula.tree import Const, Formula, Scalar, Value, Written, lift, tex, total
from derive.messages import Message, say
from derive.problem.vocabulary import MISTAKES, REJECT
from derive.symbolic.derivation import Derivation
from derive.symbolic.posterior import loss, over_classes
from derive.symbolic.quality.tuned_errors import read_off
from derive.symbolic.quality.weights import computed
from derive.symbolic.registry import Draft, mistake, quantity, route
from derive.symbolic.writing import named

_ERROR = "P(e)"
_WRITTEN_TERMS = 4  # of a sum that is written out in symbols


def _line(symbol: str, formula: Formula, lead: Message) -> Draft:
    """A formula that is linear in its steps, with the error that their bounds leave in it."""

    def shift(moved: Step) -> float:
        def value_of(step: Step) -> Value:
            return step.value + sympy.Rational(moved.bound) if step is moved else step.value

        change = evaluate(formula, steps=value_of) - evaluate(formula)
        if change.free_symbols:
            return float(moved.bound or 0)
        return abs(to_float(change))

    bound = sum(shift(step) for step in inputs(formula) if step.bound)
    return Draft(symbol, formula, (lead, LINE), bound=bound or None)


def _keeps_digits(d: Derivation, complement: Scalar) -> bool:
    """Whether 1 - p is still accurate. On several features p may have been computed in double precision."""
    least = 1e-30 if d.dimension == 1 else 0.02
    return not complement.is_number or not complement.has(sympy.Float) or to_float(complement) > least


def alpha_first(d: Derivation) -> tuple[str, str]:
    """The classes whose errors are α and β. Under Neyman-Pearson, α is the limited one."""
    first = d.givens.limit.of if d.givens.limit and d.criterion == "neyman-pearson" else d.names[0]
    return first, d.other(first)


def _has_letters(d: Derivation) -> bool:
    """Whether α and β are free to stand for the errors."""
    taken = any(symbol.name in ("alpha", "beta") for symbol in d.givens.symbols)
    return len(d.names) == 2 and not taken and set(d.choices) - {REJECT} == set(d.names)


def error_symbol(d: Derivation, k: str) -> str:
    if _has_letters(d):
        return r"\alpha" if k == alpha_first(d)[0] else r"\beta"
    return rf"P(e \mid {d.notation.omega(k)})"


def _wrong_decisions(d: Derivation, k: str) -> list[str]:
    if not set(d.choices) & set(d.names):
        raise d.refusal("No decision is a class, so none of them is an error.", "Ask for `expected_loss` or `chance`.")
    return [a for a in d.choices if a in d.names and a != k]


def _only_chance(d: Derivation, k: str) -> Step | None:
    """The one chance that is a class's error. Unless it is asked for too, it is worked out as the error."""
    wrong = _wrong_decisions(d, k)
    if len(wrong) != 1 or Key("chance", (wrong[0], k)) in d.ask:
        return None
    step = d.get("chance", wrong[0], k)
    return step if step.working else None


def _error_lead(d: Derivation, k: str) -> Message:
    if len(d.names) == 2 and d.other(k) in d.choices:
        symbol = tex(error_symbol(d, k))
        return say("rates.error_of_two", symbol=symbol, truth=named(d, k), decision=named(d, d.other(k)))
    return say("rates.error_of_class")


def _meets_limit(d: Derivation, *of: str) -> bool:
    """Whether Neyman-Pearson's threshold makes this class's error the limit itself."""
    limit = d.givens.limit
    if d.criterion != "neyman-pearson" or limit is None or of != (limit.of,):
        return False
    return bool(d.get("setting").value.balanced)


@quantity("error", when=_meets_limit)
def limited_error(d: Derivation, k: str) -> Draft:
    assert d.givens.limit
    working = (_error_lead(d, k), say("rates.at_limit"), LINE)
    found = d.get("setting").value
    setting = d.get("randomisation" if found.share else "threshold" if found.cut is None else "cuts")
    return Draft(error_symbol(d, k), computed(d.givens.limit.error, r"\alpha_{0}"), working, needs=(setting,))


@quantity("error", when=lambda d, *of: bool(of) and not _meets_limit(d, *of))
def class_error(d: Derivation, k: str) -> Draft:
    symbol, lead = error_symbol(d, k), _error_lead(d, k)
    if found := read_off(d, k):
        return Draft(symbol, found[1], (lead, *found[0]), needs=found[2])
    if chance := _only_chance(d, k):
        working = (chance.working[0], lead, *chance.working[1:])
        return Draft(symbol, chance.formula, working, bound=chance.bound, needs=chance.needs)
    wrong = _wrong_decisions(d, k)
    if len(wrong) > _WRITTEN_TERMS and d.dimension == 1:
        rest = 1 - total(d.get("chance", a, k) for a in d.choices if a not in wrong)
        if _keeps_digits(d, evaluate(rest)):
            return _line(symbol, rest, lead)
    chances = total(d.get("chance", a, k) for a in wrong)
    summand = rf"\sum_{{a \neq {d.notation.omega(k)}}} P(a \mid {d.notation.omega(k)})"
    return _line(symbol, Written(summand, chances) if len(chances.children()) > 3 else chances, lead)


def _weighted(d: Derivation, priors: tuple[str, ...]) -> Formula:
    return total(d.get("prior", j) * d.get("error", k) for j, k in zip(priors, d.names, strict=True))


@quantity("error")
def total_error(d: Derivation) -> Draft:
    if d.givens.confusion:
        tp, fp, fn, tn = _counts(d)
        return _share(d, _ERROR, fp + fn, tp + fp + fn + tn, say("rates.error_counted"))
    formula = over_classes(d, r"P(\omega_k)\, P(e \mid \omega_k)", _weighted(d, d.names))
    return _line(_ERROR, formula, say("rates.total_error"))


@route("error")
def _(d: Derivation, *of: str) -> Iterator[Formula]:
    for k in of:
        chances = [d.get("chance", a, k) for a in _wrong_decisions(d, k)]
        yield total(chances)
        yield 1 - total(d.get("chance", a, k) for a in d.choices if a not in _wrong_decisions(d, k))
        if len(chances) == 1:
            yield from (chances[0].formula, *d.routes(chances[0]))


@route("error")
def _(d: Derivation, *of: str) -> Iterator[Formula]:
    if of and _is_yes_or_no(d) and not d.givens.confusion:
        yield 1 - d.get("sensitivity" if of[0] == positive(d) else "specificity")
        if d.criterion == "neyman-pearson" and of[0] == alpha_first(d)[1]:
            yield 1 - d.get("power")


def _mistakes_of_chance(id: str, d: Derivation, *of: str) -> Iterator[Formula]:
    if of and not _meets_limit(d, *of) and (chance := _only_chance(d, of[0])):
        yield from (formula for _, formula in d.mistakes(chance, id))


for _id in MISTAKES:
    mistake(_id, of="error")(partial(_mistakes_of_chance, _id))


@mistake("priors-ignored", of="error")
def _(d: Derivation, *of: str) -> Iterator[Formula]:
    if not of and not d.givens.confusion:
        errors = total(d.get("error", k) for k in d.names)
        yield from (errors / len(d.names), errors)


@mistake("priors-swapped", of="error")
def _(d: Derivation, *of: str) -> Iterator[Formula]:
    if len(d.names) == 2 and not of and not d.givens.confusion:
        yield _weighted(d, d.names[::-1])


@quantity("reject_rate")
def reject_rate(d: Derivation) -> Draft:
    if REJECT not in d.choices:
        return Draft("P(r)", lift(0), (say("rates.no_reject"), LINE))
    terms = total(d.get("prior", k) * d.get("chance", REJECT, k) for k in d.names)
    formula = over_classes(d, rf"P(\omega_k)\, P({d.notation.omega(REJECT)} \mid \omega_k)", terms)
    return _line("P(r)", formula, say("rates.reject_rate"))


@mistake("priors-ignored", of="reject_rate")
def _(d: Derivation) -> Iterator[Formula]:
    if REJECT in d.choices:
        chances = total(d.get("chance", REJECT, k) for k in d.names)
        yield from (chances / len(d.names), chances)


def _chance(d: Derivation, a: str, k: str) -> Formula:
    """P(a|k), written with the class's error where that says the same."""
    if set(d.choices) == set(d.names) and len(d.names) == 2:
        return 1 - d.get("error", k) if a == k else d.get("error", k)
    if set(d.choices) & set(d.names) and _wrong_decisions(d, k) == [a]:
        return d.get("error", k)
    return d.get("chance", a, k)


def _class_loss(d: Derivation, k: str, every: bool = False) -> Formula:
    """The expected loss within one class. Terms without a loss are left out, unless `every`."""
    costly = [a for a in d.choices if every or not is_zero(evaluate(loss(d, a, k)))]
    return total(loss(d, a, k) * _chance(d, a, k) for a in costly)


def _mean_loss(d: Derivation, priors: tuple[str, ...], every: bool = False) -> Formula:
    losses = [(j, _class_loss(d, k, every)) for j, k in zip(priors, d.names, strict=True)]
    return total(d.get("prior", j) * each for j, each in losses if each != lift(0))


@quantity("expected_loss")
def expected_loss(d: Derivation) -> Draft:
    given = d.givens.loss
    error = _weighted(d, d.names) if d.givens.confusion else None
    if given is None:
        return _line("R", error or d.get("error"), say("rates.loss_is_error"))
    if given.reject is not None:
        cost = Written(r"\lambda_{\mathrm{r}}", Const(given.reject))
        return _line("R", (error or d.get("error")) + cost * d.get("reject_rate"), say("rates.loss_with_reject"))
    formula = _mean_loss(d, d.names)
    if sum(not is_zero(entry) for row in given.matrix for entry in row) > _WRITTEN_TERMS:
        formula = Written(r"\sum_k P(\omega_k) \sum_a \lambda(a \mid \omega_k)\, P(a \mid \omega_k)", formula)
    return _line("R", formula, say("rates.expected_loss"))


@route("expected_loss")
def _(d: Derivation) -> Iterator[Formula]:
    yield _mean_loss(d, d.names, every=True)


@mistake("priors-ignored", of="expected_loss")
def _(d: Derivation) -> Iterator[Formula]:
    losses = total(_class_loss(d, k) for k in d.names)
    yield from (losses / len(d.names), losses)


@mistake("priors-swapped", of="expected_loss")
def _(d: Derivation) -> Iterator[Formula]:
    if len(d.names) == 2:
        yield _mean_loss(d, d.names[::-1])


def positive(d: Derivation) -> str:
    return d.givens.positive or d.names[0]


def _is_yes_or_no(d: Derivation) -> bool:
    return len(d.names) == 2 and set(d.choices) == set(d.names)


def _right(d: Derivation, k: str) -> Formula:
    """The chance that a class is recognised."""
    if k not in d.choices:
        raise d.refusal(f"No decision is called '{k}', so that class is never recognised.", "Ask for `chance`.")
    if _is_yes_or_no(d) and _keeps_digits(d, 1 - d.get("error", k).value):
        return 1 - d.get("error", k)
    return d.get("chance", k, k)


def _counts(d: Derivation) -> tuple[Formula, ...]:
    counts = d.givens.confusion
    assert counts
    names = ("tp", "fp", "fn", "tn")
    return tuple(Written(rf"\mathrm{{{name.upper()}}}", Const(getattr(counts, name))) for name in names)


def _share(d: Derivation, symbol: str, part: Formula, whole: Formula, lead: Message) -> Draft:
    if is_zero(evaluate(whole)):
        raise d.refusal("This share is of no cases at all.", "Check the counts.", "confusion")
    return Draft(symbol, part / whole, (lead, LINE))


@quantity("sensitivity")
def sensitivity(d: Derivation) -> Draft:
    symbol = r"\mathrm{Se}"
    if d.givens.confusion:
        tp, _, fn, _ = _counts(d)
        return _share(d, symbol, tp, tp + fn, say("rates.sensitivity_counted"))
    return _line(symbol, _right(d, positive(d)), say("rates.sensitivity", positive=named(d, positive(d))))


@quantity("specificity")
def specificity(d: Derivation) -> Draft:
    symbol = r"\mathrm{Sp}"
    if d.givens.confusion:
        _, fp, _, tn = _counts(d)
        return _share(d, symbol, tn, tn + fp, say("rates.specificity_counted"))
    others = [k for k in d.names if k != positive(d)]
    if len(others) == 1:
        return _line(symbol, _right(d, others[0]), say("rates.specificity", negative=named(d, others[0])))
    cleared = total(d.get("prior", k) * total(d.get("chance", a, k) for a in others if a in d.choices) for k in others)
    formula = cleared / total(d.get("prior", k) for k in others)
    return _line(symbol, formula, say("rates.specificity_of_many", positive=named(d, positive(d))))


@quantity("power")
def power(d: Derivation) -> Draft:
    if len(d.names) != 2:
        raise d.refusal("The power needs exactly two classes.", "Ask for `sensitivity` or `error` instead.")
    k = alpha_first(d)[1]
    return _line(r"P_{\mathrm{D}}", _right(d, k), say("rates.power", truth=named(d, k)))


def _recognised(d: Derivation, name: str) -> str | None:
    """The class whose chance of being recognised a quantity is."""
    if len(d.names) != 2 or (d.givens.confusion and name != "power"):
        return None
    return {"sensitivity": positive(d), "specificity": d.other(positive(d)), "power": alpha_first(d)[1]}[name]


def _directly(name: str, d: Derivation) -> Iterator[Formula]:
    if k := _recognised(d, name):
        yield d.get("chance", k, k)


def _of_other_class(name: str, d: Derivation) -> Iterator[Formula]:
    if k := _recognised(d, name):
        yield _right(d, d.other(k))
    elif d.givens.confusion and name != "power":
        yield d.get("specificity" if name == "sensitivity" else "sensitivity").formula


def _complement(name: str, d: Derivation) -> Iterator[Formula]:
    if (k := _recognised(d, name)) and _is_yes_or_no(d):
        yield d.get("error", k)


for _name in ("sensitivity", "specificity", "power"):
    route(_name)(partial(_directly, _name))
    mistake("classes-swapped", of=_name)(partial(_of_other_class, _name))
    mistake("wrong-tail", of=_name)(partial(_complement, _name))
