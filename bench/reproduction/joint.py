"""The joint search against the disjoint one: section 5.7.1 of the thesis."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from . import printed
from .page import Page, rates, versus
from .runner import Options, Runner, Scores, flags, local_search
from .thesis import GROUPS, cells, thesis_design

PUBLISHED = {
    "joint, h = 1": local_search(1),
    "disjoint, h = 1": [*local_search(1), "--separate"],
    "joint, h = 2": local_search(2),
    "disjoint, h = 2": [*local_search(2), "--separate"],
}
DEFAULTS: dict[str, Options] = {"default": [], "default, separate": ["--separate"]}
# A network of 20 nodes has few edges, so its scores are noisy; it is also cheap.
DRAWS_FACTOR = {20: 5}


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
    for name, table, target in printed.JOINT_TABLES:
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
