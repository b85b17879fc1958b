import itertools

import networkx
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

import deltadag

COLLIDER = [("a", "c"), ("b", "c")]


def test_compare_prefers_the_truth(table, example):
    truth, rival = example("_network"), example("_unchanged")
    forward = deltadag.compare(table, truth, rival, group="group")
    assert forward.log_bf > 10
    assert forward.log_bf == pytest.approx(forward.nodes.log_bf.sum())
    assert deltadag.compare(table, rival, truth, group="group").log_bf == pytest.approx(-forward.log_bf)
    with pytest.raises(ValueError, match="no option 'fdr'"):
        deltadag.compare(table, truth, rival, group="group", fdr=0.1)


def test_evaluate_agrees_with_scikit_learn():
    study = deltadag.simulate(nodes=12, rows=15, groups=1)
    fitted = deltadag.fit(study.data, order=study.order, min_probability=0)
    true = set(zip(study.truth["from"], study.truth.to, strict=True))
    is_true = [pair in true for pair in zip(fitted.edges["from"], fitted.edges.to, strict=True)]
    auc = deltadag.evaluate(fitted, study).scores.auc.iloc[0]
    assert auc == pytest.approx(roc_auc_score(is_true, fitted.edges.p_edge), rel=1e-5)


def test_simulate_draws_from_a_networkx_graph():
    graph = networkx.DiGraph([("x", "y", {"slope": 2.0})])
    graph.add_node("alone")
    data = deltadag.simulate(network=graph, groups=1, rows=5000).data
    assert set(data) == {"x", "y", "alone"}
    assert data.y.cov(data.x) == pytest.approx(2, abs=0.15)


def test_separation_agrees_with_networkx():
    graph = networkx.from_pandas_edgelist(
        deltadag.simulate(nodes=6, edges=7, groups=1).truth, "from", "to", create_using=networkx.DiGraph
    )
    for a, b, given in itertools.permutations(graph, 3):
        answer = deltadag.d_separated(graph, a, b, given).separated.item()
        assert (answer == "yes") == networkx.is_d_separator(graph, {a}, {b}, {given})


@pytest.mark.parametrize(
    "graph",
    [
        COLLIDER,
        pd.DataFrame(COLLIDER, columns=["from", "to"]),
        networkx.DiGraph(COLLIDER),
        networkx.to_pandas_adjacency(networkx.DiGraph(COLLIDER))[::-1],
    ],
)
def test_forms_of_a_graph(graph):
    assert list(deltadag.essential_graph(graph).essential) == ["directed"] * 2
    assert len(deltadag.moral_graph(graph)) == 3
    assert deltadag.decomposable(graph).perfect.item() == "no"
    assert deltadag.markov_equivalent(graph, COLLIDER).equivalent.item() == "yes"
    assert deltadag.markov_equivalent(graph, [("a", "c"), ("c", "b")]).equivalent.item() == "no"


@pytest.mark.parametrize(
    ("graph", "message"), [(networkx.Graph(COLLIDER), "directed"), ("graph.csv", "data frame of edges")]
)
def test_what_is_no_dag_is_refused(graph, message):
    with pytest.raises(ValueError, match=message):
        deltadag.essential_graph(graph)
