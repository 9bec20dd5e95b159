"""`classes`, `data` and `features`: the classes, and the features that they share."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

import sympy

from derive import limits
from derive.errors import InputError, Place, suggestion
from derive.formula.latex import text as upright
from derive.messages import Prose
from derive.problem.data import feature_names, read_dataset
from derive.problem.distributions import DISCRETE, MODEL_KEYS, dimension, kind_of, read_distribution
from derive.problem.expressions import Scope
from derive.problem.fields import DECIMAL_COMMAS, Field, Fields
from derive.problem.model import (
    Categorical,
    Family,
    Feature,
    Independent,
    Model,
    Normal,
    PatternClass,
    Samples,
    Words,
    X,
)
from derive.problem.phrases import counted, quoted
from derive.problem.prose import check_maths, literal, read_prose
from derive.problem.samples import Cells, read_samples, written_cells
from derive.problem.vocabulary import REJECT, TIE

CLASS_KEYS = ("symbol", "label", *MODEL_KEYS)
NAMED_KEYS = ("name", "label")
_LONGEST_NAME = 80
_LONGEST_SYMBOL = 20


class Scale(Enum):
    """What values a feature takes."""

    NORMAL = "continuous, normal"
    CONTINUOUS = "continuous"
    DISCRETE = "discrete"
    WORDS = "made of words"


class Population(NamedTuple):
    classes: tuple[PatternClass, ...] = ()
    features: tuple[Feature, ...] = ()
    places: Mapping[str, Place] = {}


def scales(model: Model) -> tuple[Scale, ...]:
    """Of each feature."""
    match model:
        case Samples(columns):
            return tuple(Scale.WORDS if isinstance(each, Words) else Scale.NORMAL for each in columns)
        case Independent(features):
            return tuple(scales(each)[0] for each in features)
        case Normal(mean):
            return (Scale.NORMAL,) * len(mean)
        case Categorical(table):
            return (Scale.WORDS if isinstance(table[0][0], str) else Scale.DISCRETE,)
        case Family(name) if name in DISCRETE:
            return (Scale.DISCRETE,)
    return (Scale.CONTINUOUS,) * dimension(model)


def read_population(fields: Fields, categorical: Field | None, scope: Scope) -> Population:
    """`categorical` is the key of that name in `estimate`."""
    named = fields.get("features")
    if "data" in fields:
        return _from_table(fields["data"], named, categorical, scope)
    if "classes" not in fields:
        return Population()
    entries = fields["classes"].named("classes: {ill: {mean: 2, sd: 1}, well: {mean: 0, sd: 1}}")
    fields["classes"].within(limits.CLASSES, "classes", len(entries))
    by_name = {checked_name(field.key(), "a class"): field for field in entries.values()}
    if len(by_name) < len(entries):
        raise fields["classes"].error("Two class names differ only in their spaces.", "Rename one.")
    keys = {name: field.keyed(CLASS_KEYS) for name, field in by_name.items()}
    models: dict[str, Model] = {}
    cells: dict[str, Cells] = {}
    for name, field in by_name.items():
        if (kind := kind_of(field, keys[name])) == "samples":
            cells[name] = written_cells(keys[name]["samples"])
        else:
            models[name] = read_distribution(kind, field, keys[name], scope)
    sizes = {name: len(cells[name].columns) if name in cells else dimension(models[name]) for name in by_name}
    features = _features(named, _common_size(sizes, by_name))
    if cells:
        models |= read_samples(cells, feature_indices(categorical, features) if categorical else (), scope)
    classes = tuple(_class(name, i, keys[name], models[name]) for i, name in enumerate(by_name))
    _check_alike(classes, by_name)
    return Population(classes, features, {f"classes.{name}": field.place for name, field in by_name.items()})


def _from_table(field: Field, named: Field | None, categorical: Field | None, scope: Scope) -> Population:
    dataset = read_dataset(field, feature_names(named.entries()) if named else ())
    features = _features(named or field._replace(value=dataset.features), len(dataset.features))
    for name in dataset.classes:
        checked_name(field._replace(value=name), "a class")
    models = read_samples(dataset.classes, feature_indices(categorical, features) if categorical else (), scope)
    classes = tuple(_class(name, i, {}, model) for i, (name, model) in enumerate(models.items()))
    return Population(
        classes, features, dict.fromkeys(["classes", *(f"classes.{name}" for name in models)], field.place)
    )


def checked_name(field: Field, what: str, reserved: Sequence[str] = (TIE, REJECT)) -> str:
    """The name of a class or an action, which has to fit in `posterior(NAME)`."""
    name = field.text()
    if name.lower() in reserved:
        raise field.error(f"The name '{name}' is reserved for a decision, so it cannot name {what}.", "Rename it.")
    if re.search(r"[(),\t\n]", name) or len(name) > _LONGEST_NAME:
        mend = "Use a short name without commas or round brackets; `label` sets what the pages call it."
        raise field.error(f"{quoted(name)} cannot name {what}.", mend)
    return name


def name_and_label(field: Field) -> tuple[Field, Prose | None]:
    """Of a feature or an action: a name, or {name, label}."""
    if not field.is_map:
        return field, None
    fields = field.keyed(NAMED_KEYS, required=("name",))
    return fields["name"], read_prose(fields["label"]) if "label" in fields else None


def feature_indices(field: Field, features: Sequence[Feature]) -> tuple[int, ...]:
    """Features by name, by symbol or from 1, as ascending indices from 0."""
    if not features:
        raise field.error("The classes have no features to choose from.", "Remove this key.")
    known = {str(i + 1): i for i in range(len(features))}
    known |= {each.symbol.name: i for i, each in enumerate(features)}
    known |= {each.name: i for i, each in enumerate(features) if each.name}
    folded = {name.casefold(): i for name, i in known.items()}
    indices = []
    for entry in field.entries():
        text = entry.text()
        if (index := known.get(text, folded.get(text.casefold()))) is None:
            names = [each.name or str(i + 1) for i, each in enumerate(features)]
            raise entry.error(f"There is no feature {quoted(text)}.", suggestion(text, names))
        if index in indices:
            raise entry.error(f"The feature {quoted(text)} is listed twice.", "Remove one.")
        indices.append(index)
    return tuple(sorted(indices))


def _common_size(sizes: Mapping[str, int], fields: Fields) -> int:
    (first, size), *others = sizes.items()
    for name, other in others:
        if other != size and 0 in (other, size):
            cause = "A known `likelihood` cannot be mixed with other kinds of class."
            raise fields[name].error(cause, "Give every class a likelihood, or none.")
        if other != size:
            cause = f"The lengths differ: '{name}' has {counted(other, 'feature')}, but '{first}' has {size}."
            raise fields[name].error(cause, f"Give all classes the same features. {DECIMAL_COMMAS}")
    return size


@cache
def _symbols(size: int) -> tuple[sympy.Symbol, ...]:
    return (X,) if size == 1 else tuple(sympy.Symbol(f"x{i + 1}", real=True) for i in range(size))


def _features(field: Field | None, size: int) -> tuple[Feature, ...]:
    if field is None or size == 0:
        return tuple(map(Feature, _symbols(size)))
    features: list[Feature] = []
    entries = field.sized(size, f"the classes have {counted(size, 'feature')}")
    for symbol, entry in zip(_symbols(size), entries, strict=True):
        named, label = name_and_label(entry)
        name = named.text()
        if any(each.name == name for each in features):
            raise entry.error(f"The feature {quoted(name)} is named twice.", "Rename one.")
        features.append(Feature(symbol, name, label or _name_as_prose(named)))
    return tuple(features)


def _name_as_prose(field: Field) -> Prose:
    """`area in $m^2$` has maths in it, and `price in $` has not."""
    try:
        return read_prose(field)
    except InputError:
        return literal(field.text())


def _class(name: str, index: int, fields: Fields, model: Model) -> PatternClass:
    label = read_prose(fields["label"]) if "label" in fields else literal(name)
    return PatternClass(name, label, _subscript(fields["symbol"]) if "symbol" in fields else str(index + 1), model)


def _subscript(field: Field) -> str:
    symbol = field.text().strip("$")
    if not 0 < len(symbol) <= _LONGEST_SYMBOL:
        raise field.error("A class's symbol is a short subscript.", "Write one such as D, which prints as ω_D.")
    if re.fullmatch(r"[A-Za-z]|[-+]?[0-9]+|[-+*]", symbol):
        return symbol
    if re.fullmatch(r"[A-Za-z0-9]+", symbol):
        return rf"\mathrm{{{symbol}}}"
    if "\\" not in symbol:
        return upright(symbol)
    try:
        check_maths(symbol)
    except InputError as error:
        raise error.at(field.place) from None
    return symbol


def _check_alike(classes: Sequence[PatternClass], fields: Fields) -> None:
    first, owners = classes[0], dict[str, str]()
    expected = scales(first.model)
    for each in classes:
        if (owner := owners.setdefault(each.subscript, each.name)) != each.name:
            raise fields[each.name].error(f"'{owner}' and '{each.name}' have the same symbol.", "Change one `symbol`.")
        for i, (own, other) in enumerate(zip(scales(each.model), expected, strict=True)):
            if own != other and {own, other} != {Scale.NORMAL, Scale.CONTINUOUS}:
                cause = f"Feature {i + 1} is {own.value} in '{each.name}', but {other.value} in '{first.name}'."
                raise fields[each.name].error(cause, "Likelihoods can be compared only when they are of one kind.")
