import re

import pytest
from math_core import LatexToMathML

from derive.errors import InputError
from derive.problem.build import build_problem
from derive.problem.document import parse_document
from derive.problem.vocabulary import VOCABULARY
from derive.render.blocks import Display, Math, Table
from derive.render.statement import question, statement

LINE = "classes: {a: {mean: 0, sd: 1}, b: {mean: 2, sd: 3}}\n"
SAMPLES = """
features: [u, v]
classes:
  ill: {symbol: D, samples: [[2, 12], [4, 10], [3, 8]]}
  well: {samples: [[5, 7], [3, 9], [4, 5.5]]}
"""


def plain(text):
    return "".join(maths(span.latex) if isinstance(span, Math) else span for span in text)


def maths(latex):
    LatexToMathML().convert_with_local_state(latex, displaystyle=False)
    return latex.replace("\\omega", "ω")


def written(blocks):
    lines = []
    for block in blocks:
        if isinstance(block, Table):
            lines += [" | ".join(map(plain, row)) for row in (block.header, *block.rows)]
        else:
            lines.append(maths(block.latex) if isinstance(block, Display) else plain(block.text))
    return "\n".join(lines)


def sheet(text):
    """The shared statement, then each part."""
    problem = build_problem(parse_document(text))
    return [written(statement(problem, "en")), *(written(question(p, problem, "en", True)) for p in problem.parts)]


def test_samples_with_their_conventions_and_no_estimate():
    shared, part = sheet(SAMPLES + "observe: [3.5, 9]\nask: [mean(ill), posterior, decision]")
    assert "x_{2} (v) | 12 | 10 | 8 | 7 | 9 | 5.5" in shared
    assert "class | ω_{D} | ω_{D} | ω_{D} | ω_{2} | ω_{2} | ω_{2}" in shared
    assert "divisor n - 1" in shared
    assert "Estimate the priors" in shared
    assert "Find the mean vector of ω_{D} and the posterior probabilities" in part
    assert not re.search(r"\d", re.sub(r"_\{.\}", "", part))


@pytest.mark.parametrize(
    ("rows", "line"), [("decision", "decide ω_{1} (a) | 0 | 7"), ("truth", "true class ω_{1} (a) | 0 | 7")]
)
def test_a_loss_is_shown_as_written_and_labelled(rows, line):
    assert line in sheet(LINE + f"loss: {{rows: {rows}, matrix: [[0, 7], [1, 0]]}}")[0]


def test_a_part_states_only_what_it_changes():
    parts = "parts: [{using: v, priors: [1/3, 2/3], estimate: {divisor: n}, criterion: min-error}, {ask: mean}]"
    _, first, second = sheet(SAMPLES + parts)
    for words in ("Use only x_{2} (v)", r"P(ω_{D}) = \frac{1}{3}", "Now use the divisor n ", "minimum-error"):
        assert words in first
    assert second == "Find the mean vectors."


def test_the_usual_rule_is_said_once_and_a_change_is_local():
    shared, *parts = sheet(LINE + "parts: [{ask: cuts}, {ask: cuts, criterion: max-likelihood}, {ask: error}]")
    assert shared.endswith("maximum-posterior criterion. What a part adds or changes holds for that part alone.")
    assert ["criterion" in part for part in parts] == [False, True, False]


def test_own_text_is_not_left_under_a_rule_that_it_does_not_follow():
    parts = "parts: [{ask: cuts}, {ask: cuts}, {text: Where?, ask: cuts, loss: {reject: 0.1}}]"
    assert "minimum-risk" in sheet(LINE + parts)[3]


def test_a_table_and_a_convention_are_printed_once():
    loss = "{loss: {matrix: [[0, 7], [7, 0]]}, ask: pooled_covariance}"
    shared, first, second = sheet(f"{SAMPLES}parts: [{loss}, {loss}]")
    assert "divisor N - 2" in shared
    assert "| 7" in first
    assert second == "Take the losses from part (a). Find the pooled covariance matrix."


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("ask: scores", "length 1, and its first non-zero entry is positive"),
        ("ask: components\nestimate: {components: 1}", "the direction of the first principal component"),
        ("ask: [weights, bias]", "do not rescale"),
        ("ask: weights\nloss: {matrix: [[0, 2], [2, 0]]}", "positive where ω_{D} is decided"),
        ("ask: bias(ill)", "write the function down"),
        ("ask: covariance\nestimate: {covariance: pooled}", "own covariance has the divisor n - 1"),
        ("ask: expected_loss", "a wrong one 1"),
        ("ask: power\ncriterion: neyman-pearson\nlimit: {class: ill, error: 0.1}", "right decision for ω_{2}"),
        ("ask: power\ncriterion: neyman-pearson\nlimit: {class: well, error: 0.1}", "right decision for ω_{D}"),
    ],
)
def test_what_the_marked_form_depends_on_is_stated(keys, words):
    assert words in " ".join(sheet(SAMPLES + keys))


@pytest.mark.parametrize("estimate", ["covariance: pooled", "covariance: diagonal", "divisor: n", "smoothing: 1"])
def test_a_convention_for_samples_is_refused_without_samples(estimate):
    with pytest.raises(InputError, match="no class has any"):
        sheet(f"{LINE}estimate: {{{estimate}}}")
    sheet(f"{SAMPLES}estimate: {{{estimate}}}\nparts: [{{ask: prior}}, {{features: null, {LINE}}}]")


def test_what_a_part_takes_back_is_said():
    top = "estimate: {covariance: diagonal}\nloss: {reject: 0.1}\nparts: [{estimate: null, loss: null}]"
    part = sheet(SAMPLES + top)[1]
    assert "Estimate the model anew" in part
    assert "a wrong one 1" in part


def test_own_text_keeps_the_changed_givens():
    part = sheet(LINE + "parts: [{text: Which class is $x$ in?, observe: 4, ask: decision, digits: 4}]")[1]
    assert part.startswith("The observation is x = 4. Which class is x in?")


def test_givens_are_never_rounded():
    shared = sheet(LINE + "observe: 0.65342640972002734529\npriors: [1234567/7654321, 6419754/7654321]")[0]
    assert "0.65342640972002734529" in shared
    assert r"\frac{1234567}{7654321}" in shared


def test_symbols_assumptions_and_settings():
    text = "symbols: {p: probability, s: positive}\nclasses: {a: {mean: 0, sd: s}, b: {mean: 1, sd: s}}\n"
    shared, part = sheet(text + "priors: [p, 1 - p]\nparts: [{set: {s: 2}}]")
    assert "Assume 0 < p < 1 and s > 0." in shared
    assert part.startswith("Let s = 2.")


def test_an_assumption_is_stated_once():
    text = "symbols: {s: positive}\nassume: [0 < s]\nclasses: {a: {mean: 0, sd: 1}, b: {mean: 0, sd: s}}"
    assert re.search(r"Assume (s > 0|0 < s)\.", sheet(text)[0])


def test_a_long_table_is_summarised():
    shared = sheet(f"classes: {{a: {{samples: {list(range(500))}}}}}")[0]
    assert "n_{1} = 500" in shared
    assert len(shared.splitlines()) < 10


@pytest.mark.parametrize(
    ("description", "words"),
    [
        ("family: uniform, low: 1, high: 3", "between 1 and 3"),
        ("family: triangular, low: 1, mode: 2, high: 4", "peak at 2"),
        ("family: exponential, rate: 3", "3 e^{-3 x}"),
        ("family: laplace, location: 2, scale: 3", r"\frac{1}{6}"),
        ("family: cauchy, location: 0, scale: 2", "4 + x^{2}"),
        ("family: rayleigh, scale: 2", "scale 2"),
        ("family: gamma, shape: 3, rate: 2", "4 x^{2}"),
        ("family: poisson, rate: 2", "x!"),
        ("family: binomial, n: 5, p: 0.3", "n = 5"),
        ("family: bernoulli, p: 0.3", "probability 0.3"),
        ("family: categorical, table: {u: 0.25, v: 0.75}", "0.25 | 0.75"),
        ("density: x, support: [0, 3], normalise: true", "c_{1} x"),
        ("density: (12 - x)/72, support: [0, 12]", r"\frac{12 - x}{72}"),
        ("density: 2, support: [0, 3], normalise: true", "2 c_{1}"),
        ("density: 2/9, support: [0, 4.5]", r"\frac{2}{9}"),
        ("density: 2/(1 + x)^3, support: [0, inf]", r"\frac{2}{(x + 1)^{3}}"),
        ("independent: [{family: bernoulli, p: 0.1}, {family: bernoulli, p: 0.2}]", "x_{2} | 0.2"),
        ("independent: [{mean: 1, sd: 2}, {density: 1, support: [0, 1]}]", r"0 \le x_{2} \le 1"),
        ("likelihood: 0.3", "= 0.3"),
    ],
)
def test_every_kind_of_class(description, words):
    assert words.replace(" ", "") in sheet(f"classes: {{a: {{{description}}}}}\nask: prior")[0].replace(" ", "")


def test_a_density_that_is_asked_for_is_not_printed():
    assert "e^" not in sheet("classes: {a: {family: exponential, rate: 3}}\nask: density")[0]


BASES = [
    SAMPLES + "observe: [1, 2]\n",
    LINE + "criterion: neyman-pearson\nlimit: {class: a, error: 0.1}\ndistance: mahalanobis\n",
    "classes: {a: {mean: [0, 0, 0], sd: 1}, b: {mean: [1, 0, 0], sd: 2}}\nloss: {reject: 0.1}\nobserve: [0, 0, 0]\n",
    "classes: {a: {samples: [1, 2]}}\n",
    "classes: {a: {samples: [[1, 2], [2, 5], [0, 0]]}}\n",
]


@pytest.mark.parametrize("quantity", VOCABULARY)
def test_every_quantity_has_a_question(quantity):
    questions = []
    for base in BASES:
        for ask in (quantity, f"{quantity}(a)", f"{quantity}(a,b)"):
            try:
                questions.append(sheet(f"{base}ask: {ask}")[1])
            except InputError:
                continue
    assert questions
    assert all(re.fullmatch(r"[A-Z].*[.?]", text) for text in questions)
