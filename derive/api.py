"""The Python API. The command line is a thin face over it."""

from collections.abc import Mapping
from pathlib import Path

from derive.problem.bank import locate
from derive.problem.build import build_problem
from derive.problem.document import Document, read_document
from derive.render.worked import solution_document
from derive.solution import solve as solve_problem


class Solved:
    def __init__(self, solution, language):
        self.solution, self.language = solution, language

    def as_json(self):
        return self.solution.as_json()

    def text(self):
        from derive.render.writers import write

        return write(solution_document(self.solution, self.language), "text")

    def save(self, path, *, engine="typst", templates=None):
        from derive.render.engines import compile_pdfs
        from derive.render.writers import write

        path = Path(path)
        document = solution_document(self.solution, self.language)
        if path.suffix == ".pdf":
            path.write_bytes(compile_pdfs([document], engine, templates)[0])
        else:
            path.write_text(write(document, path.suffix[1:], templates), encoding="utf-8")


def solve(problem, *, set=None, seed=None, language="en"):
    document = Document.of(problem) if isinstance(problem, Mapping) else read_document(locate(str(problem)))
    if "random" in document.data:
        from derive.variants import draw

        return Solved(draw(document, seed or "0").solution, language or "en")
    return Solved(solve_problem(build_problem(document, set or {})), language or "en")
