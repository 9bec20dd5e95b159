"""The marker on every exercise in the bank. The benchmark runs the same checks on many more seeds."""

import pytest

from benchmarks.marking_accuracy import Tally, examine
from derive.problem import bank


@pytest.mark.parametrize("name", bank.exercises())
def test_model_answers_mistakes_and_changed_values(name):
    tally = Tally()
    examine(name, [0], tally, most_mistakes=2)
    assert tally.failures == []
    assert tally.counts["right lines accepted", True] > 0
