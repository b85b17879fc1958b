"""Edges whose slope changed: section 5.7.2 of the thesis."""

from functools import partial
from pathlib import Path

import pandas as pd

from . import printed
from .page import Page, rates
from .runner import Runner, Score, flags, local_search
from .thesis import GROUPS, thesis_design


def standardise_groups(simulation: Path) -> tuple[Path, Path]:
    """Data scaled group by group, and their truth: the slopes are then the standardised effects."""
    data = pd.read_csv(simulation / "data.csv", index_col="group")
    (data / data.groupby("group").transform("std")).to_csv(simulation / "scaled.csv")
    truth = pd.read_csv(simulation / "truth.csv")
    truth[["slope_g0", "slope_g1"]] = truth[["effect_g0", "effect_g1"]]
    truth.to_csv(simulation / "scaled_truth.csv", index=False)
    return simulation / "scaled.csv", simulation / "scaled_truth.csv"


def changed_edges(runner: Runner, page: Page) -> None:
    scoring = flags(effects=",".join(map(str, printed.THRESHOLDS)), nodes=50)
    ordered = GROUPS + flags(order="columns")

    def draw(rows: int, seed: int) -> dict[str, Score]:
        truth = runner.simulate(thesis_design(50, rows, 0.8), seed)
        scaled, scaled_truth = standardise_groups(truth)
        return {
            "scaled": runner.evaluate(runner.fit(scaled, ordered + local_search(1)), scaled_truth, scoring),
            "joint": runner.evaluate(
                runner.fit(truth / "data.csv", ordered + local_search(1)), truth, scoring
            ),
            "default": runner.evaluate(runner.fit(truth / "data.csv", ordered), truth, scoring),
        }

    lines = []
    for row, (rows, figures) in enumerate(printed.TABLE_5_6.items(), start=10):
        results = runner.repeat(row, partial(draw, rows))
        for threshold, (auc, tpr, fpr) in zip(printed.THRESHOLDS, figures, strict=True):
            target = f"changed>{threshold}"
            scaled = results["scaled"]
            lines.append(
                [
                    rows,
                    threshold,
                    f"{auc:.2f}, {tpr:.2f}/{fpr:.2f}",
                    f"{scaled.auc_on_grid(0.5, target):.2f}, {rates(scaled, target)}",
                    *(
                        f"{results[m].mean('auc', target):.2f}, {rates(results[m], target)}"
                        for m in ("joint", "default")
                    ),
                ]
            )
    page.table(
        "table 5.6", ["n", "threshold", "thesis", "joint, groups scaled apart", "joint", "default"], lines
    )
