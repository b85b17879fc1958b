"""Questions about DAGs. Each answer is a frame, with rows for every group or for those in `groups`."""

from collections.abc import Iterable
from typing import TypeAlias

import pandas as pd

from deltadag._call import call
from deltadag._inputs import Graph, graph_argument

Names: TypeAlias = str | Iterable[str]


def _ask(question: str, graph: Graph, groups: Names | None, **more: object) -> pd.DataFrame:
    answer: pd.DataFrame = call(
        "graph", {"question": question, "graph": graph_argument(graph), "groups": groups, **more}
    )
    return answer


def essential_graph(graph: Graph, *, groups: Names | None = None) -> pd.DataFrame:
    """The edges, each marked "directed" where all Markov-equivalent DAGs agree on it."""
    return _ask("essential", graph, groups)


def moral_graph(graph: Graph, *, groups: Names | None = None) -> pd.DataFrame:
    """The skeleton, with the parents of each node joined."""
    return _ask("moral", graph, groups)


def d_separated(
    graph: Graph, from_: Names, to: Names, given: Names | None = None, *, groups: Names | None = None
) -> pd.DataFrame:
    """Whether `given` d-separates `from_` and `to`; where not, a shortest open walk."""
    return _ask("separated", graph, groups, **{"from": from_, "to": to, "given": given})


def markov_equivalent(graph: Graph, other: Graph, *, groups: Names | None = None) -> pd.DataFrame:
    """Whether two graphs are Markov equivalent; where not, why."""
    return _ask("equivalent", graph, groups, other=graph_argument(other))


def decomposable(graph: Graph, *, groups: Names | None = None) -> pd.DataFrame:
    """Whether the skeleton is chordal and the DAG free of v-structures, with the cliques."""
    return _ask("decomposable", graph, groups)
