"""The docs' examples run: each page's Python and R in order, and the commands that need no other data."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md")), ROOT / "examples" / "README.md"]


def blocks_of(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def scripts(language):
    for page in PAGES:
        if blocks := blocks_of(page, language):
            yield pytest.param("\n".join(blocks), id=page.name)


def commands():
    for page in PAGES:
        for block in blocks_of(page, "sh"):
            lines = re.sub(r"^build/", "", block.replace("\\\n", ""), flags=re.M).splitlines()
            if all(line.startswith("deltadag ") for line in lines) and re.search(
                "examples/|simulate", lines[0]
            ):
                yield pytest.param("\n".join(lines), id=page.name)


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


@pytest.mark.parametrize("code", list(commands()))
def test_commands(code, folder, binary):
    variables = os.environ | {"PATH": f"{binary.parent}{os.pathsep}{os.environ['PATH']}"}
    assert subprocess.check_output(["sh", "-ec", code], cwd=folder, env=variables)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!\w+:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
