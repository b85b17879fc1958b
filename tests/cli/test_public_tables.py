"""The public data, originals included, against what Python's csv module reads."""

import csv
from collections import defaultdict
from statistics import fmean

import pytest

QUICK = ("--order", "columns", "--mc-error", 0.2, "--effort", 0.01)


def read_rows(path, delimiter=","):
    with path.open(newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def assert_means(result, names, groups, left_out=0):
    """`groups` has each group's rows of cells. Of repeated names, the first is checked."""
    assert result.groups == {group: len(rows) for group, rows in groups.items()}
    assert len(result.nodes) == len(names) - left_out
    places = {name: j for j, name in reversed(list(enumerate(names)))}
    checked = places.keys() & result.nodes.keys()
    assert len(checked) >= len(places) - left_out
    for name in checked:
        for group, rows in groups.items():
            mean = fmean(float(row[places[name]]) for row in rows)
            assert float(result.nodes[name][f"mean_{group}"]) == pytest.approx(mean, rel=1e-5, abs=1e-9)


@pytest.mark.parametrize(
    ("name", "column", "delimiter", "left_out"),
    [
        ("aml_rppa/data.csv", "group", ",", 0),
        ("aml_rppa/original/leukemia.CSV", "FAB", ";", 0),
        ("colon_alon/data.csv", "group", ",", 9),
        ("colon_alon/data_log2_unique.csv", "group", ",", 0),
        ("dci_tcell/data.csv", "group", ",", 0),
        ("sachs/data.csv", "group", ",", 0),
        ("tcga_brca/G450_microarray.csv", "group", ",", 0),
        ("tcga_brca/RNA_sequencing.csv", "group", ",", 0),
        ("tcga_brca/copy_number_variants.csv", "group", ",", 9),
    ],
)
def test_table_with_groups(folder, shared_data, name, column, delimiter, left_out):
    header, *rows = read_rows(shared_data / name, delimiter)
    place = header.index(column)
    groups = defaultdict(list)
    for row in rows:
        if row[place]:
            groups[row[place]].append(row[place + 1 :])
    assert_means(
        folder.fit(shared_data / name, "--group", column, *QUICK), header[place + 1 :], groups, left_out
    )


def test_simulated_sets(folder, shared_data):
    paths = sorted(shared_data.glob("altomare_sim/*sample*.csv"))
    assert len(paths) == 9
    for path in paths:
        header, *rows = read_rows(path)
        assert_means(folder.fit(path, *QUICK), header, {"all": rows})


def test_file_a_condition(folder, shared_data):
    paths = sorted(shared_data.glob("sachs/original/[1-9].*"))
    groups = {path.stem: read_rows(path)[1:] for path in paths}
    assert_means(folder.fit(*paths, *QUICK), read_rows(paths[0])[0], groups)


def test_genes_in_rows(folder, shared_data):
    paths = sorted(shared_data.glob("dci_tcell/original/*.csv"))
    turned = {path.stem: list(zip(*read_rows(path)[1:], strict=True)) for path in paths}
    groups = {group: columns[1:] for group, columns in turned.items()}
    assert "--transpose" in folder.refusal(*paths)
    assert_means(folder.fit(*paths, "--transpose", *QUICK), turned[paths[0].stem][0], groups)


def test_correlation_matrix(folder, shared_data):
    path = shared_data / "publishing/correlation.csv"
    assert "--correlation --rows N" in folder.refusal(path)
    result = folder.fit(path, "--correlation", "--rows", 162, "--order", "columns")
    slopes = {(edge["from"], edge["to"]): float(edge["slope_all"]) for edge in result.edges}
    assert slopes["Ability", "GPQ"] == pytest.approx(0.62, abs=0.01)


@pytest.mark.parametrize(
    ("name", "same_as"),
    [
        ("benchpress_adjmat_sachs.csv", "consensus_17.csv"),
        ("sachs.2005.ground.truth.graph.txt", "consensus_20.csv"),
    ],
)
def test_graphs_of_other_programs(deltadag, shared_data, name, same_as):
    printed = deltadag("graph", "essential", shared_data / "sachs/original" / name).stdout.splitlines()
    edges = {(edge["from"].lower(), edge["to"].lower()) for edge in csv.DictReader(printed) if edge["to"]}
    spelled = {"plcg": "plc"} if name.endswith(".txt") else {}
    rows = read_rows(shared_data / "sachs" / same_as)[1:]
    assert edges == {tuple(spelled.get(node.lower(), node.lower()) for node in row) for row in rows}
