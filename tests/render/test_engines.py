import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import typst
from hypothesis import given
from hypothesis import strategies as st

from derive.errors import InputError
from derive.render import engines
from derive.render.blocks import Callout, Display, Heading, Math, Paragraph, Question, Table
from derive.render.engines import ENGINES, compile_pdfs, merge_double_sided
from tests.pages import needs, overflows, page_texts, past_margins
from tests.render.writers.samples import AWKWARD, NAMES, document, ordinary, oversized

EVERY = [pytest.param(engine, marks=needs(engine)) for engine in ENGINES]
BOTH = EVERY[:2]


def squeezed(text):
    return re.sub(r"\s", "", text)


def text_of(pdf):
    return squeezed("".join(page_texts(pdf)))


def has_chinese(engine):
    if engine == "typst":
        return "Noto Serif CJK SC" in typst.Fonts().families()
    return shutil.which("kpsewhich") and subprocess.run(["kpsewhich", "c70zhsong.fd"]).returncode == 0


@pytest.mark.parametrize("engine", EVERY)
def test_text_stays_text(engine):
    text = text_of(*compile_pdfs([ordinary()], engine))
    assert [words for words in AWKWARD if squeezed(words) * 3 not in text] == []


@given(st.text(st.characters(min_codepoint=32, max_codepoint=126, exclude_characters="'f"), max_size=30))
def test_any_ascii_stays_text_in_typst(words):
    blocks = Paragraph((words,)), Callout((words, Math("1"), words))
    assert text_of(*compile_pdfs([document(*blocks)])).endswith(squeezed(f"March{words}{words}1{words}1"))


@pytest.mark.parametrize("engine", BOTH)
@pytest.mark.parametrize("sample", [ordinary, oversized])
def test_nothing_passes_the_margin(sample, engine):
    assert overflows(sample(), engine) == []


@pytest.mark.parametrize("engine", BOTH)
def test_cases_that_grow_taller_than_the_page_when_broken_still_fit(engine):
    rows = r" \\ ".join([" + ".join(["1000"] * 100) + " & x = 1"] * 8)
    latex = rf"g = \begin{{cases}}{rows}\end{{cases}}"
    assert overflows(document(Display(latex), Callout((Math(latex),))), engine) == []


def test_maths_stays_on_the_line_of_a_callout():
    (page,) = page_texts(*compile_pdfs([document(Callout(("Decide ", Math("x"), " now")))]))
    assert re.search("Decide.{1,4}now", page)


@pytest.mark.parametrize("content", ['$ "' + "wide " * 30 + '" $', "#line(length: 103%)"])
def test_the_margin_check_bites(content):
    source = f"#set page(margin: (x: 24mm, y: 22mm))\n{content}".encode()
    assert past_margins(typst.compile(source, ignore_system_fonts=True))


@pytest.mark.parametrize("engine", BOTH)
def test_no_page_ends_in_a_heading_or_a_lead_in(engine):
    ending = (
        Heading(1, ("Heading",)),
        Question("a", ("Question",)),
        Paragraph(("Lead",)),
        Display(r"\text{Formula}"),
        Callout(("Answer",)),
        Paragraph(("Before",)),
        Table((("Head",),), ((("Cell",),),) * 20),
    )
    documents = [document(*[Paragraph(("Filler",))] * count, *ending) for count in range(24, 38)]
    firsts = [page_texts(pdf)[0] for pdf in compile_pdfs(documents, engine)]
    assert {"Heading" in page for page in firsts} == {True, False}
    assert all(("Heading" in page) == ("Answer" in page) for page in firsts)
    assert all(("Before" in page) == ("Cell" in page) for page in firsts)


@pytest.mark.parametrize("engine", BOTH)
def test_a_question_stays_with_its_table(engine):
    ending = Question("a", ("Start",)), Table((("Head",),), ((("Cell",),),) * 2), Question("", ("Rest",))
    documents = [document(*[Paragraph(("Filler",))] * count, *ending) for count in range(30, 42)]
    firsts = [page_texts(pdf)[0] for pdf in compile_pdfs(documents, engine)]
    assert {("Start" in page, "Rest" in page) for page in firsts} == {(True, True), (False, False)}


@pytest.mark.parametrize("engine", EVERY)
def test_names_in_five_languages_share_a_page(engine):
    if not has_chinese(engine):
        pytest.skip("no Chinese font")
    names = " ".join(NAMES.values())
    text = text_of(*compile_pdfs([document(Display(rf"x_{{\text{{{names}}}}}"), name=names)], engine))
    assert [text.count(squeezed(name)) for name in NAMES.values()] == [2] * 4


@pytest.mark.parametrize("engine", EVERY)
def test_a_missing_glyph_is_an_error(engine):
    with pytest.raises(InputError, match=r"\u0378|378"):  # not assigned, so in no font
        compile_pdfs([document(name="\u0378")], engine)


def test_chinese_without_a_font_says_what_to_install(monkeypatch):
    monkeypatch.setattr(engines, "_compiler", lambda *_: typst.Compiler(ignore_system_fonts=True))
    with pytest.raises(InputError, match="fonts-noto-cjk"):
        compile_pdfs([document(name=NAMES["zh"])])


@pytest.mark.parametrize("engine", BOTH)
def test_a_batch_is_split_and_merged_reproducibly(engine):
    lengths = {"One": 1, "Two": 60, "Three": 100}
    documents = [document(*[Paragraph(("Line",))] * count, name=name) for name, count in lengths.items()]
    pdfs = compile_pdfs(documents, engine)
    assert [[page.split()[-1] for page in page_texts(pdf)] for pdf in pdfs] == [["1"], ["1", "2"], list("123")]
    merged = merge_double_sided(pdfs)
    assert [re.findall("One|Two|Three", page) for page in page_texts(merged)] == [
        ["One"], [], ["Two"], [], ["Three"], [], [], []
    ]  # fmt: skip
    assert compile_pdfs(documents, engine) == pdfs
    assert merge_double_sided(pdfs) == merged
    assert b"CreationDate" not in merged


def test_typst_gives_the_same_bytes_whatever_it_set_before():
    script = (
        "import sys; from derive.render.engines import compile_pdfs; from tests.render.writers.samples import ordinary;"
        "sys.stdout.buffer.write(compile_pdfs([ordinary()])[0])"
    )
    alone = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True).stdout
    shifted = replace(ordinary(), blocks=ordinary().blocks[1:])
    assert compile_pdfs([shifted, document(name="Other"), ordinary()])[-1] == alone


def test_a_missing_engine_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match=r"not installed.*texlive-xetex"):
        compile_pdfs([document()], "xelatex")


def templates_with(folder, name, text):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder


def test_a_heading_that_the_pdf_would_not_show_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"Add typst/heading\.typ, or pass --engine pdflatex"):
        compile_pdfs([document()], "typst", templates_with(tmp_path, "tex/heading.tex", "Faculty"))


HEADINGS = [
    ("typst", "typst/heading.typ", '#include "logo.typ"', "#nonsense"),
    pytest.param("pdflatex", "tex/heading.tex", r"\input{logo.tex}", r"\nonsense", marks=needs("pdflatex")),
]


@pytest.mark.parametrize(("engine", "name", "good", "bad"), HEADINGS)
def test_an_own_heading_may_read_files_beside_it(tmp_path, engine, name, good, bad):
    templates = templates_with(tmp_path, name.replace("heading", "logo"), "Faculty")
    assert text_of(*compile_pdfs([document()], engine, templates_with(templates, name, good))) == "Faculty1"


@pytest.mark.parametrize(("engine", "name", "good", "bad"), HEADINGS)
def test_a_heading_that_does_not_compile_is_an_input_error(tmp_path, engine, name, good, bad):
    with pytest.raises(InputError, match="nonsense"):
        compile_pdfs([document()], engine, templates_with(tmp_path, name, bad))


@needs("pdflatex")
def test_shell_escape_is_off(tmp_path):
    templates = templates_with(tmp_path, "tex/heading.tex", r"escape \the\pdfshellescape")
    assert text_of(*compile_pdfs([document()], "pdflatex", templates)) == "escape01"
