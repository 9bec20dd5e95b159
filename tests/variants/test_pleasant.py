from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from derive.variants import pleasant
from derive.variants.dice import Dice, Unlucky

dice = st.text(max_size=5).map(Dice)


@given(dice, st.integers(1, 6), st.booleans())
def test_a_covariance_is_definite_with_a_small_determinant(dice, size, correlated):
    matrix = np.array(pleasant.covariance(dice, size, correlated))
    assert (matrix == matrix.T).all()
    assert np.linalg.eigvalsh(matrix).min() > 0
    assert np.triu(matrix, 1).any() == (correlated and size > 1)
    if correlated and size > 1:
        assert np.linalg.det(matrix) < max(36, 2**size) + 0.5


@given(dice, st.sampled_from([(3, 1), (3, 2), (4, 2), (5, 2), (6, 2), (10, 2), (5, 3)]), st.integers(0, 1))
def test_samples_are_centred_with_a_whole_invertible_covariance(dice, shape, lost):
    count, size = shape
    rows = np.array(pleasant.deviations(dice, count, size, 3, count - lost, None))
    covariance = np.atleast_2d(np.cov(rows.T, ddof=lost))
    assert rows.shape == shape
    assert not rows.sum(axis=0).any()
    assert np.allclose(covariance, covariance.round())
    assert np.linalg.det(covariance) > 0.99


@given(dice, st.integers(3, 6))
def test_samples_match_a_covariance_that_some_samples_have(dice, count):
    first = np.array(pleasant.deviations(dice, count, 2, 3, count - 1, True))
    second = np.array(pleasant.deviations_with(dice, count, tuple(map(tuple, (first.T @ first).tolist()))))
    assert np.allclose(np.cov(first.T), np.cov(second.T))
    assert not second.sum(axis=0).any()


def test_three_whole_rows_cannot_have_the_identity_covariance():
    with pytest.raises(Unlucky):
        pleasant.deviations_with(Dice(""), 3, ((2, 0), (0, 2)))


@given(dice, st.sampled_from([2, 3]))
def test_axes_are_the_eigenvectors_in_order(dice, size):
    axes = pleasant.axes(dice, size)
    rows = np.array(pleasant.deviations_along(dice, 5, axes, 3, 4))
    for matrix in (np.cov(rows.T), np.array(pleasant.covariance_along(dice, axes))):
        values, vectors = np.linalg.eigh(matrix)
        assert all(b - a > 0.5 for a, b in pairwise(values))
        assert np.allclose(values, values.round())
        for axis, vector in zip(axes, vectors.T[::-1], strict=True):
            assert abs(vector @ axis) == pytest.approx(np.linalg.norm(axis))
