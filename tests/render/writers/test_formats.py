import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest

from derive.errors import InputError
from derive.render.blocks import Code, Display, Figure, Math, Paragraph, Table
from derive.render.writers import html_fragment, write
from derive.render.writers.maths.terminal import columns
from tests.render.writers.samples import AWKWARD, LONG, document, ordinary


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.words = set(), ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.words += data


def test_html_keeps_text_as_text_and_needs_no_other_file():
    page = Page(write(ordinary(), "html"))
    assert all(f"{text} {text} {text}" in page.words for text in AWKWARD)
    assert {"math", "mfrac", "table"} <= page.tags
    assert not {"b", "script", "link", "img"} & page.tags


@pytest.mark.parametrize(
    ("text", "markdown"),
    [("- a", r"\- a"), ("1. a", r"1\. a"), ("<b>*a*", r"\<b\>\*a\*"), ("$1 #x", r"\$1 \#x"), ("0.5", "0.5")],
)
def test_markdown_keeps_text_as_text(text, markdown):
    assert write(document(Paragraph((text,))), "md").endswith(f"\n\n{markdown}\n")


def test_a_bar_does_not_end_a_markdown_cell():
    table = Table((("a|b",), ("c",)), (((Math("|x|"),), (Code("p(x|y)"),)),))
    rows = write(document(table), "md").splitlines()[-3:]
    assert [len(re.findall(r"(?<!\\)\|", row)) for row in rows] == [3, 3, 3]


def test_moodle_sees_maths_only_where_there_is_maths():
    blocks = [Paragraph((r"\(a\) $$ {1:NM:=2} ", Math("x < 1"))), Display("y = 2")]
    fragment = html_fragment(blocks, "cs", str)
    assert re.findall(r"\\\(.*?\\\)|\\\[.*?\\\]|\$\$|\{1:", fragment) == [r"\(x &lt; 1\)", r"\[y = 2\]"]
    assert fragment.startswith('<div lang="cs">')


def test_moodle_gets_each_figure_from_the_callback():
    fragment = html_fragment([Figure("scene", ('A "plot"',))], "en", lambda scene: f"@@PLUGINFILE@@/{scene}.svg")
    assert '<img src="@@PLUGINFILE@@/scene.svg" alt="A &quot;plot&quot;"' in fragment


def test_the_terminal_needs_no_heavy_library():
    script = (
        "import sys; from derive.render.blocks import *; from derive.render.writers import write;"
        "print(write(Document((), 'en', (Display('x^2'), Figure(None, ('Caption',)))), 'text').split(),"
        "{'typst', 'numpy', 'jinja2'} & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-X", "utf8", "-c", script], capture_output=True, encoding="utf-8")
    assert run.stdout == "['x²', 'Caption'] set()\n"


def test_the_terminal_wraps_at_80_columns():
    wide = Table(tuple((f"feature {j}",) for j in range(30)), ((("word " * 30,),) * 30,))
    text = write(document(*ordinary().blocks, *map(Display, LONG[:8]), wide, Paragraph(("患者" * 90,))), "text")
    assert max(map(columns, text.splitlines())) <= 80
    assert text.count("患") == 90
    assert text.count("− 3.25)") == 5 * 24
    assert "feature 29" in text


def own(folder, name, text):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder


def test_an_own_heading_replaces_only_the_heading(tmp_path):
    templates = own(tmp_path, "tex/heading.tex", "\ufeffFaculty of Things: << title >>\r\n")
    source = write(ordinary(), "tex", templates)
    assert "\\begin{document}\nFaculty of Things: Homework 1\n" in source
    assert "Pattern recognition" not in source
    assert write(ordinary(), "md", templates) == write(ordinary(), "md")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("tex/header.tex", "", "Did you mean 'tex/heading.tex'"),
        ("heading.tex", "", "Did you mean 'tex/heading.tex'"),
        ("notes.txt", "", "holds no template"),
        ("tex/heading.tex", "a\n<% if title %>", r"heading\.tex, line 2: The template is broken"),
        ("tex/heading.tex", "a\n\n<< titel >>", "line 3: .*'titel' is undefined.*title"),
        ("tex/heading.tex", "<< title.__class__.__mro__ >>", "unsafe"),
    ],
)
def test_a_bad_template_is_named(tmp_path, name, text, message):
    with pytest.raises(InputError, match=message):
        write(ordinary(), "tex", own(tmp_path, name, text))


@pytest.mark.parametrize(("format", "tie"), [("tex", "~"), ("typst", "\xa0"), ("html", "\xa0")])
def test_a_word_of_one_letter_is_tied_in_czech_but_not_in_english(format, tie):
    words = Paragraph(("pes a s nim i kocka",))
    assert f"pes a{tie}s{tie}nim i{tie}kocka" in write(document(words, language="cs"), format)
    assert "pes a s nim i kocka" in write(document(words), format)


def test_chinese_punctuation_stays_with_its_words_in_the_terminal():
    blocks = [Paragraph(("类" * count + "（均值）为“病人”。" * 6,)) for count in range(1, 12)]
    lines = write(document(*blocks, language="zh"), "text").splitlines()
    assert "Name：Ada" in lines
    assert [line for line in lines if line.endswith(("（", "“")) or line.startswith(("）", "”", "。"))] == []
