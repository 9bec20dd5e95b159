import pytest

from derive.errors import InputError
from derive.render.writers.maths.terminal import columns, display, inline


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\frac{1}{2\pi\sqrt{3}}", "1/(2π√3)"),
        (r"\frac{a + b}{c}", "(a + b)/c"),
        (r"\frac{1}{2}x", "(1/2)x"),
        (r"\ln\frac{2}{3}", "ln (2/3)"),
        (r"\frac{\frac{1}{2}}{\frac{3}{4}}", "(1/2)/(3/4)"),
        (r"\frac{1}{(a)(b)}", "1/((a)(b))"),
        (r"\frac{\sqrt{3}}{2}", "(√3)/2"),
        (r"\sqrt{3}x", "√3 x"),
        (r"\sqrt{x^2}", "√(x²)"),
        (r"\left(\frac{1}{2}\right)^2", "(1/2)²"),
        (r"e^{-1/6}", "e^(−1/6)"),
        (r"e^x y", "e^x y"),
        (r"-1 - (-2)", "−1 − (−2)"),
        (r"0{,}5 \cdot 2", "0,5 · 2"),
        (r"\frac{p(x \mid \omega_1)}{p(x)}", "p(x | ω₁)/p(x)"),
        (r"\sum_{i=1}^{n} x_i", "∑ᵢ₌₁ⁿ xᵢ"),
        (r"\boldsymbol{\Sigma}^{-1}\mathbf{x}^{\mathsf{T}}", "Σ⁻¹xᵀ"),
        (r"\begin{pmatrix}1 & -1 \\ -1 & 4\end{pmatrix}", "(1, −1; −1, 4)"),
        (r"\begin{pmatrix}1{,}5 & -1 \\ -1 & 4\end{pmatrix}", "(1,5 −1; −1 4)"),
        (r"\text{A \& B 100\% ill}", "A & B 100% ill"),
    ],
)
def test_brackets_leave_one_reading(latex, text):
    assert inline(latex) == text


def test_a_matrix_is_aligned_around_the_baseline():
    box = display(r"S = \begin{pmatrix}1 & -10 \\ -1 & 4 \\ 0 & 0\end{pmatrix}")
    assert box.lines == ("    ⎛  1  −10 ⎞", "S = ⎜ −1    4 ⎟", "    ⎝  0    0 ⎠")


def test_the_decisions_stand_over_and_under_a_comparison():
    assert display(r"x \overset{a}{\underset{b}{\gtrless}} 1").lines == ("  a  ", "x ≷ 1", "  b  ")


def test_chinese_is_two_columns_wide_and_an_accent_none():
    assert columns("患者 x\u0304") == 6


def test_unknown_latex_is_an_input_error():
    with pytest.raises(InputError, match=r"Unknown command.*input"):
        inline(r"\input{x}")


def test_a_bracket_parted_from_its_partner_is_as_tall_as_its_line():
    assert display(r"2 \biggl( \begin{pmatrix}1 \\ 3\end{pmatrix}").lines == ("2⎛ ⎛ 1 ⎞", " ⎝ ⎝ 3 ⎠")
