"""The calculator must bite, or the contract's use of it says nothing."""

import pytest

from tests.exercises.calculator import audit

COLUMN = r"\begin{pmatrix} 1 \\ 2 \end{pmatrix}"


@pytest.mark.parametrize(
    ("line", "right", "wrong"),
    [
        (r"p = \frac{a}{b} = \frac{9}{4} = #", "2.25", "2.26"),
        (r"p = \frac{1}{3} # 0.333", r"\approx", "="),
        (r"p \approx \frac{0.078 \cdot 0.5}{0.067} \approx #", "0.582", "0.583"),
        (r"p \approx 0.1 \cdot 2.99 \approx #", "0.30", "0.300"),
        (r"p = e^{-12} \approx # \cdot 10^{-6}", "6.14", "6.15"),
        (r"p \approx 0.731 \quad \left(\text{exactly}\ \frac{1}{1 + e^{#}}\right)", "-1", "1"),
        (r"a = 1, \qquad b = \Phi(-1) \approx #", "0.159", "0.841"),
        (r"g = (x_{1} - 1)^{2} + \ln 2 \approx x_{1}^{2} - 2 x_{1} + #", "1.69", "1.70"),
        (r"g = 2 (x_{1} - x_{2}) = 2 x_{1} # 2 x_{2}", "-", "+"),
        (rf"d = {COLUMN}^{{\mathsf{{T}}}} {COLUMN} = #", "5", "4"),
        (rf"w = 2 {COLUMN} = \begin{{pmatrix}} 2 \\ # \end{{pmatrix}}", "4", "2"),
    ],
)
def test_a_slip_is_found(line, right, wrong):
    assert audit(line.replace("#", right)) == (1, [])
    assert len(audit(line.replace("#", wrong)).faults) == 1


def test_an_equation_is_not_taken_for_a_calculation():
    assert audit(r"x_{2} = 2 x_{1} - 6") == (0, [])


def test_numbers_that_cannot_be_read_are_a_fault():
    assert audit(r"p = 2 + \cdot 3 = 6").faults
