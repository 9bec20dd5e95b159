from fractions import Fraction

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from derive.errors import InputError
from derive.problem.bank import locate
from derive.problem.build import build_problem
from derive.problem.document import Document, parse_document, read_document
from derive.problem.model import X


def test_scalars_stay_text():
    assert parse_document("no: [0.10, 007, yes, 1e3]").data == {"no": ["0.10", "007", "yes", "1e3"]}


def test_brackets_split_at_a_comma_are_rejoined():
    data = parse_document("{ask: [boundary(a, b), cuts], x: max(1,2,3), y: 1}").data
    assert data == {"ask": ["boundary(a,b)", "cuts"], "x": "max(1,2,3)", "y": "1"}


def test_aliases_and_merges():
    assert parse_document("a: &n {mean: 0, sd: 1}\nb: {<<: *n, mean: 2}").data["b"] == {"mean": "2", "sd": "1"}


def test_places_outlive_new_data():
    document = parse_document("title: T\nparts:\n  - ask: a\n  - points: 1\n    ask: b\n", "p.yaml").with_data({})
    assert str(document.place("parts", 1, "ask", 3)) == "p.yaml, line 5, part (b), ask"


BOMB = "a0: &a0 [x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(12))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}]\n" for i in range(30))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("a: 1\nb: 2\na: 3", "line 3: .*repeated.*line 1"),
        ("a: [1, 2\nb: 3\nc: 4", "line 1: .*Close every bracket"),
        ("a:\n\tb: 1", "line 2: .*spaces"),
        ('a: "$\\sigma$"', "single quotes"),
        ("a:\u00a0b\nc: d", "no-break"),
        ("a: Note: this", "single quotes"),
        ("a: 1\n---\nb: 2", "second document"),
        ("a: é\nb: \x07", "line 2: .*control"),
        ("a: &a [*a]", "refers to nothing"),
        ("a: !!python/name:os.system x", "tags"),
        pytest.param("[" * 100_000, "nesting", id="deep"),
        pytest.param(BOMB, "too large", id="bomb"),
        pytest.param(CHAIN, "nesting", id="chain"),
    ],
)
def test_bad_yaml(text, message):
    with pytest.raises(InputError, match=message):
        parse_document(text)


@given(st.text("ab:-[]{},&*!|>'\"#? \n\t(<", max_size=30))
def test_any_text_is_a_message_and_no_crash(text):
    with pytest.raises(InputError):
        build_problem(parse_document(text))


def test_a_file_from_a_windows_editor(tmp_path):
    path = tmp_path / "p.yaml"
    path.write_bytes("\ufefftitle: Žába\r\nstory: |\r\n  a\r\n  b\r\n".encode())
    assert read_document(path).data == {"title": "Žába", "story": "a\nb\n"}
    path.write_bytes("title: Žába".encode("utf-16"))
    with pytest.raises(InputError, match=r"UTF-16.*Save it as UTF-8"):
        read_document(path)


def test_python_values():
    values = (1, 0.1, Fraction(1, 3), True, np.float32(0.1), np.float64(0.2), np.array([[1, 2]]), sympy.Matrix([1, 2]))
    assert Document.of({1: values}).data == {"1": ["1", "0.1", "1/3", "true", "0.1", "0.2", [["1", "2"]], ["1", "2"]]}


def test_sympy_symbols_keep_their_assumptions():
    s, m, x = sympy.Symbol("gamma", positive=True), sympy.Symbol("mu_1", real=True), sympy.Symbol("x")
    density = sympy.exp(-abs(x) / s) / (2 * s)
    classes = {"a": {"mean": m + sympy.E, "sd": s * sympy.Float(0.1)}, "b": {"density": density}}
    givens = build_problem(Document.of({"classes": classes, "assume": [(m > 1) & (m < s)]})).parts[0].givens
    a, b = (each.model for each in givens.classes)
    assert (a.mean, a.covariance, b.pieces[0].density) == ((m + sympy.E,), ((s**2 / 100,),), density.subs(x, X))
    assert {each.canonical for each in givens.assume} == {(m > 1).canonical, (m < s).canonical}


def test_locate(tmp_path):
    assert locate("hippocampus").name == "hippocampus.yaml"
    (tmp_path / "hippocampus").write_text("")
    assert locate("hippocampus", tmp_path) == tmp_path / "hippocampus"
    with pytest.raises(InputError, match="Did you mean 'hippocampus'"):
        locate("hipocampus")
