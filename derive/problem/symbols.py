"""`symbols`, `assume` and `set`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

import sympy

from derive import limits
from derive.errors import InputError, suggestion
from derive.formula.signs import condition, witnesses
from derive.formula.tree import Name, Scalar, Value
from derive.problem.expressions import Scope, names_a_feature, shown
from derive.problem.fields import Field, Fields
from derive.problem.phrases import quoted

# Each kind of symbol, with the bounds that it brings.
KINDS: dict[str, tuple[tuple[str, int], ...]] = {
    "real": (),
    "positive": ((">", 0),),
    "negative": (("<", 0),),
    "nonnegative": ((">=", 0),),
    "nonpositive": (("<=", 0),),
    "probability": ((">", 0), ("<", 1)),
    "correlation": ((">", -1), ("<", 1)),
}


class Symbols(NamedTuple):
    scope: Scope
    free: tuple[sympy.Symbol, ...] = ()
    settings: tuple[tuple[sympy.Symbol, Scalar], ...] = ()


def read_symbols(fields: Fields, fixed: Fields) -> Symbols:
    """`fixed` holds the values of --set, which win over the file's."""
    if not fields.keys() & {"symbols", "assume", "set"}:
        return Symbols(Scope())
    kinds = declared(fields)
    symbols = {name: _symbol(name, kind) for name, kind in kinds.items()}
    given = _named(fields["set"].named("set: {sigma: 2}"), kinds) if "set" in fields else {}
    given |= {name: field for name, field in fixed.items() if name in kinds}
    values = _values(given, symbols)
    scope = Scope(symbols | values)
    for name, kind in kinds.items():
        for sign, bound in KINDS[kind]:
            if (sign, bound) == (">", 0) and name not in values and symbols[name].is_positive:
                continue  # the symbol itself says so
            if not _assume(scope, condition(scope.names[name], sign, sympy.Integer(bound))):
                cause = f"{name} is declared '{kind}', so it cannot be set to {shown(values[name])}."
                raise given[name].error(cause, f"Give a value {sign} {bound}.")
    for field in fields["assume"].entries() if "assume" in fields else ():
        if not _assume(scope, _inequality(field, scope)):
            raise _broken(field, given, values, symbols)
    free = tuple(symbol for name, symbol in symbols.items() if name not in values)
    return Symbols(scope, free, tuple((symbols[name], value) for name, value in values.items()))


def check_satisfiable(symbols: Symbols, fields: Fields) -> None:
    """The givens add conditions of their own, such as positive variances, so this comes last."""
    conditions = symbols.scope.assume
    if conditions and not witnesses(symbols.free, conditions, 1):
        cause = f"No values of the symbols were found that satisfy all of: {', '.join(map(shown, conditions))}."
        raise fields.get("assume", fields["symbols"]).error(cause, "Remove the contradiction.")


def declared(fields: Fields) -> dict[str, str]:
    """The kind of each symbol. A plain list declares real ones."""
    if (field := fields.get("symbols")) is None:
        return {}
    if field.is_map:
        pairs = [(each.key(), each.choice(KINDS, "kind of symbol")) for each in map(field.child, field.value)]
    else:
        pairs = [(each, "real") for each in field.entries()]
    field.within(limits.SYMBOLS, "symbols", len(pairs))
    kinds: dict[str, str] = {}
    for each, kind in pairs:
        if (name := symbol_name(each)) in kinds:
            raise each.error(f"The symbol {name} is declared twice.", "Remove one of them.")
        kinds[name] = kind
    return kinds


def symbol_name(field: Field) -> str:
    """A symbol's name as formulas spell it: σ is sigma."""
    from derive.formula.reader import read_formula

    text = field.text()
    try:
        formula = read_formula(text, {text} if text.isascii() and text.isidentifier() else ())
    except InputError:
        formula = None
    if not isinstance(formula, Name) or formula.arguments or not re.fullmatch(r"[A-Za-z]\w*", formula.text, re.A):
        raise field.error(f"{quoted(text)} cannot name a symbol.", "Use letters and digits, as in sigma or mu1.")
    if names_a_feature(formula.text):
        raise field.error(f"The name {formula.text} is kept for a feature.", "Call the symbol something else.")
    return formula.text


def unknown_symbol(field: Field, name: str, known: Mapping[str, object]) -> InputError:
    mend = suggestion(name, known) if known else "Declare it under `symbols`."
    return field.error(f"There is no symbol {quoted(name)} to set.", mend)


def _symbol(name: str, kind: str) -> sympy.Symbol:
    return sympy.Symbol(name, positive=True) if (">", 0) in KINDS[kind] else sympy.Symbol(name, real=True)


def _named(fields: Fields, kinds: Mapping[str, str]) -> dict[str, Field]:
    named = {symbol_name(field.key()): field for field in fields.values()}
    for name, field in named.items():
        if name not in kinds:
            raise unknown_symbol(field, name, kinds)
    return named


def _values(given: Fields, symbols: Mapping[str, sympy.Symbol]) -> dict[str, Scalar]:
    """A value may use the symbols that stay free, and those set before it."""
    values: dict[str, Scalar] = {}
    for name, field in given.items():
        values[name] = Scope({**symbols, **values}).scalar(field)
        if pending := sorted(symbol.name for symbol in values[name].free_symbols if symbol.name in given):
            raise field.error(f"The value of {name} needs that of {pending[0]}.", f"Set {pending[0]} before it.")
    return values


def _inequality(field: Field, scope: Scope) -> Value:
    found = scope.condition(field)
    if found.has(sympy.Eq):
        raise field.error("An assumption cannot be an equation.", "Use `set`, as in `set: {mu2: mu1}`.")
    return found


def _assume(scope: Scope, found: Value) -> bool:
    """Add a condition to the scope, unless it is settled. False if it cannot hold."""
    if found not in (sympy.true, sympy.false):
        conditions = found.args if isinstance(found, sympy.And) else (found,)
        scope.assume += tuple(each for each in conditions if each not in scope.assume)
    return bool(found != sympy.false)


def _broken(field: Field, given: Fields, values: Mapping[str, Scalar], symbols: Mapping[str, Value]) -> InputError:
    involved = [name for name in given if Scope(dict(symbols)).condition(field).has(symbols[name])]
    if not involved:
        return field.error(f"The assumption {quoted(field.text())} can never hold.", "Check it against `symbols`.")
    setting = ", ".join(f"{name} = {shown(values[name])}" for name in involved)
    cause = f"Setting {setting} breaks the assumption {quoted(field.text())}."
    return given[involved[0]].error(cause, "Set another value, or change `assume`.")
