"""Times and scores deltadag beside the peers that compare two groups, and rewrites docs/benchmarks.md."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from harness.accuracy import ranking_scores
from harness.command import Deltadag, common_arguments
from harness.efforts import DEFAULT, EFFORTS, Effort, least_effort
from harness.peers import NoResult, Peer, Peers, add_peer_arguments
from harness.plots import OURS, trade_off_plot
from harness.wording import figure, times
from reproduction.page import Page

LEAST_SPEEDUP = 20


@dataclass(frozen=True)
class Design:
    slopes: str
    nodes: int
    rows: str
    density: float
    shared: float
    draws: int

    def __str__(self) -> str:
        return f"{self.slopes}, q {self.nodes}, n {self.rows.replace(',', '/')}, s {self.shared}"

    def options(self) -> list[object]:
        sizes = [
            "--nodes",
            self.nodes,
            "--rows",
            self.rows,
            "--density",
            self.density,
            "--shared",
            self.shared,
        ]
        return [*sizes, *(["--mixed"] if self.slopes == "mixed" else [])]


@dataclass(frozen=True)
class Contest:
    order: str
    peers: list[Peer]
    designs: list[Design]


CONTESTS = [
    Contest(
        "given",
        [
            Peer("mombf", "mombf.R"),
            Peer("adaptive lasso", "joint_lasso.R"),
            Peer("bnlearn", "bnlearn.R", "given"),
        ],
        [
            Design("thesis", 20, "20", 0.1, 0.9, 20),
            Design("thesis", 50, "50", 0.1, 0.9, 8),
            Design("thesis", 50, "50", 0.1, 0.1, 4),
            Design("thesis", 100, "50", 0.1, 0.9, 2),
            Design("thesis", 100, "50", 0.1, 0.1, 1),
            Design("mixed", 50, "30,200", 0.06, 0.8, 8),
            Design("mixed", 300, "60", 0.01, 0.8, 1),
        ],
    ),
    Contest(
        "unknown",
        [
            Peer("bnlearn", "bnlearn.R", "unknown"),
            Peer("DCI", "dci.py"),
            Peer("joint graphical lasso", "joint_graphical_lasso.py"),
            Peer("BDgraph", "bdgraph.R"),
        ],
        [
            Design("thesis", 50, "50", 0.1, 0.9, 3),
            Design("thesis", 50, "250", 0.1, 0.9, 3),
            Design("mixed", 50, "100", 0.06, 0.8, 3),
            Design("mixed", 100, "100", 0.03, 0.8, 1),
        ],
    ),
]


@dataclass(frozen=True)
class Outcome:
    """Means over the draws."""

    cpu_seconds: float
    auc: float
    precision: float

    @staticmethod
    def of(fits: Sequence[tuple[float, pd.DataFrame]], studies: Sequence[Path]) -> "Outcome":
        each = [
            (seconds, *ranking_scores(pairs, pd.read_csv(study / "truth.csv")))
            for (seconds, pairs), study in zip(fits, studies, strict=True)
        ]
        return Outcome(*np.mean(each, axis=0))

    def matches(self, peer: "Outcome") -> bool:
        """To the digits that the table shows."""
        loses_edges = round(self.auc, 3) < round(peer.auc, 3)
        return not loses_edges and round(self.precision, 2) >= round(peer.precision, 2)

    def cells(self) -> list[str]:
        auc = "" if np.isnan(self.auc) else f"{self.auc:.3f}"
        return [auc, f"{self.precision:.2f}", figure(self.cpu_seconds)]


def run_ours(deltadag: Deltadag, studies: list[Path], order: str, effort: Effort) -> Outcome:
    options = ["--group", "group", "--min-probability", 0, "--threads", 1, *effort.options]
    options += ["--order", "columns"] if order == "given" else []
    fits = [deltadag.fit(study / "data.csv", *options) for study in studies]
    return Outcome.of([(fit.cost.cpu_seconds, fit.edges()) for fit in fits], studies)


def run_peer(peers: Peers, peer: Peer, studies: list[Path]) -> Outcome | NoResult:
    try:
        fits = [peers.fit(peer, study / "data.csv") for study in studies]
    except NoResult as reason:
        print(f"{peer.name}: {reason}", flush=True)
        return reason
    return Outcome.of([(fit.cpu_seconds, fit.pairs) for fit in fits], studies)


def peer_cells(theirs: Outcome | NoResult, ours: dict[Effort, Outcome]) -> list[str]:
    if isinstance(theirs, NoResult):
        return ["", "", str(theirs), "", ""]
    least = least_effort(ours, lambda outcome: outcome.matches(theirs))
    matched = "**less accurate**"
    if least:
        matched = f"{times(theirs.cpu_seconds / ours[least].cpu_seconds, LEAST_SPEEDUP)} at {least.label}"
    return [*theirs.cells(), times(theirs.cpu_seconds / ours[DEFAULT].cpu_seconds, LEAST_SPEEDUP), matched]


def main() -> None:
    parser = common_arguments(__doc__)
    add_peer_arguments(parser, cap=120)
    parser.add_argument("--peers-only", action="store_true", help="fill the cache, and stop")
    arguments = parser.parse_args()
    page, peers = Page(arguments.page), Peers(arguments.cache, arguments.cap)
    header = ["design (draws)", "method", "edges", "differences", "CPU s", "our lead", "at equal accuracy"]
    panels = {}
    with tempfile.TemporaryDirectory() as scratch:
        deltadag = Deltadag(arguments.bin, Path(scratch))
        for contest in CONTESTS:
            rows = []
            for design in contest.designs:
                print(f"{design}, order {contest.order}", flush=True)
                options = design.options() + (["--shuffle"] if contest.order == "unknown" else [])
                studies = [deltadag.simulate(*options, "--seed", 101 + draw) for draw in range(design.draws)]
                theirs = {peer.name: run_peer(peers, peer, studies) for peer in contest.peers}
                if arguments.peers_only:
                    continue
                ours = {effort: run_ours(deltadag, studies, contest.order, effort) for effort in EFFORTS}
                rows.append([f"{design} ({design.draws})", OURS, *ours[DEFAULT].cells(), "", ""])
                rows += [["", name, *peer_cells(outcome, ours)] for name, outcome in theirs.items()]
                panels[f"{design}\norder {contest.order}"] = {
                    OURS: [(outcome.cpu_seconds, outcome.precision) for outcome in ours.values()],
                    **{
                        name: [(o.cpu_seconds, o.precision)]
                        for name, o in theirs.items()
                        if isinstance(o, Outcome)
                    },
                }
            page.table(f"{contest.order} order", header, rows)
    if arguments.peers_only:
        return
    page.text("group versions", f"Versions: {', '.join(sorted(peers.versions)) or 'no peer is installed'}.")
    page.save()
    trade_off_plot(
        page.path.with_suffix("") / "groups.png", panels, "average precision of the differences", 4
    )


if __name__ == "__main__":
    main()
