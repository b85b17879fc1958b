"""A result appears whole or not at all, and never at the cost of other files."""

import os
import pty
import random
import resource
import select
import signal
import subprocess
import zlib

import pytest
from tables import TABLE, read_csv, with_cell

FIT = ("fit", "data.csv", "--group", "group")


def snapshot(path):
    return {str(file.relative_to(path)): file.read_bytes() for file in path.rglob("*") if file.is_file()}


@pytest.fixture
def earlier(folder, deltadag):
    """The files around and in out/, which holds a result."""
    folder.write("data.csv", TABLE)
    deltadag(*FIT, "--out", "out")
    return snapshot(folder.path)


def test_result_is_replaced_only_with_force(folder, deltadag, earlier):
    assert "--force" in deltadag(*FIT, "--out", "out", status=2).stderr
    assert snapshot(folder.path) == earlier
    assert len(folder.fit_groups(TABLE, "--top", 2).nodes) == 2
    assert "out/report.html" in earlier
    assert "out/report.html" not in snapshot(folder.path)


@pytest.mark.usefixtures("earlier")
def test_force_keeps_the_users_files(folder):
    folder.write("out/notes.txt", "mine")
    assert len(folder.fit_groups(TABLE, "--top", 2).nodes) == 2
    assert (folder.path / "out/notes.txt").read_text() == "mine"


@pytest.mark.parametrize("out", [".", "data.csv", "data.csv/result"])
def test_force_replaces_nothing_but_a_result(folder, deltadag, earlier, out):
    assert "--out" in deltadag(*FIT, "--out", out, "--force", status=2).stderr
    assert snapshot(folder.path) == earlier


@pytest.mark.parametrize("out", ["out", "new"])
def test_failed_write_leaves_everything_as_it_was(folder, deltadag, earlier, out):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    assert "Cannot write" in deltadag(*FIT, "--out", out, "--force", status=1, preexec_fn=limit).stderr
    assert snapshot(folder.path) == earlier
    assert sorted(path.name for path in folder.path.iterdir()) == ["data.csv", "out"]


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_long_run_shows_progress_and_stops_without_a_trace(folder, binary, earlier, ending):
    rng = random.Random(1)
    factors = [rng.gauss(0, 1) for _ in range(30)]
    table = [[f"g{j}" for j in range(60)], *([x + rng.gauss(0, 1) for _ in range(60)] for x in factors)]
    earlier["long.csv"] = (folder.path / folder.write("long.csv", table)).read_bytes()
    endless = ["--mc-error", "1e-6", "--effort", "1e5", "--threads", "1"]
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [binary, "fit", "long.csv", "--out", "out", "--force", *endless],
        cwd=folder.path,
        stderr=terminal,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert select.select([screen], [], [], 60)[0]
            assert b"%" in os.read(screen, 1000)
            process.send_signal(ending)
            assert process.wait(60) == -ending
        finally:
            process.kill()
            os.close(screen)
            os.close(terminal)
    assert snapshot(folder.path) == earlier


@pytest.mark.parametrize("name", ["=cmd()", "+x", "-x", "@SUM(A1)", "'=x"])
def test_formula_stays_text_and_reads_back(folder, deltadag, name):
    typed = "'" + name if name.startswith("'") else name
    folder.write("data.csv", with_cell(1, "sample", typed, with_cell(0, "Raf", typed)))
    deltadag(*FIT, "--order", "columns", "--out", "out")
    assert read_csv(folder.path / "out/nodes.csv")[0]["variable"] == "'" + name
    for table in (folder.path / "out").rglob("*.csv"):
        assert all(name not in [*row, *row.values()] for row in read_csv(table)), table
    keep = folder.write("keep.txt", f"'{name}\nMek\n")
    assert list(folder.fit("data.csv", "--variables", keep).nodes) == ["'" + name, "Mek"]


def test_run_records_its_inputs(folder):
    inputs = folder.fit_groups(TABLE).run["inputs"]
    checksum = zlib.crc32((folder.path / "data.csv").read_bytes())
    assert inputs == [{"role": "data", "name": "data.csv", "checksum": f"crc32:{checksum:08x}"}]
