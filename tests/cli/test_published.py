"""`compare`, and the searches as published."""

import json
import shutil
import subprocess
import sys

import pytest
from tables import ROOT, read_csv

REFERENCE = ROOT / "tests" / "reference"
EXAMPLES = ROOT / "examples"
SIGNALLING = (EXAMPLES / "signalling.csv", "--group", "group")
NETWORK = EXAMPLES / "signalling_network.csv"
SEARCH = ("fit", *SIGNALLING, "--order", EXAMPLES / "signalling_order.txt", "--no-report", "--out", "result")
FACTORS = json.loads((REFERENCE / "values.json").read_text())["moment_fractional_bayes_factors"]
DIFFERENCES = {
    ("EGFR", "RAS"): "lost",
    ("PTEN", "AKT"): "lost",
    ("RAS", "PI3K"): "gained",
    ("AKT", "mTOR"): "changed",
    ("ERK", "p21"): "flipped",
}


def by_edge(path, column):
    return {(row["from"], row["to"]): row[column] for row in read_csv(path)}


@pytest.mark.parametrize("case", FACTORS)
def test_compare_matches_quadrature(deltadag, tmp_path, case):
    one_group = case["groups"] == 1
    for name in ("large", "small"):
        states = zip("abc", case[name], strict=True)
        rows = [f"{parent},y,{1 if one_group else state}\n" for parent, state in states if state != "absent"]
        (tmp_path / f"{name}.csv").write_text("from,to,state\n" + "".join(rows))
    options = ["--group", "group", "--moment", case["h"], "--g0", case["fractions"][0]]
    options += ["--groups", "g0"] if one_group else ["--g1", case["fractions"][1], "--c", case["c"]]
    deltadag("compare", REFERENCE / "small.csv", "large.csv", "small.csv", *options, "--out", "factor.csv")
    [row] = read_csv(tmp_path / "factor.csv")
    assert (row["variable"], row["larger"]) == ("y", "A")
    assert float(row["log_bf"]) == pytest.approx(case["log_bf"], abs=1e-8)


def test_compare_prints_the_sum_over_the_variables_that_differ(deltadag, tmp_path):
    done = deltadag("compare", *SIGNALLING, NETWORK, EXAMPLES / "signalling_unchanged.csv", "--out", "bf.csv")
    rows = read_csv(tmp_path / "bf.csv")
    assert {row["variable"] for row in rows} == {child for _, child in DIFFERENCES}
    assert f"{sum(float(row['log_bf']) for row in rows):.6f}" in done.stdout
    assert "favour A" in done.stdout


def test_compare_matches_names_whatever_their_case(deltadag, tmp_path):
    (tmp_path / "a.csv").write_text("from,to\negfr,Ras\n")
    (tmp_path / "b.csv").write_text("from,to\nEGFR,RAS\n")
    assert "The models are the same" in deltadag("compare", *SIGNALLING, "a.csv", "b.csv").stdout


@pytest.mark.parametrize(
    ("model", "message"),
    [
        ("from,to\nEGFT,RAS\n", "Did you mean 'EGFR'?"),
        ("from,to\nEGFR,RAS\nRAS,EGFR\n", "has the cycle"),
        ("from,to,state\nEGFR,RAS,both\n", "'both' is no state"),
        ("group,from,to,essential\nhealthy,EGFR,RAS,directed\n", "does not say which slopes differ"),
    ],
)
def test_compare_refuses_what_is_no_model(deltadag, tmp_path, model, message):
    (tmp_path / "model.csv").write_text(model)
    error = deltadag("compare", *SIGNALLING, "model.csv", NETWORK, status=2).stderr
    assert "model.csv" in error
    assert message in error


@pytest.mark.parametrize("method", ["local-search", "global-search"])
def test_a_search_finds_the_differences_and_claims_no_error_rate(deltadag, tmp_path, method):
    done = deltadag(*SEARCH, "--method", method)
    edges = tmp_path / "result" / "edges.csv"
    calls = by_edge(edges, "call")
    assert {edge: call for edge, call in calls.items() if call in DIFFERENCES.values()} == DIFFERENCES
    assert {*by_edge(edges, "q_edge").values(), *by_edge(edges, "q_differs").values()} == {""}
    assert "no error rate" in done.stdout
    assert "false discovery rate" not in done.stdout
    assert "The models are the same" in deltadag("compare", *SIGNALLING, "result/models.csv", NETWORK).stdout


@pytest.mark.parametrize("method", ["sampler", "local-search"])
def test_separate_gives_each_group_its_own_fit(deltadag, tmp_path, method):
    deltadag(*SEARCH, "--method", method, "--separate")
    deltadag(*SEARCH[:-1], "alone", "--method", method, "--groups", "disease")
    separate = by_edge(tmp_path / "result" / "edges.csv", "p_in_disease")
    for edge, probability in by_edge(tmp_path / "alone" / "edges.csv", "p_edge").items():
        assert float(separate.get(edge, 0)) == pytest.approx(float(probability), abs=0.06)


@pytest.mark.parametrize("method", ["sampler", "local-search", "global-search"])
def test_target_selects_the_variables_of_one_regression(deltadag, tmp_path, method):
    deltadag("fit", *SIGNALLING, "--method", method, "--target", "CyclinD1", "--no-report", "--out", "result")
    found = {edge for edge, call in by_edge(tmp_path / "result" / "edges.csv", "call").items() if call}
    assert found == {("ERK", "CyclinD1"), ("GSK3B", "CyclinD1")}


def test_a_search_needs_an_order(deltadag):
    done = deltadag("fit", *SIGNALLING, "--method", "local-search", "--out", "result", status=2)
    assert "--order" in done.stderr


@pytest.mark.parametrize("moment", [0, 1])
@pytest.mark.parametrize(("rows", "tolerance"), [(162, 0.01), (163, 0.001)])
def test_publishing_agrees_with_fbfsearch(deltadag, tmp_path, shared_data, moment, rows, tolerance):
    """FBFsearch does not take a degree of freedom for the means, so its 162 rows are our 163."""
    folder = shared_data / "publishing"
    data = (folder / "correlation.csv", "--correlation", "--rows", rows, "--order", "columns")
    deltadag(
        "fit", *data, "--method", "local-search", "--moment", moment, "--min-probability", 0, "--out", "r"
    )
    ours = by_edge(tmp_path / "r" / "edges.csv", "p_edge")
    theirs = by_edge(folder / "fbfsearch_probabilities.csv", f"p_h{moment}")
    assert ours.keys() == theirs.keys()
    for edge, probability in theirs.items():
        assert float(ours[edge]) == pytest.approx(float(probability), abs=tolerance)
    assert by_edge(tmp_path / "r" / "graphs.csv", "group").keys() == {
        edge for edge, probability in theirs.items() if float(probability) >= 0.5
    }


def test_the_reproduction_rewrites_only_the_study_that_it_ran(binary, tmp_path):
    for module in ("matplotlib", "pandas", "sklearn"):
        pytest.importorskip(module)
    original, page = ROOT / "docs" / "reproduction.md", tmp_path / "page.md"
    shutil.copy(original, page)
    options = ["--bin", binary, "--page", page, "--only", "order", "--draws", "1", "--seed", "7"]
    subprocess.run([sys.executable, ROOT / "bench" / "reproduce.py", *options], check=True)
    before, after = (path.read_text(encoding="utf-8").split("<!-- ") for path in (original, page))
    [rewritten] = [new for old, new in zip(before, after, strict=True) if new != old]
    assert rewritten.startswith("order -->")
    assert "| PC |" in rewritten
    assert (tmp_path / "page" / "order.png").stat().st_size > 0
