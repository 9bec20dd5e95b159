"""What a student reads about their work."""

from derive.messages import catalogue
from derive.problem.vocabulary import MISTAKES
from derive.render.blocks import Document
from derive.render.feedback import feedback_blocks, report_json
from derive.render.writers import write
from tests.marking.problems import HIPPOCAMPUS, PLANE, marked


def message(problem, work, **keys):
    return report_json(marked(problem, work, **keys))["lines"][-1]["message"]


def test_json():
    report = report_json(marked(PLANE, "# mine\ninverse(a) = [3 1; 1 2]/5\nd_1^2 = 3", ask="mahalanobis2"))
    first, second = report["lines"]
    assert (first["line"], first["name"], first["verdict"]) == (2, "inverse(a)", "mistake")
    assert (first["mistakes"], first["read_as"]) == (["inverse-sign"], "inverse(a) = [[3, 1], [1, 2]]/5")
    assert "your value on line 2" in second["message"]
    assert (report["first_error"], report["score"], report["out_of"]) == (2, 1, 2)
    assert report["passed_over"] == [{"line": 1, "as": "comment", "text": "# mine"}]


def test_the_wrong_entry_is_pointed_at():
    assert "row 2, column 2 should be 4" in message(HIPPOCAMPUS, "S_D = [1 -1; -1 5]", ask="covariance")


def test_a_wrong_region_gets_a_point_that_shows_it():
    (line,) = marked(HIPPOCAMPUS, "region(patient): x2 > x1/2 + 9", ask="region").lines
    (remark,) = (each for each in line.remarks if each.id == "marking.wrongly_outside")
    x1, x2 = (float(each.sides[1].digits) for each in remark.arguments["point"])
    assert x1 / 2 + 6.75 < x2 < x1 / 2 + 9


def test_rough_rounding_and_a_broken_chain_are_told_apart_from_other_errors():
    assert "Significant digits needed: 2" in message(HIPPOCAMPUS, "evidence = 0.07", ask="evidence")
    assert "chain breaks" in message(HIPPOCAMPUS, "determinant(patient) = 4 - 1 = 5", ask="determinant")


def test_the_page_shows_each_line_and_the_marks():
    report = marked(HIPPOCAMPUS, "Here goes.\nratio = 1,4\nevidence =", ask=["ratio", "evidence"])
    page = " ".join(write(Document(("Feedback",), "en", tuple(feedback_blocks(report))), "text").split())
    for piece in ("Marks: 1 of 2.", "ratio = 1,4", "Correct.", "No answer.", "Line 1 was passed over"):
        assert piece in page


def test_every_mistake_has_its_sentence():
    assert list(catalogue("mistakes", "en")) == list(MISTAKES)
