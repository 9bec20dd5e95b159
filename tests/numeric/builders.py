"""Givens and claims built by hand, so that the cross-check is tested without the derivation."""

from types import SimpleNamespace

import numpy as np
import sympy

from derive.formula.step import Key
from derive.numeric import cross_check
from derive.problem import model
from derive.problem.model import X

x1, x2, x3 = sympy.symbols("x1:4", real=True)


def exact(value):
    if isinstance(value, list | tuple | np.ndarray):
        return tuple(exact(entry) for entry in value)
    return value if isinstance(value, sympy.Basic) else sympy.Rational(str(value))


def normal(mean, covariance):
    if np.ndim(mean) == 0:
        mean, covariance = [mean], [[covariance]]
    return model.Normal(exact(mean), exact(covariance))


def family(name, **parameters):
    return model.Family(name, {key: exact(value) for key, value in parameters.items()})


def density(formula, low=-sympy.oo, high=sympy.oo, normalise=False):
    return model.Density((model.Piece(exact(formula), exact(low), exact(high)),), normalise)


def samples(rows):
    columns = [tuple(column) for column in zip(*rows, strict=True)]
    return model.Samples(
        tuple(model.Words(c) if isinstance(c[0], str) else model.Numbers(tuple(map(int, c))) for c in columns)
    )


def loss(matrix, actions=None):
    actions = actions or ("a", "b", "c", "d")[: len(matrix[0])] + ("reject",) * (len(matrix) - len(matrix[0]))
    return model.Loss(exact(matrix), tuple(actions), (None,) * len(matrix))


def givens(*models, **keys):
    """The classes are called a, b, c, ..."""
    first = models[0]
    size = len(getattr(first, "mean", None) or getattr(first, "columns", None) or getattr(first, "features", "x"))
    symbols = [X] if size == 1 else sympy.symbols(f"x1:{size + 1}", real=True)
    for key in ("priors", "observe"):
        if key in keys and not isinstance(keys[key], tuple):
            keys[key] = exact(keys[key])
    if "loss" in keys:
        keys.setdefault("criterion", "min-risk")
    classes = tuple(model.PatternClass(chr(97 + k), "", str(k + 1), each) for k, each in enumerate(models))
    keys.setdefault("using", tuple(range(size)))
    return model.Givens(classes, tuple(map(model.Feature, symbols)), **keys)


def _value(value):
    if isinstance(value, list | tuple | np.ndarray):
        return tuple(_value(entry) for entry in value)
    if isinstance(value, float):
        return sympy.Float(value, 50)
    return value if isinstance(value, str | sympy.Basic) else sympy.Integer(int(value))


def failures(problem, claims):
    """The names of the claims, written like `mean(a)`, that the cross-check rejects."""
    keyed = {}
    for name, value in claims.items():
        quantity, _, of = name.rstrip(")").partition("(")
        keyed[Key(quantity, tuple(of.split(",")) if of else ())] = SimpleNamespace(value=_value(value), bound=None)
    checks = cross_check(problem, keyed)
    assert [check.name for check in checks] == list(claims)
    return [check.name for check in checks if not check.ok]


def confirm(problem, claims, nudge=1e-6):
    """All claims pass, and each one that is made of floats fails once it is nudged."""
    assert failures(problem, claims) == []
    for name, value in claims.items():
        if np.asarray(value).dtype == float and np.any(value):
            assert name in failures(problem, claims | {name: (np.asarray(value) * (1 + nudge)).tolist()})
