from pathlib import PureWindowsPath

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from derive.errors import InputError
from derive.homework.roster import Student, read_roster

CLASS = [Student("048211", "Jiří Novák"), Student("7", "Li Wei")]


@pytest.fixture
def roster(tmp_path):
    def read(text, **options):
        (tmp_path / "roster.csv").write_bytes(text.encode())
        return read_roster(tmp_path / "roster.csv", **options)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "id,name\n048211,Jiří Novák\n7,Li Wei\n",
        "\ufeffNAME;Student ID\r\nJiří Novák;048211\r\n;\r\nLi Wei;7\r\n",
        "Students of PR\n\nUČO\tJméno\tPříjmení\tskupina\n048211\tJiří\tNovák\tA\n7\tLi\tWei\tB\n",
        "First name,Last name,ID number,Email address\nJiří,Novák,048211,j@x.cz\nLi,Wei,7,l@x.cz\n",
        "Student,ID,SIS User ID\n    Points Possible,,\nJiří Novák,048211,a\nLi Wei,7,b\n",
        'id,name\n="048211",Jiří  Novák\n7,Li Wei',
        "048211,Jiří Novák\n7,Li Wei\n",
        "Class list 2027\n\n048211,Jiří Novák\n7,Li Wei\n",
        "Enrolled:\n048211 Jiří Novák\n7 Li Wei\n",
        "id,name\n048211,Jiří Novák\nid,name\n7,Li Wei\nTotal: 2,\n",
        "Jiří;Novák;048211\nLi;Wei;7\n",
    ],
)
def test_rosters_as_people_save_them(roster, text):
    assert roster(text) == CLASS


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Roster"], [], ["ID", "Name"], ["048211", "Jiří Novák"], [7, "Li Wei"]):
        book.active.append(row)
    book.save(tmp_path / "roster.xlsx")
    assert read_roster(tmp_path / "roster.xlsx") == CLASS


def test_plain_lists(roster):
    assert roster("j.novak\nxli2\n---\n") == [Student("j.novak"), Student("xli2")]
    assert roster("1001,Ann,Lee\n1002,Bob,Last\n") == [Student("1001", "Ann Lee"), Student("1002", "Bob Last")]
    assert roster("048211\n7\n") == [Student("048211"), Student("7")]
    assert [each.id for each in roster("Jan Novak\nJAN NOVAK\nJan Novak\n")] == [
        "Jan-Novak",
        "JAN-NOVAK-2",
        "Jan-Novak-3",
    ]


@pytest.mark.parametrize(
    ("text", "students"),
    [
        ("Students of PV021\n1. Ann Lee\n2. Bo Li\n", [("Ann-Lee", "Ann Lee"), ("Bo-Li", "Bo Li")]),
        ("Ann Lee <ann@x.cz>\n", [("ann@x.cz", "Ann Lee")]),
        ("Student 1\nStudent 2\n", [("Student-1", "Student 1"), ("Student-2", "Student 2")]),
        ("name,group\nAnn,G101\nBo,G102\n", [("Ann", "Ann"), ("Bo", "Bo")]),
        ("学号,姓,名\n2021001,张,伟\n", [("2021001", "张伟")]),
    ],
)
def test_ids_and_names_are_told_apart(roster, text, students):
    assert roster(text) == [Student(*each) for each in students]


def test_names_keep_the_ids_that_they_have(roster):
    known = roster("name\nA B\n")
    assert roster("name\nA. B.\nA B\n", known=known) == [Student("A-B-2", "A. B."), Student("A-B", "A B")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,name\n1,A\n1,B\n", "line 3: .*repeated.*line 2"),
        ("id\nab\nAB\n", "share its files"),
        ("id\na/b\na_b\n", "share its files"),
        ("id,name\n1,A\n,B\n", "line 3: This row has no id"),
        ("id,name\n1,Novak, Jan\n2,B\n", "quotes"),
        ("id,name\n1.23E+11,A\n", "rounded"),
        ("id,name\n", "no students"),
        ("Kennung,Person\n1,A\n2,B\n", "header"),
    ],
)
def test_faults(roster, text, message):
    with pytest.raises(InputError, match=message):
        roster(text)


@given(st.text(min_size=1, max_size=8) | st.sampled_from(["..", "../x", "C:\\x", "nul", "COM1.a", "-rf", "a."]))
def test_a_file_name_is_one_plain_name(id):
    stem = Student(id).stem
    path = PureWindowsPath(f"{stem}.pdf")
    assert path.parts == (f"{stem}.pdf",)
    assert not stem.startswith((".", "-"))
    assert stem.split(".")[0].lower() not in ("nul", "com1")
