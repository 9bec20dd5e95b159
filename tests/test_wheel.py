"""The wheel works away from the checkout: it holds the templates, the grammar and the bank."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SCRIPT = """
import sys
sys.path.insert(0, sys.argv[1])
import derive.cli, derive.resources
assert str(derive.resources.TEMPLATES).startswith(sys.argv[1])
sys.exit(derive.cli.main(["check", "cell", "work.txt", "-o", "feedback.tex"]))
"""


def test_the_wheel_is_complete(tmp_path):
    builders = pytest.importorskip("hatchling.builders.wheel")
    (wheel,) = builders.WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        packed = set(archive.namelist())
    files = (path for folder in ("derive", "templates", "exercises") for path in (ROOT / folder).rglob("*.*"))
    wanted = {path.relative_to(ROOT).as_posix().removeprefix("derive/") for path in files if path.suffix != ".pyc"}
    assert {f"derive/{name}" for name in wanted} <= packed
    (tmp_path / "work.txt").write_text("(a)\nposterior(normal) = 0.18/(0.18 + 0.04)\n")
    subprocess.run([sys.executable, "-I", "-c", SCRIPT, str(tmp_path / "site")], cwd=tmp_path, check=True)
    assert "Correct" in (tmp_path / "feedback.tex").read_text(encoding="utf-8")
