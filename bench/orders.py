"""One group, no order: the essential graph's structural Hamming distance and CPU time, beside the peers.

Usage: python bench/orders.py [--build build] [--draws 5] [--networks ../shared/data/bnlearn_gaussian]
Build the targets deltadag and order_search first. Peers that are not installed are named and left out.
"""

import argparse
import contextlib
import importlib
import importlib.util
import io
import resource
import shutil
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

# Each pair's mark: the variable that it points to, or "" where it is undirected.
Essential = dict[frozenset[str], str]
Learner = Callable[[Path], tuple[Essential, float]]

TABU = """x <- read.csv(commandArgs(TRUE)[1], check.names = FALSE); loadNamespace("bnlearn") -> loaded
seconds <- system.time(g <- bnlearn::tabu(x, k = log(nrow(x))))[["user.self"]]
cat(seconds, paste(g$arcs[, 1], g$arcs[, 2], sep = ","), sep = "\\n")"""


@dataclass(frozen=True)
class Design:
    name: str
    variables: int
    simulate: list[str]


def run(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True).stdout


def essential_graph(arcs: list[tuple[str, str]]) -> Essential:
    """Directs the colliders, then applies Meek's first three rules until none fires."""
    parents: dict[str, set[str]] = defaultdict(set)
    joined: dict[str, set[str]] = defaultdict(set)
    for parent, child in arcs:
        parents[child].add(parent)
        joined[child].add(parent)
        joined[parent].add(child)
    directed = {(a, b) for a, b in arcs if parents[b] - joined[a] - {a}}

    def is_forced(a: str, b: str) -> bool:
        beside = [c for c in joined[a] if (c, b) in directed and (c, a) not in directed]
        return (
            any((c, a) in directed and c not in joined[b] for c in parents[a])
            or any((a, c) in directed for c in beside)
            or any(c != d and c not in joined[d] for c in beside for d in beside)
        )

    while forced := {arc for arc in arcs if arc not in directed and is_forced(*arc)}:
        directed |= forced
    return {frozenset(arc): arc[1] if arc in directed else "" for arc in arcs}


def arcs_of(table: pd.DataFrame) -> list[tuple[str, str]]:
    return list(zip(table["from"], table["to"], strict=True))


def timed_dag(*command: object) -> tuple[Essential, float]:
    seconds, *lines = run(*command).split()
    return essential_graph([(line.split(",")[0], line.split(",")[1]) for line in lines]), float(seconds)


def whole_fit(build: Path, data: Path) -> tuple[Essential, float]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(build / "deltadag", "fit", data, "--no-report", "--force", "--out", data.parent / "fit")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return essential_graph(arcs_of(pd.read_csv(data.parent / "fit/graphs.csv"))), seconds


def flop(restarts: int, data: Path) -> tuple[Essential, float]:
    table = pd.read_csv(data)
    search = importlib.import_module("flopsearch").flop
    start = time.process_time()
    marks = search(table.to_numpy(), 2.0, restarts=restarts)
    seconds = time.process_time() - start
    names = table.columns
    return {
        frozenset((names[i], names[j])): names[j] if marks[i, j] == 1 else "" for i, j in np.argwhere(marks)
    }, seconds


def boss(data: Path) -> tuple[Essential, float]:
    table = pd.read_csv(data)
    search = importlib.import_module("causallearn.search.PermutationBased.BOSS").boss
    start = time.process_time()
    with contextlib.redirect_stdout(io.StringIO()):
        ends = search(table.to_numpy(), "local_score_BIC_from_cov", {"lambda_value": 1}, verbose=False).graph
    seconds = time.process_time() - start
    names = table.columns
    tails = np.argwhere(ends == -1)
    return {frozenset((names[i], names[j])): names[j] if ends[j, i] == 1 else "" for i, j in tails}, seconds


def list_learners(build: Path) -> dict[str, tuple[Learner, int]]:
    """Each with the most variables that it is given."""
    learners: dict[str, tuple[Learner, int]] = {
        "fit": (partial(whole_fit, build), 1000),
        "order search": (lambda data: timed_dag(build / "order_search", data, 0.5), 1000),
        "order search, 8 kicks": (lambda data: timed_dag(build / "order_search", data, 8), 1000),
    }
    has_bnlearn = shutil.which("Rscript") and run("Rscript", "-e", "cat(system.file(package = 'bnlearn'))")
    peers: list[tuple[str, object, Learner, int]] = [
        ("FLOP", importlib.util.find_spec("flopsearch"), partial(flop, 0), 1000),
        ("FLOP, 20 restarts", importlib.util.find_spec("flopsearch"), partial(flop, 20), 200),
        ("BOSS", importlib.util.find_spec("causallearn"), boss, 50),
        ("tabu", has_bnlearn, lambda data: timed_dag("Rscript", "-e", TABU, data), 200),
    ]
    for name, installed, learner, most in peers:
        if installed:
            learners[name] = learner, most
        else:
            print(f"{name} is not installed.")
    return learners


def list_designs(networks: Path) -> list[Design]:
    designs = []
    for edges in sorted(networks.glob("*_edges.csv")):
        name = edges.name.removesuffix("_edges.csv")
        nodes = networks / f"{name}_nodes.csv"
        network = ["--network", str(edges), "--noise", str(nodes)]
        for rows in (200, 1000):
            designs.append(
                Design(f"{name}, {rows} rows", len(pd.read_csv(nodes)), [*network, "--rows", str(rows)])
            )
    for size, degree, rows in [(50, 4, 200), (50, 8, 1000), (200, 4, 500), (200, 8, 1000), (1000, 4, 1000)]:
        graph = ["--nodes", str(size), "--edges", str(size * degree // 2), "--mixed", "--rows", str(rows)]
        designs.append(Design(f"{size} nodes, degree {degree}, {rows} rows", size, graph))
    return designs


def measure(
    design: Design, learners: dict[str, tuple[Learner, int]], build: Path, draws: int, folder: Path
) -> list[str]:
    results: dict[str, list[tuple[int, float]]] = defaultdict(list)
    for seed in range(1, 1 + (draws if design.variables < 1000 else 1)):
        study = folder / "study"
        run(
            build / "deltadag",
            "simulate",
            *design.simulate,
            "--groups",
            1,
            "--shuffle",
            "--seed",
            seed,
            "--force",
            "--out",
            study,
        )
        data = folder / "data.csv"
        pd.read_csv(study / "data.csv").select_dtypes("float").to_csv(data, index=False)
        truth = essential_graph(arcs_of(pd.read_csv(study / "truth.csv")))
        for name, (learner, most) in learners.items():
            if design.variables <= most:
                found, seconds = learner(data)
                results[name].append(
                    (sum(found.get(pair) != truth.get(pair) for pair in found | truth), seconds)
                )
    return [
        "{:.1f} ({:.3g} s)".format(*np.mean(results[name], axis=0)) if results[name] else ""
        for name in learners
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--draws", type=int, default=5)
    parser.add_argument("--networks", type=Path, default=Path("../shared/data/bnlearn_gaussian"))
    parser.add_argument("--skip", nargs="*", default=[], help="columns to leave out")
    args = parser.parse_args()
    learners = {name: entry for name, entry in list_learners(args.build).items() if name not in args.skip}
    print("| network |", " | ".join(learners), "|\n|---|" + "---|" * len(learners))
    with tempfile.TemporaryDirectory() as folder:
        for design in list_designs(args.networks):
            cells = measure(design, learners, args.build, args.draws, Path(folder))
            print(f"| {design.name} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
