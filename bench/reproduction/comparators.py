"""The methods that the slides compare with. Each ranks the pairs of variables, for `deltadag evaluate`.

All but PC take the order of the columns as the causal order.
"""

from itertools import combinations
from statistics import NormalDist

import numpy as np
import pandas as pd
from sklearn.linear_model import lars_path_gram  # type: ignore[import-untyped]

PC_LEVELS = (1e-8, 1e-6, 1e-4, 1e-3, 0.01, 0.05, 0.1, 0.2, 0.3)
LASSO_STEPS = 15


def ranked_pairs(data: pd.DataFrame, strength: np.ndarray) -> pd.DataFrame:
    """Maps the upper triangle into [0, 1), which keeps its ranking."""
    i, j = np.nonzero(np.triu(strength, 1))
    score = strength[i, j] / (1 + strength[i, j])
    return pd.DataFrame({"from": data.columns[i], "to": data.columns[j], "p_edge": score})


def lasso_path(correlation: np.ndarray, child: int, scale: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each earlier variable, the largest penalty that keeps it, and its last slope."""
    gram = correlation[:child, :child] * np.outer(scale, scale)
    penalties, _, slopes = lars_path_gram(
        correlation[:child, child] * scale, gram, n_samples=1, method="lasso", max_iter=LASSO_STEPS
    )
    # A slope leaves zero at the knot before the first one at which it is not zero.
    return np.max((slopes[:, 1:] != 0) * penalties[:-1], axis=1, initial=0), slopes[:, -1]


def lassos(data: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """The adaptive lasso weights each penalty by the inverse of the plain lasso's slope."""
    correlation = data.corr().to_numpy()
    plain, adaptive = np.zeros((2, *correlation.shape))
    for child in range(1, len(correlation)):
        plain[:child, child], slopes = lasso_path(correlation, child, np.ones(child))
        adaptive[:child, child], _ = lasso_path(correlation, child, np.abs(slopes))
    return {"lasso": ranked_pairs(data, plain), "adaptive lasso": ranked_pairs(data, adaptive)}


def sin(data: pd.DataFrame) -> pd.DataFrame:
    """Fisher's z of each partial correlation, given the child's other predecessors."""
    correlation = data.corr().to_numpy()
    z = np.zeros(correlation.shape)
    for child in range(1, len(correlation)):
        precision = np.linalg.inv(correlation[: child + 1, : child + 1])
        partial = precision[child, :child] / np.sqrt(precision[child, child] * precision.diagonal()[:child])
        z[:child, child] = np.arctanh(np.abs(partial)) * np.sqrt(len(data) - child - 2)
    return ranked_pairs(data, z)


def pc_skeleton(correlation: np.ndarray, rows: int, level: float) -> np.ndarray:
    """Fisher's z tests, with neighbours frozen for each size of set so that column order does not matter."""
    critical = NormalDist().inv_cdf(1 - level / 2)
    marginal = np.abs(correlation - np.eye(len(correlation)))
    adjacent: np.ndarray = np.arctanh(marginal) * np.sqrt(rows - 3) > critical
    size = 1
    while size < min(adjacent.sum(axis=1).max(), rows - 3):
        frozen = adjacent.copy()
        for i, j in np.argwhere(frozen):
            others = [k for k in np.flatnonzero(frozen[i]) if k != j]
            if not adjacent[i, j] or len(others) < size:
                continue
            sets = np.array([(i, j, *given) for given in combinations(others, size)])
            precision = np.linalg.inv(correlation[sets[:, :, None], sets[:, None, :]])
            partial = np.abs(precision[:, 0, 1]) / np.sqrt(precision[:, 0, 0] * precision[:, 1, 1])
            if np.arctanh(partial.min()) * np.sqrt(rows - size - 3) <= critical:
                adjacent[i, j] = adjacent[j, i] = False
        size += 1
    return adjacent


def pc(data: pd.DataFrame) -> pd.DataFrame:
    """A pair ranks by the number of levels at which it stays."""
    correlation = data.corr().to_numpy()
    return ranked_pairs(data, np.sum([pc_skeleton(correlation, len(data), a) for a in PC_LEVELS], axis=0))


def given_the_order(data: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """SIN needs more rows than variables."""
    return lassos(data) | ({"SIN": sin(data)} if len(data) > len(data.columns) + 1 else {})
