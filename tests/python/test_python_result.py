import base64
import pickle
import re
from xml.etree import ElementTree

import matplotlib.pyplot as plt
import networkx
import pytest
from pandas.testing import assert_frame_equal

import deltadag

DIFFERENCES = {
    ("EGFR", "RAS"): "lost",
    ("PTEN", "AKT"): "lost",
    ("RAS", "PI3K"): "gained",
    ("AKT", "mTOR"): "changed",
    ("ERK", "p21"): "flipped",
}


def test_finds_the_differences_of_the_example(result):
    calls = networkx.get_edge_attributes(result.to_networkx(), "call")
    assert {edge: call for edge, call in calls.items() if call not in ("shared", "undecided")} == DIFFERENCES
    assert "5 edges differ" in repr(result)


def test_a_groups_graph_has_its_slopes(result, example):
    truth = example("_network").set_index(["from", "to"]).slope_disease
    graph = result.to_networkx("disease")
    assert list(graph) == list(result.nodes.variable)
    assert networkx.get_edge_attributes(graph, "slope") == pytest.approx(
        truth[truth != 0].to_dict(), abs=0.25
    )
    with pytest.raises(ValueError, match="Did you mean 'disease'"):
        result.to_networkx("desease")


def test_adjacency_runs_from_row_to_column(result):
    matrix = result.adjacency("p_differs")
    assert matrix.loc["ERK", "p21"] > 0.99
    assert matrix.loc["p21", "ERK"] == 0
    with pytest.raises(ValueError, match="p_edge"):
        result.adjacency("call")


def test_survives_saving_and_pickling(result, tmp_path):
    folder = result.save(tmp_path / "résultat")
    assert (folder / "report.html").is_file()
    for copy in (deltadag.load(folder), pickle.loads(pickle.dumps(result))):
        for name in ("edges", "nodes", "states", "graphs", "points"):
            assert_frame_equal(getattr(copy, name), getattr(result, name), check_exact=True)
        assert (copy.run, repr(copy), copy.models) == (result.run, repr(result), None)


@pytest.mark.parametrize("method", ["save", "report"])
def test_replaces_nothing_without_force(method, result, tmp_path):
    write = getattr(result, method)
    write(tmp_path / "out")
    with pytest.raises(ValueError, match="Add `force`"):
        write(tmp_path / "out")
    assert write(tmp_path / "out", force=True).exists()


def test_a_revised_copy_is_what_a_new_fit_would_give(result, table, order):
    strict = deltadag.fit(table, group="group", order=order, fdr=1e-9, no_values=True)
    revised = result.revise(fdr=1e-9, no_values=True)
    assert_frame_equal(revised.edges, strict.edges)
    assert revised.points is None
    assert result.points is not None
    assert not revised.edges.call.equals(result.edges.call)


def test_names_stay_text_in_a_notebook_and_a_plot(table):
    names = {"ERK": "<b>β", "p21": r"$\nonsense{$"}
    fitted = deltadag.fit(table.rename(columns=names), group="group")
    page = fitted._repr_html_()
    assert "<b>" not in page
    figure = ElementTree.fromstring(base64.b64decode(re.search("base64,(.*)'", page)[1]))
    assert set(names.values()) <= set(figure.itertext())
    ax = fitted.plot()
    ax.figure.canvas.draw()
    assert set(names.values()) <= {text.get_text() for text in ax.texts}


def test_labels_fit_their_boxes_in_given_axes(result):
    figure, axes = plt.subplots(1, 2, figsize=(9, 3))
    for group, ax in zip(result.groups, axes, strict=True):
        assert result.plot(group, ax=ax) is ax
        figure.canvas.draw()
        labels = [text for text in ax.texts if text.get_text() in set(result.nodes.variable)]
        assert len(labels) == len(result.nodes)
        for label, box in zip(labels, ax.patches[-len(labels) :], strict=True):
            assert label.get_window_extent().width < box.get_window_extent().width


def test_a_result_without_edges(tmp_path):
    noise = deltadag.simulate(nodes=3, edges=0, rows=500, groups=1)
    empty = deltadag.fit(noise.data, min_probability=0.9)
    assert empty.edges.empty
    assert empty.to_networkx().number_of_nodes() == 3
    assert not empty.plot().lines
    assert repr(deltadag.load(empty.save(tmp_path / "empty"))) == repr(empty)
