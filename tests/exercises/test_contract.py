"""What every file in the bank must meet, just by being there.

Each test takes a few seeds. DERIVE_SEEDS=30 takes that many, and sets every exercise in every language with TeX too.
"""

import os
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from math import comb

import pytest
import sympy

from derive.formula.algebra import scalars
from derive.formula.decimals import to_float
from derive.homework.roster import Student
from derive.homework.sets import Heading, read_set
from derive.homework.sheets import sheet_document, work_file
from derive.messages import LANGUAGES
from derive.problem import bank
from derive.problem.document import read_document
from derive.problem.vocabulary import SHAPES
from derive.render.blocks import Callout, Display, Figure, Math
from derive.render.figures import tikz
from derive.render.writers import write
from derive.resources import TEMPLATES
from derive.variants import Tally, draw, is_random
from derive.variants.variant import restored
from derive.variants.wording import fingerprint
from tests.exercises.calculator import audit
from tests.pages import needs, overflows

THOROUGH = "DERIVE_SEEDS" in os.environ
SEEDS = int(os.environ.get("DERIVE_SEEDS", 2))
DOCUMENTS = {name: read_document(path) for name, path in bank.exercises().items()}
RANDOM = [name for name, document in DOCUMENTS.items() if is_random(document)]
TRANSLATED = [language for language in LANGUAGES if (TEMPLATES / "messages" / language).is_dir()]
STUDENT = Student("001")
PROSE = ("title", "story", "text", "answer", "label")
BLEMISHES = {
    "two signs in a row": r"[-+] +[-+]|\\cdot +-",
    "a factor of 1": r"(?<![\d.^_])(?<!\{,\})1 *(?:\\, *)?[xy](?![a-z])",
    "log for ln": r"\\log\b|\blog\(",
    "an unfilled hole": r"<<|>>",
    "a program's spelling": r"\*\*|\bnan\b|\boo\b|\bNone\b|\d[eE][-+]\d",
}

every_exercise = pytest.mark.parametrize("name", DOCUMENTS)
every_random_exercise = pytest.mark.parametrize("name", RANDOM)


@cache
def drawn(name, seed):
    """A variant, and how many draws it took."""
    tally = Tally()
    return draw(DOCUMENTS[name], str(seed), tally=tally), tally.draws


def solutions(name, count=SEEDS):
    return (drawn(name, seed)[0].solution for seed in range(count if name in RANDOM else 1))


def page(solution, language="en", *, worked):
    return sheet_document(Heading(None), STUDENT, [solution], language, worked=worked)


def without_figures(document):
    return replace(document, blocks=tuple(block for block in document.blocks if not isinstance(block, Figure)))


def body(document):
    return write(document, "tex").partition(r"\begin{document}")[2]


def answers(solution):
    """Each asked value with its part and name."""
    for solved in solution.parts:
        for key, step in solved.derivation.asked.items() if solved.derivation else ():
            yield solved.part.label, key.quantity, step.value


def entries(data):
    """Every key and value of a file, at any depth."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield key, value
        yield from entries(value)


def test_the_bank_is_large_enough():
    assert len(RANDOM) >= 24
    assert {"cell", "hippocampus"} <= DOCUMENTS.keys() - set(RANDOM)
    assert len(bank.sets()) >= 3


def test_the_bank_has_every_criterion_and_every_proper_shape():
    found = [solution for name in DOCUMENTS for solution in solutions(name, 1)]
    criteria = {part.givens.criterion for solution in found for part in solution.problem.parts if part.givens}
    assert len(criteria) == 9
    shapes = {value for solution in found for _, quantity, value in answers(solution) if quantity == "shape"}
    assert shapes == set(SHAPES) - {"point", "empty", "everywhere", "quadric"}


def test_the_cell_example_has_the_course_values():
    values = [value for _, _, value in answers(*solutions("cell"))]
    eleventh = sympy.Rational(1, 11)
    assert values == [9 * eleventh, 2 * eleventh, "normal", 12 * eleventh, 9 * eleventh, "abnormal"]


@every_exercise
def test_every_part_is_solved_and_cross_checked(name):
    for solution in solutions(name):
        for solved in solution.parts:
            assert solved.checks if solved.part.ask else solved.part.answer
            assert all(check.ok for check in solved.checks)
            assert solved.part.points > 0


@every_random_exercise
def test_there_are_enough_variants(name):
    """Among n equally likely variants, one pair of draws in n coincides. Unequal chances only lower the estimate."""
    document, count = DOCUMENTS[name], 2000 if THOROUGH else 150
    seen = Counter(fingerprint(restored(document, {}, str(seed))[0]) for seed in range(count))
    coincidences = sum(comb(times, 2) for times in seen.values())
    kept = SEEDS / sum(drawn(name, seed)[1] for seed in range(SEEDS))
    assert kept >= 1 / 4, "most draws are thrown away"
    assert kept * comb(count, 2) >= coincidences * (200 if "symbols" in document.data else 1000)


@every_random_exercise
def test_answers_differ_and_decisions_split(name):
    """No answer that a neighbour could pass on: each part has two outcomes, and each decision goes both ways."""
    outcomes, decisions = {}, {}
    for count, solution in enumerate(solutions(name, max(SEEDS, 30)), 1):
        parts = {}
        for label, quantity, value in answers(solution):
            parts.setdefault(label, []).append(value)
            if quantity == "decision":
                decisions.setdefault(label, Counter())[value] += 1
        for label, values in parts.items():
            outcomes.setdefault(label, set()).add(tuple(values))
        if count >= SEEDS and all(len(each) > 1 for each in (*outcomes.values(), *decisions.values())):
            break
    assert [label for label, each in outcomes.items() if len(each) < 2] == []
    for counts in decisions.values():
        assert "tie" not in counts
        assert max(counts.values()) <= (0.85 if count >= 100 else 0.99) * count


@pytest.mark.parametrize("name", bank.exercises() | bank.sets())
def test_all_prose_is_in_every_language(name):
    data = read_document(bank.locate(name)).data
    assert "title" in data
    assert "story" in data or "exercises" in data
    named = [*data.get("classes", {}).values(), *data.get("features", ())]
    named += [action for key, value in entries(data) if key == "actions" for action in value]
    assert all(isinstance(each, dict) and "label" in each for each in named)
    for prose in (value for key, value in entries(data) if key in PROSE):
        assert tuple(prose) == LANGUAGES, prose
        assert len({frozenset(re.findall(r"<<.*?>>|\$.*?\$", text)) for text in prose.values()}) == 1, prose
        assert re.search("[а-я]", prose["ru"]), prose
        assert re.search("[一-鿿]", prose["zh"]), prose


@every_exercise
def test_the_sheet_holds_no_answer(name):
    for solution in solutions(name):
        sheet, work = page(solution, worked=False), work_file(Heading(None), STUDENT, [solution], "en")
        printed = body(without_figures(sheet)) + work
        assert not any(isinstance(block, Callout) for block in sheet.blocks)
        assert r"\approx" not in printed

        callouts = [block for block in page(solution, worked=True).blocks if isinstance(block, Callout)]
        results = [piece.latex for block in callouts for piece in block.text if isinstance(piece, Math)]
        assert [result for result in results if re.search(r"(=|\\approx) ", result) and result in printed] == []
        numerals = set(re.findall(r"\d+\.\d+", printed))
        for _, quantity, value in answers(solution):
            assert quantity != "shape" or not re.search(rf"\b{value}\b", printed)
            for number in (each for each in scalars(value) if getattr(each, "is_number", False)):
                assert (1000 * number).is_Integer or f"{abs(to_float(number)):#.3g}" not in numerals
        for part in solution.problem.parts:
            assert not part.answer or part.answer.text("en") not in printed

        assert all(re.fullmatch(r"|#.*|\(\w\)|[\w(), ]+( =|:) ", line) for line in work.splitlines())
        axes = "".join(tikz.draw(block.scene) for block in sheet.blocks if isinstance(block, Figure))
        assert not re.search(r"\\omega|\\mathcal\{R\}|boundary|observation|outlier", axes)


@every_exercise
def test_the_pages_have_no_blemish(name):
    for solution in solutions(name):
        for language in TRANSLATED:
            printed = body(without_figures(page(solution, language, worked=True)))
            for blemish, pattern in BLEMISHES.items():
                assert not re.findall(rf".{{0,40}}(?:{pattern}).{{0,20}}", printed), blemish


@every_exercise
def test_a_calculator_gives_every_printed_result(name):
    symbols = tuple(DOCUMENTS[name].data.get("symbols", ()))
    for solution in solutions(name):
        lines = [block.latex for block in page(solution, worked=True).blocks if isinstance(block, Display)]
        audits = [audit(line, symbols) for line in lines]
        assert [fault for each in audits for fault in each.faults] == []
        # The other lines are formulas in letters, givens, equations and comparisons.
        assert sum(each.checked > 0 for each in audits) >= len(lines) / 4


@pytest.mark.parametrize("engine", [pytest.param(each, marks=needs(each)) for each in ("typst", "pdflatex")])
@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("share", range(len(LANGUAGES)))
def test_nothing_overflows(share, language, engine):
    """A fifth of the bank in one document. TeX is slow, so unless thorough it sets each fifth in one language."""
    if engine != "typst" and not THOROUGH and language != TRANSLATED[share % len(TRANSLATED)]:
        pytest.skip("set in another language")
    names = list(DOCUMENTS)[share :: len(LANGUAGES)]
    for seed in range(SEEDS if THOROUGH else 1):
        chosen = [drawn(name, seed)[0].solution for name in names]
        heading = Heading(chosen[0].problem.title)
        sheet, worked = (sheet_document(heading, STUDENT, chosen, language, worked=each) for each in (False, True))
        assert overflows(replace(sheet, blocks=sheet.blocks + worked.blocks), engine) == [], names


@pytest.mark.parametrize("name", bank.sets())
def test_a_set_takes_random_exercises_from_the_bank(name):
    names = [exercise.name for exercise in read_set(name).exercises]
    assert len(set(names)) == len(names) >= 3
    assert set(names) <= set(RANDOM)
