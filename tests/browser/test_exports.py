"""Other programs read the figures and exports, and find the names and numbers of edges.csv."""

import json
import subprocess
from xml.etree import ElementTree

import igraph
import networkx as nx
import pandas as pd
import pytest


@pytest.fixture
def called(odd):
    return pd.read_csv(odd / "edges.csv").dropna(subset="call").set_index(["from", "to"])


def assert_same_edges(read, called):
    assert set(read) == set(called.index)
    for pair, attributes in read.items():
        assert attributes["call"] == called.call[pair]
        for column in ["p_edge", "p_differs", "slope_<i>well"]:
            assert float(attributes[column]) == pytest.approx(called[column][pair], rel=1e-5)


def test_networkx_reads_graphml(odd, called):
    assert_same_edges(dict(nx.read_graphml(odd / "exports/network.graphml").edges), called)


def test_igraph_reads_graphml(odd, called):
    graph = igraph.Graph.Read_GraphML(str(odd / "exports/network.graphml"))
    assert_same_edges({tuple(graph.vs[edge.tuple]["name"]): edge.attributes() for edge in graph.es}, called)


def test_graphviz_draws_the_names_as_typed(odd, called):
    drawn = subprocess.run(["dot", "-Tjson", odd / "exports/network.dot"], capture_output=True, check=True)
    graph = json.loads(drawn.stdout)
    names = [node["_ldraw_"][-1]["text"] for node in graph["objects"]]
    assert_same_edges({(names[edge["tail"]], names[edge["head"]]): edge for edge in graph["edges"]}, called)


def test_pandas_reads_the_matrices(odd, called):
    calls = pd.read_csv(odd / "exports/adjacency_call.csv", index_col=0)
    assert list(calls.index) == list(calls.columns) == list(pd.read_csv(odd / "nodes.csv").variable)
    assert [calls.loc[pair] for pair in called.index] == list(called.call)


def test_figures_hold_names_as_text(odd, odd_names):
    figures = {
        path.stem: set(ElementTree.parse(path).getroot().itertext()) for path in odd.glob("figures/*.svg")
    }
    assert set(odd_names.values()) <= figures["network"]
    assert {"<script>", 'a"b', "x&y"} <= figures["pair_probabilities"]
    assert "<i>well" in figures["slopes"]
