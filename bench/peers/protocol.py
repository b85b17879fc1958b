"""What every Python peer shares; bench/harness/peers.py describes the protocol."""

import importlib
import importlib.metadata
import sys
import time
from collections.abc import Callable
from types import ModuleType

import numpy as np
import pandas as pd

Scores = dict[str, np.ndarray]
WARM_UP_VARIABLES = 4


def run_peer(module: str, method: Callable[[ModuleType, list[np.ndarray]], Scores]) -> None:
    """`method` takes the module and a centred matrix a group, and returns named matrices of scores."""
    try:
        peer = importlib.import_module(module)
    except ImportError:
        sys.exit(3)
    table = pd.read_csv(sys.argv[1], index_col="group")
    groups = [(block - block.mean()).to_numpy() for _, block in table.groupby("group")]
    # Keeps just-in-time compilation out of the time.
    method(peer, [values[:, :WARM_UP_VARIABLES] for values in groups])
    start = time.process_time()
    scores = method(peer, groups)
    seconds = time.process_time() - start

    i, j = np.triu_indices(len(table.columns), 1)
    columns = {name: np.maximum(score, score.T)[i, j] for name, score in scores.items()}
    pd.DataFrame({"from": table.columns[i], "to": table.columns[j], **columns}).to_csv(
        sys.argv[2], index=False
    )
    package = module.partition(".")[0]
    print("\n", seconds, package, importlib.metadata.version(package))
