"""Runs the command as a user does. DELTADAG_BIN is the binary, and DELTADAG_SHARED the public data."""

import os
import subprocess
from pathlib import Path

import pytest
from tables import Folder

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def binary():
    return Path(os.environ.get("DELTADAG_BIN", ROOT / "build" / "deltadag")).resolve()


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(os.environ.get("DELTADAG_SHARED", ROOT.parent / "shared")).resolve() / "data"
    if not folder.is_dir():
        pytest.skip(f"no public data in {folder}")
    return folder


@pytest.fixture
def deltadag(binary, tmp_path):
    """Runs the command in the test's own folder, and checks its exit status."""

    def run(*arguments, status=0, **options):
        command = [binary, *map(str, arguments)]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False, **options)
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture
def folder(tmp_path, deltadag):
    return Folder(tmp_path, deltadag)
