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


def _note(text: str) -> None:
    print(text, file=sys.stderr)
