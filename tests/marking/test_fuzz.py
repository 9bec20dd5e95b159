"""Any text gets verdicts and feedback: no crash, no hang, and no failure of the checker itself."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from derive.marking import mark
from derive.render.blocks import Document
from derive.render.feedback import feedback_blocks, report_json
from derive.render.writers import write
from tests.marking.problems import HIPPOCAMPUS, LINE, marked, solved

LEFT = ["mean(1) =", "S_2 =", "σ_1 =", "S^-1 =", "p(x|1) =", "P(ω_2|x) =", "ratio =", "threshold =", "decision ="]
LEFT += ["g_1(x) =", "g_2(1) =", "boundary:", "boundary =", "region(1):", "cuts =", "regions =", "error =", "shape ="]
LEFT += ["weights =", "fisher_direction =", "x - μ_1 =", "(a)", "=", ""]
ATOMS = ["0", "1", "2", "0.5", "1,25", "0.078", "1e400", "1e-400", "50%", "inf", "x", "x1", "x2", "e", "π", "ratio"]
ATOMS += ["S_1", "μ_2", "g_1(x)", "ω_1", "tie", "∅", "R", "I"]
SHAPES = [
    "{}+{}",
    "{} - {}",
    "({})({})",
    "{}/{}",
    "({})^({})",
    "({}, {})",
    "[{}; {}]",
    "{} = {}",
    "{} < {}",
    "{} or {}",
]
SHAPES += ["exp({})", "ln({})", "√({})", "|{}|", "Φ({})", "({})!", "-{}", "±{}", "({})^T", "{} ⇒ {}", "min({}, {})"]

formulas = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: st.builds(str.format, st.sampled_from(SHAPES), inner, inner),
    max_leaves=6,
)
lines = st.builds("{} {}".format, st.sampled_from(LEFT), formulas | st.text(max_size=12))
works = st.lists(lines, max_size=4).map("\n".join) | st.text(max_size=60)


def assert_marked(problem, work):
    report = mark([solved(problem, ask=["posterior", "boundary", "decision"])], work)
    assert 0 <= report.score <= report.out_of
    assert not [line.text for line in report.lines if line.remarks[0].id == "marking.cannot_check"]
    json.dumps(report_json(report))
    assert write(Document(("Feedback",), "en", tuple(feedback_blocks(report))), "typst")


@settings(max_examples=80)
@given(st.sampled_from([HIPPOCAMPUS, LINE]), works)
def test_any_text(problem, work):
    assert_marked(problem, work)


@pytest.mark.parametrize(
    "line",
    [
        "ratio = 9^9^9",
        "ratio = exp(exp(exp(exp(9))))",
        "ratio = 99999!",
        "ratio = 2 = 1" + "/2" * 100,
        "ratio = " + "9^9999*" * 500 + "1",
        "ratio = sqrt(7^19999 + 1)",
        "ratio = " + "(" * 3000,
        "ratio = " + "1 = " * 900 + "1",
        "ratio = " + "+".join(f"0.{i}1" for i in range(500)),
        "ratio = " + "1" * 100_000,
        "boundary: (x1 + x2 + 1)^400 = 0",
        "boundary: ((x1 + x2 + 1)^12 + 1)^12 = 0",
        "boundary: " + "(x1 + x2 + 1)" * 200 + " = 0",
        "region(patient): " + " or ".join(f"sin({i} x1) > x2" for i in range(150)),
        "p(x|patient) = 9^(x1^400)",
    ],
    ids=lambda line: line[:24],
)
def test_a_runaway_line_is_not_accepted_and_stops_no_other(line):
    report = marked(HIPPOCAMPUS, f"{line}\nevidence = 0.067", ask="evidence")
    assert [each.verdict.accepted for each in report.lines] == [False, True]
    assert feedback_blocks(report)
