import openpyxl
import pytest

from derive.errors import InputError
from derive.problem.build import build_problem
from derive.problem.data import self_contained
from derive.problem.document import Document
from derive.problem.model import Numbers
from derive.problem.tables import read_table

CLEAN = "group,size,age\nill,1.5,1200\nwell,2,40\nill,-0.25,7\n"
EXPECTED = {"ill": (Numbers((6, -1), 4), Numbers((1200, 7))), "well": (Numbers((2,)), Numbers((40,)))}


def document(folder, content, name="t.csv", **keys):
    if content is not None:
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Document.of({"data": {"file": name, "label": "group", **keys}}, folder=folder)


def columns(*arguments, **keys):
    return {each.name: each.model.columns for each in build_problem(document(*arguments, **keys)).shared.classes}


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        "sep=|\n" + CLEAN.replace(",", "|"),
        "Scans; by group, 2024\n\ngroup\n" + CLEAN.replace("\n", "\n,,\n"),
        " Group ;size, cm;age\nill;1,5;1 200\nwell;2;40\nill;−0,25;7\n",
        'group,size,age\nill,"1,5",1200\nwell,2,40\nill,"-0,25",7\n',
        'group,size,age\nill,15e-1,"1,200"\nwell,2.0,40\nill,-0.25,7\n',
        ",ID,size,group,age,\n0,a,1.5,ill,1200,\n1,b,2,well,40\n2,c,-0.25,ill,7,\n",
    ],
)
def test_a_table_however_it_was_saved(tmp_path, text):
    assert columns(tmp_path, text) == EXPECTED


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    for row in [["Scans"], [], ["id", "group", "size", "age"], [48211, "ill", 1.5, 1200]]:
        sheet.append(row)
    sheet.append([2, "well", 2.0, 40])
    sheet.append([3, "ill", -0.25, "7"])
    sheet["A4"].number_format = "000000"
    book.save(tmp_path / "t.xlsx")
    assert columns(tmp_path, None, "t.xlsx") == EXPECTED
    assert read_table(tmp_path / "t.xlsx", lambda cells: "id" in cells).rows[0] == (4, ("048211", "ill", "1.5", "1200"))


def test_a_one_column_list_is_not_split(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("name\nDoe, Jane\n\nRoe, Tim\n")
    assert read_table(path, lambda cells: "name" in cells).rows == [(2, ("Doe, Jane",)), (4, ("Roe, Tim",))]
    path.write_text("Ann Lee\nBo Li\n")
    table = read_table(path, lambda cells: False)
    assert (table.header, [row.cells for row in table.rows]) == (None, [("Ann Lee",), ("Bo Li",)])


def test_words_that_look_alike_are_one(tmp_path):
    (words,) = columns(tmp_path, "group,x\nZoë,a b\nZoe\u0308,a\u00a0b\n")["Zoë"]
    assert words.entries == ("a b", "a b")


def test_options(tmp_path):
    text = 'group,x,y\nžena,"1,500",a\nmuž,2,b\n'.encode("cp1250")
    found = columns(tmp_path, text, encoding="cp1250", decimal="comma", columns=["X"], classes=["muž", "žena"])
    assert list(found.items()) == [("muž", (Numbers((2,)),)), ("žena", (Numbers((3,), 2),))]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("grp,x\na,1\n", "no column 'group'"),
        ("group,x\n", "no rows"),
        ("group,x\na,1\na,\n", "line 3.*missing"),
        ("group,x\na,1\n\na,NA\n", "line 4.*missing"),
        ("group,x\na,1\n,2\n", "line 3.*no class label"),
        ("group,x\na,1,5\n", "line 2.*decimal commas"),
        ('group,x\na,"1,500"\n', "line 2.*decimals or thousands"),
        ("group;x\na;1.5\na;2,5\n", "line 3.*mixes"),
        ("group,x\nill,1\nIll,2\n", "letter case"),
        ("group,x\nill,1\nill.,2\n", "line 3.*typing"),
        ("group,x\na,1\na,(2)\n", "line 3.*minus sign"),
        ("group,x\na,1\na,2\nTotal,3\n", "line 4.*no sample"),
        ("group,x\na,\x1b[32mu\n", "line 2.*control"),
        ("group,x,x\na,1,2\n", "Two columns"),
        ('group,x\na,"1\na,2\n', "line 2.*quotation"),
        ("group,who,x\na,P,1\na,Q,2\nb,R,3\nb,S,4\n", "'who'.*columns"),
        ("group,x\nž,1\n".encode("cp1250"), "line 2.*encoding"),
        (b"PK\x03\x04 broken", "not a readable"),
    ],
)
def test_bad_tables(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        columns(tmp_path, content)


def test_self_contained_data_needs_no_file(tmp_path):
    source = document(tmp_path, "group;size;kind\nill;1,5;u\nwell;2;v\n")
    problem, data = build_problem(source), self_contained(source)
    (tmp_path / "t.csv").unlink()
    assert build_problem(Document.of(data)).parts == problem.parts
