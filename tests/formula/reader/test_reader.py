"""The reader of typed maths, judged by the values of what it reads."""

import pickle
from fractions import Fraction

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from derive.errors import BeyondLimits
from derive.formula.evaluate import evaluate
from derive.formula.reader import Ambiguous, Notation, TooLarge, Unreadable, read, read_formula, respell
from derive.formula.tree import Name, Numeral

x, y, sigma = sympy.symbols("x y sigma", positive=True)
NAMES = {"x": x, "y": y, "sigma": sigma, "S": ((1, 2), (3, sympy.Integer(4)))}
R = sympy.Rational


def handwritten(text, **choices):
    return evaluate(read(respell(text), Notation(frozenset(NAMES), lambda name: False, **choices)), NAMES)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.1", R(1, 10)),
        ("1e-8", R(1, 10**8)),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("2**-1", R(1, 2)),
        ("8/4/2", 1),
        ("1 - 2 - 3", -4),
        ("2*-3", -6),
        ("3!", 6),
        ("1/2*x", x / 2),
        ("1/2 x", x / 2),
        ("0.(3)", R(1, 3)),
        ("0.666...", R(67, 100)),
        ("2 sigma", 2 * sigma),
        ("2σ²", 2 * sigma**2),
        ("x(1 - x)", x * (1 - x)),
        ("sigma(1 + x)", sigma * (1 + x)),
        ("log(e)", 1),
        ("ln 2 + 1", sympy.log(2) + 1),
        ("1/2 ln(3)", sympy.log(3) / 2),
        ("√3/2", sympy.sqrt(3) / 2),
        ("1½", R(3, 2)),
        ("10⁻²", R(1, 100)),
        ("|1 - |2 - 5||", 2),
        ("S[2,2]", 4),
        ("-inf", -sympy.oo),
        ("[1]", (1,)),
        ("[[1, 2], [3, 4]]", ((1, 2), (3, 4))),
        (r"\frac12 x", x / 2),
        (r"\dfrac{1}{1 + \frac{x}{2}}", 1 / (1 + x / 2)),
        (r"\sqrt2 \cdot \mathrm{e}^{-x^2}", sympy.sqrt(2) * sympy.exp(-(x**2))),
        (r"\left(0{,}5\right)^{2}", R(1, 4)),
        (r"\binom{5}{2}", 10),
        (r"\begin{vmatrix} 1 & 2 \\ 3 & 4 \end{vmatrix}", -2),
        (r"\Phi^{-1}(1/2)", 0),
        ("1 < 2 <= 2 and (3 < 2 or 1 != 2)", sympy.true),
    ],
)
def test_values(text, value):
    assert evaluate(read_formula(text), NAMES) == value


def test_digits_and_names_are_kept_as_typed():
    assert read_formula("0.500") == Numeral("0.500")
    assert read_formula("58.3 %") == Numeral("58.3", percent=True)
    assert read_formula("boundary(a, b-c)") == Name("boundary", ("a", "b-c"))
    assert read_formula("xy") == Name("xy")
    assert read_formula("e", names=["e"]) == Name("e")


def test_handwriting():
    assert handwritten("2xy") == 2 * x * y
    assert handwritten("xln2") == x * sympy.log(2)
    assert handwritten("0,5x", decimal_comma=True) == x / 2
    assert handwritten("[1 -1; 2 - 1 4]", spaced_entries=True) == ((1, -1), (1, 4))
    assert handwritten("(1, 2] ∪ {5, 6}", variable="x") == ((x > 1).reversed & (x <= 2)) | sympy.Eq(x, 5) | sympy.Eq(
        x, 6
    )


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("1/2x", "(1/2)x", "1/(2x)"),
        ("1/2 σ", "(1/2) σ", "1/(2 σ)"),
        ("e^2x", "(e^2)x", "e^(2x)"),
        ("ln 2x", "(ln 2)x", "ln(2x)"),
        ("ln 3/2", "(ln 3)/2", "ln(3/2)"),
        ("√2π", "(√2)π", "√(2π)"),
        ("1/(x - 1)(x + 1)", "(1/(x - 1))(x + 1)", "1/((x - 1)(x + 1))"),
    ],
)
def test_an_ambiguous_text_gets_both_readings(text, first, second):
    with pytest.raises(Ambiguous) as caught:
        read_formula(text)
    assert f"“{first}” or as “{second}”" in str(caught.value)


@pytest.mark.parametrize(
    "text", ["", "1 +", "(1", "1)", "(1]", "2 3", "1.2.3", "3,5", "???", r"\input{x}", "sqrt(1, 2)", "S[0]", "a.b"]
)
def test_what_is_no_formula(text):
    with pytest.raises(Unreadable):
        read_formula(text)


@pytest.mark.parametrize(
    "text",
    ["1+" * 3000, "(" * 41 + "1" + ")" * 41, "-" * 500 + "1", "2^" * 500 + "2", "1e401", "1e" + "9" * 3000, "9" * 401],
    ids=lambda text: text[:6],
)
def test_limits(text):
    with pytest.raises(TooLarge) as caught:
        read_formula(text)
    assert isinstance(caught.value, BeyondLimits)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def _combined(parts):
    (left, a), sign, (right, b) = parts
    if sign in ("/", "frac") and b == 0:
        return left, a
    text = rf"\frac{{{left}}}{{{right}}}" if sign == "frac" else f"({left}) {sign} ({right})"
    return text, a + b if sign == "+" else a - b if sign == "−" else a * b if sign in ("·", "") else a / b


@given(
    st.recursive(
        st.integers(0, 99).map(lambda n: (str(n), Fraction(n))),
        lambda inner: st.tuples(inner, st.sampled_from(["+", "−", "·", "", "/", "frac"]), inner).map(_combined),
        max_leaves=12,
    )
)
def test_arithmetic_agrees_with_fractions(written):
    text, value = written
    assert evaluate(read_formula(text)) == R(value)


PIECES = [*"0123456789.,;+-*/^_()[]{}|!'%<>= xeTσπ√²½∞∪∖≈&\\", "ln", "exp", "S[", r"\frac", r"\sqrt", r"\bar", " or "]
PIECES += [r"\begin{pmatrix}", r"\end{pmatrix}", r"\text{", r"\left(", "1e9", "min(", "diag(", "posterior("]


@settings(max_examples=400)
@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.booleans())
def test_any_text_is_read_or_refused(text, choice):
    for notation in (Notation(), Notation(frozenset("xS"), lambda name: False, choice, not choice, "x" * choice)):
        try:
            formula = read(respell(text), notation)
        except (Unreadable, TooLarge) as error:
            formula = error.cause
        assert formula
