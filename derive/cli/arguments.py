"""The commands and their options."""

import argparse
import codecs
from collections.abc import Callable
from pathlib import Path

from derive.cli import commands
from derive.version import __version__

# Spelt out, so that --help need not load the modules that define them. A test keeps them in step.
LANGUAGES = ("en", "cs", "pl", "ru", "zh")
ENGINES = ("typst", "pdflatex", "xelatex", "lualatex")

_STATUSES = "Exits with 0 on success, 1 if checked work has a fault, 2 on bad input, and 3 if the cross-check fails."
_SET = "a set file or a single exercise, by path or by its name in the bank"
Parser = argparse.ArgumentParser


def parser() -> Parser:
    top = Parser(
        prog="derive",
        description="Worked solutions, randomised homework and marking for Bayesian decision theory.",
        epilog=_STATUSES,
    )
    top.add_argument("--version", action="version", version=f"derive {__version__}")
    choices = top.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, run: Callable[[argparse.Namespace], int], summary: str) -> Parser:
        added = choices.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        added.set_defaults(run=run)
        return added

    _solve(command("solve", commands.solve, "print the worked solution of a problem"))
    _check(command("check", commands.check, "give a verdict on each line of a student's work"))
    _make(command("make", commands.make, "write a sheet and a solution for each student"))
    _preview(command("preview", commands.preview, "report what the variants of an exercise are like"))
    _grade(command("grade", commands.grade, "mark what a class has handed in"))
    _list(command("list", commands.list_bank, "show the exercise bank"))
    _new(command("new", commands.new, "copy a commented file from the bank to start from"))
    return top


def _solve(command: Parser) -> None:
    command.add_argument("problem", metavar="PROBLEM", help="a problem file, or a name in the bank")
    _one_problem(command)
    _pages(command)


def _check(command: Parser) -> None:
    command.add_argument(
        "problem", metavar="PROBLEM", help="a problem file, a name in the bank, or a folder that make wrote"
    )
    command.add_argument("work", metavar="WORK", type=Path, help="the derivation, one step a line")
    command.add_argument("--student", metavar="ID", type=_text, help="whose sheet in that folder the work answers")
    command.add_argument("--syntax", action="store_true", help="only show how each line is read")
    _encoding(command, "WORK")
    _one_problem(command)
    _pages(command)


def _make(command: Parser) -> None:
    command.add_argument("set", metavar="SET", help=_SET)
    command.add_argument(
        "--students", metavar="ROSTER_OR_COUNT", required=True, help="a CSV, XLSX or plain list, or a number"
    )
    command.add_argument("-o", "--output", metavar="DIR", type=Path, required=True, help="the folder to write")
    command.add_argument("--seed", metavar="TEXT", type=_text, help="default: the set's, or a new one that is saved")
    command.add_argument(
        "--format", metavar="LIST", default="tex,pdf", help="any of tex,pdf,html,md,moodle (default: tex,pdf)"
    )
    command.add_argument("--redraw", action="store_true", help="give new numbers to students who have a sheet")
    _jobs(command)
    _encoding(command, "the roster")
    _pages(command)


def _preview(command: Parser) -> None:
    command.add_argument("set", metavar="SET", help=_SET)
    command.add_argument("-n", "--count", metavar="N", type=_positive, default=200, help="variants (default: 200)")
    command.add_argument("--seed", metavar="TEXT", type=_text, default="", help="draw other variants")
    _jobs(command)
    _json(command)
    _language(command)


def _grade(command: Parser) -> None:
    command.add_argument("made", metavar="DIR", type=Path, help="the folder that make wrote")
    command.add_argument("submissions", metavar="SUBMISSIONS", type=Path, help="work files with ids in their names")
    command.add_argument("-o", "--output", metavar="MARKS", type=Path, required=True, help="the folder to write")
    _jobs(command)
    _encoding(command, "the work files and overrides.csv")
    _pages(command)


def _list(command: Parser) -> None:
    _json(command)
    _language(command)


def _new(command: Parser) -> None:
    command.add_argument("name", metavar="NAME", help="an exercise or a set in the bank")
    command.add_argument("-o", "--output", metavar="FILE", type=Path, help="default: NAME.yaml")


def _jobs(command: Parser) -> None:
    command.add_argument("-j", "--jobs", metavar="N", type=_positive, help="processes (default: one a core)")


def _one_problem(command: Parser) -> None:
    command.add_argument("-o", "--output", metavar="FILE", type=Path, help="write .tex, .pdf, .html, .md or .txt")
    _json(command)
    command.add_argument(
        "--set", metavar="SYMBOL=VALUE", type=_setting, action="append", help="fix a symbol; may be repeated"
    )
    command.add_argument("--seed", metavar="TEXT", type=_text, help="pick a variant of a random exercise")


def _pages(command: Parser) -> None:
    _language(command)
    command.add_argument("--engine", choices=ENGINES, default="typst", help="what makes PDFs (default: typst)")
    command.add_argument(
        "--templates", metavar="DIR", type=Path, help="templates that replace the built-in ones of their name"
    )


def _language(command: Parser) -> None:
    command.add_argument("--lang", dest="language", choices=LANGUAGES, help="the language of the prose")


def _json(command: Parser) -> None:
    command.add_argument("--json", action="store_true", help="print JSON")


def _encoding(command: Parser, of: str) -> None:
    command.add_argument("--encoding", metavar="NAME", type=_codec, default="utf-8", help=f"of {of} (default: utf-8)")


def _text(typed: str) -> str:
    """Bytes that the locale could not read are UTF-8: a seed must give the same variants everywhere."""
    return typed.encode(errors="surrogateescape").decode(errors="replace")


def _setting(text: str) -> tuple[str, str]:
    symbol, _, value = (piece.strip() for piece in _text(text).partition("="))
    if not symbol or not value:
        raise argparse.ArgumentTypeError(f"'{text}' is not SYMBOL=VALUE; write it like sigma=2")
    return symbol, value


def _positive(text: str) -> int:
    if not text.isdecimal() or not 0 < len(text.lstrip("0")) < 9:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from 1")
    return int(text)


def _codec(name: str) -> str:
    try:
        codecs.encode("", name)
        b"a".decode(name, "ignore")
    except (LookupError, TypeError):
        raise argparse.ArgumentTypeError(f"'{name}' is no encoding; try cp1250, cp1251 or gb18030") from None
    return name
