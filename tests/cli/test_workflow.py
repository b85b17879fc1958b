"""Runs the Snakemake workflow on this machine."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from tables import HEADER, ROWS, TABLE

pytest.importorskip("snakemake")

WORKFLOWS = Path(__file__).resolve().parents[2] / "workflows"


@pytest.fixture
def snakemake(tmp_path, binary):
    def run(config, *arguments, status=0):
        (tmp_path / "fit.json").write_text(json.dumps({"deltadag": str(binary), "threads": 1, **config}))
        command = [sys.executable, "-m", "snakemake", "--snakefile", WORKFLOWS / "Snakefile", "--cores", "2"]
        command += ["--configfile", "fit.json", *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr

    return run


def test_a_second_run_does_only_what_a_killed_job_left(folder, deltadag, binary, snakemake, tmp_path):
    # Stands in for the scheduler: it notes each job, and kills shard 2 once.
    folder.write(
        "scheduler",
        f"""#!/bin/sh
        echo "$1 ${{2%%/*}}" >> jobs
        if [ "$2" = --shard=2/3 ] && mkdir killed; then kill -KILL $$; fi
        exec {shlex.quote(str(binary))} "$@"
        """,
    )
    (tmp_path / "scheduler").chmod(0o755)
    folder.write("data.csv", TABLE)
    options = {"group": "group", "permutations": 9, "separate": False, "no_values": True}
    config = {"data": "data.csv", "options": options, "out": "run", "shards": 3, "deltadag": "./scheduler"}

    def jobs_of_a_run(**expected):
        folder.write("jobs", "")
        snakemake(config, **expected)
        return sorted((tmp_path / "jobs").read_text().splitlines())

    def assert_equals_one_process():
        arguments = ["data.csv", "--group", "group", "--permutations", 9, "--no-values", "--threads", 1]
        deltadag("fit", *arguments, "--out", "whole", "--force")
        for name in ("edges.csv", "nodes.csv", "run.json", "report.html"):
            assert (tmp_path / "run/result" / name).read_bytes() == (tmp_path / "whole" / name).read_bytes()

    shards = [f"fit --shard={number}" for number in (1, 2, 3)]
    assert jobs_of_a_run(status=1) == shards
    assert not (tmp_path / "run/result/run.json").exists()
    assert jobs_of_a_run() == ["fit --shard=2", "merge --out=run"]
    assert_equals_one_process()

    folder.write("data.csv", TABLE[:-2])
    assert jobs_of_a_run() == [*shards, "merge --out=run"]
    assert_equals_one_process()


def test_names_and_options_stay_text(folder, snakemake, tmp_path):
    odd = '-it\'s "$(touch ran)"; `touch ran` {number} * ü,'
    header = [HEADER[0], odd, *HEADER[2:]]
    rows = [[row[0], f"{odd} {row[1]}", *row[2:]] for row in ROWS]
    groups = [f"{odd} traité", f"{odd} control"]
    config = {
        "data": folder.write(f"{odd}.csv", [header, *rows]),
        "options": {"group": odd, "groups": groups, "order": folder.write(f"{odd}.txt", "Raf\nMek\n")},
        "out": odd.replace("{number}", ""),
        "shards": 2,
        "report": False,
    }
    snakemake(config)
    result = tmp_path / config["out"] / "result"
    run = json.loads((result / "run.json").read_text())
    assert [group["name"] for group in run["groups"]] == groups
    assert run["order"] == "tiers"
    assert not (result / "report.html").exists()
    assert not (tmp_path / "ran").exists()


def test_a_mistyped_key_is_refused(snakemake):
    assert "'shard' was unexpected" in snakemake({"data": "data.csv", "shard": 2}, status=1)


def test_the_slurm_profile_plans_a_job_a_shard(folder, snakemake):
    pytest.importorskip("snakemake_executor_plugin_slurm")
    config = {"data": {"a": folder.write("a.csv", TABLE), "b": folder.write("b.csv", TABLE)}, "shards": 5}
    plan = snakemake(config, "--profile", WORKFLOWS / "profiles/slurm", "--dry-run", "--printshellcmds")
    assert plan.count("-- a=a.csv b=b.csv") == 5
    assert plan.count("mem_mb=8000") == 6
    assert plan.count("runtime=60") == 6
