"""What the default fit finds in public data whose truth is known."""

import random
from statistics import fmean

import pytest
from tables import read_csv

FDR = 0.1


def arcs(rows):
    return {(row["from"], row["to"]) for row in rows}


def differences(result):
    return {frozenset((row["from"], row["to"])) for row in result.edges if float(row["q_differs"]) <= FDR}


def test_recovers_the_authors_simulated_graphs(folder, shared_data):
    true, false = [], []
    for size in (50, 100, 200):
        truth = arcs(read_csv(shared_data / f"altomare_sim/q{size}_truth.csv"))
        for sample in (1, 2, 3):
            result = folder.fit(
                shared_data / f"altomare_sim/q{size}_sample{sample}.csv", "--order", "columns"
            )
            found = arcs(row for row in result.edges if float(row["p_edge"]) >= 0.5)
            true.append(len(found & truth))
            false.append(len(found - truth))
    assert fmean(true) >= 99
    assert fmean(false) <= 2


@pytest.fixture
def raw_cells(shared_data):
    """One condition of Sachs et al., whose skew misleads the plain Gaussian score."""
    rows = [row for row in read_csv(shared_data / "sachs/data.csv") if row["group"] == "cd3cd28"]
    return [{name: float(row[name]) for name in list(row)[2:]} for row in rows]


def halves(rows, seed):
    shuffled = random.Random(seed).sample(rows, len(rows))
    return [{"group": "ab"[i % 2], **row} for i, row in enumerate(shuffled)]


def as_table(rows):
    return [list(rows[0]), *(list(row.values()) for row in rows)]


def test_random_halves_of_skewed_data_do_not_differ(folder, raw_cells):
    alarms = [bool(differences(folder.fit_groups(as_table(halves(raw_cells, seed))))) for seed in range(10)]
    assert sum(alarms) <= 2


def test_finds_a_difference_planted_in_skewed_data(folder, raw_cells):
    rows = halves(raw_cells, 0)
    parent, *_, child = raw_cells[0]
    for row in rows[1::2]:
        row[child] += row[parent]
    assert differences(folder.fit_groups(as_table(rows))) == {frozenset((parent, child))}
