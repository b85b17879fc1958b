"""What the simulations of Artaria's thesis have in common."""

from collections.abc import Sequence

from .page import rates, versus
from .runner import Options, Scores, flags

GROUPS = flags(group="group")


def thesis_design(nodes: int, rows: int, shared: float) -> Options:
    return flags(nodes=nodes, rows=rows, shared=shared, density=0.1)


def cells(
    results: dict[str, Scores],
    compared: Sequence[str],
    others: Sequence[str],
    figures: Sequence[float],
    target: str,
) -> list[str]:
    """`figures` has an AUC for each compared method, or a TPR and an FPR."""
    if len(figures) == len(compared):
        pairs = [
            versus(auc, results[name].mean("auc", target))
            for name, auc in zip(compared, figures, strict=True)
        ]
        return pairs + [f"{results[name].mean('auc', target):.3f}" for name in others]
    pairs = [
        f"{tpr:.2f}/{fpr:.2f} · **{rates(results[name], target)}**"
        for name, tpr, fpr in zip(compared, figures[::2], figures[1::2], strict=True)
    ]
    return pairs + [rates(results[name], target) for name in others]
