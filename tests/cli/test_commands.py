import json
import os
import signal
import subprocess
import sys
import time

import pytest

from derive import messages
from derive.cli import arguments, main
from derive.problem.files import on_disk
from derive.render import engines

C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
RUN = "import sys; from derive.cli import main; status = main()"
CELLS = "classes: {zdravá: {likelihood: 0.2}, b: {likelihood: 0.4}}\npriors: [0.9, 0.1]\nask: posterior\n"


@pytest.fixture
def cells(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cells.yaml").write_text(CELLS, encoding="utf-8")
    return "cells.yaml"


def test_the_choices_are_the_products():
    assert (arguments.LANGUAGES, arguments.ENGINES) == (messages.LANGUAGES, engines.ENGINES)


def test_help_loads_nothing_heavy():
    code = "import sys; from derive.cli import parser; parser().format_help(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"sympy", "numpy", "yaml", "jinja2"}.isdisjoint(loaded)


def test_names_and_seeds_mean_the_same_in_any_locale(tmp_path):
    files = {
        "měření.csv": "k;x\na;1\na;2\nb;4\nb;7\n",
        "úloha.yaml": "data: {file: měření.csv, label: k}\nask: prior",
        "set.yaml": "title: T\nexercises: [úloha.yaml]",
        "roster.txt": "Jiří",
        "work.txt": "1(a)\nprior(a) = 1/2",
    }
    for name, text in files.items():
        (tmp_path / on_disk(name)).write_text(text, encoding="utf-8")

    def run(command):
        arguments = [sys.executable, "-c", RUN, *on_disk(command).split()]
        return subprocess.check_output(arguments, cwd=tmp_path, env=os.environ | C_LOCALE).decode()

    assert "in týden, with the seed jař." in run("make set.yaml --students roster.txt --seed jař --format tex -o týden")
    key = json.loads((tmp_path / on_disk("týden/key.json")).read_bytes())
    assert (key["seed"], key["students"][0]["exercises"][0]["name"]) == ("jař", "úloha")
    assert json.loads(run("check týden work.txt --student Jiří --json"))["score"] == 1


def test_output_is_utf8_in_any_locale(cells):
    command = [sys.executable, "-c", RUN, "solve", cells, "--json"]
    printed = subprocess.run(command, capture_output=True, env=os.environ | C_LOCALE, check=True).stdout
    assert json.loads(printed.decode())["parts"][0]["values"]["posterior(zdravá)"]["exact"] == "9/11"


@pytest.mark.parametrize(("work", "status"), [("posterior(b) = 2/11", 0), ("posterior(b) = 0.7", 1)])
def test_check_against_a_problem_and_a_made_set(cells, tmp_path, work, status):
    (tmp_path / "work.txt").write_text(work)
    assert main(["check", cells, "work.txt"]) == status
    assert main(["make", cells, "--students", "1", "--format", "md", "-o", "out"]) == 0
    assert main(["check", "out", "work.txt", "--student", "001"]) == status


@pytest.mark.parametrize(
    "command",
    [
        "solve missing.yaml",
        "solve cells.yaml -o cells.yaml/x.md",
        "make cells.yaml --students 0 -o out",
        "make cells.yaml --students 2 -o cells.yaml",
        "make cells.yaml --students 2 -o out --format docx",
        "grade . . -o marks",
        "new hipocampus",
        "new hippocampus -o cells.yaml",
    ],
)
def test_bad_input_is_one_line_and_status_2(cells, capsys, command):
    assert main(command.split()) == 2
    printed = capsys.readouterr()
    assert printed.out == ""
    assert printed.err.startswith("derive: ")
    assert printed.err.count("\n") == 1


def test_list_and_new(cells, tmp_path, capsys):
    assert main(["list", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert {"name": "two-class-samples", "title": "Two classes from samples", "random": True} in listed
    assert main(["new", "two-class-samples"]) == 0
    assert (tmp_path / "two-class-samples.yaml").read_text(encoding="utf-8").startswith("#")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_make_leaves_nothing_behind(tmp_path, stop):
    script = "import signal, sys, derive.cli; signal.signal(2, signal.default_int_handler); sys.exit(derive.cli.main())"
    command = [sys.executable, "-c", script, "make", "cell", "--students", "5000", "--format", "tex", "-o", "out"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        while process.poll() is None and not any(tmp_path.glob("out/.drafts-*/sheets/*")):
            time.sleep(0.02)
        process.send_signal(stop)
        assert process.stderr.read().startswith("derive: Interrupted.")
    assert (process.returncode, list(tmp_path.iterdir())) == (130, [])
