import base64
import html
import json
import re
from xml.etree import ElementTree

import pytest

from derive.homework.make import make
from derive.problem import bank

FIELD = re.compile(r"\{(\d+):(NM|MCV?|MRH):(.*?)(?<!\\)\}")
NORMALS = """
story: 'Not a field: {1:NM:=3}'
classes: {'a~b': {mean: [0, 0], variance: 1, label: 'a}#~<b>'}, c: {mean: [2, 4], variance: 1}}
priors: [1/3, 2/3]
observe: [1, 1]
parts:
  - {ask: [mean(c), decision, sketch]}
  - {ask: [boundary, shape]}
  - {text: Why?, answer: Because.}
"""


def questions(homework, count, out):
    make(homework, count, out, formats=["moodle"], jobs=1, seed="s")
    return ElementTree.parse(out / "moodle.xml").getroot().findall("question")


def options(field):
    return [re.split(r"(?<![\\&])#", option) for option in field.split("~")]


def test_numeric_fields_accept_the_answer_as_rounded_and_explain_mistakes(cells, out, problems):
    category, *variants = questions(cells, 3, out)
    assert category.findtext("category/text").endswith("/cells")
    for question, (problem,) in zip(variants, problems(out).values(), strict=True):
        a, p = problem["classes"]["normal"]["likelihood"], problem["priors"][0]
        posterior = a * p / (a * p + 0.5 * (1 - p))
        fields = FIELD.findall(question.findtext("questiontext/text"))
        assert [field[:2] for field in fields] == [("1", "NM"), ("1", "MC"), ("3", "NM")]
        (right,), *wrong = options(fields[0][2])
        value, tolerance = map(float, right.removeprefix("=").split(":"))
        assert value == pytest.approx(posterior)
        assert abs(float(f"{posterior:.2g}") - value) <= tolerance < 0.051 * value
        explained = [float(number[3:].split(":")[0]) for number, feedback in wrong if feedback]
        assert pytest.approx(a * p) in explained  # the joint, not normalised
        decisions = [option[0] for option in options(fields[1][2])]
        assert [each for each in decisions if each[0] == "="] == ["=normal" if posterior > 0.5 else "=abnormal"]


def test_choices_figures_and_awkward_text(tmp_path, out):
    (tmp_path / "e.yaml").write_text(NORMALS)
    _, question = questions(tmp_path / "e.yaml", 2, out)
    fields = FIELD.findall(question.findtext("questiontext/text"))
    assert [kind for _, kind, _ in fields] == ["NM", "NM", "MC", "MCV", "MC"]
    assert [len(options(field)) for _, _, field in fields[2:4]] == [3, 4]
    assert options(fields[2][2])[0] == [r"=a\}\#&#126;&amp;lt;b&amp;gt;"]
    assert "Because." not in question.findtext("questiontext/text")
    (file,) = question.findall("generalfeedback/file")
    assert f"@@PLUGINFILE@@/{file.get('name')}" in question.findtext("generalfeedback/text")
    assert ElementTree.fromstring(base64.b64decode(file.text)).tag.endswith("svg")


NUMBER = r"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?"


def alternatives(field):
    """Each one's share of the marks and its text, as Moodle splits and decodes them."""
    found = [re.fullmatch(r"(?:=|%(-?\d+)%)(.+)", answer) for answer, *_ in options(field)]
    return [(int(each[1] or 100), html.unescape(each[2]).replace(r"\}", "}")) for each in found]


def share(field, typed):
    """The first alternative that matches decides."""
    for percent, text in alternatives(field):
        value, tolerance = map(float, re.fullmatch(f"({NUMBER}):({NUMBER})", text).groups())
        if abs(typed - value) <= tolerance + 1e-14 * max(abs(value), tolerance, 1e-14):
            return percent
    return 0


def leaves(value):
    return [leaf for entry in value for leaf in leaves(entry)] if isinstance(value, list) else [value]


@pytest.mark.parametrize("name", bank.exercises())
def test_the_key_earns_full_marks_in_every_field_of_the_bank(name, out):
    _, question = questions(name, 1, out)
    text = question.findtext("questiontext/text")
    fields = FIELD.findall(text)
    (exercise,) = json.loads((out / "key.json").read_bytes())["students"][0]["exercises"]
    numeric = iter(field for _, kind, field in fields if kind == "NM")
    for part, written in zip(exercise["parts"], exercise["problem"].get("parts", [{}]), strict=True):
        digits = int(written.get("digits", exercise["problem"].get("digits", 2)))
        for key in (key for key in part["asked"] if not key.startswith("outliers")):
            values = leaves(part["values"].get(key, {}).get("value"))
            for value in (each for each in values if isinstance(each, int | float)):
                field, right = next(numeric), value / values[0] if key == "fisher_direction" else value
                assert alternatives(field)[0][0] == 100
                assert share(field, right) == share(field, float(f"{right:.{digits}g}")) == 100, key
                assert share(field, right * 1.12 if right else 0.01) == 0, key
    assert next(numeric, None) is None
    for weight, kind, field in fields:
        shares, texts = zip(*alternatives(field), strict=True)
        assert int(weight) > 0
        assert len(set(texts)) == len(texts)
        assert kind == "NM" or (len(shares) > 1 and (shares.count(100) == 1 or kind == "MRH"))
        assert kind == "MCV" or not any("\\(" in each for each in texts)
    shown = FIELD.sub("", text)
    assert not re.search(r"\{[\d.]*:|~%|\$|\([hny]\)|\\approx", shown)
    assert (shown.count("\\("), shown.count("\\[")) == (shown.count("\\)"), shown.count("\\]"))


def fields_of(tmp_path, out, problem):
    (tmp_path / "e.yaml").write_text(problem)
    return [
        field for _, _, field in FIELD.findall(questions(tmp_path / "e.yaml", 1, out)[1].findtext("questiontext/text"))
    ]


def test_a_tiny_value_has_a_tiny_tolerance_or_no_field(tmp_path, out):
    classes = "classes: {a: {likelihood: 1.234e-20}, b: {likelihood: 1}, c: {likelihood: 1e-40}}"
    (field,) = fields_of(tmp_path, out, classes + "\nask: [posterior(a), posterior(c)]")
    assert [share(field, typed) for typed in (1.2e-20, 1.3e-20, 0)] == [100, 0, 0]


def test_a_whole_number_is_not_met_by_its_neighbours(tmp_path, out):
    (field,) = fields_of(tmp_path, out, "classes: {a: {samples: [166, 170]}}\nask: mean")
    assert [share(field, typed) for typed in (168, 170, 167, 169)] == [100, 100, 0, 0]


def test_outliers_are_ticked_so_that_their_number_is_not_shown(tmp_path, out):
    (field,) = fields_of(tmp_path, out, "classes: {a: {samples: [0, 0, 0, 1, 0, 0, 30]}}\nask: outliers")
    assert alternatives(field) == [*((-100, str(i)) for i in range(1, 7)), (100, "7"), (-100, "none")]
