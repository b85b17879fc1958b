"""The commands. Their options and defaults are the core's."""

from collections.abc import Iterable
from typing import Unpack

import pandas as pd

from deltadag._answers import Comparison, Evaluation, Simulation
from deltadag._call import call
from deltadag._inputs import Data, Graph, Order, data_arguments, graph_argument
from deltadag._options import CompareOptions, EvaluateOptions, FitOptions, SimulateOptions
from deltadag._result import Result
from deltadag._signatures import with_options


@with_options("fit")
def fit(
    data: Data,
    *,
    order: Order | None = None,
    prior: pd.DataFrame | None = None,
    interventions: pd.DataFrame | None = None,
    start: Graph | None = None,
    samples: pd.DataFrame | None = None,
    variables: Iterable[str] | None = None,
    layer: str | None = None,
    progress: bool | None = None,
    **options: Unpack[FitOptions],
) -> Result:
    """Learns the graph of each group, and what differs between them.

    `group`, `subject` and `covariates` take names of columns (of `obs`, for an AnnData), or their values, one
    a sample. The first category of a categorical group is the baseline. Bad input raises ValueError.

    Parameters
    ----------
    data
        A frame or array with a row a sample, an AnnData, or a dict with a frame or array a group.
    order
        The causal order: "columns", or a list of names or of tiers of names, causes first. Default: unknown.
    prior
        Columns from, to, probability: 0 forbids an edge, and 1 requires it.
    interventions
        Columns group, target: the variables that a group sets from outside.
    start
        The base graph of a published search.
    samples
        Take the group and covariate columns from this frame, by sample name.
    variables
        Use only these.
    layer
        Use this layer of an AnnData in place of X.
    progress
        Show a bar on standard error. Default: in a terminal or a notebook.
    """
    arguments = data_arguments(data, layer, options)
    arguments |= {"order": order, "prior": prior, "interventions": interventions, "samples": samples}
    arguments |= {"start": graph_argument(start), "variables": variables}
    return Result(**call("fit", arguments, progress))


@with_options("data", "compare")
def compare(
    data: Data,
    a: Graph,
    b: Graph,
    *,
    samples: pd.DataFrame | None = None,
    variables: Iterable[str] | None = None,
    layer: str | None = None,
    progress: bool | None = None,
    **options: Unpack[CompareOptions],
) -> Comparison:
    """The exact moment fractional Bayes factor of two given models, node by node.

    Parameters
    ----------
    a, b
        The models: frames of from, to and, with two groups, state; or any other form of graph.
    data, samples, variables, layer, progress
        As for `fit`.
    """
    arguments = data_arguments(data, layer, options)
    arguments |= {"a": graph_argument(a), "b": graph_argument(b), "samples": samples, "variables": variables}
    return Comparison(**call("compare", arguments, progress))


@with_options("simulate")
def simulate(
    *,
    network: Graph | None = None,
    noise: pd.DataFrame | None = None,
    progress: bool | None = None,
    **options: Unpack[SimulateOptions],
) -> Simulation:
    """Makes graphs, and data from them.

    Parameters
    ----------
    network
        Draw from this graph, which needs a column slope or slope_<group>, in place of a random one.
    noise
        For `network`: the columns variable, noise and intercept; the last two may end in _<group>.
    progress
        As for `fit`.
    """
    arguments = {"network": graph_argument(network), "noise": noise, **options}
    return Simulation(**call("simulate", arguments, progress))


@with_options("evaluate")
def evaluate(estimate: Graph, truth: Graph, **options: Unpack[EvaluateOptions]) -> Evaluation:
    """Scores a result against the true graphs. For a full ROC curve, fit with `min_probability=0`.

    Parameters
    ----------
    estimate
        A result, a graph, or a frame of from, to, p_edge.
    truth
        A simulation or a graph.
    """
    arguments = {"estimate": graph_argument(estimate), "truth": graph_argument(truth), **options}
    return Evaluation(**call("evaluate", arguments))
