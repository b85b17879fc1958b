"""What compare, simulate and evaluate return."""

from dataclasses import dataclass

import pandas as pd


@dataclass(repr=False, eq=False)
class _Answer:
    summary: str

    def __repr__(self) -> str:
        return self.summary.rstrip()


@dataclass(repr=False, eq=False)
class Comparison(_Answer):
    """`log_bf` is the log Bayes factor of the first model against the second, and `nodes` has its terms."""

    log_bf: float
    nodes: pd.DataFrame


@dataclass(repr=False, eq=False)
class Simulation(_Answer):
    """The `data`, the `truth` (a row an edge), the `nodes` (intercepts and noise) and a causal `order`."""

    data: pd.DataFrame
    truth: pd.DataFrame
    nodes: pd.DataFrame
    order: list[str]


@dataclass(repr=False, eq=False)
class Evaluation(_Answer):
    """The `scores` of each target, their ROC and precision-recall `curves`, and the graphs' `distances`."""

    scores: pd.DataFrame
    curves: pd.DataFrame
    distances: pd.DataFrame
