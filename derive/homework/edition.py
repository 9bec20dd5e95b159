"""Making a set again: the students keep their givens, and the pages take up new wording."""

from dataclasses import dataclass, field

from derive.errors import InputError, Place
from derive.homework.key import AnswerKey, Handed
from derive.homework.press import Kept, variant_seed
from derive.homework.sets import Exercise, HomeworkSet
from derive.variants import restored
from derive.variants.wording import fingerprint, keeps_givens, keeps_questions, reworded


@dataclass
class Edition:
    kept: dict[str, tuple[Kept, ...]] = field(default_factory=dict)  # by student id
    taken: set[int] = field(default_factory=set)
    held_back: set[str] = field(default_factory=set)  # exercises whose files now have other givens
    asked_anew: set[str] = field(default_factory=set)  # exercises whose parts now ask for other values


def next_edition(key: AnswerKey, homework: HomeworkSet, folder: str) -> Edition:
    edition = Edition()
    names = [exercise.name for exercise in homework.exercises]
    for sheet in key.sheets:
        handed = [each.name for each in sheet.exercises]
        if names[: len(handed)] != handed:
            raise InputError(
                f"The sheets here have other exercises, or another order: {', '.join(handed)}.",
                "Choose another folder; or, if nothing was handed out, pass --redraw.",
                Place(folder),
            )
        edition.kept[sheet.student.id] = tuple(
            _kept(each, homework.exercises[index], variant_seed(key.seed, sheet.student, index), edition)
            for index, each in enumerate(sheet.exercises)
        )
    return edition


def _kept(handed: Handed, exercise: Exercise, seed: str, edition: Edition) -> Kept:
    old = handed.document().data
    try:
        new, drawn = restored(exercise.document, handed.drawn, seed)
    except InputError:
        # The old draws may not fit the new file. If the file itself is at fault, drawing from it has said so.
        new, drawn = None, handed.drawn
    if new is not None and keeps_givens(old, new):
        kept = Kept(new, drawn)
        if not keeps_questions(old, new):
            edition.asked_anew.add(exercise.name)
    else:
        edition.held_back.add(exercise.name)
        kept = Kept(reworded(old, new or {}), handed.drawn)
    edition.taken.add(fingerprint(kept.data))
    return kept
