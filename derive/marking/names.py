"""What a typed name or usual symbol stands for in one part: `posterior(patient)`, `P(ω_D|x)`, `S_D`, `x2`."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import sympy

from derive.errors import InputError
from derive.formula.algebra import diagonal, scalars
from derive.formula.decimals import Undefined, to_float
from derive.formula.reader import Notation, read, respell
from derive.formula.reader.spelling import BAR, GREEK
from derive.formula.signs import Undecided
from derive.formula.step import Key, Step
from derive.formula.tree import Array, Const, Entry, Formula, Name, Vector, Written, lift
from derive.marking.layout import words_of
from derive.marking.space import Space
from derive.marking.typed import value_of
from derive.marking.words import decision_spellings, exactly
from derive.problem.model import Samples
from derive.problem.vocabulary import TIE, VOCABULARY, Per
from derive.symbolic import Derivation

# Each quantity, then its other names and its letters. A letter takes a subscript or brackets.
_ALIASES = """
prior pi P p
mean mu m xbar centroid
covariance Sigma S C cov Cov var Var variance
sd sigma s std stdev
pooled_covariance pooled pooled_variance S_p S_pooled Sigma_p W
correlation rho r corr
constant c
distance d D
mahalanobis2 squared_mahalanobis
ratio Lambda LR l L likelihood_ratio
log_ratio log_likelihood_ratio LLR
posterior_ratio odds
decision decide rozhodnutí decyzja решение 判决 决策 决定
threshold theta práh próg порог 阈值
discriminant g
boundary decision_boundary hranice granica граница 边界
weights w weight
bias w_0 w0
cuts cut x_0 x0
error P_e Pe P_err P_error total_error error_rate
risk R
sensitivity Se TPR
specificity Sp TNR
auc AUC
"""
_QUANTITIES = {name: name for name in VOCABULARY} | {
    alias: names[0] for names in map(str.split, _ALIASES.strip().splitlines()) for alias in names
}
_QUANTITIES[f"x{BAR}"] = _QUANTITIES[f"y{BAR}"] = "mean"
_PROBABILITIES = ("P", "p", "f", "Pr")
_ERROR = ("e", "error", "err", "chyba", "błąd", "ошибка")
_SHARED = ("mean", "covariance", "sd", "correlation", "determinant", "inverse", "constant")
_AXIS = re.compile(r"(?<![^\W\d])[xy](?![\w\u0304])")
_FAILURES = (InputError, Undefined, Undecided)


@dataclass(frozen=True, slots=True)
class Mention(Formula):
    """A quantity named in a line: for several classes at once if they share it, and perhaps at a point."""

    keys: tuple[Key, ...]
    point: Vector | None = None
    is_sd: bool = False  # the root of a variance, or of a squared distance


class Names:
    def __init__(self, derivation: Derivation) -> None:
        self.derivation, self.givens = derivation, derivation.givens
        self.spellings = decision_spellings(self.givens)
        self._mentions: dict[Name, Mention | None] = {}
        self._steps: dict[Key, Step | None] = {}

    # Symbols and features

    @cached_property
    def symbols(self) -> dict[str, Formula]:
        """The names that stand for themselves, or for a number that the part has set."""
        found: dict[str, Formula] = {}
        variables = self.derivation.variables
        for feature in self.givens.features:
            if feature.name and feature.symbol in variables:
                found[feature.name] = Const(feature.symbol)
        found["x"] = Const(variables[0]) if len(variables) == 1 else Array(tuple(map(Const, variables)))
        found["I"] = Written("I", Const(diagonal([sympy.S.One] * len(variables))))
        if len(self.givens.features) == 1:
            found["x1"] = found["x"]
        found |= {word.name: Const(word) for word in words_of(self.derivation) if word.name not in found}
        found |= {symbol.name: Const(value) for symbol, value in self.givens.settings}
        return found | {symbol.name: Const(symbol) for symbol in (*variables, *self.givens.symbols)}

    def numbered(self, text: str) -> str:
        """In the plane, a line that has a `y` calls the features x and y."""
        variables = self.derivation.variables
        if len(variables) != 2 or "y" in self.symbols or "y" not in _AXIS.findall(text.replace("xy", "x*y")):
            return text
        return _AXIS.sub(lambda axis: variables[axis[0] == "y"].name, text.replace("xy", "x*y"))

    @cached_property
    def space(self) -> Space:
        return Space(self.derivation)

    @cached_property
    def numbers(self) -> frozenset[float]:
        """The sizes of all the numbers in the solution."""
        entries = [entry for step in self.derivation.shown for entry in islice(scalars(step.value), 200)]
        return frozenset(abs(to_float(e)) for e in entries if isinstance(e, sympy.Expr) and e.is_number)

    # Quantities

    def step(self, key: Key) -> Step | None:
        if key not in self._steps:
            try:
                self._steps[key] = self.derivation.step(key)
            except _FAILURES:
                self._steps[key] = None
        return self._steps[key]

    def knows(self, name: Name) -> bool:
        return self.meaning(name) is not None

    def meaning(self, name: Name) -> Formula | None:
        """A mention, or a formula over steps for what has no name in the vocabulary."""
        if name not in self._mentions:
            self._mentions[name] = self._mention(name)
        if (mention := self._mentions[name]) and all(map(self.step, mention.keys)):
            return mention
        return self._given(name) or self.printed(str(Key(name.text, name.arguments)))

    def is_quantity(self, name: Name) -> bool:
        """Whether a name is well formed, though it may not apply to this part."""
        return self._mention(name) is not None

    def printed(self, text: str) -> Formula | None:
        """The step that the solution prints with this symbol."""
        step = self._printed.get(_squeezed(text))
        return Mention((step.key,)) if step and step.key and self.step(step.key) is step else step

    def decision(self, text: str) -> str | None:
        found = exactly(text, self.spellings)
        return None if found == TIE else found

    @cached_property
    def _printed(self) -> dict[str, Step | None]:
        found: dict[str, Step | None] = {}
        for step in self.derivation.shown:
            if self.derivation.owns(step) and step.working:
                with suppress(InputError):
                    symbol = _squeezed(respell(step.symbol))
                    found[symbol] = None if symbol in found else step
        return found

    def _given(self, name: Name) -> Formula | None:
        """A class's size, or one loss."""
        head, _, index = name.text.partition("_")
        d, k = self.derivation, self.decision(index)
        if head in ("n", "N") and not name.arguments and (k in d.names or not index):
            models = [d.model(each) for each in ([k] if k else d.names)]
            if counts := [model.count for model in models if isinstance(model, Samples)]:
                return Written(f"n_{{{d.notation.subscript(k)}}}" if k else "n", lift(sum(counts)))
        if head == "lambda" and self.givens.loss:
            pair = name.arguments[0].split("|") if name.arguments else list(index.replace(",", ""))
            if len(pair) == 2 and (name.arguments or self.givens.loss.rows == "decision"):
                a, k = map(self.decision, pair)
                if a in self.givens.decisions and k in d.names:
                    where = (self.givens.decisions.index(a), d.names.index(k))
                    return Entry(d.get("loss"), where, d.notation.loss(a, k))
        return None

    def _mention(self, name: Name) -> Mention | None:
        inside = ",".join(name.arguments).strip() if name.arguments else None
        if name.text in _PROBABILITIES and inside:
            return self._probability(name.text, inside)
        for head, index in _splits(name.text):
            quantity = _QUANTITIES.get(head) or (
                _QUANTITIES.get(head.lower()) if len(head) > 5 or head.lower() in VOCABULARY else None
            )
            if head in _PROBABILITIES and index and inside:
                quantity = "likelihood"
            if quantity == "distance" and head != quantity and not self._uses_distances:
                mention = self._applied("mahalanobis2", index, inside)
                return mention and replace(mention, is_sd=True)
            if quantity and (mention := self._applied(quantity, index, inside)):
                return mention if index or inside or head not in ("pi", "P", "p", "g") else None
        return None

    @property
    def _uses_distances(self) -> bool:
        """Elsewhere d is the root of the d² in a normal density."""
        d = self.derivation
        return d.criterion == "nearest-mean" or d.asks("distance") or not d.all_normal

    def _applied(self, quantity: str, index: str, inside: str | None) -> Mention | None:
        """`quantity_index(inside)`, where the inside may hold classes, a point, or both."""
        if index or inside is None:
            return self._at(quantity, index, inside)
        if quantity == "likelihood" and "|" in inside:
            return self._probability("p", inside)
        of, _, place = inside.partition("|")
        return self._at(quantity, of, place or None) or self._at(quantity, "", inside)

    def _at(self, quantity: str, index: str, place: str | None) -> Mention | None:
        point = None
        if place is not None and not self._is_x(place) and (point := self._point(place)) is None:
            return None
        is_sd = quantity == "sd"
        if is_sd and self.derivation.dimension != 1:
            return None
        keys = self._keys("covariance" if is_sd else quantity, index.strip())
        return Mention(keys, point, is_sd) if keys else None

    def _keys(self, quantity: str, index: str) -> tuple[Key, ...]:
        d, per = self.derivation, VOCABULARY[quantity].per
        if not index:
            if quantity == "weights" and d.criterion == "fisher" and not d.asks("weights"):
                return (Key("fisher_direction"),)
            if per in (Per.CLASS, Per.DECISION, Per.DECISION_AND_CLASS):
                return self._shared(quantity)
            return (Key(quantity),)
        if per in (Per.PAIR, Per.DECISION_AND_CLASS):
            pair = [self.decision(each) for each in (index.split(",") if "," in index else index)]
            of = tuple(filter(None, pair))
            return (Key(quantity, of),) if len(pair) == len(of) == 2 else ()
        allowed = d.names if per in (Per.CLASS, Per.CLASS_OR_ALL) else self.givens.decisions
        k = self.decision(index)
        return (Key(quantity, (k,)),) if per is not Per.NOTHING and k and k in allowed else ()

    def _shared(self, quantity: str) -> tuple[Key, ...]:
        """A class's quantity without its class: that of all, if they agree."""
        keys = tuple(Key(quantity, (k,)) for k in self.derivation.names)
        if quantity == "covariance" and self.givens.estimate.covariance == "pooled":
            return (Key("pooled_covariance"),)
        if quantity == "constant":
            keys = tuple(key for key in keys if key in self.derivation.ask) or keys
        if len(keys) > 1 and quantity not in _SHARED:
            return ()
        values = {step.value if (step := self.step(key)) else None for key in keys}
        return keys if len(values) == 1 else ()

    def _probability(self, letter: str, inside: str) -> Mention | None:
        event, bar, given = (each.strip() for each in inside.partition("|"))
        if event in _ERROR:
            is_at_x = bool(bar) and self._is_x(given)
            return self._at("conditional_error", "", given) if is_at_x else self._at("error", given, None)
        if bar:
            # In p(2|ω_1) the 2 is a point, though it is also the number of a class.
            if self._is_x(given) or (_is_number(given) and not _is_number(event) and not self._is_x(event)):
                return self._at("posterior", event, given)
            return (
                self._at("likelihood", given, event)
                or self._at("posterior", event, given)
                or self._at("chance", f"{event},{given}", None)
            )
        if not (letter == "p" and _is_number(event)) and (prior := self._at("prior", event, None)):
            return prior
        first, _, rest = event.partition(",")
        place, _, last = event.rpartition(",")
        return (
            self._at("evidence", "", event)
            or (self._at("joint", last, place) if place else None)
            or (self._at("joint", first, rest) if rest else None)
        )

    def _is_x(self, text: str) -> bool:
        squeezed, variables = _squeezed(text), self.derivation.variables
        whole = ("x", "X", "y") if self.givens.estimate.components else ("x", "X")
        return squeezed in whole or squeezed == ",".join(map(str, variables))

    def _point(self, text: str) -> Vector | None:
        text = re.sub(r"\b[xX]_?\{?[0-9]*\}?\s*=", "", text)
        for decimal_comma in (False, True):
            with suppress(*_FAILURES, LookupError):
                formula = read(text.strip(), Notation(knows=lambda _: False, decimal_comma=decimal_comma))
                point = tuple(scalars(value_of(formula, {})))
                if len(point) == self.derivation.dimension and all(isinstance(x, sympy.Expr) for x in point):
                    return point
        return None


def _splits(text: str) -> list[tuple[str, str]]:
    """The ways to part a name into a head and a subscript, the longest head first."""
    cuts = [(text[: each.start()], text[each.end() :]) for each in re.finditer("_", text)]
    numbered = re.fullmatch(r"(\D+)(\d+)", text)
    return [(text, ""), *reversed(cuts), *([(numbered[1], numbered[2])] if numbered else [])]


def _squeezed(text: str) -> str:
    return re.sub(r"[\s{}_]", "", "".join(GREEK.get(letter, letter) for letter in text))


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[-0-9.,; /]+", text))
