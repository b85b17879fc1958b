"""The studies of Altomare, Consonni and La Rocca's slides."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from . import comparators
from .page import Page, rates
from .runner import Options, Runner, Score, Scores, flags, local_search

Contests = dict[str, dict[str, Scores]]
METHODS: dict[str, Options] = {"h = 0": local_search(0), "h = 1": local_search(1), "default": []}
RIVALS = ("lasso", "adaptive lasso", "SIN", "PC")
LOW_RATES = (0.001, 0.01)
SIZES = (50, 100, 200)
SACHS_ORDER = ["PIP3", "Plcg", "PIP2", "PKC", "PKA", "Raf", "Mek", "Erk", "P38", "Jnk", "Akt"]


def sparse_design(nodes: int) -> Options:
    return flags(nodes=nodes, edges=100, weights=0.8, rows=100, groups=1)


def summary_header(false_rates: Sequence[float]) -> list[str]:
    powers = [f"TPR at {100 * rate:g}% FPR" for rate in false_rates]
    return ["method", "AUC", *powers, "TPR/FPR", "missing + extra"]


def summary(method: str, scores: Scores, false_rates: Sequence[float]) -> list[str]:
    """The rivals give no probabilities, and so no median graph."""
    powers = [f"{power:.2f}" for power in scores.tpr_at(np.array(false_rates))]
    median = ["", ""] if method in RIVALS else [rates(scores), f"{scores.mean_distance():.1f}"]
    return [method, f"{scores.mean('auc'):.3f}", *powers, *median]


def contest(runner: Runner, data: Path, truth: Path, methods: dict[str, Options]) -> dict[str, Score]:
    """Scores our methods and the rivals on data whose columns are in causal order."""
    table = pd.read_csv(data)
    ours = {name: runner.fit(data, options + flags(order="columns")) for name, options in methods.items()}
    rivals = comparators.given_the_order(table) | {"PC": comparators.pc(table)}
    return {name: runner.evaluate(result, truth) for name, result in ours.items()} | {
        name: runner.evaluate_ranking(pairs, truth, len(table.columns)) for name, pairs in rivals.items()
    }


def write_contests(
    page: Page, name: str, results: Contests, false_rates: Sequence[float], scale: str
) -> None:
    rows = [
        [title, *summary(*entry, false_rates)]
        for title, result in results.items()
        for entry in result.items()
    ]
    page.table(name, ["data", *summary_header(false_rates)], rows)
    plotted = [*METHODS, *RIVALS]
    page.roc_plot(name, {title: {m: r[m] for m in plotted if m in r} for title, r in results.items()}, scale)


def sparse_dags(runner: Runner, page: Page) -> None:
    def draw(nodes: int, seed: int) -> dict[str, Score]:
        truth = runner.simulate(sparse_design(nodes), seed)
        whole_dags = {"h = 1, global": flags(method="global-search", moment=1)} if nodes <= 100 else {}
        return contest(runner, truth / "data.csv", truth, METHODS | whole_dags)

    results = {f"q = {q}": runner.repeat(row, partial(draw, q)) for row, q in enumerate(SIZES, start=30)}
    write_contests(page, "sparse", results, LOW_RATES, "log")


def authors_samples(runner: Runner, page: Page, folder: Path) -> None:
    rows = []
    for nodes in SIZES:
        samples, truth = sorted(folder.glob(f"q{nodes}_sample*.csv")), folder / f"q{nodes}_truth.csv"
        row: list[object] = [nodes]
        for options in METHODS.values():
            fits = [runner.fit(sample, options + flags(order="columns")) for sample in samples]
            scores = Scores(runner.evaluate(fit, truth) for fit in fits)
            row.append(f"{scores.mean('auc'):.4f}, {scores.mean_distance():.1f}")
        rows.append(row)
    page.table("samples", ["q", *METHODS], rows)


def wrong_orders(runner: Runner, page: Page) -> None:
    nodes = 50

    def draw(seed: int) -> dict[str, Score]:
        truth = runner.simulate([*sparse_design(nodes), "--shuffle"], seed)
        data = truth / "data.csv"
        scores = {}
        for distance in (0, 0.25, 0.5, 1):
            order = runner.simulate(sparse_design(nodes) + flags(inversions=distance), seed) / "order.txt"
            result = runner.fit(data, local_search(1) + flags(order=order))
            scores[f"h = 1, d = {distance}"] = runner.evaluate(result, truth)
        scores["PC"] = runner.evaluate_ranking(comparators.pc(pd.read_csv(data)), truth, nodes)
        scores["default, no order"] = runner.evaluate(runner.fit(data, []), truth)
        return scores

    results = runner.repeat(40, draw)
    page.table("order", summary_header(LOW_RATES), [summary(*entry, LOW_RATES) for entry in results.items()])
    page.roc_plot("order", {f"q = {nodes}, n = 100": results})


def by_edge(path: Path) -> pd.DataFrame:
    table = pd.read_csv(path)
    return table.set_index(table.pop("from") + " → " + table.pop("to"))


def publishing(runner: Runner, page: Page, folder: Path) -> None:
    def probabilities(options: Options, rows: int) -> pd.Series:
        out = runner.fit(
            folder / "correlation.csv", [*options, "--correlation", *flags(rows=rows, order="columns")]
        )
        return by_edge(out / "edges.csv")["p_edge"]

    table = by_edge(folder / "fbfsearch_probabilities.csv")
    table.columns = pd.Index(["FBFsearch, h = 0", "FBFsearch, h = 1"])
    gaps = []
    for moment in (0, 1):
        theirs = table[f"FBFsearch, h = {moment}"]
        table[f"ours, h = {moment}"] = ours = probabilities(local_search(moment), 162)
        gap = (ours - theirs).abs()
        gap_at_equal_n = (probabilities(local_search(moment), 163) - theirs).abs().max()
        gaps.append([moment, f"{gap.max():.4f}", gap.idxmax(), f"{gap_at_equal_n:.4f}"])
    table["default"] = probabilities([], 162)
    table = table.iloc[:, [0, 2, 1, 3, 4]]

    rows = [[pair, *(f"{p:.3f}" for p in row)] for pair, row in table.iterrows() if row.max() >= 0.2]
    page.table("publishing", ["edge", *table.columns], rows)
    page.table("publishing gaps", ["h", "largest gap", "at", "with `--rows 163`"], gaps)
    agreement = ((table["ours, h = 1"] >= 0.5) == (table["FBFsearch, h = 1"] >= 0.5)).sum()
    page.checks(
        "publishing checks", [("pairs on which the median graphs agree at h = 1", agreement, len(table))]
    )


def fitted_network(data: pd.DataFrame, edges: pd.DataFrame, folder: Path) -> Options:
    """Writes the least-squares model on these edges, each turned to follow the order of the columns."""
    place = list(data.columns).index
    arcs = [sorted(pair, key=place) for pair in edges[["from", "to"]].to_numpy()]
    centred = data - data.mean()
    slopes, noise = [], []
    for child in data:
        parents = [parent for parent, other in arcs if other == child]
        fitted = np.linalg.lstsq(centred[parents], centred[child], rcond=None)[0]
        slopes += [(parent, child, slope) for parent, slope in zip(parents, fitted, strict=True)]
        noise.append((child, np.std(centred[child] - centred[parents].to_numpy() @ fitted)))
    pd.DataFrame(slopes, columns=["from", "to", "slope"]).to_csv(folder / "network.csv", index=False)
    pd.DataFrame(noise, columns=["variable", "noise"]).to_csv(folder / "noise.csv", index=False)
    return flags(network=folder / "network.csv", noise=folder / "noise.csv")


def sachs(runner: Runner, page: Page, folder: Path) -> None:
    data = pd.read_csv(folder / "data.csv")[SACHS_ORDER]
    pooled, consensus = runner.folder / "sachs.csv", folder / "consensus_20.csv"
    data.to_csv(pooled, index=False)
    measured = contest(runner, pooled, consensus, METHODS)
    network = fitted_network(data, pd.read_csv(consensus), runner.folder)

    def draw(rows: int, seed: int) -> dict[str, Score]:
        truth = runner.simulate(network + flags(rows=rows), seed)
        pd.read_csv(truth / "data.csv")[SACHS_ORDER].to_csv(truth / "ordered.csv", index=False)
        return contest(runner, truth / "ordered.csv", truth, METHODS)

    results = {f"measured, n = {len(data):,}": {name: Scores([score]) for name, score in measured.items()}}
    for row, rows in enumerate((len(data), 100), start=50):
        results[f"simulated, n = {rows:,}"] = runner.repeat(row, partial(draw, rows))
    write_contests(page, "sachs", results, (0.1, 0.3), "linear")
