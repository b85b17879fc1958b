"""The result of a fit."""

from __future__ import annotations

import base64
import html
import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from deltadag._call import call

if TYPE_CHECKING:
    import networkx
    from matplotlib.axes import Axes


@dataclass(repr=False, eq=False)
class Result:
    """The tables of a result folder, as frames; one that does not apply is None.

    Attributes
    ----------
    edges : a row a pair of variables, most interesting first
    nodes : a row a variable, with its changes in mean and noise
    states : the probable states of each listed pair
    graphs : each group's acyclic summary graph
    points : the data values behind the top edges
    models : the best models of a published search
    groups : the names of the groups, the baseline first
    run : settings, notes on the data, learned priors and convergence
    run_json : `run`, as it is saved
    """

    edges: pd.DataFrame
    nodes: pd.DataFrame
    states: pd.DataFrame | None
    graphs: pd.DataFrame | None
    points: pd.DataFrame | None
    models: pd.DataFrame | None
    groups: list[str]
    run: dict[str, Any]
    run_json: str

    def _ask(self, operation: str, **arguments: object) -> Any:
        return call(operation, {"result": vars(self), **arguments})

    def __repr__(self) -> str:
        return str(self._ask("summary")).rstrip()

    def _repr_html_(self) -> str:
        # As an image, the figure keeps its styles apart from the notebook's.
        figure = base64.b64encode(self.svg().encode()).decode()
        return (
            f"<pre>{html.escape(repr(self))}</pre>"
            f"<img alt='The network' style='max-width:100%' src='data:image/svg+xml;base64,{figure}'>"
        )

    def plot(self, group: str | None = None, *, ax: Axes | None = None) -> Axes:
        """Draws what was found, or one group's graph on the same layout, with matplotlib."""
        from deltadag._plot import draw

        return draw(self._ask("plot", group=group), ax)

    def svg(self, group: str | None = None) -> str:
        """The same figure as the text of an SVG file. It needs no matplotlib."""
        return str(self._ask("svg", group=group))

    def to_networkx(self, group: str | None = None) -> networkx.DiGraph:
        """The edges with a call, or one group's DAG, with the tables' columns as attributes.

        An edge points the more probable way. That way is well supported only where its attribute `oriented`
        is "yes" or, in a group's DAG, `essential` is "directed".
        """
        import networkx

        graph = networkx.DiGraph()
        graph.add_nodes_from(self.nodes.set_index("variable").to_dict("index").items())
        for edge in self._ask("edges", group=group).to_dict("records"):
            graph.add_edges_from([(edge.pop("from"), edge.pop("to"), edge)])
        return graph

    def adjacency(self, value: str = "p_edge") -> pd.DataFrame:
        """A numeric column of `edges` as a square frame, from row to column; 0 for a pair not listed."""
        numeric = self.edges.select_dtypes("number")
        if value not in numeric:
            raise ValueError(f"`value` must be one of {', '.join(numeric.columns)}.")
        variables = pd.Index(self.nodes["variable"])
        cells = np.zeros((len(variables), len(variables)))
        rows, columns = (variables.get_indexer(pd.Index(self.edges[end])) for end in ("from", "to"))
        cells[rows, columns] = numeric[value]
        return pd.DataFrame(cells, index=variables.rename("from"), columns=variables.rename("to"))

    def revise(self, *, fdr: float | None = None, no_values: bool = False) -> Result:
        """A copy with its calls at another false discovery rate, or without data values, for sharing."""
        return Result(**self._ask("revise", fdr=fdr, no_values=no_values))

    def report(self, path: str | os.PathLike[str] = "report.html", *, force: bool = False) -> Path:
        """Writes the self-contained page. An existing file is replaced only with `force`."""
        self._ask("report", path=Path(path).expanduser(), force=force)
        return Path(path).expanduser()

    def save(self, path: str | os.PathLike[str], *, force: bool = False, report: bool = True) -> Path:
        """Writes the folder that the command writes. An earlier result is replaced only with `force`."""
        self._ask("save", path=Path(path).expanduser(), force=force, report=report)
        return Path(path).expanduser()


def load(path: str | os.PathLike[str]) -> Result:
    """Opens a result folder, whether Python, R or the command wrote it."""
    return Result(**call("load", {"path": Path(path).expanduser()}))
