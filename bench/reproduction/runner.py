"""Drives the deltadag command."""

import subprocess
import tempfile
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

Options = list[str]


def flags(**options: object) -> Options:
    return [text for name, value in options.items() for text in (f"--{name.replace('_', '-')}", str(value))]


def local_search(moment: int) -> Options:
    return flags(method="local-search", moment=moment)


@dataclass(frozen=True)
class Score:
    """What `deltadag evaluate` says about one fit."""

    scores: pd.DataFrame
    curves: pd.DataFrame
    distances: pd.DataFrame

    def curve(self, target: str) -> pd.DataFrame:
        return self.curves[self.curves["target"] == target]


class Scores(list[Score]):
    """One method on several draws."""

    def each(self, column: str, target: str = "overall") -> np.ndarray:
        return np.array([score.scores.loc[target, column] for score in self], dtype=float)

    def mean(self, column: str, target: str = "overall") -> float:
        """Over the draws that have something to find."""
        return float(np.nanmean(self.each(column, target)))

    def false_share(self, target: str) -> float:
        """The false discovery rate: a draw without discoveries counts 0."""
        return float(np.mean(np.nan_to_num(1 - self.each("precision", target))))

    def mean_distance(self) -> float:
        """Missing and extra edges."""
        return float(np.mean([score.distances[["missing", "extra"]].sum(axis=1).mean() for score in self]))

    def tpr_at(self, rates: np.ndarray) -> np.ndarray:
        """The overall ROC curves, averaged vertically."""
        curves = [score.curve("overall") for score in self]
        each = [np.interp(rates, [0, *curve["fpr"]], [0, *curve["tpr"]]) for curve in curves]
        return np.asarray(np.mean(each, axis=0))

    def auc_on_grid(self, step: float, target: str = "overall") -> float:
        """The AUC where probabilities are thresholded only at multiples of `step`."""
        areas = []
        for score in self:
            curve = score.curve(target)
            points = curve.groupby(np.floor(curve["threshold"] / step), sort=False).last()
            fpr, tpr = np.array([0, *points["fpr"]]), np.array([0, *points["tpr"]])
            areas.append(np.diff(fpr) @ (tpr[1:] + tpr[:-1]) / 2)
        return float(np.nanmean(areas))


@dataclass(frozen=True)
class Runner:
    binary: Path
    folder: Path
    draws: int
    seed: int
    jobs: int

    def run(self, *arguments: object) -> Path:
        """Returns the command's output folder."""
        out = Path(tempfile.mkdtemp(dir=self.folder)) / "out"
        command = [str(word) for word in (self.binary, *arguments, "--out", out)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise SystemExit(f"{' '.join(command)} failed:\n{done.stderr}")
        return out

    def simulate(self, options: Options, seed: int) -> Path:
        return self.run("simulate", *options, *flags(seed=seed, threads=1))

    def fit(self, data: Path, options: Options) -> Path:
        return self.run(
            "fit", data, *options, "--no-report", "--no-values", *flags(min_probability=0, threads=1)
        )

    def evaluate(self, estimate: Path, truth: Path, options: Iterable[str] = ()) -> Score:
        out = self.run("evaluate", estimate, truth, *options)
        return Score(
            pd.read_csv(out / "scores.csv", index_col="target"),
            pd.read_csv(out / "curves.csv", usecols=["target", "threshold", "tpr", "fpr"]),
            pd.read_csv(out / "distances.csv"),
        )

    def evaluate_ranking(self, pairs: pd.DataFrame, truth: Path, nodes: int) -> Score:
        path = Path(tempfile.mkdtemp(dir=self.folder)) / "pairs.csv"
        pairs.to_csv(path, index=False)
        return self.evaluate(path, truth, flags(nodes=nodes))

    def repeat(self, row: int, draw: Callable[[int], Mapping[str, Score]]) -> dict[str, Scores]:
        """Calls `draw` with seeds that no other row or run has, and gathers the scores by method."""
        seeds = [(self.seed * 100 + row) * 1000 + number for number in range(self.draws)]
        with ThreadPoolExecutor(self.jobs) as pool:
            results = list(pool.map(draw, seeds))
        return {method: Scores(result[method] for result in results) for method in results[0]}

    def compare(self, row: int, design: Options, methods: Mapping[str, Options]) -> dict[str, Scores]:
        """Scores each method on the same simulations, given their true order."""

        def draw(seed: int) -> dict[str, Score]:
            truth = self.simulate(design, seed)
            order = flags(order=truth / "order.txt")
            return {
                name: self.evaluate(self.fit(truth / "data.csv", options + order), truth)
                for name, options in methods.items()
            }

        return self.repeat(row, draw)
