"""Derive, then cross-check: the only way to a result."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from derive.errors import CrossCheckError
from derive.formula.step import Key, Step
from derive.numeric import Check, cross_check
from derive.problem.model import Part, Problem
from derive.symbolic import Derivation
from derive.symbolic.cases import Case, split
from derive.symbolic.export import exported
from derive.symbolic.exposure import exposes


@dataclass(frozen=True)
class PartSolution:
    part: Part
    cases: tuple[Case, ...]  # one, unless the case depends on a symbol; none if a person marks the part
    checks: tuple[Check, ...]

    @property
    def derivation(self) -> Derivation | None:
        """That of the first case."""
        return self.cases[0].derivation if self.cases else None

    def as_json(self) -> dict[str, Any]:
        return {
            "label": self.part.label,
            "asked": [str(key) for key in self.part.ask],
            "values": exported(self.cases, self.part.ask),
            "checks": [
                {"name": check.name, "method": check.method, "difference": check.difference, "ok": check.ok}
                for check in self.checks
            ],
        }


@dataclass(frozen=True)
class Solution:
    problem: Problem
    parts: tuple[PartSolution, ...]

    def as_json(self) -> dict[str, Any]:
        return {"parts": [part.as_json() for part in self.parts]}


def begin(problem: Problem) -> tuple[Derivation | None, ...]:
    """A derivation for each part, with no step built yet and nothing checked."""
    found: list[Derivation | None] = []
    for part in problem.parts:
        earlier = [derivation for derivation in found if derivation]
        found.append(Derivation(part.givens, part.ask, earlier) if part.givens and part.ask else None)
    return tuple(found)


def solve(problem: Problem, derivations: Sequence[Derivation | None] | None = None) -> Solution:
    """`derivations` are those of `begin`, if some of their steps have been built already."""
    begun = begin(problem) if derivations is None else derivations
    return Solution(problem, tuple(map(_solve_part, problem.parts, begun)))


def _solve_part(part: Part, derivation: Derivation | None) -> PartSolution:
    cases = split(derivation) if derivation else ()
    checks = tuple(check for case in cases for check in _checked(part, case.derivation))
    return PartSolution(part, cases, checks)


def _checked(part: Part, derivation: Derivation) -> tuple[Check, ...]:
    claims: dict[Key, Step] = dict(derivation.reported)
    if any(key.quantity == "discriminant" for key in claims):
        # One discriminant alone says nothing: they are judged against each other.
        keys = [Key("discriminant", (a,)) for a in derivation.choices]
        claims |= {key: derivation.step(key) for key in keys}
    checks = cross_check(derivation.givens, claims)
    if failed := [check for check in checks if not check.ok]:
        lines = [f"  {check.name}: off by {check.difference:.3g} ({check.method})" for check in failed]
        raise CrossCheckError(
            f"The numeric cross-check disagrees with the derivation of part ({part.label}), so nothing was written.\n"
            + "\n".join(lines)
            + "\nThis is a fault in derive. Please report it with the problem file."
        )
    return checks


def unexposed(derivations: Sequence[Derivation | None], problem: Problem) -> list[str]:
    """The mistakes under `catches` that would give the right answers all the same."""
    parts = [(d, part.digits) for d, part in zip(derivations, problem.parts, strict=True) if d]
    return [id for id in problem.catches if not any(exposes(d, id, digits) for d, digits in parts)]
