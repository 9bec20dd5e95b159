"""Work as students hand it in. The numbers were worked out with NumPy and the standard library."""

import pytest

from derive.render.feedback import feedback_blocks
from tests.marking.problems import CELLS, HIPPOCAMPUS, LINE, LOSS, QUADRATIC, assert_each, assert_verdicts, marked

RINGS = {"classes": {"a": {"mean": [0, 0], "variance": 1}, "b": {"mean": [0, 0], "variance": 4}}}
THRESHOLDS = [{"priors": priors, "ask": "threshold"} for priors in (["1/2", "1/2"], ["1/3", "2/3"])]


def test_mistakes_show_in_the_rule_with_every_step_left_out():
    lines = """
        discriminant(a) = -x^2/8 + ln(3/4) # mistake priors-swapped
        boundary: 0.75 exp(-x^2/8) = 0.25 exp(-(x-3)^2/8) # mistake priors-swapped
        cuts = 2.965 # mistake priors-swapped
        region(a): x < 2.965 # mistake priors-swapped
        evidence = 0.1485 # mistake priors-ignored
    """
    assert_each(LINE, lines, ask=["cuts", "boundary"])
    lines = """
        discriminant(b) = -(x-2)^2/8 - ln(4) + ln(1/2) # mistake determinant-not-rooted
        discriminant(b) = -2(x-2)^2 - ln(2) + ln(1/2) # mistake not-inverted
        boundary: 3x^2 + 4x - 4 - 16 ln(2) = 0 # mistake determinant-not-rooted
        boundary: x = -2.571 # mistake root-missed
    """
    assert_each(QUADRATIC, lines, ask=["cuts", "boundary"])


def test_the_pooled_covariance_with_each_divisor():
    lines = """
        pooled_covariance = [4/5 -4/5; -4/5 16/5] # mistake wrong-divisor
        pooled_covariance = [1.1 -1.7; -1.7 5.9] # mistake total-for-pooled
        pooled_covariance = [11/12 -17/12; -17/12 59/12] # mistake total-for-pooled
    """
    assert_each(HIPPOCAMPUS, lines, ask="fisher_direction")


def test_a_mistake_is_named_though_it_looks_like_rough_rounding():
    assert_each(CELLS, "joint(normal) = 0.2 # mistake priors-ignored", ask="posterior")


def test_spellings_that_could_be_misread():
    lines = r"""
        posterior(patient) = \frac{\sqrt[3]{e}}{1+\sqrt[3]{e}} # correct
        posterior(patient) = 0. 583 # unreadable
        mahalanobis2(patient) = 0.\overline{3} # correct
        mean(patient) = \binom{3}{10} # correct
        covariance(patient) = np.array([[1, -1], [-1, 4]]) # correct
        boundary: x_2 = \frac12 x_1 + 6\frac34 # unreadable
    """
    assert_each(HIPPOCAMPUS, lines, ask=["posterior", "boundary"])


def test_a_circle_solved_for_one_feature():
    lines = """
        boundary: x2 = ±sqrt(3.697 - x1^2) # correct
        boundary: x2 = ±sqrt(3.9 - x1^2) # wrong
        boundary: x2 = sqrt(3.697 - x1^2) # wrong
    """
    assert_each(RINGS, lines, ask="boundary")


def test_a_normal_table_has_two_decimals():
    assert_each(LINE, "error(a) = 1 - Φ(0.02) = 0.492 # rounded\nerror(a) = 1 - Φ(0.03) = 0.488 # wrong", ask="error")


@pytest.mark.parametrize(
    "work",
    [
        """
        discriminant(a) = -x^2/8 + ln(1/4) # correct
        discriminant(b) = 3x/4 - 9/8 + ln(3/4) # correct
        boundary: -x^2/8 + ln(1/4) = 3x/4 - 9/8 + ln(3/4) # wrong
        """,
        """
        discriminant(a) = -0.125x^2 - 1.386 # correct
        discriminant(b) = 0.75x - 1.413 # correct
        boundary: 0.125x^2 + 0.75x - 0.027 = 0 # wrong
        """,
    ],
)
def test_comparing_unlike_forms_costs_marks(work):
    report = assert_verdicts(LINE, work, ask=["discriminant", "boundary"])
    assert (report.score, report.lines[-1].remarks[0].id) == (2, "marking.unlike_forms")


def test_the_first_of_two_lines_that_give_each_other_has_the_error():
    assert_verdicts(LINE, "region(a): x < 0.5 # wrong\ncuts = 0.5 # carried", ask="cuts")
    work = """
        weights = (-1/3, 2/3) # correct
        bias = -5 # wrong
        boundary: x2 = x1/2 + 7.5 # carried
    """
    assert assert_verdicts(HIPPOCAMPUS, work, ask=["weights", "bias", "boundary"]).score == 2
    assert_verdicts(HIPPOCAMPUS, "weights = (2, 5) # wrong\nbias = -49.5 # carried", ask=["weights", "bias"])


@pytest.mark.parametrize(
    "invented",
    ["ratio = 1", "mean(patient) = (4, 7)", "likelihood(patient) = 0.1*2 = 0.2\nlikelihood(control) = 0.1*2 = 0.2"],
)
def test_making_the_classes_alike_earns_nothing(invented):
    report = marked(HIPPOCAMPUS, f"{invented}\nposterior(patient) = 1/2\ndecision = tie", ask=["posterior", "decision"])
    assert (report.lines[-1].verdict, report.score) == ("carried", 0)


def test_exchanging_the_means_costs_no_later_marks():
    work = "mean(patient) = (4, 7)\nmean(control) = (3, 10)\nposterior(patient) = 0.417\ndecision = control"
    assert marked(HIPPOCAMPUS, work, ask=["posterior(patient)", "decision"]).score == 2


def test_nothing_follows_from_a_negative_risk():
    assert marked(CELLS, "risk(normal) = -1\ndecision = normal", loss=LOSS, ask="decision").score == 0


@pytest.mark.parametrize("marker", ["**(b)**", "## Part (b)", r"\item[(b)]", r"\textbf{(b)}", r"\section*{Part (b)}"])
def test_markers_as_markdown_and_latex_set_them(marker):
    (line,) = marked(CELLS, f"{marker}\nthreshold = 1", parts=THRESHOLDS).lines
    assert (line.part, line.verdict) == ("b", "mistake")


def test_a_translated_page_shows_no_english_name():
    report = marked(HIPPOCAMPUS, "rozhodnutí = remíza\nhranice: x2 = x1/2 + 6,75", ask=["decision", "boundary"])
    lines = [repr(block) for block in feedback_blocks(report, "cs") if "Řádek" in repr(block)]
    assert len(lines) == 2
    assert not [word for word in ("decision", "boundary", " tie") if word in "".join(lines)]


def test_rounding_that_adds_up_is_excused_while_the_result_is_right():
    fish = {"classes": {"a": {"mean": 23, "sd": 3}, "b": {"mean": 29, "sd": 3}}, "priors": [0.7, 0.3]}
    lines = """
        cuts = 327.2/12 = 27.3 # correct
        cuts = 329.2/12 = 27.3 # wrong
        cuts = 339.2/12 = 28.3 # wrong
        cuts = 327/12 = 27.3 # wrong
        -(x-23)^2/18 + ln 0,7 = -(x-29)^2/18 + ln 0,3 # unreadable
    """
    assert_each(fish, lines, ask="cuts")


def test_lines_that_set_up_the_boundary():
    lines = """
        P(ω_1|x) = P(ω_2|x) # correct
        p(x|ω_1)P(ω_1) = p(x|ω_2)P(ω_2) # correct
        p(x|ω_1)/p(x|ω_2) = P(ω_2)/P(ω_1) # correct
        Λ(x) = θ # correct
        ln Λ(x) = ln 3 # correct
        Λ(x) = exp(9/8 - 3x/4) = 3 # correct
        Λ(x) = exp(9/8 - 3x/4) # correct
        p(x|ω_1) = p(x|ω_2) # mistake priors-ignored
        Λ(x) = 1/3 # mistake priors-swapped
        Λ(x) = 5 # wrong
    """
    unobserved = {key: value for key, value in LINE.items() if key != "observe"}
    assert_each(unobserved, lines, ask="boundary")
    assert marked(unobserved, "Λ(x) = θ", ask="boundary").score == 0


def test_beside_an_observation_they_may_claim_a_tie():
    lines = """
        P(ω_1|x) = P(ω_2|x) # unreadable
        Λ(x) = θ # unreadable
        boundary: P(ω_1|x) = P(ω_2|x) # correct
        boundary: R(α_1|x) = R(α_2|x) # correct
        boundary: ln Λ(x) = ln θ # correct
        boundary: p(x|ω_1) = p(x|ω_2) # mistake priors-ignored
    """
    assert_each(LINE, lines, ask=["boundary", "decision"])
    assert_each(LINE, "P(ω_1|x) = P(ω_2|x) # correct", ask="decision", observe=1.5, priors=[0.5, 0.5])


def test_d_is_the_root_of_the_squared_mahalanobis_distance():
    assert_verdicts(HIPPOCAMPUS, "d_D = 0.577 # correct\nd_H = 3 # wrong\np(x|H) = 0.00102 # carried", ask="posterior")


def test_a_small_island_makes_a_region_wrong():
    line = "region(patient): x2 > x1/2 + 6.75 or (x1-20)^2 + (x2+3)^2 < 1 # wrong"
    assert_each(HIPPOCAMPUS, line, ask="region")
