"""How a sheet states the givens: once for the exercise, and in each part what that part changes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import sympy

from derive.formula.step import Key, Tabulation
from derive.formula.tree import Const, Formula, Relation, Value, equation, relation, tex
from derive.messages import Message, say
from derive.problem.classes import Scale, scales
from derive.problem.givens import GIVEN_KEYS, used_scales
from derive.problem.model import Estimate, Givens, Loss, Part, Problem, X
from derive.problem.notation import Notation
from derive.problem.vocabulary import REJECT
from derive.render.statement.classes import distributions, introduce
from derive.render.statement.values import Item, alike, feature_named, given, named

_OF_THE_RULE = frozenset(
    {"decision", "threshold", "discriminant", "boundary", "weights", "bias", "region", "shape", "randomisation"}
    | {"cuts", "regions", "chance", "error", "reject_rate", "expected_loss", "power", "sensitivity", "specificity"}
    | {"conditional_error", "sketch"}
)
_OF_THE_PRIORS = frozenset(
    {"prior", "joint", "evidence", "posterior", "risk", "posterior_ratio", "conditional_error", "reject_rate"}
    | {"expected_loss", "bhattacharyya_bound", "chernoff_bound"}
)
_BAYES = ("max-posterior", "min-error", "min-risk")
_POOLING = frozenset({"pooled_covariance", "fisher_criterion"})
_LONGEST_OBSERVATION = 12


def shared_givens(problem: Problem) -> Iterator[Item]:
    givens = problem.shared
    if givens is None:
        return
    heirs = [part for part in problem.parts if not _starts_afresh(part, problem)]
    yield from _everything(givens, heirs, problem)
    yield from shared_pooling(problem)
    yield from _shared_rule(problem)
    lasting = set(GIVEN_KEYS) - {"confusion", *(() if givens.observe else ["observe"])}  # or so a reader might think
    if any(part.overrides & lasting for part in problem.parts[:-1]):
        yield say("statement.local")


def _shared_rule(problem: Problem) -> list[Message]:
    """The rule is said once where the file sets it for all parts, or where several follow the usual one."""
    rule = list(_rule(problem.shared)) if problem.shared and problem.shared.classes else []
    followers = [part for part in problem.parts if not part.text and _rule_of(part) == rule]
    return rule if _has_own_rule(problem) or len(followers) > 1 else []


def _rule_of(part: Part) -> list[Message]:
    return list(_rule(part.givens)) if part.givens and _follows_rule(part) else []


def shared_pooling(problem: Problem) -> list[Message]:
    """What the pooled covariance is, where several parts need the same one."""
    needed = [pooling_needed(part) for part in problem.parts if not _starts_afresh(part, problem)]
    first, *others = [each for each in needed if each] or [[]]
    return first if others and all(each == first for each in others) else []


def pooling_needed(part: Part) -> list[Message]:
    givens = part.givens
    if not givens or givens.estimate.covariance == "pooled" or not any(key.quantity in _POOLING for key in part.ask):
        return []
    sampled = all(givens.sampled)
    return [_pooling(givens, "questions.pooling") if sampled else say("questions.pooling_given")]


def part_givens(part: Part, problem: Problem) -> Iterator[Item]:
    givens, shared, own = part.givens, problem.shared, part.overrides
    if givens is None:
        return
    afresh = shared is None or _starts_afresh(part, problem)
    if shared is None or afresh:
        yield from _everything(givens, [replace(part, overrides=frozenset())], problem, inherited=shared)
    else:
        yield from _changes(givens, shared, part, problem)
    if (rule := _rule_of(part)) and rule != _shared_rule(problem):
        if shared and shared.rule and not givens.rule:
            yield say("statement.no_rule")
        # A question in the lecturer's own words is left alone, unless the part itself sets the rule.
        usual = givens.criterion == "max-posterior" and not givens.rule and not _has_own_rule(problem)
        if not (part.text and usual and "criterion" not in own and not _shared_rule(problem)):
            yield from rule


def _starts_afresh(part: Part, problem: Problem) -> bool:
    return problem.shared is None or bool(part.overrides & {"classes", "data", "features"})


def _has_own_rule(problem: Problem) -> bool:
    return bool(problem.stated & {"criterion", "rule"})


def _follows_rule(part: Part) -> bool:
    several = part.givens is not None and len(part.givens.classes) > 1
    from_counts = part.givens is not None and part.givens.confusion is not None
    asked = {key.quantity for key in part.ask} - ({"sensitivity", "specificity"} if from_counts else set())
    return several and bool(asked & _OF_THE_RULE)


def _needs_priors(part: Part) -> bool:
    if part.givens is None or len(part.givens.classes) < 2:
        return False
    weighted = Key("error") in part.ask or any(key.quantity in _OF_THE_PRIORS for key in part.ask)
    return weighted or (_follows_rule(part) and part.givens.criterion in _BAYES and not part.givens.rule)


def _everything(
    givens: Givens, parts: Sequence[Part], problem: Problem, inherited: Givens | None = None
) -> Iterator[Item]:
    """All the givens but the rule, for the parts that take them over."""
    if givens.classes:
        if not inherited or _cast(inherited) != _cast(givens):
            yield from introduce(givens)
        to_write = {"density", "constant"} | (set() if givens.observe else {"likelihood"})
        asked = {key.quantity for part in problem.parts for key in part.ask}
        yield from distributions(givens, formulas=not asked & to_write)
        if len(givens.using) < len(givens.features):
            yield _using(givens)
        yield from _estimation(givens)
        if givens.priors or any(_needs_priors(part) and "priors" not in part.overrides for part in parts):
            yield _priors(givens, "statement.priors")
    if givens.loss:
        yield from _loss(givens.loss, givens)
    yield from _confusion(givens)
    yield from _symbols(givens)
    yield from _observation(givens, "statement.observation")


def _cast(givens: Givens) -> object:
    return [(each.name, each.label, each.subscript) for each in givens.classes], givens.features


def _changes(givens: Givens, shared: Givens, part: Part, problem: Problem) -> Iterator[Item]:
    own = part.overrides
    if settings := [each for each in givens.settings if each not in shared.settings]:
        yield say("statement.set", values=tuple(equation(Const(symbol), given(value)) for symbol, value in settings))
    if not set(shared.settings) <= set(givens.settings):  # the shared givens were printed with other values in
        yield from _everything(givens, [replace(part, overrides=frozenset())], Problem(None, None, (part,)), shared)
        return
    if givens.using != shared.using:
        yield _using(givens)
    yield from _other_estimation(givens, shared)
    if "priors" in own:
        yield _priors(givens, "statement.other_priors")
    if "loss" in own and (givens.loss or shared.loss):
        yield from _other_loss(givens, part, problem)
    if "confusion" in own:
        yield from _confusion(givens)
    if own & {"symbols", "assume"}:
        yield from _symbols(givens)
    elif added := [each for each in givens.assume if each not in shared.assume and not settings]:
        yield say("statement.assume", conditions=_conditions(added))
    if "observe" in own and givens.observe != shared.observe:
        message = "statement.other_observation" if shared.observe else "statement.observation"
        yield from _observation(givens, message) if givens.observe else [say("statement.no_observation")]


def _other_loss(givens: Givens, part: Part, problem: Problem) -> Iterator[Item]:
    """A table is printed once."""
    if givens.loss is None:
        yield say("statement.zero_one")
        return
    heirs = (each for each in problem.parts if "loss" in each.overrides and not _starts_afresh(each, problem))
    first = next(each for each in heirs if each.givens and each.givens.loss == givens.loss)
    yield from _loss(givens.loss, givens) if first is part else [say("statement.earlier_loss", part=first.label)]


def _other_estimation(givens: Givens, shared: Givens) -> Iterator[Message]:
    if givens.estimate == shared.estimate and used_scales(givens) <= used_scales(shared):
        return
    before, now = list(_estimation(shared)), list(_estimation(givens))
    # A convention that another replaces needs no word, but one that is dropped does.
    dropped = {each.id for each in before} - {each.id for each in now}
    replaceable = {"divisor", "pooled"} if Scale.NORMAL in used_scales(shared) else set()
    replaceable |= {"smoothing", "no_smoothing"} if Scale.WORDS in used_scales(shared) else set()
    if dropped - {"statement.divisor", "statement.smoothing", "statement.no_smoothing"}:
        yield from (say("statement.anew"), *now)
    else:
        for each in now:
            if each not in before:
                name = each.id.removeprefix("statement.")
                yield say(f"statement.now_{name}", **each.arguments) if name in replaceable else each


def _using(givens: Givens) -> Message:
    if len(givens.using) == len(givens.features):
        return say("statement.using_all")
    return say("statement.using", features=tuple(feature_named(givens.features[i]) for i in givens.using))


def _estimation(givens: Givens) -> Iterator[Message]:
    estimate, kinds = givens.estimate, used_scales(givens)
    sampled = any(givens.sampled)
    if estimate.transform:
        yield say("statement.transform", formula=_transform(estimate))
    if estimate.components:
        yield say("statement.components", components=tuple(map(Const, givens.variables)))
        yield say("statement.unit_components")
    if sampled and Scale.WORDS in kinds:
        yield say("statement.mixed" if Scale.NORMAL in kinds else "statement.words")
        smoothed = estimate.smoothing != 0
        yield say("statement.smoothing", count=given(estimate.smoothing)) if smoothed else say("statement.no_smoothing")
    if not sampled or Scale.NORMAL not in kinds:
        return
    if Scale.WORDS not in kinds:
        yield say("statement.estimate")
    if estimate.covariance == "pooled":
        yield _pooling(givens, "statement.pooled")
    else:
        yield say("statement.divisor", divisor=class_divisor(givens))
    if estimate.covariance == "diagonal" and len(givens.variables) > 1:
        yield say("statement.diagonal")


def class_divisor(givens: Givens) -> Formula:
    return tex("n" if givens.estimate.divisor == "n" else "n - 1")


def _pooling(givens: Givens, message: str) -> Message:
    return say(message, divisor=tex("N" if givens.estimate.divisor == "n" else f"N - {len(givens.classes)}"))


def _transform(estimate: Estimate) -> Formula:
    power = estimate.box_cox
    if power is not None and power != 0:
        return (Const(X) ** Const(power) - 1) / given(power)
    forms = {"log1p": r"\ln(1 + x)", "sqrt": r"\sqrt{x}", "arcsine": r"\arcsin \sqrt{x}"}
    return tex(forms.get(estimate.transform or "", r"\ln x"))


def _priors(givens: Givens, message: str) -> Message:
    if givens.priors is None:
        sampled = all(givens.sampled)
        return say("statement.sample_priors" if sampled else "statement.equal_priors")
    symbols = (tex(f"P({Notation(givens).omega(name)})") for name in givens.names)
    return say(message, priors=tuple(map(equation, symbols, alike(givens.priors))))


def _loss(loss: Loss, givens: Givens) -> Iterator[Item]:
    notation = Notation(givens)
    if loss.reject is not None and loss.actions == (*givens.names, REJECT):
        yield say("statement.reject", action=tex(notation.omega(REJECT)), loss=given(loss.reject))
        return
    roomy = max(len(loss.actions), len(givens.names)) <= 3
    by_decision = loss.rows == "decision"

    def heading(message: str, name: str, *, in_full: bool) -> Message:
        return say(message, name=named(name, notation) if in_full else tex(notation.omega(name)))

    decisions = [heading("statement.decide", each, in_full=roomy or by_decision) for each in loss.actions]
    truths = [heading("statement.truth", each, in_full=roomy or not by_decision) for each in givens.names]
    others = tuple(named(each, notation) for each in loss.actions if each not in givens.names)
    if others and not (roomy or by_decision):
        yield say("statement.actions", actions=others)
    matrix = loss.matrix if by_decision else tuple(zip(*loss.matrix, strict=True))
    down, across = (decisions, truths) if by_decision else (truths, decisions)
    yield say("statement.loss_by_decision" if by_decision else "statement.loss_by_truth")
    rows = tuple((label, *map(given, row)) for label, row in zip(down, matrix, strict=True))
    yield Tabulation((say("statement.loss"), *across), rows)


def _confusion(givens: Givens) -> Iterator[Item]:
    if counts := givens.confusion:
        yield say("statement.confusion")
        yield Tabulation(
            ("", say("statement.truly_positive"), say("statement.truly_negative")),
            (
                (say("statement.called_positive"), given(counts.tp), given(counts.fp)),
                (say("statement.called_negative"), given(counts.fn), given(counts.tn)),
            ),
        )


def _symbols(givens: Givens) -> Iterator[Message]:
    if not givens.symbols:
        return
    positive = [sympy.Gt(symbol, 0, evaluate=False) for symbol in givens.symbols if symbol.is_positive]
    yield say("statement.symbols", symbols=tuple(map(Const, givens.symbols)))
    if conditions := _conditions([*positive, *givens.assume]):
        yield say("statement.assume", conditions=conditions)


def _conditions(conditions: Sequence[Value]) -> tuple[Formula, ...]:
    """With p > 0 and p < 1 joined into 0 < p < 1."""
    distinct = {each.canonical if each.is_Relational else each: each for each in conditions}
    pending = list(distinct.values())
    joined: list[Formula] = []
    while pending:
        first = pending.pop(0)
        pairs = ((a, b) for other in pending for a, b in ((first, other), (other, first)))
        if pair := next(((a, b) for a, b in pairs if _are_bounds(a, b)), None):
            lower, upper = pair
            pending.remove(upper if lower is first else lower)
            signs = tuple(each.rel_op.replace(">", "<") for each in pair)
            joined.append(Relation((given(lower.lts), Const(lower.gts), given(upper.gts)), signs))
        else:
            joined.append(_inequality(first))
    return tuple(joined)


def _are_bounds(lower: Value, upper: Value) -> bool:
    return hasattr(lower, "gts") and hasattr(upper, "gts") and lower.gts == upper.lts and lower.gts.is_Symbol


def _inequality(condition: Value) -> Formula:
    if condition.is_Relational:
        return relation(given(condition.lhs), condition.rel_op.replace("==", "="), given(condition.rhs))
    return Const(condition)


def _observation(givens: Givens, message: str) -> Iterator[Item]:
    observe = givens.observe
    if observe is None:
        return
    if 1 < len(observe) <= _LONGEST_OBSERVATION and Scale.WORDS not in scales(givens.classes[0].model):
        values: tuple[Formula, ...] = (equation(tex(r"\mathbf{x}"), given(observe)),)
    else:
        values = tuple(equation(Const(f.symbol), given(v)) for f, v in zip(givens.features, observe, strict=True))
    yield say(message, values=values)


def _rule(givens: Givens) -> Iterator[Message]:
    notation = Notation(givens)
    if givens.rule:
        *conditional, (rest, _) = givens.rule
        on_feature = {X: givens.variables[0]}
        for i, (name, condition) in enumerate(conditional):
            spans = condition.xreplace(on_feature)
            stated = _conditions(spans.args) if isinstance(spans, sympy.And) else _inequality(spans)
            yield say(
                "statement.rule_next" if i else "statement.rule", decision=named(name, notation), condition=stated
            )
        yield say("statement.rule_rest", decision=named(rest, notation))
    elif givens.criterion == "neyman-pearson":
        if givens.limit:
            limited = named(givens.limit.of, notation)
            yield say("statement.neyman-pearson", limited=limited, limit=given(givens.limit.error))
            if used_scales(givens) - {Scale.NORMAL}:  # only then can the ratio have atoms
                yield say("statement.randomised")
    elif givens.criterion == "nearest-mean":
        yield say(f"statement.nearest-{givens.distance}")
    elif len(givens.classes) > 1:
        yield say(f"statement.{givens.criterion}")
