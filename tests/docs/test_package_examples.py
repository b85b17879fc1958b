"""The Python and the R blocks of each page run, in order, beside the examples."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]


def scripts(language):
    for page in PAGES:
        if blocks := re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S):
            yield pytest.param("\n".join(blocks), id=page.name)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    return tmp_path


@pytest.mark.parametrize("code", list(scripts("python")))
def test_python(code, folder):
    command = [sys.executable, "-c", code]
    variables = os.environ | {"MPLBACKEND": "Agg"}
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True, check=False)
    assert (done.returncode, "DataWarning" in done.stderr) == (0, False), done.stderr


@pytest.mark.parametrize("code", list(scripts("r")))
def test_r(code, folder, rscript):
    assert rscript(f"options(warn = 2)\n{code}\ncat('finished')", folder).endswith("finished")
