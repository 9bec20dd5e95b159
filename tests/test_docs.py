"""The examples in the manual run, and print what it says."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from derive import limits
from derive.cli import main
from derive.problem.vocabulary import VOCABULARY

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)(?: (\S+))?\n(.*?)^```", re.DOTALL | re.MULTILINE)


def having(fence):
    return [pytest.param(page, id=page.name) for page in PAGES if f"```{fence}\n" in page.read_text(encoding="utf-8")]


@pytest.mark.parametrize("page", having("pycon"))
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("page", having("console"))
def test_command_examples(page, tmp_path, monkeypatch, capsys):
    """A block with a file name is saved. In a console block, `...` stands for any output."""
    monkeypatch.chdir(tmp_path)
    for kind, name, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if name:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text, encoding="utf-8")
        for example in text.split("$ derive ")[1:] if kind == "console" else ():
            command, _, shown = example.partition("\n")
            status = main(shlex.split(command))
            printed = "".join(capsys.readouterr())
            assert status in ((0, 1) if command.startswith("check") else (0,)), printed
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            assert doctest.OutputChecker().check_output(shown or "...", printed, flags), printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#\s]+)", BLOCK.sub("", page.read_text(encoding="utf-8")))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_quantity_is_described():
    page = (ROOT / "docs" / "quantities.md").read_text(encoding="utf-8")
    assert [name for name in VOCABULARY if not re.search(rf"`{name}[`(]", page)] == []


def test_every_limit_is_stated():
    page = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    stated = {name: value for value, name in re.findall(r"\| ([\d,]+) \| `([A-Z_]+)` \|", page)}
    assert stated == {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}
