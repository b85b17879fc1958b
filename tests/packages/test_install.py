"""Installs each package as a user would, outside the checkout, and runs the main job."""

import os
import subprocess
import sys

import pytest

R_JOB = """
library(deltadag)
stopifnot(startsWith(find.package("deltadag"), getwd()))
print(fit_dags(read.csv("{data}"), group = "group"))
"""
PYTHON_JOB = "import deltadag, pandas, sys; print(deltadag.fit(pandas.read_csv(sys.argv[1]), group='group'))"
FOUND = "5 edges differ"


@pytest.fixture(scope="module")
def data(root):
    return root / "examples" / "signalling.csv"


@pytest.fixture(scope="module")
def built(root):
    """What `make test` has built."""

    def find(pattern):
        (path,) = (root / "build").glob(pattern)
        return path

    return find


@pytest.fixture
def git_url(root):
    """It gives the last commit, without the changes since."""
    if not (root / ".git").exists():
        pytest.skip("not a git clone")
    return root.as_uri()


@pytest.fixture
def run(tmp_path):
    clean = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "R_LIBS")}

    def command(*words, fails=False, **variables):
        done = subprocess.run(
            words, cwd=tmp_path, env=clean | variables, capture_output=True, text=True, check=False
        )
        assert (done.returncode != 0) == fails, done.stdout + done.stderr
        return done.stdout + done.stderr

    return command


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_python(source, built, data, run, request):
    run(sys.executable, "-m", "venv", "--without-pip", "env")
    package = built("dist/*.whl") if source == "wheel" else "git+" + request.getfixturevalue("git_url")
    run(sys.executable, "-m", "pip", "--python", "env", "install", "--no-compile", package)
    assert FOUND in run("env/bin/python", "-c", PYTHON_JOB, data)
    assert FOUND in run("env/bin/deltadag", "fit", data, "--group", "group", "--out", "result")


def test_r_from_git(git_url, data, run, tmp_path):
    install = f'remotes::install_git("{git_url}", git = "external", upgrade = "never", lib = ".")'
    run("Rscript", "-e", install)
    assert FOUND in run("Rscript", "-e", R_JOB.format(data=data), R_LIBS=str(tmp_path))


def test_r_from_a_built_package(built, data, run, tmp_path):
    run("R", "CMD", "INSTALL", "--library=.", built("r/*.tar.gz"))
    assert FOUND in run("Rscript", "-e", R_JOB.format(data=data), R_LIBS=str(tmp_path))


@pytest.mark.parametrize("front", ["python", "r"])
def test_a_missing_library_is_named(front, built, run, tmp_path):
    toolchain = tmp_path / "without_highway.cmake"
    toolchain.write_text("set(CMAKE_DISABLE_FIND_PACKAGE_hwy ON)\n")
    if front == "python":
        command = [sys.executable, "-m", "pip", "wheel", "--no-deps", built("dist/*.tar.gz")]
    else:
        command = ["R", "CMD", "INSTALL", "--library=.", built("r/*.tar.gz")]
    assert "sudo apt install libhwy-dev\n" in run(*command, fails=True, CMAKE_TOOLCHAIN_FILE=str(toolchain))
