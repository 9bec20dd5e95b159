import html

import pytest
import sympy

import derive
from derive.cli import main
from derive.numeric import Check

PAIR = {"classes": {"a": {"mean": 0, "variance": 1}, "b": {"mean": 2, "variance": 1}}, "observe": 0}


def test_the_lecture_example_comes_out_as_in_the_lecture():
    solved = derive.solve("hippocampus")
    parts = solved.as_json()["parts"]
    decisions = [part["values"]["decision"]["value"] for part in parts if "decision" in part["asked"]]
    thresholds = [part["values"]["threshold"]["exact"] for part in parts if "threshold" in part["asked"]]
    assert decisions == ["patient", "tie", "patient", "patient", "control", *["patient", "patient", "control"] * 2]
    assert thresholds == ["1", "2", *["1/2", "1", "2"] * 2]
    assert solved["correlation(patient)"] == sympy.Rational(-1, 2)
    assert solved.part("e")["ratio"] == sympy.exp(sympy.Rational(1, 3))
    assert "x₂ = (1/2)x₁ + 27/4" in solved.text()


def test_a_later_part_cites_and_does_not_repeat():
    text = derive.solve(PAIR | {"parts": [{"ask": "likelihood"}, {"ask": "posterior"}]}).text()
    assert text.count("standard deviations") == 1
    assert "From part (a): p(x | ω₁) ≈ 0.399 and p(x | ω₂) ≈ 0.0540." in text


def test_a_part_lists_its_steps_and_derives_others_on_demand():
    part = derive.solve(PAIR | {"ask": "ratio"}).part("a")
    assert "likelihood(a)" in part
    assert "error" not in part
    assert float(part["error"]) == pytest.approx(0.15865525393145705)
    with pytest.raises(derive.InputError, match="Did you mean 'posterior'"):
        part["postrior(a)"]


def test_a_normal_quantile_has_decimals_in_sympy():
    solved = derive.solve(PAIR | {"criterion": "neyman-pearson", "limit": {"class": "a", "error": 0.05}})
    assert float(solved["cuts"][0]) == pytest.approx(1.6448536269514722)


def test_a_solution_shows_itself_in_jupyter():
    assert "<math" in html.unescape(derive.solve(PAIR)._repr_html_())


@pytest.mark.parametrize(("name", "start"), [("a.pdf", b"%PDF"), ("a.HTML", b"<!"), ("a.md", b"# ")])
def test_the_name_of_a_file_chooses_its_format(name, start, tmp_path):
    derive.solve(PAIR).save(tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)


def test_an_unknown_format_writes_nothing(tmp_path):
    with pytest.raises(derive.InputError, match="which format"):
        derive.solve(PAIR).save(tmp_path / "a.docx")
    assert list(tmp_path.iterdir()) == []


def test_a_disagreement_is_exit_3_and_writes_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("derive.solution.cross_check", lambda *_: (Check("ratio", "by hand", 0.5, False),))
    assert main(["solve", "cell", "-o", str(tmp_path / "a.tex"), "--json"]) == 3
    printed = capsys.readouterr()
    assert (printed.out, "ratio" in printed.err, list(tmp_path.iterdir())) == ("", True, [])


def test_work_is_checked_from_text_or_from_a_file(tmp_path):
    (tmp_path / "work.txt").write_text("ratio = e^2\n", encoding="utf-8")
    problem = PAIR | {"ask": "ratio"}
    assert derive.check(problem, tmp_path / "work.txt").score == 1
    assert (derive.check(problem, "ratio = 7.4").score, derive.check(problem, "ratio = 7.5").first_error) == (1, 1)
