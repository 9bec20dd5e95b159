"""What marking finds: a verdict on each line, and the marks for each part."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from derive.messages import Message


class Verdict(StrEnum):
    """A readable line gets the first that fits."""

    CORRECT = "correct"
    ROUNDED = "rounded"
    CARRIED = "carried"
    MISTAKE = "mistake"
    WRONG = "wrong"
    UNREADABLE = "unreadable"
    UNDECIDED = "undecided"
    READ = "read"  # only the syntax was checked

    @property
    def accepted(self) -> bool:
        return self in (Verdict.CORRECT, Verdict.ROUNDED, Verdict.CARRIED, Verdict.READ)

    @property
    def rejected(self) -> bool:
        return self in (Verdict.MISTAKE, Verdict.WRONG)


@dataclass(frozen=True, slots=True)
class Line:
    """One step of the work, with any lines that continue it."""

    number: int
    text: str
    verdict: Verdict
    remarks: tuple[Message, ...] = ()
    exercise: int = 1
    part: str = ""
    name: str | None = None  # the quantity, as in `posterior(patient)`
    read_as: str | None = None  # in plain maths
    reading: tuple[object, ...] = ()  # the same, to be typeset: one for each step on the line
    mistakes: tuple[str, ...] = ()
    unfilled: bool = False  # a left side with nothing after it: a missing answer, for no person to look at

    @property
    def needs_person(self) -> bool:
        return self.verdict in (Verdict.UNREADABLE, Verdict.UNDECIDED) and not self.unfilled


@dataclass(frozen=True, slots=True)
class PassedOver:
    """A comment, or prose with no step in it."""

    number: int
    text: str
    is_comment: bool
    exercise: int = 1
    part: str = ""


@dataclass(frozen=True, slots=True)
class Answer:
    """How one asked value fared."""

    name: str
    share: Fraction  # of its points, from 0 to 1
    remark: Message
    line: int | None = None
    needs_person: bool = False


@dataclass(frozen=True, slots=True)
class PartMarks:
    exercise: int  # from 1
    label: str
    score: Fraction  # so far: a person may add to it
    out_of: Fraction
    answers: tuple[Answer, ...]
    for_person: tuple[Message, ...]  # why a person must look at this part; empty if its marks are final


@dataclass(frozen=True, slots=True)
class Report:
    lines: tuple[Line, ...]
    passed_over: tuple[PassedOver, ...]
    parts: tuple[PartMarks, ...]

    @property
    def first_error(self) -> int | None:
        return next((line.number for line in self.lines if line.verdict.rejected), None)

    @property
    def accepted(self) -> bool:
        """Whether every line is."""
        return all(line.verdict.accepted for line in self.lines)

    @property
    def score(self) -> Fraction:
        return sum((part.score for part in self.parts), Fraction())

    @property
    def out_of(self) -> Fraction:
        return sum((part.out_of for part in self.parts), Fraction())
