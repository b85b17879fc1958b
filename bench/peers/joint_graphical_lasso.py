"""The fused graphical lasso, with its two penalties chosen by the extended BIC."""

from types import ModuleType

import numpy as np
from protocol import Scores, run_peer

GRID = {"lambda1_range": np.geomspace(0.3, 0.01, 5), "lambda2_range": np.geomspace(0.1, 0.004, 3)}


def rank_pairs(gglasso: ModuleType, groups: list[np.ndarray]) -> Scores:
    spread = np.vstack(groups).std(axis=0)
    covariances = np.array([np.cov(values / spread, rowvar=False) for values in groups])
    problem = gglasso.glasso_problem(covariances, np.array([len(values) for values in groups]), reg="FGL")
    problem.model_selection(GRID, method="eBIC", gamma=0.1, tol=1e-5, rtol=1e-4)
    first, second = problem.solution.precision_
    diagonal = np.diag(first + second)
    scale = np.sqrt(np.outer(diagonal, diagonal))
    return {
        "p_in_g0": abs(first) / scale,
        "p_in_g1": abs(second) / scale,
        "p_differs": abs(first - second) / scale,
    }


if __name__ == "__main__":
    run_peer("gglasso.problem", rank_pairs)
