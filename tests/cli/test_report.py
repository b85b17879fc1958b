"""`deltadag report` rebuilds the report of a saved result."""

import json
from pathlib import Path

import pandas as pd
import pytest

DEMO = Path(__file__).resolve().parents[2] / "examples" / "signalling.csv"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and not path.name.startswith("."))
    return {path.relative_to(folder): path.read_bytes() for path in files}


@pytest.fixture
def fit(deltadag, tmp_path):
    """Few rows, so that the calls depend on the rate."""
    pd.read_csv(DEMO).iloc[::5].to_csv(tmp_path / "data.csv", index=False)

    def run(out, *options):
        deltadag("fit", "data.csv", "--group", "group", "--order", "columns", "--out", out, *options)
        return tmp_path / out

    return run


def test_rebuilds_what_fit_writes(deltadag, fit):
    whole, bare = fit("whole"), fit("bare", "--no-report")
    assert not (bare / "report.html").exists()
    assert "report.html" in deltadag("report", "bare").stdout
    assert contents(bare) == contents(whole)


def test_another_rate_leaves_the_tables_alone(deltadag, fit):
    result = fit("result")
    tables = (result / "edges.csv").read_bytes()
    assert "edges.csv keeps its calls" in deltadag("report", "result", "--fdr", 0.001).stderr
    assert "false discovery rate of 0.1%" in (result / "report.html").read_text()
    assert (result / "edges.csv").read_bytes() == tables


def test_a_copy_has_the_calls_of_a_fit_at_that_rate(deltadag, fit, tmp_path):
    def calls(folder):
        return pd.read_csv(folder / "edges.csv").set_index(["from", "to"]).call.dropna().to_dict()

    result, strict = fit("result"), fit("strict", "--fdr", 0.001)
    deltadag("report", "result", "--fdr", 0.001, "--out", "copy")
    assert calls(tmp_path / "copy") == calls(strict) != calls(result)
    assert json.loads((tmp_path / "copy/run.json").read_text())["settings"]["fdr"] == 0.001
    assert "--force" in deltadag("report", "result", "--out", "copy", status=2).stderr


def test_a_copy_without_values_has_no_points(deltadag, fit, tmp_path):
    assert "Partial residuals" in (fit("result") / "report.html").read_text()
    deltadag("report", "result", "--no-values", "--out", "copy")
    assert "Partial residuals" not in (tmp_path / "copy/report.html").read_text()
    assert not (tmp_path / "copy/points.csv").exists()


def test_refuses_what_it_cannot_do(deltadag, fit):
    assert "no result of deltadag fit" in deltadag("report", "nowhere", status=2).stderr
    fit("published", "--method", "local-search")
    assert "no error rates" in deltadag("report", "published", "--fdr", 0.05, status=2).stderr
    assert "--fdr" in deltadag("report", "published", "--fdr", 5, status=2).stderr
