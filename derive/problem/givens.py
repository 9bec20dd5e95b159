"""Everything that one part's answers follow from, read from its keys and checked against each other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, get_args

from derive.errors import Place, suggestion
from derive.formula.tree import Scalar, Value, Vector
from derive.problem.classes import Population, Scale, feature_indices, read_population, scales
from derive.problem.decisions import read_confusion, read_limit, read_loss, read_rule
from derive.problem.distributions import check_total
from derive.problem.expressions import Scope
from derive.problem.fields import Field, Fields
from derive.problem.model import Categorical, Criterion, Estimate, Givens, Independent, Model, Samples
from derive.problem.phrases import counted, quoted
from derive.problem.samples import as_category
from derive.problem.symbols import check_satisfiable, read_symbols

GIVEN_KEYS = (
    "classes",
    "data",
    "features",
    "using",
    "observe",
    "priors",
    "loss",
    "criterion",
    "distance",
    "limit",
    "rule",
    "positive",
    "confusion",
    "estimate",
    "level",
    "symbols",
    "assume",
    "set",
)
ESTIMATE_KEYS = ("divisor", "covariance", "categorical", "smoothing", "transform", "components")
CRITERIA: tuple[Criterion, ...] = get_args(Criterion)
DISTANCES: tuple[Literal["euclidean", "mahalanobis"], ...] = ("euclidean", "mahalanobis")
DIVISORS = ("n-1", "n")
COVARIANCES = ("separate", "pooled", "diagonal")
TRANSFORMS = ("log", "log1p", "sqrt", "arcsine")
_NEED_CLASSES = ("using", "observe", "priors", "loss", "criterion", "limit", "rule", "estimate")
_SHAPE_POPULATION = ("classes", "data", "features", "symbols", "assume", "set")


@dataclass(slots=True)
class GivensReader:
    """Reads the parts of one problem. Those that share their classes share the objects too."""

    fixed: Fields  # the values of --set
    _populations: dict[object, tuple[Population, tuple[Value, ...]]] = field(default_factory=dict)

    def read(self, fields: Fields, start: Place) -> Givens:
        symbols = read_symbols(fields, self.fixed)
        scope = symbols.scope
        estimate = fields["estimate"].keyed(ESTIMATE_KEYS) if "estimate" in fields else {}
        classes, features, places = self._population(fields, estimate.get("categorical"), scope)
        for key in _NEED_CLASSES:
            if key in fields and not classes:
                raise fields[key].error(f"`{key}` needs classes.", "Add `classes` or `data`.")
        using = feature_indices(fields["using"], features) if "using" in fields else tuple(range(len(features)))
        if features and not using:
            raise fields["using"].error("No feature is kept.", "List at least one.")
        places = {"": start, **{key: each.place for key, each in fields.items()}, **places}
        givens = Givens(classes, features, using, symbols=symbols.free, settings=symbols.settings, places=places)
        givens = replace(givens, **_stated(fields, givens, scope), estimate=_estimate(estimate, givens, scope))
        if "rule" in fields:
            givens = replace(givens, rule=_rule(fields["rule"], givens, scope))
        check_satisfiable(symbols, fields)
        return replace(givens, assume=scope.assume) if scope.assume else givens

    def _population(self, fields: Fields, categorical: Field | None, scope: Scope) -> Population:
        sources = (*map(fields.get, _SHAPE_POPULATION), categorical)
        key = tuple(source and source.trail for source in sources)
        if key not in self._populations:
            self._populations[key] = read_population(fields, categorical, scope), scope.assume
        population, scope.assume = self._populations[key]
        return population


def used_scales(givens: Givens) -> set[Scale]:
    """Of the features in use, over all classes."""
    return {own[i] for own in (scales(each.model) for each in givens.classes) for i in givens.using}


def _stated(fields: Fields, givens: Givens, scope: Scope) -> dict[str, Any]:
    """The keys that need only the classes, each as the attribute of its name."""
    names = givens.names
    readers: dict[str, Callable[[Field], object]] = {
        "observe": lambda field: _observation(field, givens, scope),
        "priors": lambda field: _priors(field, names, scope),
        "loss": lambda field: read_loss(field, names, scope),
        "criterion": lambda field: field.choice(CRITERIA, "criterion"),
        "distance": lambda field: field.choice(DISTANCES, "distance"),
        "limit": lambda field: read_limit(field, names, scope),
        "positive": lambda field: field.among(names, "class") if names else field.text(),
        "confusion": lambda field: read_confusion(field, scope),
        "level": lambda field: scope.probability(field, "The level", ends=False),
    }
    default = {"criterion": "min-risk"} if "loss" in fields else {}
    return default | {key: readers[key](field) for key, field in fields.items() if key in readers}


def _priors(field: Field, names: Sequence[str], scope: Scope) -> Vector:
    if field.is_map:
        by_name = field.keyed(names, required=names)
        entries = [by_name[name] for name in names]
    else:
        entries = field.sized(len(names), f"the priors are for {counted(len(names), 'class', 'classes')}")
    check_total(scope.vector(entries), field, "priors")
    return tuple(scope.probability(entry, "A prior") for entry in entries)


def _observation(field: Field, givens: Givens, scope: Scope) -> tuple[Scalar | str, ...]:
    size = len(givens.features)
    if not size:
        raise field.error("A known `likelihood` is already the value at the observation.", "Remove `observe`.")
    names = [each.name or each.symbol.name for each in givens.features]
    if field.is_map:
        by_name = field.keyed(names, required=names)
        entries = [by_name[name] for name in names]
    else:
        kept = "; the observation has them all, whatever `using` keeps" if len(givens.using) < size else ""
        listed = f" ({', '.join(names)})" if size <= 10 else ""
        entries = field.sized(size, f"the classes have {counted(size, 'feature')}{listed}{kept}")
    kinds = scales(givens.classes[0].model)
    return tuple(
        _word(entry, i, givens) if kinds[i] is Scale.WORDS else scope.scalar(entry) for i, entry in enumerate(entries)
    )


def _word(field: Field, index: int, givens: Givens) -> str:
    known = dict.fromkeys(word for each in givens.classes for word in _words(marginal(each.model, index)))
    text = field.text()
    for spelling in (text, as_category(text)):
        if spelling in known:
            return spelling
    if index not in givens.using:
        return text
    cause = f"No class can produce the value {quoted(text)} of feature {index + 1}: its probability is zero in all."
    raise field.error(cause, suggestion(text, list(known)[:100]))


def marginal(model: Model, index: int) -> Model:
    """The model of one feature, for those that keep their features apart."""
    if isinstance(model, Samples):
        return Samples((model.columns[index],))
    return model.features[index] if isinstance(model, Independent) else model


def _words(model: Model) -> Sequence[str]:
    if isinstance(model, Categorical):
        return [value for value, _ in model.table]
    assert isinstance(model, Samples)
    return model.columns[0].entries


def _estimate(fields: Fields, givens: Givens, scope: Scope) -> Estimate:
    chosen: dict[str, Any] = {}
    if "divisor" in fields:
        chosen["divisor"] = fields["divisor"].choice(DIVISORS, "divisor")
    if "covariance" in fields:
        chosen["covariance"] = fields["covariance"].choice(COVARIANCES, "kind of covariance")
        if chosen["covariance"] == "pooled" and len(set(givens.sampled)) > 1:
            cause = "Pooling needs the samples of every class, and some are given by their parameters."
            raise fields["covariance"].error(cause, "Give every class `samples`, or remove it.")
    if "smoothing" in fields:
        chosen["smoothing"] = scope.positive(fields["smoothing"], "The smoothing count", or_zero=True)
    if transform := fields.get("transform"):
        if not all(givens.sampled):
            raise transform.error("A transform applies to samples, and not every class has them.", "Remove it.")
        if transform.is_map:
            power = transform.keyed(("box-cox",), required=("box-cox",))["box-cox"]
            chosen |= {"transform": "box-cox", "box_cox": scope.scalar(power)}
        elif transform.text().lower() == "box-cox":
            raise transform.error("The Box-Cox transform needs its power.", "Write `transform: {box-cox: 1/2}`.")
        else:
            chosen["transform"] = transform.choice(TRANSFORMS, "transform")
    if components := fields.get("components"):
        if used_scales(givens) != {Scale.NORMAL}:
            raise components.error("Principal components need numeric samples.", "Keep only those with `using`.")
        chosen["components"] = components.whole(1, len(givens.using))
    return Estimate(**chosen)


def _rule(field: Field, givens: Givens, scope: Scope) -> tuple[tuple[str, Value], ...]:
    if len(givens.variables) != 1 or Scale.WORDS in used_scales(givens):
        raise field.error("A given rule works on one numeric feature.", "Keep one with `using`.")
    models = [marginal(each.model, givens.using[0]) for each in givens.classes]
    return read_rule(field, givens.decisions, givens.variables[0], models, scope)


def check_criterion(givens: Givens, fields: Fields) -> None:
    """Whether a part has what its criterion needs. The top level alone need not."""
    criterion, count = givens.criterion, len(givens.classes)
    if (field := fields.get("criterion")) is None:
        return
    if criterion in ("neyman-pearson", "minimax", "fisher") and count != 2:
        cause = f"The criterion {criterion} is for two classes, and this problem has {count}."
        raise field.error(cause, "Choose another criterion.")
    if criterion == "minimax" and len(givens.decisions) != 2:
        raise field.error("The criterion minimax is for two decisions.", "Remove the third from `loss`.")
    if criterion == "neyman-pearson" and givens.limit is None:
        mend = f"Add `limit: {{class: {givens.names[1]}, error: 0.05}}`."
        raise field.error("The Neyman-Pearson criterion needs a limit on one class's error.", mend)
    if criterion in ("neyman-pearson", "minimax", "nearest-mean", "fisher") and not givens.features:
        raise field.error(
            f"The criterion {criterion} needs whole distributions.", "Give them in place of `likelihood`."
        )
    if criterion in ("nearest-mean", "fisher") and Scale.WORDS in used_scales(givens):
        raise field.error(f"The criterion {criterion} needs numeric features.", "Keep only those with `using`.")
    if criterion not in ("min-risk", "minimax") and givens.decisions[:count] != givens.names:
        cause = f"The criterion {criterion} chooses among the classes, but `loss` names other actions."
        raise field.error(cause, "Use min-risk, or give this part `loss: null`.")
