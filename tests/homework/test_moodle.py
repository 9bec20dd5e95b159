import base64
import re
from xml.etree import ElementTree

import pytest

from derive.homework.make import make

FIELD = re.compile(r"\{(\d+):(NM|MCV?):(.*?)(?<!\\)\}")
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
