"""Runs the scripts in bench/peers, and keeps their results, since peers are slow.

A script takes DATA, OUT and a variant. It writes OUT with a row a pair and scores named as in edges.csv, and
ends its output with the CPU seconds of the method alone, the package and its version. Status 3 says that the
package is not installed.
"""

import argparse
import hashlib
import os
import resource
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from .command import ROOT

SCRIPTS = ROOT / "bench/peers"
NOT_INSTALLED = 3
ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS"], "1")


@dataclass(frozen=True)
class Peer:
    name: str
    script: str
    variant: str = ""


@dataclass(frozen=True)
class PeerFit:
    cpu_seconds: float
    pairs: pd.DataFrame


class NoResult(Exception):
    """Says why, in words for a table."""


def add_peer_arguments(parser: argparse.ArgumentParser, cap: int) -> None:
    parser.add_argument("--cache", type=Path, default=ROOT / "build/peers", help="keeps the peers' results")
    parser.add_argument("--cap", type=int, default=cap, help="the most CPU seconds for one run of a peer")


class Peers:
    def __init__(self, cache: Path, cap: int) -> None:
        self.cache = cache.resolve()
        self.cap = cap
        self.versions: set[str] = set()
        cache.mkdir(parents=True, exist_ok=True)

    def fit(self, peer: Peer, data: Path) -> PeerFit:
        """Runs again only if the script or the data have changed."""
        key = hashlib.sha256((SCRIPTS / peer.script).read_bytes() + peer.variant.encode() + data.read_bytes())
        stem = self.cache / f"{Path(peer.script).stem}-{key.hexdigest()[:16]}"
        if not stem.with_suffix(".txt").exists():
            self.run(peer, data, stem)
        seconds, version = stem.with_suffix(".txt").read_text().split(maxsplit=1)
        self.versions.add(version)
        return PeerFit(float(seconds), pd.read_csv(stem.with_suffix(".csv")))

    def run(self, peer: Peer, data: Path, stem: Path) -> None:
        stopped = stem.with_suffix(f".over{self.cap}")
        if stopped.exists():
            raise NoResult(f"stopped at {self.cap} s")
        interpreter = shutil.which("Rscript") if peer.script.endswith(".R") else sys.executable
        if not interpreter:
            raise NoResult("not installed")
        done = subprocess.run(
            [interpreter, peer.script, data.resolve(), stem.with_suffix(".csv"), peer.variant],
            cwd=SCRIPTS,
            env=os.environ | ONE_THREAD,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (self.cap, self.cap + 1)),
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode == NOT_INSTALLED:
            raise NoResult("not installed")
        if done.returncode == -signal.SIGXCPU:
            stopped.touch()
            raise NoResult(f"stopped at {self.cap} s")
        if done.returncode != 0:
            print(f"{peer.name} failed on {data}:\n{done.stderr}", file=sys.stderr)
            raise NoResult("failed")
        stem.with_suffix(".txt").write_text(done.stdout.splitlines()[-1].strip())
