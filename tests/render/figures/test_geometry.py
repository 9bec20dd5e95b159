import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from derive.render.figures import axes
from derive.render.figures.geometry import TOLERANCE, box, corners, hatching, principal_axes


@given(st.lists(st.complex_numbers(max_magnitude=2), min_size=2, max_size=40))
def test_no_point_strays_from_the_simplified_line(steps):
    line = np.cumsum(steps)
    kept = line[corners(line)]
    dense = np.linspace(kept[:-1], kept[1:], 4000).ravel()
    assert max(abs(dense - point).min() for point in line) < TOLERANCE + 0.02


def test_hatching_covers_a_ring_and_spares_its_hole():
    strokes = np.array(hatching([box(0, 100, 0, 100), box(20, 80, 20, 80)], 45, gap=1))
    assert abs(strokes[:, 1] - strokes[:, 0]).sum() == pytest.approx(100**2 - 60**2, rel=0.01)


def test_principal_axes_are_those_of_the_stretched_covariance():
    values, vectors = np.linalg.eigh([[8, -6], [-6, 36]])
    major, minor, angle = principal_axes(np.array([[2, -1], [-1, 4]]), 2, 3)
    assert [minor**2, major**2] == pytest.approx(values)
    assert np.tan(angle) == pytest.approx(vectors[1, 1] / vectors[0, 1])


@given(st.floats(-1000, 1000), st.floats(1, 10), st.integers(-30, 30))
def test_ticks_are_few_and_say_where_they_are(start, length, power):
    low, high = start * 10.0**power, (start + length) * 10.0**power
    axis = axes.numbered(low, high, axes.round_step(high - low, 9), (), "en")
    scale = 10.0 ** int(axis.label[-1].latex.split("{")[1].rstrip("})")) if axis.label else 1
    assert 3 <= len(axis.ticks) <= 11
    assert [float(word.replace("−", "-")) * scale for _, word in axis.ticks] == pytest.approx(
        axis.wholes, rel=1e-12, abs=0
    )


@pytest.mark.parametrize(
    ("language", "half"), [("en", "0.5"), ("zh", "0.5"), ("cs", "0,5"), ("pl", "0,5"), ("ru", "0,5")]
)
def test_ticks_have_the_decimal_sign_of_the_language(language, half):
    assert axes.numbered(0, 1, axes.round_step(1, 2), (), language).ticks[1] == (0.5, half)
