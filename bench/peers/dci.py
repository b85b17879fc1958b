"""Difference causal inference, which finds the differences only."""

from types import ModuleType

import numpy as np
from protocol import Scores, run_peer

LEVELS = [1e-6, 1e-4, 1e-3, 0.01, 0.05, 0.1]


def rank_differences(causaldag: ModuleType, groups: list[np.ndarray]) -> Scores:
    """A pair ranks by the number of levels at which it stays in the skeleton of the differences."""
    rows, variables = groups[0].shape
    # The test of the two precision matrices needs more rows than variables.
    method, alpha = ("constraint", 0.05) if rows > variables + 2 else ("kliep", 1.0)
    candidates, changed = causaldag.dci_undirected_graph(*groups, difference_ug_method=method, alpha=alpha)
    kept = np.zeros((variables, variables))
    skeletons = causaldag.dci_skeleton_multiple(
        *groups, LEVELS, max_set_size=2, difference_ug=candidates, nodes_cond_set=changed
    )
    for skeleton in skeletons.values():
        for i, j in skeleton:
            kept[i, j] += 1
    return {"p_differs": kept}


if __name__ == "__main__":
    run_peer("causaldag", rank_differences)
