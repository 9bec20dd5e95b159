"""The order in which a solution shows its steps."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from derive.formula.step import Key, Step, Tabulation, inputs
from derive.formula.tree import Formula
from derive.messages import Message


def prerequisites(step: Step) -> tuple[Step, ...]:
    """The steps that this one reads, in its formula or in its working."""
    shown = [found for remark in step.working for found in _mentioned(remark)]
    return tuple(dict.fromkeys([*step.needs, *step.reads, *shown]))


def _mentioned(content: object) -> Iterator[Step]:
    match content:
        case Formula():
            yield from inputs(content)
        case Message(_, arguments):
            yield from _mentioned(tuple(arguments.values()))
        case Tabulation(header, rows):
            yield from _mentioned((header, rows))
        case tuple():
            for entry in content:
                yield from _mentioned(entry)


def in_teaching_order(
    goals: Sequence[Step], key_of: Callable[[Step], Key | None], names: Sequence[str]
) -> tuple[Step, ...]:
    """The goals and all that they rest on. Steps of one kind stay together: every mean, then every covariance."""
    before: dict[Step, tuple[Step, ...]] = {}
    kinds: dict[Step, object] = {}
    kin: dict[object, list[Step]] = defaultdict(list)

    def collect(step: Step) -> None:
        if step not in before:
            before[step] = prerequisites(step)
            key = key_of(step)
            kinds[step] = (key.quantity, len(key.of)) if key else step
            for earlier in before[step]:
                collect(earlier)
            kin[kinds[step]].append(step)

    ordered: dict[Step, None] = {}
    begun: set[object] = set()

    def place(step: Step) -> None:
        if step in ordered:
            return
        # Within its own kind a step goes alone, which keeps the order sound whatever depends on what.
        group = [step] if kinds[step] in begun else kin[kinds[step]]
        begun.add(kinds[step])
        for member in group:
            for earlier in before[member]:
                place(earlier)
        ordered.update(dict.fromkeys(group))

    for goal in goals:
        collect(goal)
    for group in kin.values():
        group.sort(key=lambda step: [names.index(name) for name in (key_of(step) or Key("")).of if name in names])
    # A solution opens with the priors, as the lectures do, and then follows the order of the question.
    for step in (*kin.get(("prior", 1), ()), *goals):
        place(step)
    return tuple(ordered)
