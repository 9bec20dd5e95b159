import pytest

from derive.errors import InputError
from derive.render.writers.maths.typst import typst_maths


@pytest.mark.parametrize(
    ("latex", "typst"),
    [
        (r"\frac{12}{0.5}", "frac(12,0.5)"),
        (r"\frac{3}{45.25}", "frac(3,45.25)"),
        (r"x^{2}_{1}", "x_(1)^(2)"),
        (r"x^23", "x^(2)3"),
        (r"\sqrt[3]{2}", "root(3,2)"),
        (r"\frac12", "frac(1,2)"),
        (r"\mathbf{1}", "𝟏"),
        (r"1\hspace{2em}3", "1 wide 3"),
        (r"\{70700001, 2\}", r"\{ 70700001\, 2\}"),
    ],
)
def test_each_number_keeps_its_place_and_meaning(latex, typst):
    assert typst_maths(latex) == typst


def test_an_error_quotes_the_formula_as_written():
    with pytest.raises(InputError, match=r"\$12 \\nonsense\$"):
        typst_maths(r"12 \nonsense")
