"""Whole derivations: what follows from what, and the marks."""

from fractions import Fraction

import pytest

from derive.errors import BeyondLimits
from derive.marking import mark, read_work
from tests.marking.problems import CELLS, HIPPOCAMPUS, LINE, LOSS, PLANE, QUADRATIC, assert_verdicts, marked, solved

PARTS = [
    {"ask": ["evidence", "posterior"], "points": 6},
    {"loss": LOSS, "ask": ["risk", "decision"]},
    {"priors": [0.5, 0.5], "ask": ["posterior(normal)", "decision"]},
]


def test_the_lecture():
    work = """
        p(x|ω_D) = 0.078 # correct
        p(x|ω_H) = 0.056 # correct
        p(x) = 0.078*0.5 + 0.056*0.5 = 0.067 # correct
        P(ω_D|x) = 0.078*0.5/0.067 = 0.582 # rounded
        P(ω_H|x) = 0.418 # rounded
        ratio = 0.078/0.056 = 1.393 # rounded
        decision = patient # correct
    """
    report = assert_verdicts(HIPPOCAMPUS, work, ask=["likelihood", "evidence", "posterior", "ratio", "decision"])
    assert (report.score, report.out_of, report.accepted) == (7, 7, True)


def test_a_mistake_costs_marks_once():
    work = """
        inverse(a) = [3/5 1/5; 1/5 2/5] # mistake inverse-sign
        mahalanobis2(a) = 3 # carried
        likelihood(a) = 0.0158816 # carried
        posterior(a) = 0.527 # carried
    """
    ask = ["inverse(a)", "mahalanobis2(a)", "likelihood(a)", "posterior(a)"]
    assert assert_verdicts(PLANE, work, ask=ask).score == 3
    assert marked(PLANE, work, carried=0.5, ask=ask).score == Fraction(3, 2)


def test_steps_in_any_order():
    work = """
        posterior(a) = 0.527 # carried
        mahalanobis2(a) = 3 # carried
        inverse(a) = [3/5 1/5; 1/5 2/5] # mistake inverse-sign
    """
    assert assert_verdicts(PLANE, work, ask="posterior").first_error == 3


def test_a_later_slip_does_not_excuse_a_wrong_last_digit():
    work = """
        posterior(patient) = 0.584 # wrong
        mahalanobis2(control) = 1.01 # wrong
    """
    assert_verdicts(HIPPOCAMPUS, work, ask="posterior")


def test_any_mix_of_own_and_true_values():
    work = """
        joint(normal) = 0.17 # wrong
        joint(abnormal) = 0.05 # wrong
        evidence = 0.23 # carried
        posterior(normal) = 17/23 # carried
        posterior(abnormal) = 6/23 # carried
    """
    assert_verdicts(CELLS, work, ask="posterior")


def test_two_wrong_lines_do_not_excuse_each_other():
    work = """
        posterior(normal) = 0.35 # wrong
        posterior(abnormal) = 0.65 # carried
        decision = abnormal # carried
    """
    assert_verdicts(CELLS, work, ask=["posterior", "decision"])


def test_a_left_out_posterior_is_the_complement():
    work = """
        posterior(normal) = 0.95 # wrong
        risk(normal) = 0.3 # carried
        decision = normal # carried
    """
    assert_verdicts(CELLS, work, loss=LOSS, ask=["risk", "decision"])


def test_a_wrong_decision_does_not_follow_from_right_values():
    work = """
        g_1(x) = -x²/8 + ln(1/4) - 0.693 # correct
        g_2(1) = -0.663 # correct
        posterior(a) = 0.327 # correct
        posterior(b) = 0.673 # correct
        decision = a # wrong
    """
    assert_verdicts(LINE, work, ask=["posterior", "decision"])


def test_from_the_threshold_to_the_error():
    work = """
        threshold = 1/3 # mistake priors-swapped
        cuts = 2.965 # carried
        region(a): x < 2.965 # carried
        decision = a # carried
        error(a) = 0.0691 # carried
        error = 0.387 # carried
    """
    assert_verdicts(LINE, work, ask=["threshold", "cuts", "decision", "error"])


def test_from_a_cut():
    work = """
        cuts = 2 # wrong
        decision = a # carried
        error(a) = Q(1) = 0.159 # carried
        error(b) = 0.25 # wrong
    """
    assert_verdicts(LINE, work, ask=["cuts", "decision", "error"])


def test_from_a_region():
    work = """
        region(a): x < 2 # wrong
        region(b): x > 2 # carried
        decision = a # carried
        error(a) = 0.159 # carried
    """
    assert_verdicts(LINE, work, ask=["region", "decision", "error"])


def test_from_a_boundary_written_either_way_up():
    work = """
        boundary: x1/2 + 8 = x2 # wrong
        region(patient): x2 > x1/2 + 8 # carried
        region(control): x2 > x1/2 + 8 # mistake inequality-reversed
        decision = control # carried
    """
    assert_verdicts(HIPPOCAMPUS, work, ask=["boundary", "decision"])


def test_a_quadratic_boundary_may_turn_linear():
    work = """
        covariance(b) = 1 # mistake classes-swapped
        boundary: x = 1 # carried
        cuts = 1 # carried
    """
    assert_verdicts(QUADRATIC, work, ask=["boundary", "cuts"])


def test_discriminants_are_judged_together():
    work = """
        g_1(x) = 0 # correct
        g_2(x) = 3x/4 - 9/8 + ln 3 # correct
    """
    assert assert_verdicts(LINE, work, ask="discriminant").score == 2
    assert_verdicts(LINE, "g_1(x) = 1 # wrong\ng_2(x) = 3x/4 - 9/8 + ln 5 # wrong", ask="discriminant")
    work = """
        g_1(x) = -x^2/2 + ln(1/2) # correct
        g_2(x) = -(x-2)^2/8 + ln(1/2) # mistake log-determinant-dropped
        boundary: 3x^2 + 4x - 4 = 0 # carried
        cuts = (-2, 2/3) # carried
    """
    assert_verdicts(QUADRATIC, work, ask=["discriminant", "cuts"])


def test_weights_follow_the_scale_of_the_boundary():
    work = """
        boundary = -2x1 + 4x2 - 27 # correct
        weights = (-2, 4) # correct
        bias = -27 # correct
    """
    assert_verdicts(HIPPOCAMPUS, work, ask=["boundary", "weights", "bias"])
    assert_verdicts(HIPPOCAMPUS, "weights = (-1, 2) # correct\nbias = -13.5 # correct", ask=["weights", "bias"])
    assert_verdicts(HIPPOCAMPUS, "weights = (-1, 2) # wrong\nbias = -27 # wrong", ask=["weights", "bias"])


def test_impossible_values_are_not_carried():
    work = """
        evidence = 0.15 # wrong
        posterior(normal) = 0.18/0.15 = 1.2 # wrong
        posterior(abnormal) = 1 - 1.2 = -0.2 # wrong
    """
    assert_verdicts(CELLS, work, ask="posterior")
    assert_verdicts(LINE, "variance(a) = -4 # wrong\nmahalanobis2(a) = -1/4 # wrong", ask="mahalanobis2")


@pytest.mark.parametrize(
    "work",
    [
        "covariance(patient) = [1 0; 0 1]\ndeterminant(patient) = 1\nmahalanobis2(patient) = 1.25",
        "mean(patient) = (0, 0)\nmahalanobis2(patient) = 193/3",
        "mean(patient) = (3.5, 9)\nmahalanobis2(patient) = 0",
        "likelihood(patient) = 0.3\nlikelihood(control) = 0.3\nposterior(patient) = 1/2",
    ],
)
def test_invented_values_earn_nothing(work):
    report = marked(HIPPOCAMPUS, work, ask=["determinant", "mahalanobis2", "posterior"])
    assert (report.lines[-1].verdict, report.score) == ("carried", 0)


def test_follow_through_crosses_parts_only_where_the_inputs_are_the_same():
    work = """
        (a)
        evidence = 0.22 # correct
        posterior(normal) = 0.9 # wrong
        posterior(abnormal) = 0.1 # carried
        b)
        risk(normal) = 0.6 # carried
        decision = normal # carried
        (c) posterior(normal) = 0.31 # wrong
        decision = normal # wrong
    """
    report = assert_verdicts(CELLS, work, parts=PARTS)
    assert [(part.score, part.out_of) for part in report.parts] == [(4, 6), (2, 3), (0, 2)]


def test_work_without_markers_goes_through_the_parts_in_order():
    work = """
        posterior(normal) = 9/11 # correct
        risk(normal) = 12/11 # correct
        decision = normal # mistake
        posterior(normal) = 1/3 # correct
        decision = abnormal # correct
    """
    report = assert_verdicts(CELLS, work, parts=PARTS)
    assert [line.part for line in report.lines] == list("abbcc")
    report = assert_verdicts(CELLS, "posterior(normal) = 1/3 # correct\ndecision = abnormal # correct", parts=PARTS)
    assert [part.score for part in report.parts] == [0, 0, 2]


@pytest.mark.parametrize(
    ("work", "score"),
    [
        ("decision = normal\ndecision = abnormal", 0),
        ("decision = normal\ndecision = ω_1", 1),
        ("evidence = 0.22\nevidence = 0.25", 0),
        ("evidence = 0.22\nevidence = 11/50", 1),
        ("posterior(normal) = 0.8\nposterior(normal) = 9/11", 1),
        ("evidence = 0.25\nposterior(normal) = 0.72\nposterior(normal) = 9/11", 0),
        ("posterior(normal) = joint(normal)/evidence", 0),
        ("posterior(normal) = posterior(normal)", 0),
        ("decision = normal = abnormal", 0),
        ("", 0),
    ],
)
def test_contradictions_and_unfinished_answers_earn_nothing(work, score):
    assert marked(CELLS, work, ask=["evidence", "posterior", "decision"]).score == score


def test_a_set():
    solutions = [solved(CELLS, parts=PARTS), solved(HIPPOCAMPUS, ask="ratio")]
    work = (
        "\ufeff2a)\r\nratio = 1.4\r\n1(c)\r\ndecision = abnormal\r\n(a)\r\nevidence = 0.22\r\n3(a)\r\nratio = 1.4\r\n"
    )
    report = mark(solutions, work, points=[None, 5])
    assert [(line.number, line.verdict) for line in report.lines] == [
        (2, "correct"),
        (4, "correct"),
        (6, "correct"),
        (8, "unreadable"),
    ]
    assert [part.score for part in report.parts] == [2, 0, 1, 5]


def test_a_set_whose_markers_have_no_numbers():
    solutions = [solved(CELLS, parts=PARTS), solved(HIPPOCAMPUS, ask="ratio")]
    report = mark(solutions, "(a)\nevidence = 0.22\n(c)\ndecision = abnormal\n(a)\nratio = 1.4")
    assert [(line.exercise, line.verdict) for line in report.lines] == [(1, "correct"), (1, "correct"), (2, "correct")]


def test_an_error_is_carried_rounded_or_as_the_calculator_held_it():
    work = """
        likelihood(a) = 0.0967 # mistake sd-for-variance
        joint(a) = 0.024175 # carried
        ratio = 0.7990 # carried
    """
    assert_verdicts(LINE, work, ask="ratio")


def test_prose_comments_and_continued_lines():
    work = """
        # my homework
        Note: first the result, then the steps.
        ratio = exp(-1/6)/exp(-1/2) # correct

           = exp(1/3)
        ≈ 1.396
        S_D = [1 -1 # correct
               -1 4]
        S_H = \\begin{pmatrix} # correct
        1 & -1 \\\\
        -1 & 4
        \\end{pmatrix}
        boundary: # correct
        x2 = x1/2 + 6.75
        decision = # correct
        patient
        evidence = 0.067 # wrong
        = 0.67
    """
    report = assert_verdicts(HIPPOCAMPUS, work, ask="ratio")
    assert [(each.number, each.is_comment) for each in report.passed_over] == [(1, True), (2, False)]


def test_what_needs_a_person():
    parts = [{"ask": ["ratio", "boundary"]}, {"ask": "evidence"}, {"ask": "sketch"}, {"text": "Why?", "answer": "So."}]
    report = marked(HIPPOCAMPUS, "(a)\nratio =\nboundary:\n(b)\nevidence = ???\n(d)\nBecause a = b.", parts=parts)
    assert [line.verdict for line in report.lines] == ["unreadable"] * 3
    assert [bool(part.for_person) for part in report.parts] == [False, True, True, True]


def test_a_part_on_one_feature_may_start_from_both():
    parts = [{"using": ["ventricles"], "ask": "mean"}, {"ask": "decision"}]
    work = "(a)\nmean(patient) = (3, 10) # correct\nmean(patient) = 10 # correct"
    assert assert_verdicts(HIPPOCAMPUS, work, parts=parts).score == 1


def test_syntax_only_gives_no_verdict_away():
    report = read_work([solved(CELLS, ask="evidence")], "evidence = 0,22\nevidence = 2(1+x)?\np(x) = 3²")
    assert [(line.verdict, line.read_as) for line in report.lines] == [
        ("read", "evidence = 0.22"),
        ("unreadable", None),
        ("read", "evidence = 3^2"),
    ]


def test_too_long_a_file_is_refused():
    with pytest.raises(BeyondLimits, match="too long"):
        marked(CELLS, "evidence = 1\n" * 1001, ask="evidence")
