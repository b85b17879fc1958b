"""Times one fit in the core, in Python and in R, from a table in memory to the result.

    cmake --build build --target core_time
    python bench/fronts.py [CASE]...

Both packages must be installed. Each time is the least of several, in a process of its own.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

BUILD = Path(__file__).resolve().parents[1] / "build"
ROUNDS = 3

# Variables, rows a group, whether the order is given, and repeats a round.
CASES = {
    "small": (20, 100, True, 20),
    "unordered": (20, 100, False, 3),
    "wide": (2000, 250, True, 1),
    "tall": (50, 250_000, True, 2),
}

PYTHON = """
import sys, timeit, deltadag, pandas
path, repeats, order = sys.argv[1:]
table = pandas.read_csv(path, float_precision="round_trip")
fit = lambda: deltadag.fit(table, group="group", order=order or None)
print(min(timeit.repeat(fit, number=1, repeat=int(repeats))))
"""
R = """
words <- commandArgs(trailingOnly = TRUE)
table <- read.csv(words[1], colClasses = c("character", rep("numeric", as.integer(words[4]))))
fit <- deltadag::fit_dags
seconds <- replicate(as.integer(words[2]), {
  start <- Sys.time()
  fit(table, group = "group", order = if (words[3] == "columns") "columns")
  as.numeric(Sys.time() - start, units = "secs")
})
cat(min(seconds))
"""


def time_case(name: str, folder: Path) -> dict[str, float]:
    nodes, rows, ordered, repeats = CASES[name]
    simulate = [BUILD / "deltadag", "simulate", "--nodes", nodes, "--rows", rows, "--out", folder / name]
    subprocess.run(list(map(str, simulate)), check=True, capture_output=True)
    (folder / "time.R").write_text(R)
    data = folder / name / "data.csv"
    commands: dict[str, list[object]] = {
        "core": [BUILD / "core_time", data, repeats, "group=group", *(["order=columns"] if ordered else [])],
        "Python": [sys.executable, "-c", PYTHON, data, repeats, "columns" if ordered else ""],
        "R": ["Rscript", folder / "time.R", data, repeats, "columns" if ordered else "none", nodes],
    }
    # In turn, so that a change in the machine's load falls on all three.
    rounds = [
        {front: float(subprocess.check_output(list(map(str, words)))) for front, words in commands.items()}
        for _ in range(ROUNDS)
    ]
    return {front: min(seconds[front] for seconds in rounds) for front in commands}


def main() -> None:
    print(f"| {os.cpu_count()} cores | variables | rows | core | Python | R |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or CASES:
            seconds = time_case(name, Path(folder))
            core = seconds.pop("core")
            fronts = " | ".join(f"{1000 * s:,.1f} ms ({s / core - 1:+.0%})" for s in seconds.values())
            nodes, rows, *_ = CASES[name]
            print(f"| {name} | {nodes:,} | 2 x {rows:,} | {1000 * core:,.1f} ms | {fronts} |", flush=True)


if __name__ == "__main__":
    main()
