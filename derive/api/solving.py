"""Solve a problem, and read its quantities as SymPy objects."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import sympy

from derive.api.pages import Pages
from derive.errors import InputError, suggestion
from derive.formula.algebra import entrywise
from derive.formula.step import Key
from derive.formula.tree import Value
from derive.messages import known_language
from derive.problem.asks import read_key
from derive.problem.bank import locate
from derive.problem.build import build_problem
from derive.problem.document import Document, read_document
from derive.problem.plain import plain_problem
from derive.problem.vocabulary import VOCABULARY, Kind
from derive.solution import PartSolution, Solution
from derive.solution import solve as solve_problem
from derive.symbolic.export import evaluable, for_all_cases

if TYPE_CHECKING:
    from derive.render import blocks

ProblemSource: TypeAlias = str | Path | Mapping[str, Any]
_ARRAYS = (Kind.VECTOR, Kind.MATRIX, Kind.DIRECTION, Kind.DIRECTIONS)


def solve(
    problem: ProblemSource,
    *,
    set: Mapping[str, object] | None = None,
    seed: str | int | None = None,
    language: str = "en",
) -> "Solved":
    """Derive and cross-check a problem: a file, a name in the bank, or a dict with the file's keys.

    `set` puts numbers in for symbols, and `seed` picks a variant of a random exercise.
    """
    return Solved(solution_of(problem, set, seed), known_language(language))


def solution_of(problem: ProblemSource, set: Mapping[str, object] | None, seed: str | int | None) -> Solution:
    document = Document.of(problem) if isinstance(problem, Mapping) else read_document(locate(problem))
    settings = plain_problem({"set": {str(name): value for name, value in set.items()}})["set"] if set else {}
    if "random" in document.data or "require" in document.data:
        from derive.variants import draw

        variant = draw(document, "0" if seed is None else str(seed))
        if not settings:
            return variant.solution
        document = variant.document
    return solve_problem(build_problem(document, settings))


class SolvedPart(Mapping[str, Any]):
    """A part's quantities by name. It lists those of the solution, and derives any other when asked."""

    def __init__(self, solution: Solution, solved: PartSolution) -> None:
        self._solution, self._solved = solution, solved

    def __iter__(self) -> Iterator[str]:
        keys = (key for case in self._solved.cases for key in case.derivation.reported)
        return map(str, dict.fromkeys(keys))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __contains__(self, name: object) -> bool:
        return name in list(self)

    def __getitem__(self, name: str) -> Any:
        """A number or formula as a SymPy expression, a vector or matrix as a Matrix, a name as a str."""
        key, solved = self._holding(name)
        value = for_all_cases([(case, case.derivation.reported[key].value) for case in solved.cases])
        if value is None:
            raise InputError(
                f"{key} depends on the case.", f"Use .cases('{key}'), or narrow the symbols with `assume`."
            )
        return _as_sympy(key, value)

    def cases(self, name: str) -> list[tuple[Any, Any]]:
        """Each case's condition, with the quantity's value there."""
        key, solved = self._holding(name)
        return [(sympy.And(*c.conditions), _as_sympy(key, c.derivation.reported[key].value)) for c in solved.cases]

    def _holding(self, name: str) -> tuple[Key, PartSolution]:
        part = self._solved.part
        if part.givens is None:
            raise InputError(f"Part ({part.label}) is marked by a person, and has no quantities.")
        key = read_key(name, part.givens)
        if VOCABULARY[key.quantity].kind is Kind.FIGURE:
            raise InputError(f"{key} is a figure.", "Put it under `ask`, and save the solution.")
        if self._solved.cases and all(key in case.derivation.reported for case in self._solved.cases):
            return key, self._solved
        alone = replace(self._solution.problem, parts=(replace(part, ask=(key,)),))
        return key, solve_problem(alone).parts[0]


def _as_sympy(key: Key, value: Value) -> Any:
    value = entrywise(lambda entry: entry if isinstance(entry, str) else evaluable(entry), value)
    if not isinstance(value, tuple):
        return value
    return sympy.ImmutableMatrix(value) if VOCABULARY[key.quantity].kind in _ARRAYS else list(value)


class Solved(Pages):
    """A worked, cross-checked solution."""

    def __init__(self, solution: Solution, language: str) -> None:
        self._solution, self._language = solution, language

    def part(self, label: str) -> SolvedPart:
        parts = {each.part.label: each for each in self._solution.parts}
        if label not in parts:
            raise InputError(f"There is no part '{label}'.", suggestion(label, parts))
        return SolvedPart(self._solution, parts[label])

    def __getitem__(self, name: str) -> Any:
        """A quantity of part (a), such as "posterior(patient)"."""
        return self.part("a")[name]

    def as_json(self) -> dict[str, Any]:
        """What `derive solve --json` prints."""
        return self._solution.as_json()

    def document(self) -> "blocks.Document":
        from derive.render.worked import solution_document

        return solution_document(self._solution, self._language)
