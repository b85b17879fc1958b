"""DELTADAG_BIN is the command, and DELTADAG_SHARED the folder of the public data."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture(scope="session")
def binary():
    return Path(os.environ.get("DELTADAG_BIN", ROOT / "build" / "deltadag")).resolve()


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(os.environ.get("DELTADAG_SHARED", ROOT.parent / "shared")).resolve() / "data"
    if not folder.is_dir():
        pytest.skip(f"no public data in {folder}")
    return folder


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def rscript():
    """Runs R code in a folder, and returns what it printed. R_LIBS must lead to the package."""

    def run(code, folder, **options):
        (folder / "script.R").write_text(code, encoding="utf-8")
        command = ["Rscript", "--encoding=UTF-8", "script.R"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run
