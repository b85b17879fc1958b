"""The simulations of Artaria's thesis, section 5.7."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from . import printed
from .page import Page, rates, versus
from .runner import Options, Runner, Score, Scores, flags, local_search

GROUPS = flags(group="group")
PUBLISHED = {
    "joint, h = 1": local_search(1),
    "disjoint, h = 1": [*local_search(1), "--separate"],
    "joint, h = 2": local_search(2),
    "disjoint, h = 2": [*local_search(2), "--separate"],
}
DEFAULTS: dict[str, Options] = {"default": [], "default, separate": ["--separate"]}
# A network of 20 nodes has few edges, so its scores are noisy; it is also cheap.
DRAWS_FACTOR = {20: 5}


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


def thesis_design(nodes: int, rows: int, shared: float) -> Options:
    return flags(nodes=nodes, rows=rows, shared=shared, density=0.1)


def joint_against_disjoint(runner: Runner, page: Page) -> None:
    methods = {name: options + GROUPS for name, options in (PUBLISHED | DEFAULTS).items()}
    results = []
    for row, design in enumerate(printed.DESIGNS):
        draws = runner.draws * DRAWS_FACTOR.get(design[0], 1)
        results.append(replace(runner, draws=draws).compare(row, thesis_design(*design), methods))
    write_joint_tables(page, results)
    write_joint_checks(page, results)
    write_false_differences(page, results)
    shown = ["joint, h = 1", "disjoint, h = 1", *DEFAULTS]
    page.roc_plot(
        "joint",
        {
            f"q = {nodes}, n = {rows}, s = {shared}": {name: result[name] for name in shown}
            for (nodes, rows, shared), result in zip(printed.DESIGNS, results, strict=True)
        },
    )


def write_joint_tables(page: Page, results: Sequence[dict[str, Scores]]) -> None:
    tables: list[tuple[str, Sequence[Sequence[float]], str]] = [
        ("5.2", printed.TABLE_5_2, "overall"),
        ("5.3", printed.TABLE_5_3, "overall"),
        ("5.4", printed.TABLE_5_4, "common"),
        ("5.5", printed.TABLE_5_5, "common"),
    ]
    for name, table, target in tables:
        rows = [
            [*design, *cells(result, list(PUBLISHED), list(DEFAULTS), figures, target)]
            for design, result, figures in zip(printed.DESIGNS, results, table, strict=True)
        ]
        page.table(f"table {name}", ["q", "n", "s", *PUBLISHED, *DEFAULTS], rows)

    on_grid = [
        [
            *design,
            *(versus(auc, result[name].auc_on_grid(0.01)) for name, auc in zip(PUBLISHED, aucs, strict=True)),
        ]
        for design, result, aucs in zip(printed.DESIGNS, results, printed.TABLE_5_2, strict=True)
    ]
    page.table("table 5.2 on a grid", ["q", "n", "s", *PUBLISHED], on_grid)


def write_joint_checks(page: Page, results: Sequence[dict[str, Scores]]) -> None:
    against_thesis = min(
        result[name].mean("auc") - auc
        for result, aucs in zip(results, printed.TABLE_5_2, strict=True)
        for name, auc in zip(PUBLISHED, aucs, strict=True)
        if name.startswith("joint")
    )
    gains = [result["default"].each("auc") - result["default, separate"].each("auc") for result in results]
    rows = [
        [*design, len(gain), f"{gain.mean():+.4f}", f"{np.std(gain, ddof=1) / np.sqrt(len(gain)):.4f}"]
        for design, gain in zip(printed.DESIGNS, gains, strict=True)
    ]
    page.table("gains", ["q", "n", "s", "draws", "default less separate", "standard error"], rows)
    page.checks(
        "joint checks",
        [
            ("our joint AUC less the thesis's, worst of Table 5.2", against_thesis, -0.04),
            ("the default's AUC less that of `--separate`, worst row", min(g.mean() for g in gains), -0.005),
        ],
    )


def write_false_differences(page: Page, results: Sequence[dict[str, Scores]]) -> None:
    shown, target = ["joint, h = 1", "joint, h = 2", "disjoint, h = 1", "default"], "called_differs"
    rows = [
        [
            *design,
            f"{result['default'].mean('true', target):.0f}",
            *(f"{result[m].mean('found', target):.1f}, {result[m].false_share(target):.0%}" for m in shown),
        ]
        for design, result in zip(printed.DESIGNS, results, strict=True)
    ]
    page.table("false differences", ["q", "n", "s", "true", *shown], rows)


def search_lengths(runner: Runner, page: Page) -> None:
    """The thesis does not give its number of models."""
    lengths = {
        f"{models:,}": local_search(1) + GROUPS + flags(models=models) for models in (1000, 4000, 16000)
    }
    rows = []
    for row in (2, 8):
        design, (tpr, fpr) = printed.DESIGNS[row], printed.TABLE_5_3[row][:2]
        results = runner.compare(row, thesis_design(*design), lengths)
        ours = [f"{scores.mean('auc'):.2f}, {rates(scores)}" for scores in results.values()]
        rows.append([*design, f"{printed.TABLE_5_2[row][0]:.2f}, {tpr:.2f}/{fpr:.2f}", *ours])
    page.table("lengths", ["q", "n", "s", "thesis", *(f"{name} models" for name in lengths)], rows)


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


def perfect_pair(runner: Runner, rows: int, density: float, shared: float, seed: int) -> tuple[Options, int]:
    """Options and a seed whose perfect DAGs come near the wanted density and shared fraction."""
    pairs = 20 * 19 / 2
    edges_before_marrying = {0.1: 15, 0.2: 24}[density]
    design = [*flags(nodes=20, rows=rows, edges=edges_before_marrying, shared=shared), "--perfect"]
    for attempt in range(seed * 1000, (seed + 1) * 1000):
        present = pd.read_csv(runner.simulate(design, attempt) / "truth.csv")[["slope_g0", "slope_g1"]] != 0
        edges = present.sum().mean()
        if abs(edges / pairs - density) <= 0.02 and abs(present.all(axis=1).sum() / edges - shared) <= 0.05:
            return design, attempt
    raise SystemExit(f"found no perfect DAGs of density {density} that share {shared}")


def perfect_dags(runner: Runner, page: Page) -> None:
    joint = [f"d = {distance}" for distance in printed.DISTANCES]
    defaults = ["default, d = 0", "default, no order"]

    def draw(design: tuple[int, float, float], seed: int) -> dict[str, Score]:
        options, seed = perfect_pair(runner, *design, seed)
        truth = runner.simulate([*options, "--shuffle"], seed)
        methods = {defaults[0]: flags(order=truth / "order.txt"), defaults[1]: []}
        for name, distance in zip(joint, printed.DISTANCES, strict=True):
            order = runner.simulate(options + flags(inversions=distance), seed) / "order.txt"
            methods[name] = local_search(1) + flags(order=order)
        return {
            name: runner.evaluate(runner.fit(truth / "data.csv", GROUPS + methods[name]), truth)
            for name in joint + defaults
        }

    results = [
        runner.repeat(row, partial(draw, design))
        for row, design in enumerate(printed.PERFECT_DESIGNS, start=20)
    ]
    tables: list[tuple[str, Sequence[Sequence[float]], str]] = [
        ("5.8", printed.TABLE_5_8, "overall"),
        ("5.9", printed.TABLE_5_9, "overall"),
        ("5.10", printed.TABLE_5_10, "common"),
        ("5.11", printed.TABLE_5_11, "common"),
    ]
    for name, table, target in tables:
        rows = []
        for design, result, figures in zip(printed.PERFECT_DESIGNS, results, table, strict=True):
            width = len(figures) // 4
            peterson = "/".join(f"{figure:.2f}" for figure in figures[:width])
            rows.append([*design, peterson, *cells(result, joint, defaults, figures[width:], target)])
        page.table(f"table {name}", ["n", "z", "s", "Peterson et al.", *joint, *defaults], rows)
    titles = [f"n = {rows}, z = {density}, s = {shared}" for rows, density, shared in printed.PERFECT_DESIGNS]
    page.roc_plot("perfect", dict(zip(titles, results, strict=True)))
