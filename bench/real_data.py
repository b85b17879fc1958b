"""The Sachs fit against the consensus graph, and how well the TCGA calls repeat over platforms and seeds.

Usage: python bench/real_data.py [--bin build/deltadag] [--data ../shared/data]
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

import pandas as pd

Pair = frozenset[str]
DIFFERENCES = {"gained", "lost", "changed", "flipped"}


def fit(binary: str, data: Path, *options: str) -> pd.DataFrame:
    with tempfile.TemporaryDirectory() as out:
        command = [binary, "fit", str(data), "--group", "group", "--no-report", "--out", out, *options]
        subprocess.run(command, check=True, capture_output=True)
        return pd.read_csv(Path(out) / "edges.csv")


def arcs(edges: pd.DataFrame) -> list[tuple[str, str]]:
    return list(zip(edges["from"], edges["to"], strict=True))


def calls(edges: pd.DataFrame) -> dict[Pair, str]:
    edges = edges.dropna(subset="call")
    return dict(zip(map(frozenset, arcs(edges)), edges.call, strict=True))


def signs(edges: pd.DataFrame) -> dict[Pair, bool]:
    """Whether the slope is higher in the second group."""
    higher = edges.filter(like="difference_").iloc[:, 0] > 0
    return dict(zip(map(frozenset, arcs(edges)), higher, strict=True))


def differences(edges: pd.DataFrame) -> set[Pair]:
    return {pair for pair, call in calls(edges).items() if call in DIFFERENCES}


def sachs(binary: str, folder: Path) -> None:
    consensus = set(arcs(pd.read_csv(folder / "consensus_20.csv")))
    print("| transform | edges | in the consensus | directed | as in the consensus |\n|---|---|---|---|---|")
    for transform in ("none", "log", "normal-scores"):
        edges = fit(
            binary,
            folder / "data.csv",
            "--interventions",
            str(folder / "interventions.csv"),
            "--transform",
            transform,
        ).dropna(subset="call")
        known = set(calls(edges)) & set(map(frozenset, consensus))
        directed = arcs(edges[edges.p_direction >= 0.9])
        right = set(directed) & consensus
        print(f"| {transform} | {len(edges)} | {len(known)} | {len(directed)} | {len(right)} |")


def tcga(binary: str, folder: Path) -> None:
    def fit_all(name: str, *options: str) -> pd.DataFrame:
        return fit(binary, folder / f"{name}.csv", "--min-probability", "0", *options)

    array = fit_all("G450_microarray")
    others = {
        **{f"microarray, seed {seed}": fit_all("G450_microarray", "--seed", seed) for seed in "234"},
        **{
            f"RNA-seq, {how}": fit_all("RNA_sequencing", "--transform", how)
            for how in ("log1p", "normal-scores")
        },
    }
    found = differences(array)
    print(f"\nThe microarray gives {len(calls(array))} edges, of which {len(found)} differ.\n")
    print("| against | edges | in both | with the same call | differences | in both | signs that agree |")
    print("|---" * 7 + "|")
    for name, other in others.items():
        cells = [
            len(calls(other)),
            len(calls(array).keys() & calls(other).keys()),
            len(calls(array).items() & calls(other).items()),
            len(differences(other)),
            len(found & differences(other)),
            sum(pair in found for pair, _ in signs(array).items() & signs(other).items()),
        ]
        print(f"| {name} |", " | ".join(map(str, cells)), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", default="build/deltadag")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    args = parser.parse_args()
    sachs(args.bin, args.data / "sachs")
    tcga(args.bin, args.data / "tcga_brca")


if __name__ == "__main__":
    main()
