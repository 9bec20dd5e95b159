"""Problems for the marking tests, and a way to write work with the expected verdict beside each line."""

import json
import re
from functools import cache
from textwrap import dedent

from derive.marking import mark
from derive.problem.build import build_problem
from derive.problem.document import Document
from derive.solution import solve

HIPPOCAMPUS = {
    "features": ["hippocampus", "ventricles"],
    "classes": {
        "patient": {"symbol": "D", "samples": [[2, 12], [4, 10], [3, 8]]},
        "control": {"symbol": "H", "samples": [[5, 7], [3, 9], [4, 5]]},
    },
    "observe": [3.5, 9],
}
# The cut is 3/2 - (4/3) ln 3 = 0.035184.
LINE = {
    "classes": {"a": {"mean": 0, "variance": 4}, "b": {"mean": 3, "variance": 4}},
    "priors": ["1/4", "3/4"],
    "observe": 1,
}
# The boundary is -3x²/8 - x/2 + 1/2 + ln 2, and the cuts are -2.5709 and 1.2376.
QUADRATIC = {"classes": {"a": {"mean": 0, "variance": 1}, "b": {"mean": 2, "variance": 4}}, "observe": 1.4}
PLANE = {
    "classes": {
        "a": {"mean": [1, 2], "covariance": [[2, 1], [1, 3]]},
        "b": {"mean": [4, 1], "covariance": [[4, -1], [-1, 2]]},
    },
    "priors": [0.3, 0.7],
    "observe": [2, 4],
}
CELLS = {"classes": {"normal": {"likelihood": 0.2}, "abnormal": {"likelihood": 0.4}}, "priors": [0.9, 0.1]}
LOSS = {"rows": "decision", "matrix": [[0, 6], [1, 0]]}


def solved(problem, **keys):
    return _solved(json.dumps(problem | keys))


@cache
def _solved(text):
    return solve(build_problem(Document.of(json.loads(text))))


def marked(problem, work, carried=1, **keys):
    return mark([solved(problem, **keys)], dedent(work).strip("\n"), carried=carried)


def expected_verdicts(work):
    """By line number, the words of a comment such as `# mistake wrong-tail`."""
    comments = ((i, re.search(r"\S.*# (.*)", line)) for i, line in enumerate(work.splitlines(), 1))
    return {i: comment[1].split() for i, comment in comments if comment}


def assert_verdicts(problem, work, **keys):
    work = dedent(work).strip("\n")
    report, expected = marked(problem, work, **keys), expected_verdicts(work)
    found = {
        line.number: [line.verdict, *(id for id in line.mistakes if id in expected.get(line.number, ()))]
        for line in report.lines
    }
    assert found == expected, [(line.number, line.verdict.value, line.mistakes) for line in report.lines]
    return report


def assert_each(problem, lines, **keys):
    """Each line as a work file of its own."""
    off = []
    for line in filter(str.strip, lines.splitlines()):
        verdict, *mistakes = line.rpartition("# ")[2].split()
        found = marked(problem, line, **keys).lines
        if [each.verdict for each in found] != [verdict] or not set(mistakes) <= set(found[0].mistakes):
            off.append(f"{line.strip()}: {[(e.verdict.value, e.mistakes, e.read_as, e.remarks[0].id) for e in found]}")
    assert not off, "\n".join(off)
