"""Error rates and recall of the calls on data that break the Gaussian model, by seeded simulation.

Usage: python bench/error_rates.py [--bin build/deltadag] [--draws 30] [--unknown-order] [CASE...]
"""

import argparse
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Array = NDArray[np.float64]
Random = np.random.Generator
FDR = 0.1


def normal_noise(rng: Random, groups: NDArray[np.int_], variables: int) -> Array:
    return rng.normal(size=(len(groups), variables))


def t3_noise(rng: Random, groups: NDArray[np.int_], variables: int) -> Array:
    return rng.standard_t(3, size=(len(groups), variables))


def subject_noise(subjects: NDArray[np.int_]) -> Callable[[Random, NDArray[np.int_], int], Array]:
    """Rows of one subject correlate at 0.7."""

    def noise(rng: Random, groups: NDArray[np.int_], variables: int) -> Array:
        common = rng.normal(size=(subjects.max() + 1, variables))[subjects]
        return np.asarray(0.7**0.5 * common + 0.3**0.5 * normal_noise(rng, groups, variables))

    return noise


def unchanged(_: Random, values: Array) -> Array:
    return values


def log_normal(_: Random, values: Array) -> Array:
    return np.asarray(np.exp(values / values.std(0)))


def mostly_zeros(_: Random, values: Array) -> Array:
    return np.asarray(np.maximum(0, values - np.quantile(values, 0.7, axis=0)))


def tenth_missing(rng: Random, values: Array) -> Array:
    return np.where(rng.random(values.shape) < 0.1, np.nan, values)


@dataclass(frozen=True)
class Case:
    name: str
    variables: int = 40
    rows: tuple[int, int] = (100, 100)
    noise: Callable[[Random, NDArray[np.int_], int], Array] = normal_noise
    distort: Callable[[Random, Array], Array] = unchanged
    batch: bool = False
    subjects: NDArray[np.int_] | None = None


PAIRED = np.arange(200) % 100
REPEATED = np.arange(400) // 4
CASES = [
    Case("clean"),
    Case("t(3) noise", noise=t3_noise),
    Case("log-normal margins", distort=log_normal),
    Case("70% zeros", distort=mostly_zeros),
    Case("batch as covariate", batch=True),
    Case("10% missing", distort=tenth_missing),
    Case("20 against 400 rows", rows=(20, 400)),
    Case("paired samples", noise=subject_noise(PAIRED), subjects=PAIRED),
    Case("four rows a subject", rows=(200, 200), noise=subject_noise(REPEATED), subjects=REPEATED),
    Case("wide, clean", variables=200, rows=(60, 60)),
    Case("wide, 10% missing", variables=200, rows=(60, 60), distort=tenth_missing),
]


def draw_slopes(rng: Random, variables: int, differing: float) -> Array:
    """[group, parent, child]. That share of the edges is lost, gained or changed in the second group."""
    parents, children = np.triu_indices(variables, 1)
    pairs = rng.choice(len(parents), round(1.3 * variables), replace=False)
    sizes = rng.uniform(0.3, 0.9, len(pairs)) * rng.choice([-1, 1], len(pairs))
    kinds = np.where(rng.random(len(pairs)) < differing, rng.integers(1, 4, len(pairs)), 0)
    slopes = np.zeros((2, variables, variables))
    slopes[0, parents[pairs], children[pairs]] = sizes * (kinds != 1)
    slopes[1, parents[pairs], children[pairs]] = sizes * (kinds != 2) + 0.5 * np.sign(sizes) * (kinds == 3)
    return slopes


def draw_table(rng: Random, case: Case, slopes: Array) -> tuple[pd.DataFrame, list[str]]:
    groups = np.repeat([0, 1], case.rows)
    values = case.noise(rng, groups, case.variables)
    for group in (0, 1):
        values[groups == group] = values[groups == group] @ np.linalg.inv(
            np.eye(case.variables) - slopes[group]
        )
    design: dict[str, object] = {"group": np.array(["a", "b"])[groups]}
    options = []
    if case.batch:
        batches = rng.binomial(2, np.where(groups == 0, 0.15, 0.5))
        values += rng.normal(0, 2, (3, case.variables))[batches]
        design["batch"] = np.array(["x", "y", "z"])[batches]
        options += ["--covariates", "batch"]
    if case.subjects is not None:
        design["subject"] = case.subjects
        options += ["--subject", "subject"]
    return pd.DataFrame(case.distort(rng, values)).add_prefix("v").join(pd.DataFrame(design)), options


def fit(command: list[str], table: pd.DataFrame, slopes: Array) -> pd.DataFrame:
    """The edge table, with the true slopes of each pair as `true_a` and `true_b`."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        table.to_csv(folder / "data.csv", index=False)
        subprocess.run(
            [*command, folder / "data.csv", "--out", folder / "out"], check=True, capture_output=True
        )
        edges = pd.read_csv(folder / "out/edges.csv")
    ends = np.sort([[int(name[1:]) for name in edges[end]] for end in ("from", "to")], axis=0).astype(int)
    return edges.assign(true_a=slopes[0, ends[0], ends[1]], true_b=slopes[1, ends[0], ends[1]])


def measure(case: Case, command: list[str], draws: int, seed: int) -> str:
    rng = np.random.default_rng(seed)
    fits: dict[float, list[pd.DataFrame]] = {0.3: [], 0: []}
    differences = 0
    for differing, tables in fits.items():
        for _ in range(draws):
            slopes = draw_slopes(rng, case.variables, differing)
            table, options = draw_table(rng, case, slopes)
            tables.append(fit([*command, *options], table, slopes))
            differences += (slopes[0] != slopes[1]).sum()
    edges = pd.concat(fits[0.3])
    right = (edges.true_a != edges.true_b)[edges.q_differs <= FDR]
    alarms = np.mean([(null.q_differs <= FDR).any() for null in fits[0]])
    real = edges[(edges.true_a != 0) | (edges.true_b != 0)]
    covered = np.mean(
        [real[f"true_{k}"].between(real[f"slope_{k}_low"], real[f"slope_{k}_high"]) for k in "ab"]
    )
    slopes_are_true = case.distort in (unchanged, tenth_missing) and "--order" in command
    coverage = f"{covered:.3f}" if slopes_are_true else ""
    recall = right.sum() / differences
    return f"| {case.name} | {1 - right.mean():.3f} | {alarms:.2f} | {recall:.2f} | {coverage} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", default="build/deltadag")
    parser.add_argument("--draws", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--unknown-order", action="store_true", help="at a twentieth of the default effort")
    parser.add_argument("cases", nargs="*", help="parts of the cases' names")
    args = parser.parse_args()
    order = ["--effort", "0.05"] if args.unknown_order else ["--order", "columns"]
    command = [args.bin, "fit", "--group", "group", "--no-report", "--no-values", *order]
    print("| data | false share of calls | null runs with a call | recall | 95% intervals cover |")
    print("|---|---|---|---|---|")
    for case in CASES:
        if not args.cases or any(part in case.name for part in args.cases):
            print(measure(case, command, args.draws, args.seed), flush=True)


if __name__ == "__main__":
    main()
