import csv
import errno
import json
import os
import shutil

import pypdfium2
import pytest

from derive import api
from derive.errors import InputError
from derive.homework.folder import Folder
from derive.homework.make import make


def quickly(homework, students, out, **options):
    return make(homework, students, out, **{"formats": ["md"], "jobs": 1, "seed": "s"} | options)


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_the_key_has_each_students_own_answers(cells, out):
    quickly(cells, 4, out)
    key = json.loads((out / "key.json").read_bytes())
    rows = csv.DictReader((out / "key.csv").read_text().splitlines())
    for student, row in zip(key["students"], rows, strict=True):
        (exercise,) = student["exercises"]
        a, p = exercise["problem"]["classes"]["normal"]["likelihood"], exercise["problem"]["priors"][0]
        assert float(row["1(a) posterior(normal)"]) == pytest.approx(a * p / (a * p + 0.5 * (1 - p)))
        assert exercise["parts"] == api.solve(exercise["problem"]).as_json()["parts"]
        sheet = (out / f"sheets/{student['id']}.md").read_text(encoding="utf-8")
        assert str(a) in sheet
        assert f"{2 * a:.2f}" in (out / f"solutions/{student['id']}.md").read_text(encoding="utf-8")
        assert f"{2 * a:.2f}" not in sheet
    work = (out / "sheets/001.txt").read_text().splitlines()
    assert [line for line in work if line and line[0] != "#"] == [
        "(a)",
        "posterior(normal) = ",
        "decision = ",
        "(b)",
        "ratio = ",
    ]


def test_every_variant_is_used_once_and_the_bytes_do_not_depend_on_jobs(cells, tmp_path, problems, contents):
    quickly(cells, 18, tmp_path / "one")
    quickly(cells, 18, tmp_path / "two", jobs=2)
    assert contents(tmp_path / "one") == contents(tmp_path / "two")
    assert len(set(map(str, problems(tmp_path / "one").values()))) == 18


def test_too_few_variants(cells, out):
    with pytest.raises(InputError, match="too few variants"):
        quickly(cells, 19, out)
    assert not out.exists()


def test_a_set_has_its_heading_points_and_draws_a_repeated_exercise_twice(cells, out, problems):
    path = cells.with_name("set.yaml")
    path.write_text("title: Week 1\ncourse: PR\ndue: 1 May\nexercises: [cells.yaml, {use: cells.yaml, points: 10}]")
    quickly(path, 3, out)
    first, second = problems(out)["001"]
    assert (first["classes"], first["priors"]) != (second["classes"], second["priors"])
    assert [part["points"] for part in second["parts"]] == [4, 6]
    sheet = (out / "sheets/001.md").read_text(encoding="utf-8")
    assert all(words in sheet for words in ("Week 1", "PR", "1 May", "$15$", "two significant digits"))
    assert "2(b)\nratio = " in (out / "sheets/001.txt").read_text()


def test_a_table_goes_into_the_key(tmp_path, out, problems):
    (tmp_path / "t.csv").write_text("g;v\na;1,5\na;2\nb;4\nb;6\n")
    (tmp_path / "e.yaml").write_text("data: {file: t.csv, label: g}\nask: mean")
    made = quickly(tmp_path / "e.yaml", 2, out)
    assert problems(out)["002"][0]["classes"] == {"a": {"samples": [[1.5], [2]]}, "b": {"samples": [[4], [6]]}}
    assert "the same for all" in made.notes[0]


@pytest.mark.parametrize("engine", ["typst", "pdflatex"])
def test_pdfs_print_double_sided(cells, tmp_path, engine):
    if engine != "typst" and not shutil.which(engine):
        pytest.skip(f"{engine} is not installed")
    (tmp_path / "roster.csv").write_text("id,name\n1,A & B_c 100%\n../2,\\input{x}\n3,=1+1\n")
    quickly(cells, tmp_path / "roster.csv", tmp_path / "out", formats=["pdf"], engine=engine)
    with pypdfium2.PdfDocument(tmp_path / "out/sheets.pdf") as pdf:
        pages = [page.get_textpage().get_text_range() for page in pdf]
    assert pages[1::2] == ["", "", ""]
    assert all(name in page for name, page in zip(["A & B_c 100%", "\\input{x}", "=1+1"], pages[::2], strict=True))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cells.yaml", "out", "roster.csv"]
    assert "3,'=1+1," in (tmp_path / "out/key.csv").read_text()


class TestMakingAgain:
    @pytest.fixture
    def before(self, cells, out, problems):
        quickly(cells, 3, out, seed=None)
        return problems(out)

    @staticmethod
    def givens(problems):
        return {id: (each[0]["classes"], each[0]["priors"]) for id, each in problems.items() if id <= "003"}

    def test_nothing_changes(self, cells, out, before, contents):
        files = contents(out)
        assert "keeps its seed" in quickly(cells, 3, out, seed="another").notes[0]
        assert contents(out) == files

    def test_new_wording_ranges_and_students(self, cells, out, before, problems):
        edit(cells, "A share of", "A fraction of")
        edit(cells, "[0.11, 0.19]", "[0.21, 0.29]")
        assert quickly(cells, 5, out, seed=None).notes == ()
        assert self.givens(problems(out)) == self.givens(before)
        assert problems(out)["005"][0]["classes"]["normal"]["likelihood"] > 0.2
        assert f"A fraction of {before['001'][0]['priors'][0]}" in (out / "sheets/001.md").read_text(encoding="utf-8")

    def test_new_students_get_the_variants_that_are_left(self, cells, out, before, problems):
        quickly(cells, 18, out)
        assert len(set(map(str, problems(out).values()))) == 18

    def test_a_changed_given_waits_with_the_words_that_state_it(self, cells, out, before, problems):
        edit(cells, "likelihood: 0.5", "likelihood: 0.7")
        edit(cells, "is normal.", "is normal; the other likelihood is 0.7.")
        edit(cells, "title: Cells", "title: Blood")
        assert "--redraw" in quickly(cells, 3, out).notes[0]
        assert problems(out)["001"] == [before["001"][0] | {"title": "Blood"}]

    def test_a_student_off_the_roster_keeps_the_sheet(self, cells, out, before, problems):
        quickly(cells, 2, out)
        assert problems(out) == before

    def test_redraw_leaves_no_old_page(self, cells, out, before, problems):
        edit(cells, "likelihood: 0.5", "likelihood: 0.7")
        quickly(cells, 2, out, redraw=True, formats=["html"])
        assert "0.7" in (out / "sheets/001.md").read_text(encoding="utf-8")
        assert list(problems(out)) == ["001", "002"]
        assert not list(out.glob("*/003.*"))

    def test_another_exercise_is_refused(self, out, before):
        with pytest.raises(InputError, match="other exercises"):
            quickly("two-class-samples", 3, out)

    def test_a_lost_key_is_noticed(self, cells, out, before):
        (out / "key.json").unlink()
        with pytest.raises(InputError, match="is gone"):
            quickly(cells, 3, out)

    def test_an_edited_file_is_never_overwritten(self, cells, out, before, contents):
        (out / "sheets/002.md").write_text("mine")
        assert "sheets/002.md" in quickly(cells, 4, out, seed=None).notes[0]
        files = contents(out)
        edit(cells, "A share", "One share")
        with pytest.raises(InputError, match=r"sheets/002\.md"):
            quickly(cells, 4, out)
        assert contents(out) == files
        assert files["sheets/002.md"] == b"mine"

    @pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left on device")])
    def test_a_failed_run_changes_nothing(self, cells, out, before, contents, monkeypatch, failure):
        files, add = contents(out), Folder.add

        def failing(folder, name, data=None):
            if name == "key.csv":
                raise failure
            add(folder, name, data)

        monkeypatch.setattr(Folder, "add", failing)
        with pytest.raises(type(failure)):
            quickly(cells, 5, out, redraw=True)
        assert contents(out) == files

    def test_a_run_that_dies_among_its_moves_is_completed(self, cells, out, before, contents, monkeypatch):
        shutil.copytree(out, whole := out.with_name("whole"))
        edit(cells, "A share", "One share")
        quickly(cells, 5, whole)
        moves, replace = iter(range(6)), os.replace

        def dying(source, target):
            if next(moves, None) is None:
                raise SystemExit
            replace(source, target)

        with monkeypatch.context() as patch, pytest.raises(SystemExit):  # noqa: PT012
            patch.setattr(os, "replace", dying)
            quickly(cells, 5, out)
        quickly(cells, 5, out)
        assert contents(out) == contents(whole)


def test_a_strangers_file_is_never_overwritten(cells, out, contents):
    out.mkdir()
    (out / "key.csv").write_text("mine")
    with pytest.raises(InputError, match=r"key\.csv"):
        quickly(cells, 2, out)
    assert contents(out) == {"key.csv": b"mine"}


def test_other_questions_are_announced(cells, out):
    make(cells, 1, out, formats=["tex"], jobs=1)
    cells.write_text(cells.read_text().replace("ask: ratio", "ask: evidence"))
    (note,) = make(cells, 1, out, formats=["tex"], jobs=1).notes
    assert "questions have changed" in note


def test_swapping_the_features_names_is_no_mere_wording(tmp_path, out, problems):
    path, text = tmp_path / "e.yaml", "classes: {a: {mean: [1, 2], sd: 1}}\nusing: u\nask: mean\nfeatures: "
    for features in ("[u, v]", "[v, u]"):
        path.write_text(text + features)
        make(path, 1, out, formats=["tex"], jobs=1)
    assert problems(out)["001"][0]["features"] == ["u", "v"]
