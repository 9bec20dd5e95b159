import csv

import pypdfium2
import pytest

from derive import limits
from derive.errors import InputError
from derive.homework.grade import grade
from derive.homework.make import make
from derive.homework.roster import Student
from derive.homework.submissions import find_submissions


def table(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


@pytest.fixture
def work(cells, out, problems):
    """Right work for each of six students, and a folder to hand it in to."""
    make(cells, 6, out, formats=["md"], jobs=1, seed="s")
    cells.unlink()
    (out.parent / "in").mkdir()

    def lines(problem):
        a, p = problem["classes"]["normal"]["likelihood"], problem["priors"][0]
        posterior = a * p / (a * p + 0.5 * (1 - p))
        decision = "normal" if posterior > 0.5 else "abnormal"
        return ["(a)", f"posterior(normal) = {posterior:.4f}", f"decision = {decision}", "(b)", f"ratio = {a}/0.5"]

    return {id: lines(problem) for id, (problem,) in problems(out).items()}


def test_a_class(work, out, problems, tmp_path):
    handed_in, marks = tmp_path / "in", tmp_path / "marks"
    slip = problems(out)["002"][0]
    work["002"][1] = f"posterior(normal) = {slip['classes']['normal']['likelihood']} * {slip['priors'][0]}"
    del work["002"][2]
    (handed_in / "hw1_001.txt").write_text("\r\n".join([*work["001"], "# done 🙂\U0010fffd"]), encoding="utf-8-sig")
    (handed_in / "novak002.txt").write_text("\n".join(work["002"]))
    (handed_in / "003.txt").write_bytes(b"\xff\xfe\x00bad")
    (handed_in / "004.txt").write_text("ratio = 1\n" * 100_000)
    (handed_in / "005.txt").write_text("\n".join([*work["005"][:-1], "ratio = 3 +* 4"]))
    (handed_in / "stray.txt").write_text("")

    graded = grade(out, handed_in, marks, jobs=1)
    book = {row["id"]: list(row.values())[2:] for row in table(marks / "gradebook.csv")}
    assert book == {
        "001": ["2", "3", "5", "5", "marked"],
        "002": ["0", "3", "3", "5", "marked"],
        "003": ["", "", "0", "5", "pending"],
        "004": ["", "", "0", "5", "pending"],
        "005": ["2", "0", "2", "5", "pending"],
        "006": ["", "", "0", "5", "missing"],
    }
    assert {row["file"] for row in table(marks / "review.csv")} == {"003.txt", "004.txt", "005.txt", "stray.txt"}
    assert graded.mistakes == {"not-normalised": 1}
    assert len(list(marks.glob("feedback/*.pdf"))) == 5

    overrides = "ID;Part;Points;Comment\r\n5;1b;2,5;A slip of the pen.\r\n003;a;1\r\n003;1(b);0\r\n004;1(a);;\r\n"
    (marks / "overrides.csv").write_bytes(overrides.encode("utf-8-sig"))
    grade(out, handed_in, marks, jobs=1)
    book = {row["id"]: (row["total"], row["status"]) for row in table(marks / "gradebook.csv")}
    assert [book[id] for id in ("003", "004", "005")] == [("1", "marked"), ("0", "pending"), ("4.5", "marked")]
    assert {row["file"] for row in table(marks / "review.csv")} == {"004.txt", "stray.txt"}
    assert (marks / "overrides.csv").read_bytes() == overrides.encode("utf-8-sig")
    with pypdfium2.PdfDocument(marks / "feedback/005.pdf") as pdf:
        assert "A slip of the pen." in pdf[0].get_textpage().get_text_range()


def test_work_that_takes_too_long_is_left_to_a_person(work, out, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MARKING_SECONDS", 0)
    (tmp_path / "in/001.txt").write_text("\n".join(work["001"]))
    assert grade(out, tmp_path / "in", tmp_path / "marks").grades[0].status == "pending"
    assert "took more than" in table(tmp_path / "marks/review.csv")[0]["reason"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("099,1a,1", "no student"),
        ("001,2a,1", "one part"),
        ("001,1a,much", "not a number"),
        ("001,1a,1,5", "comma"),
        ("001,1a,1\n1,a,2", "twice"),
    ],
)
def test_a_bad_override_is_refused(work, out, tmp_path, row, message):
    (tmp_path / "marks").mkdir()
    (tmp_path / "marks/overrides.csv").write_text(f"id,part,points,comment\n{row}\n")
    with pytest.raises(InputError, match=f"line [23]: .*{message}"):
        grade(out, tmp_path / "in", tmp_path / "marks")


@pytest.mark.parametrize(
    ("name", "owner"),
    [
        ("1.txt", "1"),
        ("hw1_12.txt", "12"),
        ("hw1.txt", None),
        ("Jan_Novák.txt", "Jan-Novak"),
        ("123.txt", None),
        ("1 and 12.txt", None),
        ("Jan-Novak-2.txt", "Jan-Novak-2"),
        ("jan novak (final).txt", "Jan-Novak"),
        ("Jan Novak_9934_assignsubmission_file/hw1.txt", "Jan-Novak"),
        ("12/sheet 1.txt", "12"),
        ("2021_7.txt", "2021/7"),
    ],
)
def test_whose_file(tmp_path, name, owner):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).touch()
    found = find_submissions(tmp_path, [Student(id) for id in ("1", "12", "Jan-Novak", "Jan-Novak-2", "2021/7")])
    assert list(found.files) == ([owner] if owner else [])
    assert bool(found.unmatched) == (not owner)


def test_two_different_files_wait_for_a_person_and_a_copy_does_not(work, out, tmp_path):
    for id, second in (("001", work["001"]), ("002", ["ratio = 7"])):
        (tmp_path / f"in/{id}.txt").write_text("\n".join(work[id]))
        (tmp_path / f"in/{id}_again.txt").write_text("\n".join(second))
    grades = grade(out, tmp_path / "in", tmp_path / "marks", jobs=1).grades
    assert [(each.total, each.status) for each in grades[:2]] == [(5, "marked"), (5, "pending")]
    assert [row["file"] for row in table(tmp_path / "marks/review.csv")] == ["002_again.txt"]
