"""What each command does. Each imports what it needs only when it runs, so that --help is quick."""

from __future__ import annotations

import sys
from argparse import Namespace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from derive.api import Checked, Solved


def solve(options: Namespace) -> int:
    from derive import api

    solved = api.solve(
        options.problem, set=dict(options.set or ()), seed=options.seed, language=options.language or "en"
    )
    _deliver(solved, options)
    return 0


def check(options: Namespace) -> int:
    from derive import api

    checked = api.check(
        options.problem,
        options.work,
        student=options.student,
        syntax=options.syntax,
        set=dict(options.set or ()),
        seed=options.seed,
        language=options.language,
        encoding=options.encoding,
    )
    _deliver(checked, options)
    return 0 if checked.accepted else 1


def make(options: Namespace) -> int:
    from derive.homework.make import make

    made = make(
        options.set,
        options.students,
        options.output,
        seed=options.seed,
        formats=options.format,
        language=options.language,
        engine=options.engine,
        templates=options.templates,
        jobs=options.jobs,
        redraw=options.redraw,
        encoding=options.encoding,
        progress=True,
    )
    _note(*made.notes)
    print(made.text())
    return 0


def preview(options: Namespace) -> int:
    from derive.homework.preview import preview

    found = preview(
        options.set, count=options.count, seed=options.seed, language=options.language, jobs=options.jobs, progress=True
    )
    if options.json:
        _print_json(found.as_json())
    else:
        print(found.text())
    return 0


def grade(options: Namespace) -> int:
    from derive.homework.grade import grade

    graded = grade(
        options.made,
        options.submissions,
        options.output,
        language=options.language,
        engine=options.engine,
        templates=options.templates,
        jobs=options.jobs,
        encoding=options.encoding,
        progress=True,
    )
    _note(*graded.notes)
    print(graded.text())
    return 0


def list_bank(options: Namespace) -> int:
    from derive.homework.shelf import bank_exercises, listing

    if options.json:
        _print_json([entry._asdict() for entry in bank_exercises(options.language or "en")])
    else:
        print(listing(options.language or "en"))
    return 0


def new(options: Namespace) -> int:
    from derive.homework.shelf import copy_from_bank

    print(copy_from_bank(options.name, options.output))
    return 0


def _deliver(result: Solved | Checked, options: Namespace) -> None:
    if options.output:
        result.save(options.output, engine=options.engine, templates=options.templates)
        _note(f"Wrote {options.output}.")
    if options.json:
        _print_json(result.as_json())
    elif not options.output:
        print(result.text().rstrip("\n"))


def _print_json(result: object) -> None:
    import json

    print(json.dumps(result, ensure_ascii=False, indent=2))


def _note(*notes: str) -> None:
    for note in notes:
        print(note, file=sys.stderr)
