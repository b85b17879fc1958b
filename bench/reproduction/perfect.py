"""Perfect DAGs, and wrong orders: section 5.7.3 of the thesis."""

from functools import partial

import pandas as pd

from . import printed
from .page import Page
from .runner import Options, Runner, Score, flags, local_search
from .thesis import GROUPS, cells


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
    for name, table, target in printed.PERFECT_TABLES:
        rows = []
        for design, result, figures in zip(printed.PERFECT_DESIGNS, results, table, strict=True):
            width = len(figures) // 4
            peterson = "/".join(f"{figure:.2f}" for figure in figures[:width])
            rows.append([*design, peterson, *cells(result, joint, defaults, figures[width:], target)])
        page.table(f"table {name}", ["n", "z", "s", "Peterson et al.", *joint, *defaults], rows)
    titles = [f"n = {rows}, z = {density}, s = {shared}" for rows, density, shared in printed.PERFECT_DESIGNS]
    page.roc_plot("perfect", dict(zip(titles, results, strict=True)))
