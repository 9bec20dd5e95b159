import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st
from sympy import Rational

from derive.errors import InputError
from derive.problem.asks import read_key
from derive.problem.build import PART_KEYS, build_problem
from derive.problem.classes import CLASS_KEYS
from derive.problem.document import Document, parse_document
from derive.problem.model import Numbers, Words, X

LINE = "classes: {a: {mean: 0, sd: 1}, b: {mean: 2, sd: 1}}\n"
PLANE = "classes: {a: {mean: [0, 0], sd: 1}, b: {mean: [2, 1], sd: 1}}\n"
THREE = "classes: {a: {mean: [0, 0], sd: 1}, b: {mean: [2, 1], sd: 1}, c: {mean: [0, 3], sd: 1}}\n"
KNOWN = "classes: {a: {likelihood: 0.2}, b: {likelihood: 0.4}}\n"
SIGMA = "symbols: {sigma: positive, m: real}\nclasses: {a: {mean: m, sd: sigma}}\n"


def build(text, **settings):
    return build_problem(parse_document(text, "p.yaml"), settings)


def givens(text, **settings):
    return build(text, **settings).parts[0].givens


def one(description):
    return f"classes:\n  a: {{{description}}}\n"


def test_numbers_are_exact():
    model = givens(one("mean: [0.1, -1e-8, 1/3, sqrt(3)], sd: [2, 1/2, 5%, ln(2)]")).classes[0].model
    assert model.mean == (Rational(1, 10), Rational(-1, 10**8), Rational(1, 3), sympy.sqrt(3))
    assert [model.covariance[i][i] for i in range(4)] == [4, Rational(1, 4), Rational(1, 400), sympy.log(2) ** 2]


def test_a_part_replaces_a_key_whole_and_passes_nothing_on():
    sampled = "classes: {a: {samples: [0, 1]}, b: {samples: [2, 4]}}\n"
    parts = "parts: [{estimate: {covariance: pooled}, observe: null}, {}, {text: Why?, answer: So.}]"
    a, b, c = build(sampled + "estimate: {divisor: n}\nobserve: 1\nask: posterior\n" + parts).parts
    assert (a.givens.estimate.divisor, a.givens.estimate.covariance, a.givens.observe) == ("n-1", "pooled", None)
    assert (b.givens.estimate.divisor, b.givens.estimate.covariance, b.givens.observe) == ("n", "separate", (1,))
    assert (b.points, c.label, c.ask, c.points) == (2, "c", (), 1)


def test_losses_are_stored_by_decision():
    found = givens(LINE + "loss: {rows: truth, matrix: [[0, 1, 2], [3, 4, 5]]}")
    assert found.loss.matrix == ((0, 3), (1, 4), (2, 5))
    assert (found.decisions, found.criterion) == (("a", "b", "reject"), "min-risk")
    assert givens(LINE + "loss: {reject: 1/4}").loss.matrix == ((0, 1), (1, 0), (Rational(1, 4),) * 2)


def test_columns_are_numbers_or_words():
    rows = "samples: [[1.5, 1/3, 31-40, 1.0, e], [-.25, 2, 21-30, 1, p]]"
    found = givens(one(rows) + "estimate: {categorical: 4}\nobserve: [1, 1, 21-30, 1.00, e]")
    words = Words(("31-40", "21-30")), Words(("1", "1")), Words(("e", "p"))
    assert found.classes[0].model.columns == (Numbers((6, -1), 4), Numbers((1, 6), 3), *words)
    assert found.observe == (1, 1, "21-30", "1", "e")


@given(st.lists(st.floats(-1e120, 1e120) | st.integers(-999, 999), min_size=1, max_size=6))
def test_samples_equal_the_digits_written(values):
    column = build_problem(Document.of({"classes": {"a": {"samples": values}}})).shared.classes[0].model.columns[0]
    assert column.values() == tuple(Rational(repr(value)) for value in values)


def test_set_substitutes_and_the_command_line_wins():
    assert givens(SIGMA + "set: {σ: 2}").classes[0].model.covariance == ((4,),)
    found = givens(SIGMA + "set: {sigma: 2}", sigma="3")
    assert (found.classes[0].model.covariance, found.symbols) == (((9,),), (sympy.Symbol("m", real=True),))
    with pytest.raises(InputError, match=r"--set.*Did you mean 'sigma'"):
        build(SIGMA, sigm="3")


def test_what_symbols_leave_open_is_assumed():
    found = givens("symbols: [r]\n" + one("mean: [0, 0], covariance: [[1, r], [r, 1]]"))
    (condition,), (r,) = found.assume, found.symbols
    assert [bool(condition.subs(r, value)) for value in (-1, 0.9, 1)] == [False, True, False]


def test_a_rule_ends_in_the_remaining_decision():
    assert givens(PLANE + "using: 2\nrule: {b: 1 < x2 < 3 or x > 9}").rule == (
        ("b", ((sympy.S.One < X) & (X < 3)) | (X > 9)),
        ("a", True),
    )
    assert givens(LINE + "rule: {a: abs(x) < 1, b: abs(x) > 1}").rule[1] == ("b", True)
    counts = "classes: {a: {family: poisson, rate: 1}, b: {family: poisson, rate: 4}}\n"
    assert givens(counts + "rule: {a: 0 <= x <= 2, b: x >= 3}").rule[1] == ("b", True)


@given(st.lists(st.integers(-3, 3), min_size=6, max_size=6), st.integers(0, 3), st.integers(-30, 30))
def test_definiteness_agrees_with_numpy_at_any_scale(entries, shift, power):
    a, b, c, d, e, f = entries
    matrix = np.array([[a, b, c], [b, d, e], [c, e, f]]) + 2 * shift * np.eye(3, dtype=int)
    scales = power, 0, -power
    scaled = [[f"{matrix[i, j]}e{scales[i] + scales[j]}" for j in range(3)] for i in range(3)]
    document = Document.of({"classes": {"a": {"mean": [0, 0, 0], "covariance": scaled}}})
    least = np.linalg.eigvalsh(matrix)[0]
    if least > 1e-9:
        assert build_problem(document).shared.classes[0].model.covariance[1][1] == matrix[1, 1]
    else:
        with pytest.raises(InputError, match="singular" if least > -1e-9 else "not positive definite"):
            build_problem(document)


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        (PLANE + "observe: [1, 1]", "decision threshold boundary shape"),
        (LINE, "threshold boundary cuts regions"),
        (LINE + "loss: {reject: 0.1}", "cuts regions"),
        (KNOWN, "decision threshold"),
        (one("mean: 0, sd: 1") + "observe: 1", "mahalanobis2(a) likelihood(a)"),
        ("confusion: {tp: 1, fp: 2, fn: 3, tn: 4}", "sensitivity specificity"),
        (LINE + "ask: [error, boundary(b, a), error(a), weights]", "error(a) error(b) error boundary(b,a) weights"),
        (LINE + "ask: total_error, Posterior(b)", "error posterior(b)"),
        (THREE + "ask: boundary", "boundary(a,b) boundary(a,c) boundary(b,c)"),
    ],
)
def test_asks(text, asked):
    assert " ".join(map(str, build(text).parts[0].ask)) == asked


def test_one_key():
    assert str(read_key("error", givens(LINE))) == "error"
    with pytest.raises(InputError, match=r"posterior\(a\)"):
        read_key("posterior", givens(LINE))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LINE + "prior: [1, 0]", "line 2.*Did you mean 'priors'"),
        (LINE + "priors: [0.33, 0.66]", "line 2.*sum to 0.99"),
        (LINE + "priors: [2, -1]", "between 0 and 1"),
        (PLANE + "observe: [3,5, 9]", "line 2.*decimal commas"),
        (LINE + "observe: 3,5", "Write 3.5"),
        (LINE + "observe: inf", "not a finite"),
        (LINE + "observe: sqrt(-1)", "no value"),
        (LINE + "observe: 9^9^9", "too large"),
        (LINE + "observe: t", "Declare it under `symbols`"),
        (LINE + "loss: {matrix: [[0, 2], [1, 0]]}", "rows: decision"),
        (LINE + "loss: {rows: decision, matrix: [[0, 2, 1], [1, 0, 1]]}", "3 columns"),
        (LINE + "criterion: neyman-pearson", "needs a limit"),
        (LINE + "limit: {class: a, error: 0.1}", "Add `criterion: neyman-pearson`"),
        (LINE + "rule: {a: x < 1, b: x > 2}", "decides nothing at x = 1.5"),
        (LINE + "rule: {a: abs(x) < 1, b: abs(x) > 2}", "decides nothing at x = -1.5"),
        (LINE + "rule: {a: x + 1}", "not a condition"),
        (LINE + "ask: decision", "line 2.*needs an observation"),
        (LINE + "ask: posterior(c)", "no class 'c'"),
        (LINE + "ask: treshold", "Did you mean 'threshold'"),
        (LINE + "parts:\n- {text: Well, why?, answer: So}", r"line 3, part \(a\).*single quotes"),
        (LINE + "catches: [wrong-divisors]", "Did you mean 'wrong-divisor'"),
        (PLANE + "ask: cuts", "one feature"),
        (PLANE + "using: [3]", "no feature '3'"),
        (THREE + "ask: threshold", "exactly two classes"),
        (KNOWN + "ask: error", "only one value"),
        (LINE + 'story: "$\\beta$"', "control character"),
        (LINE + 'story: "$\\theta$"', "control character"),
        (LINE + 'story: "$\\nu$"', "control character"),
        (LINE + "story: $x", "not closed"),
        (LINE + "story: from $5 to $10", "currency"),
        (LINE + r"story: $\input{x}$", "not allowed"),
        (LINE + r"story: $\text{\write18{x}}$", "cannot be set"),
        (LINE + "story: $^^5cinput x$", "not allowed"),
        (LINE + "story: $5%$", r"Write \\%"),
        (LINE + "title: {en: A, cz: B}", "Unknown key 'cz'"),
        (one(r"mean: 0, sd: 1, symbol: '\input x'"), "not allowed"),
        (one("mean: 3,5, sd: 1"), "decimal comma"),
        (one("mean: 0, sd: -1"), "must be positive"),
        (one("mean: 0, sd: 1, variance: 1"), "exactly one"),
        (one("mean: 0, sd: 1, samples: [1]"), "one kind"),
        (one("mean: [0, 0], covariance: [[1, 2], [2, 4]]"), "line 2.*singular.*principal components"),
        (one("mean: [0, 0], covariance: [[2, sqrt(6)], [sqrt(6), 3]]"), "singular"),
        (one("mean: [0, 0], covariance: [[1, 0], [0.1, 1]]"), "not symmetric"),
        ("symbols: {s: positive}\n" + one("mean: [0, 0], covariance: [[s, 2*s], [2*s, s]]"), "not positive definite"),
        (one("family: uniform, low: 2, high: 1"), "greater than"),
        (one("family: gamma, shape: 2, scale: 1"), "needs `rate`"),
        (one("family: binomial, n: 2.5, p: 0.5"), "whole number"),
        (one("family: categorical, table: {u: 0.5, v: 0.4}"), "sum to 0.9"),
        (one("density: x"), "negative at"),
        (one("pieces: [[1/2, [0, 1]], [1/2, [0.5, 1.5]]]"), "overlap"),
        (one("samples: [[1, 2], [3]]"), "first sample has 2"),
        (one("samples: [1, 2, 3O]"), "'3O' is not a number"),
        (one("samples: ['1,5', '2,5']"), "decimal comma"),
        (one("samples: [red, blue]") + "observe: Red", "Did you mean 'red'"),
        ("classes: {tie: {mean: 0, sd: 1}}", "reserved"),
        ("classes: {a: {mean: 0, sd: 1}, b: {family: poisson, rate: 1}}", "discrete in 'b'"),
        ("classes: {a: {mean: 0, sd: 1}, b: {mean: [0, 0], sd: 1}}", "lengths differ"),
        (SIGMA + "set: {sigma: -1}", "line 3.*declared 'positive'"),
        (SIGMA + "assume: m > 1\nset: {m: 0}", "line 4.*breaks the assumption"),
        (SIGMA + "assume: [m > 1, m < 0]", "contradiction"),
        ("symbols: [x1]\n" + LINE, "kept for a feature"),
        ("title: T", "no classes"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        build(text)


ODD = ["", "null", "a", "0", "-1", "2", "inf", "x > 1", "[1, 2]", [], [[]], ["1", "0"], [["1"], "a"], {}, {"a": "1"}]
ODD += [[{"a": []}], {"a": {}}, [["0", "1"], ["1", "0"]], {"name": []}]


@pytest.mark.parametrize("base", [LINE, PLANE, KNOWN, SIGMA, one("samples: [[u, 1], [v, 2]]")])
def test_no_value_under_any_key_crashes(base):
    data = parse_document(base).data
    changed = [data | {key: odd} for key in (*PART_KEYS, "title", "parts", "catches") for odd in ODD]
    for start in (data["classes"]["a"], {}):
        changed += [data | {"classes": {"a": start | {key: odd}}} for key in CLASS_KEYS for odd in ODD]
    refused = 0
    for each in changed:
        try:
            build_problem(Document(each))
        except InputError:
            refused += 1
    assert len(changed) / 2 < refused < len(changed)
