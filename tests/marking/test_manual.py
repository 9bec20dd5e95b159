"""The examples on the student's page get the verdicts that it prints."""

import re
from pathlib import Path

import pytest
import yaml

from derive.problem.bank import locate
from tests.marking.problems import assert_verdicts

PAGE = Path(__file__).parents[2] / "docs" / "writing-work.md"
EXAMPLES = re.findall(r"```text\n(.*?)```", PAGE.read_text(encoding="utf-8"), flags=re.DOTALL)


@pytest.mark.parametrize("work", EXAMPLES, ids=range(len(EXAMPLES)))
def test_example(work):
    problem = yaml.load(locate("hippocampus").read_text(encoding="utf-8"), Loader=yaml.BaseLoader)
    assert assert_verdicts(problem, work).lines
