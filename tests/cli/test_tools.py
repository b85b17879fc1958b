"""`simulate`, `evaluate` and `graph`."""

import csv
from itertools import combinations

import pytest
from tables import ROOT, read_csv

EXAMPLES = ROOT / "examples"


def answers(done):
    return list(csv.DictReader(done.stdout.splitlines()))


def scores(folder):
    return {row["target"]: row for row in read_csv(folder / "scores.csv")}


def test_the_example_is_what_its_readme_says(deltadag, tmp_path):
    network = ("--network", EXAMPLES / "signalling_network.csv", "--noise", EXAMPLES / "signalling_noise.csv")
    deltadag("simulate", *network, "--rows", 150, "--out", "again")
    assert read_csv(tmp_path / "again" / "data.csv") == read_csv(EXAMPLES / "signalling.csv")
    assert (tmp_path / "again" / "order.txt").read_text() == (EXAMPLES / "signalling_order.txt").read_text()


def test_simulate_follows_the_slides_design(deltadag, tmp_path):
    design = ("--groups", 1, "--nodes", 50, "--edges", 100, "--weights", 0.8, "--rows", 100)
    deltadag("simulate", *design, "--inversions", 0.2, "--out", "study")
    assert [row["slope_all"] for row in read_csv(tmp_path / "study" / "truth.csv")] == ["0.8"] * 100
    data = read_csv(tmp_path / "study" / "data.csv")
    assert (len(data), len(data[0])) == (100, 50)
    order = [int(name[1:]) for name in (tmp_path / "study" / "order.txt").read_text().split()]
    assert sum(a > b for a, b in combinations(order, 2)) == 50 * 49 / 2 / 5


def test_simulate_keeps_an_earlier_simulation(deltadag, tmp_path):
    deltadag("simulate", "--out", "study")
    first = (tmp_path / "study" / "data.csv").read_text()
    assert "--force" in deltadag("simulate", "--seed", 2, "--out", "study", status=2).stderr
    assert (tmp_path / "study" / "data.csv").read_text() == first
    deltadag("simulate", "--seed", 2, "--out", "study", "--force")
    assert (tmp_path / "study" / "data.csv").read_text() != first


def test_a_fit_of_three_simulated_groups_is_scored_against_its_truth(deltadag, tmp_path):
    deltadag(
        "simulate", "--groups", "a,b,c", "--nodes", 10, "--shared", 0.8, "--rows", 1000, "--out", "study"
    )
    order = ("--order", "study/order.txt")
    deltadag("fit", "study/data.csv", "--group", "group", *order, "--no-report", "--out", "result")
    deltadag("evaluate", "result", "study", "--effects", 0.1, "--out", "scores")
    table = scores(tmp_path / "scores")
    assert table["overall"]["true"] == "30"
    assert (
        min(float(table[target]["auc"]) for target in ("overall", "common", "differs", "changed>0.1")) > 0.95
    )
    distances = read_csv(tmp_path / "scores" / "distances.csv")
    assert [(row["group"], row["missing"]) for row in distances] == [("a", "0"), ("b", "0"), ("c", "0")]


def test_evaluate_scores_another_tools_table(deltadag, tmp_path):
    (tmp_path / "truth.csv").write_text("from,to\nA,B\nB,C\n")
    (tmp_path / "ranks.csv").write_text("from,to,p_edge\nb,a,0.9\na,c,0.6\nb,c,0.3\n")
    deltadag("evaluate", "ranks.csv", "truth.csv", "--nodes", 4, "--out", "scores")
    overall = scores(tmp_path / "scores")["overall"]
    measured = [float(overall[name]) for name in ("auc", "tpr", "fpr", "precision", "average_precision")]
    assert measured == pytest.approx([7 / 8, 1 / 2, 1 / 4, 1 / 2, 5 / 6])
    [distance] = read_csv(tmp_path / "scores" / "distances.csv")
    assert [distance[name] for name in ("missing", "extra", "reversed", "shd")] == ["1", "1", "1", "3"]


def test_names_that_differ_in_case_stay_apart_where_both_occur(deltadag, tmp_path):
    (tmp_path / "truth.csv").write_text("from,to\na,y\nA,z\n")
    (tmp_path / "guess.csv").write_text("from,to\na,y\na,z\n")
    deltadag("evaluate", "guess.csv", "truth.csv", "--out", "scores")
    assert float(scores(tmp_path / "scores")["overall"]["tpr"]) == 0.5


@pytest.fixture
def _graphs(tmp_path):
    for name, edges in {
        "collider": "a,c\nb,c\nc,d",
        "chain": "a,c\nc,b\nc,d",
        "fork": "c,a\nc,b\nc,d",
    }.items():
        (tmp_path / f"{name}.csv").write_text(f"from,to\n{edges}\n")
    (tmp_path / "square.csv").write_text("from,to\na,b\nb,c\na,d\nd,c\n")


@pytest.mark.usefixtures("_graphs")
@pytest.mark.parametrize(
    ("question", "column", "expected"),
    [
        ("essential collider.csv", "essential", ["directed"] * 3),
        ("essential chain.csv", "essential", ["undirected"] * 3),
        ("moral collider.csv", "added", ["no", "no", "no", "yes"]),
        ("separated collider.csv --from a --to b", "separated", ["yes"]),
        ("separated collider.csv --from A --to b --given d", "open_walk", ["a -> c -> d <- c <- b"]),
        ("equivalent chain.csv fork.csv", "equivalent", ["yes"]),
        ("equivalent chain.csv collider.csv", "equivalent", ["no"]),
        ("decomposable collider.csv", "perfect", ["no"]),
        ("decomposable collider.csv", "decomposable", ["yes"]),
        ("decomposable square.csv", "decomposable", ["no"]),
    ],
)
def test_graph_answers(deltadag, question, column, expected):
    assert sorted(row[column] for row in answers(deltadag("graph", *question.split()))) == expected


def test_graph_reads_a_simulations_folder(deltadag):
    deltadag("simulate", "--edges", 25, "--perfect", "--out", "study")
    rows = answers(deltadag("graph", "decomposable", "study"))
    assert [(row["group"], row["perfect"]) for row in rows] == [("g0", "yes"), ("g1", "yes")]


@pytest.mark.usefixtures("_graphs")
@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("simulate --nodes 4 --edges 7 --out study", "more than the 6 pairs"),
        ("simulate --network chain.csv --out study", "slope"),
        ("evaluate chain.csv fork.csv --effects 0.1", "'effect_<group>' columns"),
        ("evaluate . chain.csv", "not the folder of a result"),
        ("graph minimal chain.csv", "essential"),
        ("graph separated chain.csv --from a --to q", "no node 'q'"),
        ("graph equivalent chain.csv", "two graphs"),
    ],
)
def test_bad_requests_are_explained(deltadag, command, message):
    assert message in deltadag(*command.split(), status=2).stderr
