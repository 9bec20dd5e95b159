"""docs/problem-files.md and docs/problem.schema.json say what the loader does."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from derive.messages import LANGUAGES
from derive.problem import bank, decisions, distributions, givens, symbols
from derive.problem.build import PART_KEYS, PROBLEM_KEYS, build_problem
from derive.problem.classes import CLASS_KEYS
from derive.problem.data import DATA_KEYS
from derive.problem.document import parse_document
from derive.problem.vocabulary import MISTAKES
from derive.solution import solve

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "problem-files.md").read_text(encoding="utf-8")
SCHEMA = json.loads((DOCS / "problem.schema.json").read_text(encoding="utf-8"))
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)
TOP, DEFINED = SCHEMA["properties"], SCHEMA["$defs"]
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


def words(schema):
    return schema["anyOf"][0]["enum"]


IN_STEP = [
    (TOP, PROBLEM_KEYS),
    (DEFINED["part"]["properties"], PART_KEYS),
    (DEFINED["class"]["properties"], CLASS_KEYS),
    (words(DEFINED["class"]["properties"]["family"]), [*distributions.FAMILIES, "normal"]),
    (TOP["data"]["properties"], DATA_KEYS),
    (TOP["estimate"]["properties"], givens.ESTIMATE_KEYS),
    (words(TOP["estimate"]["properties"]["divisor"]), givens.DIVISORS),
    (words(TOP["estimate"]["properties"]["covariance"]), givens.COVARIANCES),
    (words(TOP["estimate"]["properties"]["transform"]["anyOf"][0]), givens.TRANSFORMS),
    (TOP["loss"]["anyOf"][0]["properties"], decisions.LOSS_KEYS),
    (TOP["limit"]["properties"], decisions.LIMIT_KEYS),
    (TOP["confusion"]["properties"], decisions.CONFUSION_KEYS),
    (words(TOP["criterion"]), givens.CRITERIA),
    (words(TOP["distance"]), givens.DISTANCES),
    (TOP["symbols"]["anyOf"][0]["additionalProperties"]["enum"], symbols.KINDS),
    (DEFINED["prose"]["anyOf"][1]["properties"], LANGUAGES),
]


@pytest.mark.parametrize(("published", "accepted"), [*IN_STEP, (DEFINED["mistake"]["enum"], MISTAKES)])
def test_the_schema_has_the_loaders_keys(published, accepted):
    assert set(published) == set(accepted)


def test_the_page_names_every_key():
    keys = {key for _, accepted in IN_STEP for key in accepted} - {"normal"}
    assert [key for key in keys if f"`{key}`" not in PAGE] == []


@pytest.mark.parametrize("name", bank.exercises())
def test_the_bank_fits_the_schema(name):
    VALIDATOR.validate(yaml.safe_load(bank.exercises()[name].read_text(encoding="utf-8")))


@pytest.mark.parametrize("text", ["prior: [1]", "parts: [{title: T}]", "classes: {a: {men: 0}}", "loss: {row: truth}"])
def test_the_schema_refuses_unknown_keys(text):
    assert not VALIDATOR.is_valid(yaml.safe_load(text))


@pytest.mark.parametrize("text", EXAMPLES, ids=lambda text: text.split()[1])
def test_the_examples_are_solved(text, tmp_path):
    (tmp_path / "wines.csv").write_text(re.search(r"```csv\n(.*?)```", PAGE, re.DOTALL)[1], encoding="utf-8")
    VALIDATOR.validate(yaml.safe_load(text))
    for part in solve(build_problem(parse_document(text, folder=tmp_path))).as_json()["parts"]:
        assert set(part["asked"]) - {"sketch"} <= set(part["values"])
