import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from derive.render.writers.maths.breaking import break_display
from derive.render.writers.maths.size import width
from derive.render.writers.maths.tree import parse


def broken(latex, room):
    head, lines, _ = break_display(latex, room, lambda part: len(part.replace("{}", "").replace(" ", "")))
    return head, [line.replace("{}", "") for line in lines]


def test_a_line_that_fits_is_left_alone():
    assert break_display("a = b + c", 40) == ("", ("a = b + c",), False)


def test_relations_break_before_sums():
    assert broken("a = b + c + d = e + f + g", 8) == ("a", ["= b + c + d", "= e + f + g"])


def test_items_break_before_their_relations():
    assert broken(r"a = 111, \quad b = 222", 12)[1] == [r"a = 111, \quad", "b = 222"]


def test_a_sum_breaks_outside_its_brackets_and_not_at_a_unary_minus():
    _, lines = broken("(-11 + 22 + 33) + (-44 + 55)", 16)
    assert lines == ["(-11 + 22 + 33)", r"\quad + (-44 + 55)"]


def test_a_product_that_goes_on_gets_its_dot():
    _, lines = broken("(1111 + 2222 + 3333)(4444 + 5)", 19)
    assert lines[1] == r"\quad \cdot (4444 + 5)"


def test_a_long_fraction_keeps_its_precedence():
    terms = " + ".join(["1000"] * 12)
    _, lines, _ = break_display(rf"\frac{{{terms}}}{{a + b}} x", 20)
    signs = re.sub(r"\\quad|\\[bB]igg?[lr]?|[{} ]|1000|\+", "", "".join(lines))
    assert signs == "[()/(ab)]x"


def test_only_what_cannot_be_broken_shrinks():
    assert break_display("n = " + "9" * 200, 40).too_large


def wrapped(parts):
    pair = st.tuples(parts, parts)
    forms = [r"\frac{%s}{%s}", r"\left(%s\right)^2 %s", r"\sqrt{%s} \cdot %s", r"%s,\ %s", r"(%s) - %s"]
    return st.one_of(
        st.lists(parts, min_size=2, max_size=6).map(" + ".join), *(pair.map(form.__mod__) for form in forms)
    )


FORMULAS = st.recursive(st.integers(300, 999).map(lambda n: f"x_{{{n}}}"), wrapped, max_leaves=40)


@given(FORMULAS, FORMULAS)
def test_lines_are_whole_formulas_that_fit_and_lose_nothing(left, right):
    latex = f"{left} = {right}"
    head, lines, too_large = break_display(latex, 25)
    assert all(parse(line) for line in lines)
    assert too_large or all(width(head + line) <= 25.5 for line in lines)
    assert re.findall(r"\d{3}", head + "".join(lines)) == re.findall(r"\d{3}", latex)


@pytest.mark.parametrize("bracket", ["(%s)", r"\left(%s\right)", r"\cdot (%s)", r"\exp\left(%s\right)"])
def test_a_short_factor_keeps_the_start_of_its_bracket(bracket):
    _, lines, too_large = break_display(r"m = \frac{1}{9} " + bracket % " + ".join(["1000"] * 20), 30)
    assert "1000" in lines[0]
    assert "".join(lines).count("1000") == 20
    assert not too_large


@pytest.mark.parametrize("digits", [20, 40, 70, 90, 150])
def test_a_matrix_with_very_wide_columns_is_still_maths(digits):
    rows = r" \\ ".join([" & ".join([rf"\frac{{{'7' * digits}}}{{3}}"] * 3)] * 3)
    _, lines, _ = break_display(rf"S = \begin{{pmatrix}}{rows}\end{{pmatrix}}", 43)
    assert all(parse(line) for line in lines)
    assert "".join(lines).count("7") == 9 * digits
    assert len(lines) <= 4  # the name, and one for each column


def test_an_invisible_bracket_is_dropped_when_its_sum_is_broken():
    _, lines, _ = break_display(r"\left. 1000" + " + 1000" * 19 + r"\right|_{x=1}", 30)
    assert len(lines) > 1
    assert all(parse(line) for line in lines)


def test_long_values_and_conditions_of_cases_run_on():
    value = " + ".join(str(number) for number in range(300, 330))
    condition = r" \quad\text{and}\quad ".join(f"x = {number}" for number in range(330, 345))
    latex = rf"g = \begin{{cases}} {value} & {condition} \\ 345 & \text{{otherwise}} \end{{cases}}"
    head, lines, too_large = break_display(latex, 43)
    assert not too_large
    assert width(head + "".join(lines)) <= 43
    assert re.findall(r"\d{3}", "".join(lines)) == re.findall(r"\d{3}", latex)
