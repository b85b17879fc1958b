"""Times and scores deltadag beside FBFsearch, the lasso, PC and SIN, and rewrites docs/benchmarks.md.

The data are the nine samples of Altomare, Consonni and La Rocca (2013), from their R package FBFsearch.
"""

import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import pandas as pd
from harness.accuracy import Found, found_edges
from harness.command import Deltadag, common_arguments
from harness.efforts import DEFAULT, EFFORTS, Effort, least_effort
from harness.peers import NoResult, Peer, Peers, add_peer_arguments
from harness.plots import OURS, trade_off_plot
from harness.wording import figure, times
from reproduction.page import Page

SIZES = (50, 100, 200)
SAMPLES = (1, 2, 3)
SIN = Peer("SIN", "sin.R")
PEERS = [
    Peer("FBF_LS", "fbfsearch.R"),
    Peer("lasso", "lasso.R"),
    Peer("adaptive lasso", "lasso.R", "adaptive"),
    SIN,
    Peer("PC", "pc.R"),
]


@dataclass(frozen=True)
class Outcome:
    cpu_seconds: float
    samples: list[Found]

    @staticmethod
    def of(fits: list[tuple[float, pd.DataFrame]], truth: pd.DataFrame) -> "Outcome":
        return Outcome(
            fmean(seconds for seconds, _ in fits), [found_edges(pairs, truth) for _, pairs in fits]
        )

    @property
    def errors(self) -> float:
        return fmean(found.false + found.missed for found in self.samples)

    def cells(self) -> list[str]:
        true, false = zip(*((str(found.true), str(found.false)) for found in self.samples), strict=True)
        return [", ".join(true), ", ".join(false), figure(self.cpu_seconds)]


def run_ours(deltadag: Deltadag, files: list[Path], truth: pd.DataFrame, effort: Effort) -> Outcome:
    options = ["--order", "columns", "--threads", 1, *effort.options]
    fits = [deltadag.fit(file, *options, repeat_for=0.2) for file in files]
    return Outcome.of([(fit.cost.cpu_seconds, fit.edges()) for fit in fits], truth)


def run_peer(peers: Peers, peer: Peer, files: list[Path], truth: pd.DataFrame) -> Outcome:
    rows, columns = pd.read_csv(files[0]).shape
    if peer == SIN and rows <= columns:
        raise NoResult("needs n > q")
    fits = [peers.fit(peer, file) for file in files]
    return Outcome.of([(fit.cpu_seconds, fit.pairs) for fit in fits], truth)


def lead_cells(theirs: Outcome, ours: dict[Effort, Outcome]) -> list[str]:
    least = least_effort(ours, lambda outcome: outcome.errors <= theirs.errors)
    matched = "**less accurate**"
    if least:
        matched = f"{times(theirs.cpu_seconds / ours[least].cpu_seconds, 1)} at {least.label}"
    return [times(theirs.cpu_seconds / ours[DEFAULT].cpu_seconds, 1), matched]


def main() -> None:
    parser = common_arguments(__doc__)
    add_peer_arguments(parser, cap=120)
    arguments = parser.parse_args()
    folder = arguments.data / "altomare_sim"
    if not folder.is_dir():
        raise SystemExit(f"{folder} is absent: name the folder of public data with --data.")
    page, peers = Page(arguments.page), Peers(arguments.cache, arguments.cap)
    rows = []
    panels = {}
    with tempfile.TemporaryDirectory() as scratch:
        deltadag = Deltadag(arguments.bin, Path(scratch))
        for size in SIZES:
            files = [folder / f"q{size}_sample{sample}.csv" for sample in SAMPLES]
            truth = pd.read_csv(folder / f"q{size}_truth.csv")
            ours = {effort: run_ours(deltadag, files, truth, effort) for effort in EFFORTS}
            rows.append([str(size), OURS, *ours[DEFAULT].cells(), "", ""])
            panel = panels[f"q {size}"] = {OURS: [(each.cpu_seconds, each.errors) for each in ours.values()]}
            for peer in PEERS:
                try:
                    theirs = run_peer(peers, peer, files, truth)
                except NoResult as reason:
                    print(f"{peer.name}, q = {size}: {reason}", flush=True)
                    rows.append(["", peer.name, "", "", str(reason), "", ""])
                    continue
                rows.append(["", peer.name, *theirs.cells(), *lead_cells(theirs, ours)])
                panel[peer.name] = [(theirs.cpu_seconds, theirs.errors)]
    page.table(
        "one group",
        ["q", "method", "true edges", "false edges", "CPU s", "our lead", "at equal accuracy"],
        rows,
    )
    page.text(
        "one group versions", f"Versions: {', '.join(sorted(peers.versions)) or 'no peer is installed'}."
    )
    page.save()
    trade_off_plot(page.path.with_suffix("") / "one_group.png", panels, "false and missed edges", len(SIZES))


if __name__ == "__main__":
    main()
