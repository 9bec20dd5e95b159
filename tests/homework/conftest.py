import json

import pytest

# Its answers are easy to work out apart from derive: the joints are a*p and 0.5*(1 - p).
CELLS = """
title: Cells
random:
  a: {range: [0.11, 0.19], step: 0.01}
  p: {choice: [0.2, 0.9]}
story: A share of <<p>> is normal.
classes:
  normal: {likelihood: a}
  abnormal: {likelihood: 0.5}
priors: [p, 1 - p]
parts:
  - {ask: [posterior(normal), decision]}
  - {ask: ratio, points: 3}
"""


@pytest.fixture
def cells(tmp_path):
    path = tmp_path / "cells.yaml"
    path.write_text(CELLS, encoding="utf-8")
    return path


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def problems():
    """Each student's problems in a made folder."""

    def read(folder):
        key = json.loads((folder / "key.json").read_bytes())
        return {each["id"]: [exercise["problem"] for exercise in each["exercises"]] for each in key["students"]}

    return read


@pytest.fixture
def contents():
    """Every file and folder under a folder, with its bytes."""
    return lambda folder: {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in folder.rglob("*")
    }
