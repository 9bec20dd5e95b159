"""A validated problem. Every number is an exact SymPy value, with `set` already put in."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

import sympy

from derive.errors import NOWHERE, Place
from derive.formula.step import Key
from derive.formula.tree import Matrix, Scalar, Value, Vector
from derive.messages import Prose

# The variable of every one-feature density and rule, whichever feature it is used for.
X = sympy.Symbol("x", real=True)
USUAL_LEVEL = sympy.Rational(19, 20)
USUAL_DIGITS = 2

Criterion: TypeAlias = Literal[
    "max-posterior",
    "min-error",
    "min-risk",
    "max-likelihood",
    "max-probability",
    "neyman-pearson",
    "minimax",
    "nearest-mean",
    "fisher",
]
WEIGHS_LOSSES = ("min-risk", "max-probability", "minimax")


@dataclass(frozen=True, slots=True)
class Normal:
    mean: Vector
    covariance: Matrix
    written: Literal["covariance", "variance", "sd"] = "covariance"


@dataclass(frozen=True, slots=True)
class Numbers:
    """A numeric column: `entries` over a common `denominator`.

    Rational columns hold Python ints, which keeps a large table light; others hold SymPy values.
    """

    entries: tuple[Value, ...]
    denominator: int = 1

    def values(self) -> Vector:
        unit = sympy.Rational(1, self.denominator)
        return tuple(unit * entry for entry in self.entries)


@dataclass(frozen=True, slots=True)
class Words:
    """A categorical column. Numeric columns named in `estimate.categorical` arrive as words too."""

    entries: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Samples:
    columns: tuple[Numbers | Words, ...]

    @property
    def count(self) -> int:
        return len(self.columns[0].entries)


@dataclass(frozen=True, slots=True)
class Likelihood:
    """Only the density's value at the observation is known."""

    value: Scalar


@dataclass(frozen=True, slots=True)
class Family:
    """A named one-feature family other than the normal and the categorical, with the file's parameter names."""

    name: str
    parameters: Mapping[str, Scalar]


@dataclass(frozen=True, slots=True)
class Categorical:
    """Values and their probabilities. The values are all words, or all numbers."""

    table: tuple[tuple[str | Scalar, Scalar], ...]


@dataclass(frozen=True, slots=True)
class Piece:
    density: Scalar  # in X
    low: Scalar
    high: Scalar


@dataclass(frozen=True, slots=True)
class Density:
    """Any density of one feature: pieces in ascending order that do not overlap, and zero elsewhere."""

    pieces: tuple[Piece, ...]
    normalise: bool = False


@dataclass(frozen=True, slots=True)
class Independent:
    features: tuple[Normal | Family | Categorical | Density, ...]


Model: TypeAlias = Normal | Samples | Likelihood | Family | Categorical | Density | Independent


@dataclass(frozen=True, slots=True)
class PatternClass:
    name: str
    label: Prose  # what the pages call it
    subscript: str  # LaTeX, safe to print: the D of ω_D, by default the class's number
    model: Model


@dataclass(frozen=True, slots=True)
class Feature:
    symbol: sympy.Symbol  # real; x1, x2, ..., or X when the problem has one feature
    name: str | None = None
    label: Prose | None = None


@dataclass(frozen=True, slots=True)
class Loss:
    matrix: Matrix  # always one row a decision and one column a class, however it was written
    actions: tuple[str, ...]
    labels: tuple[Prose | None, ...]  # of the actions; None for a class or `reject`
    rows: Literal["decision", "truth"] = "decision"  # as written, and as the sheet shows it
    reject: Scalar | None = None  # when written as `reject:`


@dataclass(frozen=True, slots=True)
class Limit:
    of: str  # a class
    error: Scalar


@dataclass(frozen=True, slots=True)
class Confusion:
    tp: Scalar
    fp: Scalar
    fn: Scalar
    tn: Scalar


@dataclass(frozen=True, slots=True)
class Estimate:
    divisor: Literal["n-1", "n"] = "n-1"
    covariance: Literal["separate", "pooled", "diagonal"] = "separate"
    smoothing: Scalar = sympy.S.Zero
    transform: Literal["log", "log1p", "sqrt", "arcsine", "box-cox"] | None = None
    box_cox: Scalar | None = None
    components: int | None = None


@dataclass(frozen=True, slots=True)
class Givens:
    """Everything that one part's answers follow from.

    Classes and the observation keep all their features; `using` picks from them. The order of
    preparation is `using`, then `estimate.transform`, then `estimate.components`.
    """

    classes: tuple[PatternClass, ...]  # empty when only `confusion` is given
    features: tuple[Feature, ...]  # empty when the classes are known likelihoods
    using: tuple[int, ...]  # indices from 0, ascending; all of them by default
    observe: tuple[Scalar | str, ...] | None = None
    priors: Vector | None = None  # None: sample proportions, else equal
    loss: Loss | None = None
    criterion: Criterion = "max-posterior"
    distance: Literal["euclidean", "mahalanobis"] = "euclidean"
    limit: Limit | None = None
    # Decisions with their conditions on X. The first that holds decides; the last condition is true.
    rule: tuple[tuple[str, Value], ...] | None = None
    positive: str | None = None  # None: the first class
    confusion: Confusion | None = None
    estimate: Estimate = Estimate()
    level: Scalar = USUAL_LEVEL
    symbols: tuple[sympy.Symbol, ...] = ()  # those still free; each is real, or positive
    assume: tuple[Value, ...] = ()  # SymPy inequalities; a probability brings its own p < 1
    settings: tuple[tuple[sympy.Symbol, Scalar], ...] = ()  # what `set` put in
    places: Mapping[str, Place] = field(default_factory=dict, compare=False)  # by key, and "classes.NAME"

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.classes)

    @property
    def decisions(self) -> tuple[str, ...]:
        return self.loss.actions if self.loss else self.names

    @property
    def sampled(self) -> tuple[bool, ...]:
        """For each class, whether it is given by samples."""
        return tuple(isinstance(each.model, Samples) for each in self.classes)

    @property
    def choices(self) -> tuple[str, ...]:
        """The decisions that the rule chooses among: only the classes, unless it weighs the losses or is given."""
        return self.decisions if self.criterion in WEIGHS_LOSSES or self.rule else self.names

    @property
    def variables(self) -> tuple[sympy.Symbol, ...]:
        """What discriminants and boundaries are functions of. Principal components are y1, y2, ..."""
        if kept := self.estimate.components:
            return tuple(sympy.Symbol(f"y{i + 1}", real=True) for i in range(kept))
        return tuple(self.features[i].symbol for i in self.using)

    def place(self, key: str) -> Place:
        """Where a key stands in the file, or failing that where the part starts."""
        return self.places.get(key) or self.places.get("", NOWHERE)


@dataclass(frozen=True, slots=True)
class Part:
    label: str
    givens: Givens | None  # None only when a person marks the part
    ask: tuple[Key, ...]  # spelt out: one key a value. Empty when a person marks the part
    points: Scalar
    digits: int = USUAL_DIGITS
    text: Prose | None = None
    answer: Prose | None = None
    overrides: frozenset[str] = frozenset()  # the keys that the part sets for itself


@dataclass(frozen=True, slots=True)
class Problem:
    title: Prose | None
    story: Prose | None
    parts: tuple[Part, ...]
    shared: Givens | None = None  # the top-level keys alone, where they are complete without a part's
    stated: frozenset[str] = frozenset()  # the top-level keys that the file has
    catches: tuple[str, ...] = ()  # mistakes that every variant must expose
