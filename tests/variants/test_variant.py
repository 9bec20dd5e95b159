import re
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import multivariate_normal

from derive.errors import InputError
from derive.problem.bank import locate
from derive.problem.document import Document, parse_document, read_document
from derive.variants import TooFewVariants, draw

CLASSES = "classes: {u: {mean: 0, sd: 1}, v: {mean: 2, sd: 1}}\nask: threshold\n"
SEEDS = [str(seed) for seed in range(20)]


def variant(text, seed="", **options):
    return draw(parse_document(text, "e.yaml"), seed, **options)


def drawn(entries):
    document = parse_document(f"random: {{{entries}}}\n{CLASSES}")
    return [draw(document, seed).drawn for seed in SEEDS]


def test_a_seed_gives_the_same_numbers_everywhere():
    # Python promises that random.Random(b"spring").random() starts 0.234, 0.761, 0.058.
    found = variant(f"random: {{a: {{integers: [0, 99], size: 3}}}}\n{CLASSES}", "spring")
    assert found.drawn["a"] == ["23", "76", "5"]


def test_ranges_keep_to_their_steps_and_exceptions():
    found = drawn("a: {range: [0.1, 0.3]}, b: {integers: [-1, 1], except: 0}, c: {range: [0, 1/3], step: 1/3}")
    assert [{each[name] for each in found} for name in "abc"] == [{"0.1", "0.2", "0.3"}, {"-1", "1"}, {"0", "1/3"}]


def test_distinct_and_sorted():
    for each in drawn(
        "a: {integers: [8, 11], size: 4, distinct: true, sorted: true}, w: {choice: [p, q], except: [p]}"
    ):
        assert each == {"a": ["8", "9", "10", "11"], "w": "q"}


def test_probabilities_sum_to_one_and_losses_are_unequal():
    for each in drawn("p: {priors: 3, step: 0.05, distinct: true}, t: {table: [lo, hi]}, L: {loss: 2, most: 2}"):
        assert sum(map(Fraction, each["p"])) == sum(map(Fraction, each["t"].values())) == 1
        assert len(set(each["p"])) == 3
        assert each["L"] in ([["0", "1"], ["2", "0"]], [["0", "2"], ["1", "0"]])


def test_complete_rows_have_every_value():
    for each in drawn("R: {rows: 3, columns: [[r, g, b], [yes, no]], complete: true}"):
        assert [set(column) for column in zip(*each["R"], strict=True)] == [{"r", "g", "b"}, {"yes", "no"}]


def test_samples_share_a_covariance():
    for each in drawn("X: {samples: 4, mean: [1, 2]}, Y: {samples: 4, mean: [0.5, 7], like: X}"):
        first, second = (np.array(each[name], dtype=float) for name in "XY")
        assert np.allclose(np.cov(first.T), np.cov(second.T))
        assert second.mean(axis=0).tolist() == [0.5, 7]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("m + 2*m", ["3", "6"]),
        ("S*m", ["4", "7"]),
        ("S^-1", [["0.6", "-0.2"], ["-0.2", "0.4"]]),
        ("det(S)", "5"),
        ("S.2.2 + m[2]", "5"),
        ("'S[1,2]'", "1"),
        ("1 - p", "3/4"),
        ("2p", "1/2"),
        ("1e-1*m.1", "0.1"),
        ("[m.2, 0.10]", ["2", "0.10"]),
        ("sqrt(m.2)", "sqrt((2))"),
        ("{choice: [{unit: m/s, k: 2*p}]}", {"unit": "m/s", "k": "1/2"}),
        ("p value", "p value"),
    ],
)
def test_expressions_over_earlier_draws(expression, expected):
    entries = f"  m: [1, 2]\n  S: [[2, 1], [1, 3]]\n  p: 1/4\n  e: 7\n  y: {expression}\n"
    assert variant(f"random:\n{entries}{CLASSES}").drawn["y"] == expected


def test_draws_go_in_beside_symbols_and_leave_the_formats_words_alone():
    found = variant("""
        random: {n: {choice: [3]}, D: [[2, 0], [0, 1]], u: {choice: [5]}}
        symbols: {s: positive}
        classes: {u: {symbol: D, mean: [n, u], covariance: s^2*D}, text: {mean: [0, n*s], variance: n}}
        positive: u
        parts: [{ask: mean}, {classes: {u: {samples: [1, 2]}}, estimate: {divisor: n}, ask: mean}]
    """).data
    assert found["classes"]["u"] == {"symbol": "D", "mean": [3, 5], "covariance": [["2*s**2", 0], [0, "s**2"]]}
    assert found["classes"]["text"] == {"mean": [0, "(3)*s"], "variance": 3}
    assert (found["positive"], found["parts"][1]["estimate"]) == ("u", {"divisor": "n"})
    assert "random" not in found


def test_prose_gets_decimal_commas_where_they_belong():
    story = variant(
        f"random: {{p: 0.25}}\nstory: Take <<p>>, or <<100*p>>% and $q = <<1 - p>>$.\n{CLASSES}"
    ).problem.story
    assert story.text("en") == story.text("zh") == "Take 0.25, or 25% and $q = {0.75}$."
    assert story.text("cs") == story.text("ru") == "Take 0,25, or 25% and $q = {0{,}75}$."


def test_words_follow_the_language():
    found = variant(
        f"random: {{w: {{choice: [{{en: fish, cs: ryba}}]}}}}\nstory: {{en: A <<w>>., cs: <<w>>!}}\n{CLASSES}"
    )
    assert found.data["story"] == {"en": "A fish.", "cs": "ryba!"}


@pytest.mark.parametrize(
    ("condition", "allowed"),
    [
        ("o != 2 and o > 0", {1, 3}),
        ("o = 0 or o = 3", {0, 3}),
        ("decision = tie", {1}),
        ("0.1 < posterior(u) < 0.6", {1, 2}),  # 1/(1 + e^(2o - 2))
        ("decision@a != decision@b", {1, 2}),
        ("count(cuts) = 1 and cuts.1 < o", {2, 3}),
    ],
)
def test_require(condition, allowed):
    text = f"""
        random: {{o: {{integers: [0, 3]}}}}
        classes: {{u: {{mean: 0, sd: 1}}, v: {{mean: 2, sd: 1}}}}
        observe: o
        parts: [{{ask: posterior}}, {{priors: [0.9, 0.1], ask: decision}}]
        require: [{condition}]
    """
    assert {variant(text, seed).data["observe"] for seed in SEEDS} == allowed


def test_catches_rejects_draws_where_the_mistake_is_harmless():
    text = f"random: {{p: {{choice: [1/2, 1/4]}}}}\npriors: [p, 1 - p]\ncatches: [priors-swapped]\n{CLASSES}"
    assert {variant(text, seed).drawn["p"] for seed in SEEDS} == {"1/4"}


def test_taken_variants_are_passed_over_until_none_is_left():
    text, taken = f"random: {{p: {{range: [0.1, 0.5]}}}}\npriors: [p, 1 - p]\n{CLASSES}", set()
    for _ in range(5):
        taken.add(variant(text, taken=taken).fingerprint)
    assert len(taken) == 5
    with pytest.raises(TooFewVariants):
        variant(text, taken=taken)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("random: {a: {integer: [1, 2]}}", "line 1, random.a: .*Did you mean 'integers'"),
        ("random: {a: {integers: [1, 2], sise: 2}}", "Did you mean 'size'"),
        ("random: {a: {integers: [2, 1]}}", "lowest and highest"),
        ("random: {a: {integers: [1, 2], size: 3, distinct: true}}", "too few values"),
        ("random: {a: {integers: [1, 2], size: 10^9}}", "not a size"),
        ("random: {a: {samples: 3}}", "`mean` is missing"),
        ("random: {a: [1, 2], b: a.3}", "'a.3' does not exist"),
        ("random: {a: 9, b: a^a^a}", "too large"),
        ("random: {x1: 3}", "cannot be called"),
        ("random: [a]", "must map names"),
        ("random: {cost: 3}\nstory: <<cots>>", "line 2, story: .*Did you mean 'cost'"),
        ("random: {a: 3}\nobserv: a", "Did you mean 'observe'"),
        ("random: {a: 3}\nrequire: [a]", "not a condition"),
        ("random: {a: 3}\nrequire: [treshold > 1]", "line 2, require: .*Did you mean 'threshold'"),
        ("random: {a: 3}\nobserve: a\nrequire: [decision != tye]", "Did you mean 'tie'"),
        ("random: {a: {integers: [1, 9]}}\nrequire:\n- a > 1\n- a > 9", "line 4, .*'require a > 9' rejected"),
        ("random: {a: {integers: [1, 9]}}\nobserve: a\nrequire: [ratio > 2]", "'require ratio > 2' rejected"),
    ],
)
def test_faults_are_explained(text, message):
    with pytest.raises(InputError, match=message):
        variant(f"{text}\n{CLASSES}")


def test_two_class_samples_against_scipy():
    document, decisions = read_document(locate("two-class-samples")), []
    for seed in SEEDS:
        found = draw(document, seed)
        samples = [np.array(each["samples"]) for each in found.data["classes"].values()]
        ill, well = (
            len(x) * multivariate_normal(x.mean(axis=0), np.cov(x.T)).pdf(found.data["observe"]) for x in samples
        )
        values = found.solution.as_json()["parts"][0]["values"]
        assert values["posterior(patient)"]["value"] == pytest.approx(ill / (ill + well), rel=1e-9)
        decisions.append(values["decision"]["value"])
        assert decisions[-1] == ("patient" if found.data["loss"]["matrix"][1][0] * ill > well else "control")
        assert draw(Document.of(found.data), "other").solution.as_json() == found.solution.as_json()
    assert 4 < decisions.count("patient") < 16


def test_the_manuals_exercises_draw():
    manual = (Path(__file__).parents[2] / "docs/random.md").read_text(encoding="utf-8")
    exercises = [text for text in re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL) if "random:" in text]
    assert exercises
    for text in exercises:
        assert "<<" not in variant(text).problem.story.text("en")


def test_a_rare_variant_is_sought_longer_once_the_exercise_is_proven(monkeypatch):
    monkeypatch.setattr("derive.variants.variant._SECONDS", 0)
    text = """
random: {a: {integers: [1, 1000]}}
classes: {u: {likelihood: a}, v: {likelihood: 1}}
ask: ratio
require: ratio = 1000
"""
    with pytest.raises(InputError, match="No variant was found"):
        draw(parse_document(text), "1")
    assert str(draw(parse_document(text), "1", proven=True).drawn["a"]) == "1000"
    monkeypatch.setattr("derive.variants.variant._SECONDS", 600)
    assert str(draw(parse_document(text), "1").drawn["a"]) == "1000"


@pytest.mark.parametrize(
    ("rest", "highest"),
    [
        ("classes: {u: {likelihood: a}, v: {likelihood: 1}}\nrequire: a = 3000", "3000"),
        ("classes: {u: {likelihood: a - 100}, v: {likelihood: 1}}", "100"),
    ],
    ids=["rarely met", "rarely valid"],
)
def test_no_seed_fails_on_a_proven_exercise(rest, highest):
    text = f"random: {{a: {{integers: [1, {highest}]}}}}\nask: ratio\n{rest}"
    assert {variant(text, seed, proven=True).drawn["a"] for seed in SEEDS[:6]} == {highest}
