from derive import api
from derive.homework.preview import preview


def test_a_preview_counts_variants_splits_and_rejections(cells):
    cells.write_text(cells.read_text() + "require: [a != 0.11, ratio < 0.29]\n")
    found = preview(cells, count=60, jobs=1)
    (survey,) = found.surveys
    assert survey.distinct == 6  # a from 0.12 to 0.14, with two priors
    assert 6 <= survey.estimate <= 7
    assert set(survey.splits["(a) decision"]) == {"normal", "abnormal"}
    assert list(survey.rejections) == ["require ratio < 0.29", "require a != 0.11"]
    assert survey.draws == 60 + sum(survey.rejections.values())
    ugly = survey.ugliest[0]
    assert api.solve(cells, seed=ugly.seed).as_json()["parts"][0]["values"][ugly.name]["exact"] == ugly.number
    assert "6 of 60" in found.text()
