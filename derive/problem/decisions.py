"""`loss`, `limit`, `rule` and `confusion`: what the decisions are, and how they are judged."""

from collections.abc import Sequence
from typing import Literal

import sympy

from derive import limits
from derive.formula.signs import holds, is_zero
from derive.formula.tree import Matrix, Scalar, Value
from derive.messages import Prose
from derive.problem.classes import checked_name, name_and_label
from derive.problem.expressions import Scope, shown
from derive.problem.fields import DECIMAL_COMMAS, Field, Fields
from derive.problem.model import Categorical, Confusion, Density, Family, Limit, Loss, Model, X
from derive.problem.phrases import counted
from derive.problem.vocabulary import REJECT, TIE

LOSS_KEYS = ("matrix", "rows", "actions", "reject")
LIMIT_KEYS = ("class", "error")
CONFUSION_KEYS = ("tp", "fp", "fn", "tn")
ROWS: tuple[Literal["decision", "truth"], ...] = ("decision", "truth")
_OTHERWISE = ("otherwise", "else")


def read_loss(field: Field, classes: Sequence[str], scope: Scope) -> Loss:
    fields = {"matrix": field} if field.is_list else field.keyed(LOSS_KEYS)
    size = len(classes)
    reject = scope.scalar(fields["reject"]) if "reject" in fields else None
    if "matrix" in fields:
        matrix, rows = _by_decision(fields, size, scope)
    elif reject is None:
        raise field.error("The loss has no `matrix`.", "Give one with its `rows`, or write `loss: {reject: 1/4}`.")
    else:
        matrix, rows = tuple(tuple(sympy.Integer(i != j) for j in range(size)) for i in range(size)), ROWS[0]
    actions, labels = _actions(fields, classes, len(matrix))
    if reject is not None:
        if REJECT in actions:
            raise fields["reject"].error("The matrix already has a reject action.", "Remove `reject`.")
        matrix, actions, labels = (*matrix, (reject,) * size), (*actions, REJECT), (*labels, None)
    return Loss(matrix, actions, labels, rows, None if "matrix" in fields else reject)


def _by_decision(fields: Fields, size: int, scope: Scope) -> tuple[Matrix, Literal["decision", "truth"]]:
    field = fields["matrix"]
    field.within(limits.CLASSES + 1, "rows", len(field.entries()))
    written = scope.matrix(field)
    if "rows" not in fields and not _is_symmetric(written):
        cause = "The loss matrix is not symmetric, and textbooks differ in what its rows are."
        raise field.error(
            cause, "Write `loss: {rows: decision, matrix: ...}`, or `rows: truth` if a row is a true class."
        )
    rows = fields["rows"].choice(ROWS, "meaning of `rows`") if "rows" in fields else ROWS[0]
    matrix = written if rows == "decision" else tuple(zip(*written, strict=True))
    if len(matrix[0]) != size:
        line = "column" if rows == "decision" else "row"
        cause = f"The loss matrix has {counted(len(matrix[0]), line)}, but there are {size} classes."
        raise field.error(cause, f"With `rows: {rows}` it needs one {line} a class. {DECIMAL_COMMAS}")
    if len(matrix) < 2:
        raise field.error("The loss matrix has only one decision.", "Give at least two.")
    return matrix, rows


def _is_symmetric(matrix: Matrix) -> bool:
    size = len(matrix)
    return size == len(matrix[0]) and all(is_zero(matrix[i][j] - matrix[j][i]) for i in range(size) for j in range(i))


def _actions(fields: Fields, classes: Sequence[str], count: int) -> tuple[tuple[str, ...], tuple[Prose | None, ...]]:
    if "actions" not in fields:
        if count - len(classes) not in (0, 1):
            cause = f"The loss matrix has {count} decisions for {len(classes)} classes."
            raise fields["matrix"].error(cause, "Name them with `actions`, inside `loss`.")
        return (*classes, REJECT)[:count], (None,) * count
    named = [name_and_label(each) for each in fields["actions"].sized(count, f"the loss has {count} decisions")]
    actions = tuple(checked_name(name, "an action", reserved=(TIE,)) for name, _ in named)
    if len(set(actions)) < count:
        raise fields["actions"].error("An action is named twice.", "Give each its own name.")
    return actions, tuple(label for _, label in named)


def read_limit(field: Field, classes: Sequence[str], scope: Scope) -> Limit:
    fields = field.keyed(LIMIT_KEYS, required=LIMIT_KEYS)
    return Limit(fields["class"].among(classes, "class"), scope.probability(fields["error"], "The limit"))


def read_confusion(field: Field, scope: Scope) -> Confusion:
    fields = field.keyed(CONFUSION_KEYS, required=CONFUSION_KEYS)
    counts = Confusion(*(scope.positive(fields[key], "A count", or_zero=True) for key in CONFUSION_KEYS))
    for total, which in ((counts.tp + counts.fn, "positive"), (counts.tn + counts.fp, "negative")):
        if total == 0:
            raise field.error(f"The counts hold no truly {which} case, so its rate would be 0/0.", "Check them.")
    return counts


def read_rule(
    field: Field, decisions: Sequence[str], variable: sympy.Symbol, models: Sequence[Model], scope: Scope
) -> tuple[tuple[str, Value], ...]:
    """Decisions with their conditions on X, in the order written. The last one takes what is left."""
    rule: dict[str, Value] = {}
    rest = []
    for each in field.named("rule: {ill: x > 8}").values():
        decision = each.key().among(decisions, "decision")
        if each.text().lower() in _OTHERWISE:
            rest.append(decision)
            continue
        rule[decision] = scope.condition(each, **{"x": X, variable.name: X})
        if not rule[decision].has(X):
            raise each.error("The condition does not depend on x.", "Write one such as x > 8.")
    rest = rest or [decision for decision in decisions if decision not in rule]
    if len(rest) > 1 or not rule:
        cause = f"The rule does not choose between {' and '.join(rest or decisions)}."
        raise field.error(cause, "Give a condition for every decision but one, or mark one as `otherwise`.")
    if not rest:
        _check_covering(sympy.Or(*rule.values()), models, field)
        rest = [rule.popitem()[0]]
    return (*rule.items(), (rest[0], sympy.true))


def _check_covering(condition: Value, models: Sequence[Model], field: Field) -> None:
    """With a condition for every decision, no likely value may be left out. Sure for linear ones, else a probe."""
    if condition.free_symbols != {X}:
        return
    sides = [each.lhs - each.rhs for each in condition.atoms(sympy.Rel)]
    linear = [side for side in sides if side.diff(X).is_number]
    edges = sorted({-side.subs(X, 0) / side.diff(X) for side in linear} or {sympy.S.Zero})
    between = [(a + b) / 2 for a, b in zip([edges[0] - 2, *edges], [*edges, edges[-1] + 2], strict=True)]
    steps = [sympy.Rational(halves, 2) for halves in range(-8, 9)]
    for point in between + [sympy.floor(edge) + step for edge in edges for step in steps]:
        on_edge = any(side.subs(X, point) == 0 for side in sides)
        possible = any(_can_be(model, point, on_edge=on_edge) for model in models)
        if possible and not holds(condition, {X: point}):
            cause = f"The rule decides nothing at x = {shown(point)}."
            raise field.error(cause, "Close the gap, or leave out one decision so that it takes the rest.")


def _can_be(model: Model, point: Scalar, *, on_edge: bool) -> bool:
    """Whether the point has a probability or, away from the rule's edges, a density."""
    match model:
        case Categorical(table):
            return any(value == point for value, _ in table)
        case Family("poisson" | "bernoulli" | "binomial" as name, given):
            return bool(point.is_Integer) and _within(point, 0, given.get("n", 1 if name == "bernoulli" else sympy.oo))
        case Family(name, given):
            start = 0 if name in ("exponential", "rayleigh", "gamma") else -sympy.oo
            return not on_edge and _within(point, given.get("low", start), given.get("high", sympy.oo))
        case Density(pieces):
            return not on_edge and any(_within(point, piece.low, piece.high) for piece in pieces)
    return not on_edge


def _within(point: Scalar, low: Scalar, high: Scalar) -> bool:
    return bool(sympy.And(point >= low, point <= high) == sympy.true)
