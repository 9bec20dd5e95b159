import pytest
import sympy
from sympy import Rational, erfc, exp, log, pi, sqrt

from derive.formula.calculation import calculation_line
from derive.formula.evaluate import evaluate
from derive.formula.latex import latex, text
from derive.formula.step import LINE, Step
from derive.formula.tidy import tidy
from derive.formula.tree import Const, Filled, Result, equation, lift, tex

x1, x2, mu1, mu2 = sympy.symbols("x1 x2 mu1 mu2", real=True)
sigma, p = sympy.symbols("sigma p", positive=True)


def step(symbol, formula):
    formula = formula if hasattr(formula, "children") else Const(sympy.S(formula))
    return Step(None, symbol, formula, tidy(evaluate(formula)), (LINE,))


@pytest.mark.parametrize(
    ("value", "printed"),
    [
        (Rational(7, 2), "3.5"),
        (Rational(1, 3), r"\frac{1}{3}"),
        (Rational(1, 10**8), "10^{-8}"),
        (exp(Rational(1, 3)), "e^{1/3}"),
        (x1 / 2 + Rational(27, 4), r"\frac{1}{2} x_{1} + \frac{27}{4}"),
        (x2 - x1**2 - 3, "-x_{1}^{2} + x_{2} - 3"),
        (1 - p, "1 - p"),
        (log(2), r"\ln 2"),
        (1 / sqrt(2 * pi), r"\frac{1}{\sqrt{2 \pi}}"),
        (erfc(3 / sqrt(2)) / 2, r"\Phi(-3)"),
    ],
)
def test_values_print_as_a_textbook_has_them(value, printed):
    assert latex(Const(value)) == printed


def test_the_cut_between_two_means_keeps_its_textbook_form():
    cut = (mu2**2 - mu1**2 + 2 * sigma**2 * (log(p) - log(1 - p))) / (2 * (mu2 - mu1))
    assert latex(Const(tidy(cut))) == (
        r"\frac{\mu_{1} + \mu_{2}}{2} + \frac{\sigma^{2}}{\mu_{2} - \mu_{1}} \ln \frac{p}{1 - p}"
    )


def test_a_formula_keeps_the_order_written_and_brackets_negative_values():
    a, b, c = step("a", 1), step("b", 4), step("c", -1)
    assert latex(Filled(a * b - c * c + c)) == r"1 \cdot 4 - (-1) \cdot (-1) + (-1)"
    assert latex(Filled(c**2)) == "(-1)^{2}"


def test_decimal_commas_bring_semicolons():
    assert latex(Const((Rational(7, 2), sympy.S(9))), "cs", inline=True) == r"(3{,}5; 9)^{\mathsf{T}}"


def test_operands_get_the_digits_that_the_result_needs():
    # 0.0389/0.0668 is 0.582 on a calculator, and the true posterior is 0.58257.
    joint = step("j", exp(Rational(-1, 6)) / (4 * pi * sqrt(3)))
    evidence = step("e", joint.value + exp(Rational(-1, 2)) / (4 * pi * sqrt(3)))
    line = calculation_line(step("P", joint / evidence), "en")
    assert line.startswith(r"P = \frac{j}{e} \approx \frac{0.03889}{0.06676} \approx 0.583")


def test_a_result_without_a_closed_form_is_only_about_equal():
    assert latex(equation(tex("a"), Result(Const(sympy.Float("0.123456", 50))))) == r"a \approx 0.123"
    assert latex(equation(tex("a"), Result(lift(9) / 11))) == r"a = \frac{9}{11} \approx 0.818"


def test_words_stay_words():
    assert text(r"A & B_c 100% \input{x}") == r"\text{A \& B\_c 100\%  input\{x\}}"
