"""An exercise as document blocks: the sheet, or the worked solution."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from decimal import ROUND_CEILING, Context

from derive.formula.calculation import calculation_line
from derive.formula.filling import DIGITS, cited, stated
from derive.formula.latex import latex
from derive.formula.spell import numeral
from derive.formula.step import LINE, Key, Remark, Step, Tabulation
from derive.formula.tree import Const, Formula, Tex
from derive.messages import Message, say
from derive.problem.vocabulary import VOCABULARY, Kind
from derive.render.blocks import Block, Callout, Display, Document, Heading, Paragraph
from derive.render.prose import phrase, sentences, table
from derive.render.statement import question, statement
from derive.solution import PartSolution, Solution
from derive.symbolic import Derivation
from derive.symbolic.order import prerequisites

_ABOVE = ""  # in place of a part's label: derived above, for the symbols in general
_LINE = 76  # characters
_COMMAND = re.compile(r"\\[A-Za-z]+")
_INVISIBLE = dict.fromkeys(map(ord, "{}^_ "))


def solution_document(solution: Solution, language: str) -> Document:
    title = solution.problem.title or say("worked.untitled")
    blocks = exercise_blocks(solution, language, number=None, worked=True, points=False)
    return Document(phrase(title, language), language, tuple(blocks), phrase(say("worked.solution"), language))


def exercise_blocks(
    solution: Solution, language: str, *, number: int | None, worked: bool, points: bool
) -> list[Block]:
    """With a `number` the exercise gets a heading. Unless `worked`, nothing here gives an answer away."""
    problem = solution.problem
    blocks: list[Block] = []
    if number is not None:
        title = say(
            "worked.exercise_titled" if problem.title else "worked.exercise",
            number=number,
            title=problem.title,
        )
        blocks.append(Heading(1, phrase(title, language)))
    blocks += statement(problem, language)
    printed_in: dict[Step, str] = {}
    for solved in solution.parts:
        blocks += question(solved.part, problem, language, points)
        blocks += _PartWriter(solved, language, printed_in).blocks() if worked else _axes(solved, language)
    return blocks


def _drawn(solved: PartSolution) -> list[str]:
    return [key.quantity for key in solved.part.ask if VOCABULARY[key.quantity].kind is Kind.FIGURE]


def _axes(solved: PartSolution, language: str) -> Iterator[Block]:
    if solved.derivation and (names := _drawn(solved)):
        from derive.render.figures import blank_axes

        for name in names:
            yield from blank_axes(name, solved.derivation, language)


def _needed(goals: Iterable[Step], printed: Container[Step]) -> set[Step]:
    """The goals and what they rest on, as far back as steps that are printed already."""
    found: set[Step] = set()
    waiting = list(goals)
    while waiting:
        if (step := waiting.pop()) not in found:
            found.add(step)
            waiting += () if step in printed else prerequisites(step)
    return found


def _side_by_side(blocks: Iterable[Block]) -> list[Block]:
    """Short calculations that follow each other share a line."""
    joined: list[Block] = []
    for block in blocks:
        last = joined[-1] if joined else None
        if isinstance(block, Display) and isinstance(last, Display) and _length(last) + _length(block) < _LINE:
            joined[-1] = Display(rf"{last.latex}, \qquad {block.latex}")
        else:
            joined.append(block)
    return joined


def _length(display: Display) -> int:
    return len(_COMMAND.sub("x", display.latex).translate(_INVISIBLE)) + 4 * display.latex.count("=")


class _PartWriter:
    def __init__(self, solved: PartSolution, language: str, printed_in: dict[Step, str]) -> None:
        self.solved, self.language, self.printed_in = solved, language, printed_in
        self.digits = max(DIGITS, solved.part.digits)

    def blocks(self) -> Iterator[Block]:
        cases = self.solved.cases
        if len(cases) == 1 and not cases[0].conditions:
            yield from self._derivation(cases[0].derivation, cases[0].derivation.goals)
        elif cases:
            yield from self._cases()
        if self.solved.part.answer:
            yield Callout(phrase(self.solved.part.answer, self.language))

    def _cases(self) -> Iterator[Block]:
        """First what all cases share, with its answers; then each case."""
        cases = self.solved.cases
        first, *others = [case.derivation for case in cases if not case.is_borderline] or [cases[0].derivation]
        shared = [step for step in first.steps if others and all(step in other.steps for other in others)]
        answered = [step for step in first.goals if step in shared]
        yield from self._steps(shared, answered)
        yield from self._answer(answered)
        done = {first.key_of(step) for step in shared} - {None}
        for case in cases:
            derivation, before = case.derivation, dict(self.printed_in)
            yield Heading(2, phrase(say("worked.case", condition=tuple(map(Const, case.conditions))), self.language))
            goals = [step for step in derivation.goals if derivation.key_of(step) not in done]
            if case.is_borderline:
                # The general formulas hold here too: state their values, and work out only what differs.
                self.printed_in.update({s: _ABOVE for s in derivation.steps if derivation.key_of(s) in done})
            yield from self._derivation(derivation, goals)
            # What holds in one case only cannot be cited outside it.
            self.printed_in.clear()
            self.printed_in.update(before)

    def _derivation(self, derivation: Derivation, goals: Sequence[Step]) -> Iterator[Block]:
        needed = _needed(goals, self.printed_in)
        yield from self._steps([step for step in derivation.steps if step in needed], goals)
        if names := _drawn(self.solved):
            from derive.render.figures import figures

            for name in names:
                yield from figures(name, derivation, self.language)
        yield from self._answer(goals)

    def _steps(self, steps: Sequence[Step], goals: Sequence[Step]) -> Iterator[Block]:
        yield from self._citations(steps, goals)
        yield from _side_by_side(self._working(steps))

    def _citations(self, steps: Sequence[Step], asked: Sequence[Step]) -> Iterator[Block]:
        """What this part reads from earlier ones, with its values."""
        new = [step for step in steps if step not in self.printed_in]
        read = {earlier for step in new for earlier in prerequisites(step)} | set(asked)
        by_part: dict[str, list[Formula]] = {}
        for step in steps:
            label = self.printed_in.get(step, self.solved.part.label)
            if step in read and label != self.solved.part.label and LINE in step.working:
                by_part.setdefault(label, []).append(cited(Tex(step.symbol), step.value, self.digits))
        sources = [
            say("worked.here" if label == _ABOVE else "worked.cited", part=label, values=tuple(values))
            for label, values in sorted(by_part.items())
        ]
        if sources:
            yield Paragraph(sentences(sources, self.language))

    def _working(self, steps: Sequence[Step]) -> Iterator[Block]:
        words: list[Message] = []
        lead: Remark | None = None
        for step in steps:
            if step in self.printed_in:
                continue
            self.printed_in[step] = self.solved.part.label
            if not step.working:
                continue
            # Steps of one kind share their opening sentence.
            remarks, lead = step.working[step.working[0] == lead and lead is not LINE :], step.working[0]
            for remark in (*remarks, *self._bound(step)):
                if isinstance(remark, Message):
                    words.append(remark)
                    continue
                yield from self._paragraph(words)
                yield self._block(step, remark)
            if not all(isinstance(remark, Message) for remark in remarks):
                yield from self._paragraph(words)  # closing words belong to this step, not to the next
        yield from self._paragraph(words)

    def _paragraph(self, words: list[Message]) -> Iterator[Block]:
        if words:
            yield Paragraph(sentences(words, self.language))
            words.clear()

    def _block(self, step: Step, remark: Remark) -> Block:
        if isinstance(remark, Tabulation):
            return table(remark, self.language)
        if isinstance(remark, Formula) and not isinstance(remark, Step):
            return Display(latex(remark, self.language))
        return Display(calculation_line(remark if isinstance(remark, Step) else step, self.language, self.digits))

    def _bound(self, step: Step) -> tuple[Message, ...]:
        if step.bound is None:
            return ()
        upwards = Context(prec=1, rounding=ROUND_CEILING).create_decimal(repr(float(step.bound)))
        return (say("worked.bound", bound=numeral(upwards)),)

    def _stated(self, step: Step) -> Formula:
        return stated(Tex(step.symbol), step.value, self.digits)

    def _answer(self, goals: Iterable[Step]) -> Iterator[Block]:
        """The asked values, and after them the answers that are sentences, the decision last."""
        asked = sorted(dict.fromkeys(goals), key=lambda step: step.key == Key("decision"))
        values = tuple(dict.fromkeys(self._stated(step) for step in asked if step.key and step.answer is None))
        messages = [say("worked.values", values=values)] * bool(values) + [s.answer for s in asked if s.answer]
        if messages:
            yield Callout(sentences(messages, self.language))
