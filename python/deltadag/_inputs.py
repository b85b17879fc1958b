"""The forms that data and graphs may take, reduced to tables."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeAlias, runtime_checkable

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from deltadag._answers import Simulation
from deltadag._convert import unnamed
from deltadag._result import Result


@runtime_checkable
class AnnotatedData(Protocol):
    """What is used of an anndata.AnnData."""

    @property
    def obs(self) -> Any: ...
    def to_df(self, layer: str | None = None) -> pd.DataFrame: ...


class NetworkXGraph(Protocol):
    def is_directed(self) -> bool: ...


Table: TypeAlias = pd.DataFrame | NDArray[Any]
Data: TypeAlias = Table | AnnotatedData | Mapping[Any, Table] | Sequence[Table]
Graph: TypeAlias = Table | Result | Simulation | NetworkXGraph | Sequence[tuple[str, str]]
Order: TypeAlias = str | Iterable[str | Iterable[str]]


def _aligned(values: pd.DataFrame, samples: "pd.Index[Any] | None", name: str) -> pd.DataFrame:
    if samples is None or values.index.equals(samples):
        return values
    if not values.index.is_unique or not samples.isin(values.index).all():
        raise ValueError(
            f"The index of `{name}` is not that of the data. To match by place, add .to_numpy()."
        )
    return values.loc[samples]


def _design(value: Any, samples: "pd.Index[Any] | None", name: str) -> object:
    """Names of columns stay as they are; a value a sample becomes a table."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, pd.Series | pd.DataFrame):
        frame = _aligned(pd.DataFrame(value), samples, name)
        return unnamed(frame) if isinstance(value, pd.Series) and value.name is None else frame
    if name == "covariates" and all(isinstance(item, str) for item in value):
        return value
    return unnamed(pd.DataFrame(value))


def data_arguments(data: Data, layer: str | None, options: Mapping[str, object]) -> dict[str, object]:
    arguments = dict(options)
    # A frame answers to any attribute that names a column.
    if not isinstance(data, pd.DataFrame) and isinstance(data, AnnotatedData):
        arguments["annotations"] = data.obs
        data = data.to_df(layer)
    elif layer is not None:
        raise ValueError("`layer` goes only with an AnnData.")

    tables = (
        data.values() if isinstance(data, Mapping) else data if isinstance(data, list | tuple) else [data]
    )
    for table in tables:
        if not isinstance(table, pd.DataFrame | np.ndarray) or (table.ndim != 2 and not table.dtype.names):
            raise TypeError(
                "The data must be a pandas DataFrame, a 2-D NumPy array or an AnnData, or a dict or list "
                f"with a frame or array a group; not {type(table).__name__}."
            )
    samples = None
    if isinstance(data, pd.DataFrame):
        samples = data.columns if options.get("transpose") else data.index
    for name in ("group", "subject", "covariates"):
        arguments[name] = _design(options.get(name), samples, name)
    return arguments | {"data": data}


def graph_argument(graph: Graph | None) -> object:
    if isinstance(graph, Result | Simulation):
        return vars(graph)
    if isinstance(graph, list | tuple):
        return pd.DataFrame(graph, columns=["from", "to"], dtype=object)
    networkx = sys.modules.get("networkx")
    if networkx is None or not isinstance(graph, networkx.Graph):
        return graph
    if not graph.is_directed():
        raise ValueError("The graph must be directed.")
    edges = [cells | {"from": str(start), "to": str(end)} for start, end, cells in graph.edges(data=True)]
    # A row with one name adds a node.
    return pd.DataFrame(edges + [{"from": str(node), "to": None} for node in networkx.isolates(graph)])
