"""Runs the command as a user does."""

import subprocess

import pytest
from tables import Folder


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
