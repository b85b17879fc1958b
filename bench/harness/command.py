"""Runs and times the deltadag command."""

import argparse
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

ROOT = Path(__file__).resolve().parents[2]
MOST_REPEATS = 5


def common_arguments(description: str | None) -> argparse.ArgumentParser:
    shared = Path(os.environ.get("DELTADAG_SHARED", ROOT.parent / "shared"))
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--bin", type=Path, default=os.environ.get("DELTADAG_BIN", ROOT / "build/deltadag"))
    parser.add_argument("--data", type=Path, default=shared / "data", help="the folder of public data sets")
    parser.add_argument("--page", type=Path, default=ROOT / "docs/benchmarks.md", help="the page to rewrite")
    return parser


@dataclass(frozen=True, order=True)
class Cost:
    """Of a whole process."""

    seconds: float
    cpu_seconds: float
    peak_gb: float  # Never below this script's own, which the child starts with.


def measure(words: Iterable[object]) -> Cost:
    command = list(map(str, words))
    with tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status != 0:
            errors.seek(0)
            raise SystemExit(f"{' '.join(command)} failed:\n{errors.read()}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e9)


@dataclass(frozen=True)
class Fit:
    cost: Cost
    folder: Path

    def run(self) -> Any:
        return json.loads((self.folder / "run.json").read_text(encoding="utf-8"))

    def edges(self) -> pd.DataFrame:
        return pd.read_csv(
            self.folder / "edges.csv", usecols=lambda name: name in ("from", "to") or name[:2] == "p_"
        )


@dataclass(frozen=True)
class Deltadag:
    binary: Path
    scratch: Path

    def new_path(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch)) / "out"

    def simulate(self, *options: object) -> Path:
        out = self.new_path()
        measure([self.binary, "simulate", *options, "--out", out])
        return out

    def fit(self, *arguments: object, repeat_for: float = 0) -> Fit:
        """The quickest of the runs that start within `repeat_for` seconds."""
        out = self.new_path()
        costs: list[Cost] = []
        while len(costs) < MOST_REPEATS and sum(cost.seconds for cost in costs) <= repeat_for:
            costs.append(measure([self.binary, "fit", *arguments, "--no-report", "--force", "--out", out]))
        return Fit(min(costs), out)
