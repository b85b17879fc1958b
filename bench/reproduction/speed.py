"""Times the published methods, and the authors' R package where it is installed."""

import io
import resource
import shutil
import subprocess
from pathlib import Path
from statistics import median

import numpy as np
import pandas as pd

from .page import Page
from .runner import Runner, flags, local_search

MODELS = 1000
TESTED = 12
FBF_LS = f"""
x <- read.csv(commandArgs(TRUE))
base <- matrix(0, ncol(x), ncol(x))
time <- system.time(p <- FBFsearch::FBF_LS(cor(x), nrow(x), base, 0, 0.01, {MODELS}))
cat(time[["user.self"]] + time[["sys.self"]], p)
"""


def cpu_seconds(runner: Runner, *arguments: object) -> float:
    """The median of five runs of the whole command."""
    readings = [sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])]
    for _ in range(5):
        runner.run(*arguments)
        readings.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]))
    return float(median(np.diff(readings)))


def has_fbfsearch() -> bool:
    probe = ["Rscript", "-e", "library(FBFsearch)"]
    return (
        bool(shutil.which("Rscript"))
        and not subprocess.run(probe, capture_output=True, check=False).returncode
    )


def run_fbfsearch(data: Path) -> tuple[float, set[tuple[str, str]]]:
    """The CPU seconds of the search alone, and its median-probability graph."""
    done = subprocess.run(["Rscript", "-e", FBF_LS, data], capture_output=True, text=True, check=True)
    numbers = np.loadtxt(io.StringIO(done.stdout))
    names = pd.read_csv(data).columns
    probabilities = numbers[1:].reshape(len(names), len(names), order="F")
    return numbers[0], {(names[i], names[j]) for i, j in np.argwhere(probabilities >= 0.5)}


def speed(runner: Runner, page: Page, folder: Path) -> None:
    data = folder / "q100_sample1.csv"
    search = [*flags(order="columns", models=MODELS, threads=1), "--no-report"]
    ours = [cpu_seconds(runner, "fit", data, *local_search(moment), *search) for moment in (0, 1)]

    names = pd.read_csv(data).columns
    large, empty = runner.folder / "large.csv", runner.folder / "empty.csv"
    model = pd.DataFrame({"from": names[:TESTED], "to": names[-1]})
    model.to_csv(large, index=False)
    model.head(0).to_csv(empty, index=False)
    rows = [[f"`local-search`, h = {moment}", f"{seconds:.3f}"] for moment, seconds in enumerate(ours)]
    rows.append(
        [f"`compare`, h = 1, {TESTED} tested", f"{cpu_seconds(runner, 'compare', data, large, empty):.3f}"]
    )
    page.table("speed", ["command", "CPU s"], rows)

    if not has_fbfsearch():
        print("skipped FBF_LS: R lacks the package FBFsearch")
        return
    seconds, their_edges = run_fbfsearch(data)
    graph = pd.read_csv(runner.run("fit", data, *local_search(0), *search) / "graphs.csv")
    our_edges = set(zip(graph["from"], graph["to"], strict=True))
    page.text(
        "fbfsearch",
        f"`FBF_LS` takes {seconds:.1f} CPU s for the search alone at h = 0. Its median-probability graph has "
        f"{len(their_edges)} edges and ours {len(our_edges)}; {len(our_edges & their_edges)} are in both.",
    )
    page.checks("speed checks", [("times as fast as `FBF_LS`", seconds / ours[0], 100)])
