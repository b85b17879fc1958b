"""Times one fit in the core, in Python and in R, from a table in memory to the result.

    cmake --build build --target core_time
    python bench/fronts.py [CASE]...

Both packages must be installed. Each time is the least of several, in a process of its own.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

BUILD = Path(__file__).resolve().parents[1] / "build"
ROUNDS = 3

# Variables, rows a group, whether the order is given, and repeats a round.
CASES = {
    "small": (20, 100, True, 20),
    "unordered": (20, 100, False, 3),
    "wide": (2000, 250, True, 3),
    "tall": (50, 250_000, True, 3),
}

PYTHON = """
import sys, time, deltadag, numpy, pandas
path, repeats, order = sys.argv[1:]
table = pandas.read_csv(path, float_precision="round_trip")
clocks = lambda: numpy.array([time.perf_counter(), time.process_time()])
seconds = []
for _ in range(int(repeats)):
    start = clocks()
    deltadag.fit(table, group="group", order=order or None)
    seconds.append(clocks() - start)
print(*numpy.min(seconds, axis=0))
"""
R = """
library(deltadag)
words <- commandArgs(trailingOnly = TRUE)
table <- read.csv(words[1], colClasses = c("character", rep("numeric", as.integer(words[4]))))
clocks <- function() c(as.numeric(Sys.time()), sum(proc.time()[1:2]))
seconds <- replicate(as.integer(words[2]), {
  start <- clocks()
  fit_dags(table, group = "group", order = if (words[3] == "columns") "columns")
  clocks() - start
})
cat(apply(seconds, 1, min))
"""


def time_case(name: str, folder: Path) -> NDArray[np.float64]:
    """Milliseconds, with a row for the wall clock and one for the CPU, and a column a front."""
    nodes, rows, ordered, repeats = CASES[name]
    simulate = [BUILD / "deltadag", "simulate", "--nodes", nodes, "--rows", rows, "--out", folder / name]
    subprocess.run(list(map(str, simulate)), check=True, capture_output=True)
    (folder / "time.R").write_text(R)
    data = folder / name / "data.csv"
    commands: list[list[object]] = [
        [BUILD / "core_time", data, repeats, "group=group", *(["order=columns"] if ordered else [])],
        [sys.executable, "-c", PYTHON, data, repeats, "columns" if ordered else ""],
        ["Rscript", folder / "time.R", data, repeats, "columns" if ordered else "none", nodes],
    ]
    # In turn, so that a change in the machine's load falls on all three.
    rounds = [
        [subprocess.check_output(list(map(str, words))).split() for words in commands] for _ in range(ROUNDS)
    ]
    least: NDArray[np.float64] = np.array(rounds, dtype=float).min(axis=0)
    return 1000 * least.T


def main() -> None:
    print("| case | variables | rows | clock | core, ms | Python | R |\n|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or CASES:
            nodes, rows, *_ = CASES[name]
            for clock, (core, *fronts) in zip(("wall", "CPU"), time_case(name, Path(folder)), strict=True):
                extra = " | ".join(f"{ms - core:+,.0f} ms ({ms / core - 1:+.0%})" for ms in fronts)
                print(f"| {name} | {nodes:,} | 2 x {rows:,} | {clock} | {core:,.0f} | {extra} |", flush=True)


if __name__ == "__main__":
    main()
