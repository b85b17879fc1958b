#!/usr/bin/env python3
"""Reproduce the papers' studies, and rewrite the tables and plots of docs/reproduction.md.

Needs numpy, pandas, matplotlib and scikit-learn. Exits with status 1 where a check falls short.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

from reproduction import changed, joint, perfect, slides, speed
from reproduction.page import Page
from reproduction.runner import Runner

ROOT = Path(__file__).resolve().parent.parent
SIMULATIONS = {
    "joint": joint.joint_against_disjoint,
    "lengths": joint.search_lengths,
    "changed": changed.changed_edges,
    "perfect": perfect.perfect_dags,
    "sparse": slides.sparse_dags,
    "order": slides.wrong_orders,
}
# A study, and its folder of public data.
ON_PUBLIC_DATA = {
    "samples": (slides.authors_samples, "altomare_sim"),
    "publishing": (slides.publishing, "publishing"),
    "sachs": (slides.sachs, "sachs"),
    "speed": (speed.speed, "altomare_sim"),
}
STUDIES = [*SIMULATIONS, *ON_PUBLIC_DATA]


def parse_arguments() -> argparse.Namespace:
    shared = Path(os.environ.get("DELTADAG_SHARED", ROOT.parent / "shared"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=os.environ.get("DELTADAG_BIN", ROOT / "build/deltadag"))
    parser.add_argument("--data", type=Path, default=shared / "data", help="the folder of public data sets")
    parser.add_argument("--page", type=Path, default=ROOT / "docs/reproduction.md")
    parser.add_argument("--only", nargs="+", choices=STUDIES, default=STUDIES, help="run these studies")
    parser.add_argument("--draws", type=int, default=10, help="networks and data sets a row")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    return parser.parse_args()


def run_study(name: str, runner: Runner, page: Page, data: Path) -> bool:
    """False where its data are absent."""
    if name in SIMULATIONS:
        SIMULATIONS[name](runner, page)
        return True
    study, folder = ON_PUBLIC_DATA[name]
    if not (data / folder).is_dir():
        print(f"skipped {name}: {data / folder} is absent")
        return False
    study(runner, page, data / folder)
    return True


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def main() -> int:
    arguments = parse_arguments()
    page = Page(arguments.page)
    start = time.perf_counter()
    done = set()
    with tempfile.TemporaryDirectory() as folder:
        runner = Runner(arguments.bin, Path(folder), arguments.draws, arguments.seed, arguments.jobs)
        for name in arguments.only:
            before = cpu_seconds()
            if run_study(name, runner, page, arguments.data):
                done.add(name)
                page.save()
                print(f"{name}: {cpu_seconds() - before:.0f} CPU s", flush=True)

    if done == set(STUDIES):
        options = f"--draws {arguments.draws} --seed {arguments.seed} --jobs {arguments.jobs}"
        cost = f"{time.perf_counter() - start:.0f} s and {cpu_seconds():.0f} CPU s"
        page.text("run", f"This page was made with `{options}`, in {cost}.")
        page.save()
    return 1 if page.shortfalls else 0


if __name__ == "__main__":
    sys.exit(main())
