"""The marks for a part: its points, shared equally among its asked values."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import combinations

from derive.formula.step import Key
from derive.marking.lines import Judged
from derive.marking.placing import Place
from derive.marking.report import Answer, Line, PartMarks, Verdict
from derive.messages import say
from derive.problem.vocabulary import VOCABULARY, Kind

_NOTHING = Fraction()
_RIVALS = 12  # different lines for one value that are compared; so many cannot all agree


def part_marks(
    place: Place, found: Sequence[Judged], lines: Sequence[Line], carried: Fraction, out_of: Fraction
) -> PartMarks:
    """`found` and `lines` are those of the whole exercise."""
    label = place.part.label
    open_lines = [line for line in lines if line.part == label and line.needs_person]
    answers = tuple(_answer(key, _lines_for(key, place, found), open_lines, carried) for key in place.part.ask)
    reasons = [say("marking.person_line", line=line.number) for line in open_lines]
    reasons += [say("marking.person_figure")] * any(_is_figure(key) for key in place.part.ask)
    reasons += [say("marking.person_part")] * (not answers)
    score = out_of * sum((answer.share for answer in answers), _NOTHING) / max(len(answers), 1)
    return PartMarks(place.exercise, label, score, out_of, answers, tuple(reasons))


def _is_figure(key: Key) -> bool:
    return VOCABULARY[key.quantity].kind is Kind.FIGURE


def _lines_for(key: Key, place: Place, found: Sequence[Judged]) -> list[Judged]:
    """A line under no marker also answers any other part that asks for the very same step."""
    step = place.graph.derivation.asked.get(key) if place.graph else None
    stating = [each for each in found if each.claim.target.step is step]
    here = [each for each in stating if each.reading.place is place]
    return here or [each for each in stating if each.reading.entry.part is None]


def _answer(key: Key, stating: Sequence[Judged], open_lines: Sequence[Line], carried: Fraction) -> Answer:
    name = str(key)
    if _is_figure(key):
        return Answer(name, _NOTHING, say("marking.answer_figure"), needs_person=True)
    decided = [each for each in stating if each.finding.verdict.accepted or each.finding.verdict.rejected]
    answers = [each for each in decided if each.claim.is_answer]
    if not answers:
        if unread := next((line for line in open_lines if name in (line.name or "").split(", ")), None):
            return Answer(name, _NOTHING, say("marking.answer_open", line=unread.number), unread.number, True)
        return Answer(name, _NOTHING, say("marking.answer_unfinished" if decided else "marking.answer_missing"))
    best = max(answers, key=lambda each: (each.finding.verdict.accepted, _share(each, carried)))
    number, share = best.reading.entry.number, _share(best, carried)
    if not best.finding.verdict.accepted:
        return Answer(name, _NOTHING, say("marking.answer_wrong", line=number), number)
    different = list({each.claim.links[-1]: each for each in answers}.values())
    for first, second in combinations(different[:_RIVALS], 2):
        if len(different) > _RIVALS or _contradict(first, second):
            numbers = {"first": first.reading.entry.number, "second": second.reading.entry.number}
            return Answer(name, _NOTHING, say("marking.answer_contradicts", **numbers), number)
    if best.finding.verdict is not Verdict.CARRIED:
        return Answer(name, share, say("marking.answer_right", line=number), number)
    id = "marking.answer_invented" if best.finding.is_invented else "marking.answer_carried"
    return Answer(name, share, say(id, line=number), number)


def _share(judged: Judged, carried: Fraction) -> Fraction:
    if not judged.finding.verdict.accepted or judged.finding.is_invented:
        return _NOTHING
    return carried if judged.finding.verdict is Verdict.CARRIED else Fraction(1)


def _contradict(first: Judged, second: Judged) -> bool:
    """Two lines agree if both are right, or if one is the other rounded."""
    if first.claim.kind in (Kind.NAME, Kind.NAMES):
        return True
    if {first.finding.verdict, second.finding.verdict} <= {Verdict.CORRECT, Verdict.ROUNDED}:
        return False
    with suppress(Exception), first.reading.place.assumptions():
        return not (first.claim.rounds(second.claim) or second.claim.rounds(first.claim))
    return True
