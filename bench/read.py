"""Times the reading of large tables, as a whole process that then fits only two of the variables.

Usage: python bench/read.py [build/deltadag]
"""

import gzip
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

REPEATS = 5
DIFFERENT_LINES = 499


@dataclass(frozen=True)
class Case:
    name: str
    rows: int
    columns: int
    cell: str = "{:.6g}"
    separator: str = ","
    transposed: bool = False
    compressed: bool = False


CASES = [
    Case("CSV", 5_000, 500),
    Case("CSV", 20_000, 500),
    Case("CSV", 80_000, 500),
    Case("CSV, wide", 500, 20_000),
    Case("CSV, 17 digits", 20_000, 500, cell="{!r}"),
    Case("CSV, whole numbers", 20_000, 500, cell="{:.0f}"),
    Case("CSV, every cell quoted", 20_000, 500, cell='"{:.6g}"'),
    Case("semicolons, decimal commas", 20_000, 500, separator=";"),
    Case("tabs, `--transpose`", 20_000, 500, separator="\t", transposed=True),
    Case("CSV, gzip", 20_000, 500, compressed=True),
]


def lines_of(case: Case) -> Iterator[str]:
    rng = random.Random(1)
    decimal = "," if case.separator == ";" else "."
    cells = [case.cell.format(rng.gauss(0, 100)).replace(".", decimal) for _ in range(100_000)]
    bodies = [case.separator.join(rng.choices(cells, k=case.columns)) for _ in range(DIFFERENT_LINES)]
    across, down = ("s", "v") if case.transposed else ("v", "s")
    yield case.separator.join(["", *(f"{across}{j}" for j in range(case.columns))]) + "\n"
    for i in range(case.rows):
        yield f"{down}{i}{case.separator}{bodies[i % DIFFERENT_LINES]}\n"


def write_table(case: Case, path: Path) -> int:
    """Returns the size before any compression."""
    with gzip.open(path, "wt", compresslevel=1) if case.compressed else path.open("w") as file:
        return sum(file.write(line) for line in lines_of(case))


def measure(command: list[str], folder: Path) -> tuple[float, float, float]:
    """Seconds on the clock and of CPU, and the peak memory in MB."""
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"failed: {' '.join(command)}")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def main() -> None:
    binary = Path(sys.argv[1] if len(sys.argv) > 1 else "build/deltadag").resolve()
    fit = [str(binary), "fit", "table", "--variables", "two", "--order", "columns", "--no-values"]
    output = ["--no-report", "--force", "--out", "out"]
    print("| table | rows x columns | MB | seconds | CPU seconds | MB a CPU second | peak MB |")
    print("|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "two").write_text("v0\nv1\n")
        for case in CASES:
            size = write_table(case, folder / "table") / 1e6
            command = fit + output + ["--transpose"] * case.transposed
            clock, cpu, memory = map(
                min, zip(*(measure(command, folder) for _ in range(REPEATS)), strict=True)
            )
            print(
                f"| {case.name} | {case.rows:,} x {case.columns:,} | {size:.0f} | {clock:.2f} | {cpu:.2f} "
                f"| {size / cpu:.0f} | {memory:.0f} |"
            )


if __name__ == "__main__":
    main()
