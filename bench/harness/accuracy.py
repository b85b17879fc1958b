"""Scores a table of pairs against the truth, with none of deltadag's own code."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from sklearn.metrics import average_precision_score, roc_auc_score  # type: ignore[import-untyped]

GROUPS = ("g0", "g1")


def by_pair(table: pd.DataFrame) -> pd.DataFrame:
    """Indexed by the two names, whichever way an edge points."""
    return table.set_axis([" ".join(sorted(ends)) for ends in zip(table["from"], table["to"], strict=True)])


@dataclass(frozen=True)
class Found:
    true: int
    false: int
    missed: int

    @property
    def f1(self) -> float:
        return 2 * self.true / (2 * self.true + self.false + self.missed)


def found_edges(pairs: pd.DataFrame, truth: pd.DataFrame) -> Found:
    """The pairs with a probability of 0.5 or more."""
    found, real = set(by_pair(pairs[pairs["p_edge"] >= 0.5]).index), set(by_pair(truth).index)
    return Found(len(found & real), len(found - real), len(real - found))


def ranking_scores(pairs: pd.DataFrame, truth: pd.DataFrame) -> tuple[float, float]:
    """The AUC of each group's edges (NaN without their scores), and the average precision of the differences.

    `pairs` lists every pair.
    """
    pairs = by_pair(pairs)
    slopes = by_pair(truth)[[f"slope_{group}" for group in GROUPS]].reindex(pairs.index).fillna(0).to_numpy()
    precision = average_precision_score(slopes[:, 0] != slopes[:, 1], pairs["p_differs"])
    if "p_in_g0" not in pairs:
        return np.nan, precision
    present = pairs[[f"p_in_{group}" for group in GROUPS]].to_numpy()
    return roc_auc_score(slopes.ravel() != 0, present.ravel()), precision
