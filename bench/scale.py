"""Times deltadag at scale against its targets, and rewrites docs/benchmarks.md.

Run it on a quiet machine. Exits with status 1 where a target is missed.
"""

import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
from harness.accuracy import found_edges
from harness.command import Cost, Deltadag, Fit, common_arguments, measure
from harness.plots import growth_plot
from harness.wording import figure
from reproduction.page import Page

ORDERS = {"given": ("--order", "columns"), "unknown": ()}
VARIABLES = (200, 500, 2000, 5000, 20_000)
ROWS = 250
REPEAT_FOR = 15.0

# In processes of their own, since a child's peak memory starts at its parent's.
GRAM_SECONDS = """
import sys, timeit, numpy
blocks = numpy.random.default_rng(1).normal(size=(2, int(sys.argv[1]), int(sys.argv[2])))
print(min(timeit.repeat(lambda: [(block.T @ block).shape for block in blocks], number=1, repeat=3)))
"""
PANDAS_SECONDS = """
import sys, timeit, pandas
print(timeit.timeit(lambda: pandas.read_csv(sys.argv[1]), number=1))
"""


def python_seconds(code: str, *arguments: object) -> float:
    return float(subprocess.check_output([sys.executable, "-c", code, *map(str, arguments)]))


@dataclass(frozen=True)
class Design:
    """Two groups with mixed slopes, and three neighbours a variable."""

    nodes: int
    order: str
    rows: int = ROWS


SPLIT_FITS: dict[str, tuple[Design, list[object]]] = {
    "5,000 variables, order given": (Design(5000, "given"), []),
    "500 variables, order unknown": (Design(500, "unknown"), []),
    "30 variables, order unknown, 200 permutations": (Design(30, "unknown"), ["--permutations", 200]),
}


class Bench:
    """Simulates and fits each design once, however many sections use it."""

    def __init__(self, deltadag: Deltadag, page: Page, data: Path) -> None:
        self.deltadag = deltadag
        self.page = page
        self.data = data
        self.missed = 0
        self.studies: dict[Design, Path] = {}
        self.fits: dict[tuple[object, ...], Fit] = {}

    def study(self, design: Design) -> Path:
        if design not in self.studies:
            sizes = ["--nodes", design.nodes, "--rows", design.rows, "--density", 3 / design.nodes]
            shuffle = ["--shuffle"] if design.order == "unknown" else []
            self.studies[design] = self.deltadag.simulate(*sizes, "--mixed", *shuffle)
        return self.studies[design]

    def arguments(self, design: Design) -> list[object]:
        return [self.study(design) / "data.csv", "--group", "group", *ORDERS[design.order]]

    def fit(self, design: Design, *options: object, threads: int = 2) -> Fit:
        key = (design, *options, threads)
        if key not in self.fits:
            words = [*self.arguments(design), *options, "--threads", threads]
            self.fits[key] = self.deltadag.fit(*words, repeat_for=REPEAT_FOR)
            print(*key, self.fits[key].cost, flush=True)
        return self.fits[key]

    def seconds(self, design: Design, *options: object, threads: int = 2) -> float:
        return self.fit(design, *options, threads=threads).cost.seconds

    def verdict(self, holds: bool, target: str) -> str:
        self.missed += not holds
        return f"{target}: {'met' if holds else '**missed**'}"


def cost_cells(cost: Cost) -> list[str]:
    return [figure(cost.seconds), figure(cost.cpu_seconds)]


def many_variables(bench: Bench) -> None:
    most_floors = {"given": 20, "unknown": 200}
    most_minutes_and_gb = {"given": (2, 4), "unknown": (20, 6)}
    floor = python_seconds(GRAM_SECONDS, ROWS, 5000)
    rows = []
    for design in (Design(nodes, order) for nodes in (5000, 20_000) for order in ORDERS):
        fit = bench.fit(design)
        seconds, peak = fit.cost.seconds, fit.cost.peak_gb
        if design.nodes == 5000:
            most = most_floors[design.order]
            verdict = bench.verdict(seconds <= most * floor, f"{seconds / floor:.0f} floors, at most {most}")
        else:
            minutes, gb = most_minutes_and_gb[design.order]
            verdict = bench.verdict(seconds < 60 * minutes and peak < gb, f"under {minutes} min and {gb} GB")
        f1 = found_edges(fit.edges(), pd.read_csv(bench.study(design) / "truth.csv")).f1
        rows.append(
            [f"{design.nodes:,}", design.order, *cost_cells(fit.cost), figure(peak), f"{f1:.3f}", verdict]
        )
    bench.page.table(
        "variables", ["variables", "order", "seconds", "CPU s", "peak GB", "edge F1", "target"], rows
    )
    bench.page.text("floor", f"The floor is {figure(floor)} s.")
    lines = {f"order {order}": [(q, bench.seconds(Design(q, order))) for q in VARIABLES] for order in ORDERS}
    growth_plot(bench.page.path.with_suffix("") / "variables.png", lines)


def many_rows(bench: Bench) -> None:
    design = Design(100, "given", 500_000)
    two = bench.deltadag.scratch / "two.txt"
    two.write_text("v1\nv2\n")
    reading = bench.fit(design, "--variables", two, "--no-values").cost
    pandas = python_seconds(PANDAS_SECONDS, bench.study(design) / "data.csv")
    rows = [
        ["`pandas.read_csv`", figure(pandas), "", "", ""],
        ["read, and fit two variables", *cost_cells(reading), figure(reading.peak_gb), ""],
    ]
    for order in ORDERS:
        cost = bench.fit(Design(design.nodes, order, design.rows)).cost
        ratio = cost.seconds / reading.seconds
        verdict = bench.verdict(ratio <= 3, f"{ratio:.1f}× our reading, at most 3×")
        rows.append([f"fit, order {order}", *cost_cells(cost), figure(cost.peak_gb), verdict])
    bench.page.table("rows", ["task", "seconds", "CPU s", "peak GB", "target"], rows)


def growth(bench: Bench) -> None:
    def row(what: str, order: str, small: float, large: float, most: int) -> list[str]:
        verdict = bench.verdict(large <= most * small, f"at most {most}×")
        return [what, order, f"{figure(small)} → {figure(large)}", f"{figure(large / small)}×", verdict]

    rows = []
    for order in ORDERS:
        for nodes in (500, 2000):
            small, large = (bench.seconds(Design(q, order)) for q in (nodes, 10 * nodes))
            rows.append(row(f"{nodes:,} → {10 * nodes:,} variables", order, small, large, 110))
        small, large = (bench.seconds(Design(100, order, n)) for n in (50_000, 500_000))
        rows.append(row("100,000 → 1,000,000 rows, 100 variables", order, small, large, 11))
        small, large = (bench.seconds(Design(30, order), "--permutations", n) for n in (20, 200))
        rows.append(row("20 → 200 permutations, 30 variables", order, small, large, 11))
    bench.page.table("growth", ["ten times the size", "order", "seconds", "ratio", "target"], rows)


def two_threads(bench: Bench) -> None:
    rows = []
    for name, (design, options) in SPLIT_FITS.items():
        one, two = (bench.seconds(design, *options, threads=threads) for threads in (1, 2))
        rows.append(
            [name, figure(one), figure(two), f"{one / two:.2f}×", bench.verdict(one >= 1.8 * two, "1.8×")]
        )
    bench.page.table("threads", ["fit", "one thread, s", "two, s", "gain", "target"], rows)


def shards(bench: Bench) -> None:
    total = 4
    binary = bench.deltadag.binary
    rows = []
    for name, (design, options) in SPLIT_FITS.items():
        files = [bench.deltadag.new_path() for _ in range(total)]
        fit = [binary, "fit", *bench.arguments(design), *options, "--threads", 2]
        slowest = max(
            measure([*fit, f"--shard={i}/{total}", "--out", file]) for i, file in enumerate(files, 1)
        )
        merge = measure(
            [binary, "merge", *files, "--no-report", "--threads", 2, "--out", bench.deltadag.new_path()]
        )
        megabytes = sum(file.stat().st_size for file in files) / 1e6
        rows.append(
            [name, *map(figure, (bench.seconds(design, *options), slowest.seconds, merge.seconds, megabytes))]
        )
    bench.page.table(
        "shards", ["fit", "one process, s", f"slowest of {total} shards, s", "merge, s", "MB"], rows
    )


def real_data(bench: Bench) -> None:
    if not bench.data.is_dir():
        print(f"skipped the real data: {bench.data} is absent")
        return
    sets = {
        "colon (Alon et al. 1999)": ["colon_alon/data_log2_unique.csv"],
        "TCGA breast, microarray (TCGA Network 2012)": ["tcga_brca/G450_microarray.csv"],
        "TCGA breast, RNA-seq": ["tcga_brca/RNA_sequencing.csv", "--transform", "log1p"],
        "signalling (Sachs et al. 2005)": ["sachs/data.csv", "--transform", "log"],
        "AML (Kornblau et al. 2009)": ["aml_rppa/data.csv"],
    }
    rows = []
    for name, (file, *options) in sets.items():
        fit = bench.deltadag.fit(bench.data / file, "--group", "group", "--threads", 2, *options)
        run = fit.run()
        sizes = [run["variables"], sum(group["rows"] for group in run["groups"]), len(run["groups"])]
        error = f"{run['convergence']['typical_error']:.3f}"
        rows.append([name, *(f"{size:,}" for size in sizes), *cost_cells(fit.cost), error])
        print(f"{name}: {fit.cost}", flush=True)
    bench.page.table(
        "real", ["data", "variables", "rows", "groups", "seconds", "CPU s", "Monte Carlo error"], rows
    )


SECTIONS: dict[str, Callable[[Bench], None]] = {
    "variables": many_variables,
    "rows": many_rows,
    "growth": growth,
    "threads": two_threads,
    "shards": shards,
    "real": real_data,
}


def main() -> int:
    parser = common_arguments(__doc__)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS, help="run these sections")
    arguments = parser.parse_args()
    page = Page(arguments.page)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Deltadag(arguments.bin, Path(scratch)), page, arguments.data)
        for name in arguments.only:
            SECTIONS[name](bench)
            page.save()
    print(f"targets missed: {bench.missed}")
    return 1 if bench.missed else 0


if __name__ == "__main__":
    sys.exit(main())
