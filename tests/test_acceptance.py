"""Problems with known answers: from textbooks and courses, recomputed with mpmath, and others made to be hard."""

import json
import math
from pathlib import Path

import pytest
import sympy

import derive

CASES = json.loads((Path(__file__).parent / "data" / "known_answers.json").read_text(encoding="utf-8"))
POINTS = [
    {"x": 0.3 + 0.7 * i} | {f"x{j}": round(2 + 2 * math.cos(3 * i * j + i + j), 2) for j in range(1, 9)}
    for i in range(5)
]


def solved(case, folder):
    path = folder / "problem.yaml"
    path.write_text(case.get("text") or json.dumps(case["problem"]), encoding="utf-8")
    return derive.solve(path)


def at(formula, point):
    expression = sympy.sympify(formula, rational=True)
    if isinstance(expression, list):
        return [number for entry in expression for number in at(entry, point)]
    return [float(expression.subs({s: sympy.Rational(str(point[s.name])) for s in expression.free_symbols}).evalf(30))]


def assert_same_formula(exact, expected, symbols, scalable):
    ours, theirs = ([n for point in POINTS for n in at(formula, point | symbols)] for formula in (exact, expected))
    largest = max(range(len(theirs)), key=lambda i: abs(theirs[i]))
    factor = ours[largest] / theirs[largest] if scalable and theirs[largest] else 1
    assert factor > 0
    assert ours == pytest.approx([factor * n for n in theirs], rel=1e-8, abs=1e-8 * abs(ours[largest]))


def assert_same_value(value, expected):
    if isinstance(expected, list):
        for ours, theirs in zip(value, expected, strict=True):
            assert_same_value(ours, theirs)
    elif isinstance(expected, str):
        assert value == expected
    else:
        assert value == pytest.approx(expected, rel=1e-8, abs=0 if expected else 1e-12)


def formula_in(expected):
    if isinstance(expected, list):
        return [entry["formula"] for entry in expected if isinstance(entry, dict)]
    return isinstance(expected, dict) and expected["formula"]


@pytest.mark.parametrize("case", [case for case in CASES if "expect" in case], ids=lambda case: case["id"])
def test_known_answer(case, tmp_path):
    solution = solved(case, tmp_path)
    values = solution.as_json()["parts"][0]["values"]
    for name, expected in case["expect"].items():
        if formula := formula_in(expected):
            for symbols in case.get("at", [{}]):
                assert_same_formula(values[name]["exact"], formula, symbols, name.startswith("boundary"))
            continue
        assert_same_value(values[name]["value"], expected)
        if values[name]["exact"] and isinstance(expected, int | float):
            assert_same_value(at(values[name]["exact"], {})[0], expected)
    assert "▶" in solution.text()


@pytest.mark.parametrize("case", [case for case in CASES if "refuse" in case], ids=lambda case: case["id"])
def test_known_refusal(case, tmp_path):
    with pytest.raises(derive.InputError, match=f"(?is)line \\d+.*({'|'.join(case['refuse'])})"):
        solved(case, tmp_path)
