from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from derive.errors import InputError
from derive.homework.sets import read_set, scaled


@given(st.lists(st.integers(0, 9).map(Fraction), min_size=1, max_size=8), st.integers(1, 40))
def test_scaled_points_add_up_and_keep_their_proportions(points, quarters):
    total = Fraction(quarters, 4)
    found = scaled(points, total)
    assert sum(found) == total
    for before, after in zip(points, found, strict=True) if any(points) else ():
        assert abs(after - before * total / sum(points)) <= Fraction(1, 10)
        assert (after > 0) == (before > 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title: T\nexercises: [hipocampus]", "line 2.*Did you mean 'hippocampus'"),
        ("title: T\nexercises: []", "no exercises"),
        ("title: T\ncarried: 2\nexercises: [hippocampus]", "between 0 and 1"),
        ("title: T\nexercises: [{use: hippocampus, point: 1}]", "Did you mean 'points'"),
        ("title: T\nexercises: [{use: set.yaml, points: 1}]", "This is a set"),
    ],
)
def test_faults(tmp_path, text, message):
    (tmp_path / "set.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        read_set(tmp_path / "set.yaml")
