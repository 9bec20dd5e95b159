import pytest

from derive.render.writers.maths.tex import escape, tex_maths


def test_plain_amsmath_is_kept_as_written():
    latex = r"\frac{1}{2}\left(\mathbf{x} - \boldsymbol{\mu}\right) \text{ if } 5\%"
    assert tex_maths(latex) == latex


@pytest.mark.parametrize(
    ("latex", "portable"),
    [
        (r"\R", r"\mathbb{R}"),
        (r"α \lt 1", r"\alpha <1"),
        (r"\bm{x}", r"\boldsymbol{x}"),
        (r"\def\input{b}\input", "b"),
        (r"a % \input{x}", "a"),
        (r"\text{если}", r"\text{\cyr{если}}"),
    ],
)
def test_anything_else_is_printed_anew(latex, portable):
    assert tex_maths(latex) == portable


def test_no_chinese_line_starts_with_punctuation():
    assert escape("是，“好”（对）") == r"\zh{是， “好” （对）}"
