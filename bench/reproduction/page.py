"""Rewrites the marked blocks of a Markdown page, and draws its plots."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from .runner import Scores

COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"]


def line_styles(labels: Iterable[str]) -> dict[str, tuple[str, str]]:
    """A colour and a dash. The default method is black, and the others are in colour."""
    colours, dashes, default_dashes = iter(COLOURS), cycle(["-", "--", "-."]), cycle(["-", ":"])
    return {
        label: ("black", next(default_dashes))
        if label.startswith("default")
        else (next(colours), next(dashes))
        for label in dict.fromkeys(labels)
    }


def versus(published: float, ours: float) -> str:
    return f"{published:.2f} · **{ours:.2f}**"


def rates(scores: Scores, target: str = "overall") -> str:
    return f"{scores.mean('tpr', target):.2f}/{scores.mean('fpr', target):.2f}"


class Page:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.content = path.read_text(encoding="utf-8")
        self.shortfalls = 0

    def text(self, name: str, text: str) -> None:
        """Replaces what stands between <!-- name --> and the next <!-- end -->."""
        block = re.compile(rf"(<!-- {re.escape(name)} -->\n).*?(<!-- end -->)", re.DOTALL)
        self.content, found = block.subn(lambda match: f"{match[1]}{text}\n\n{match[2]}", self.content)
        if found != 1:
            raise SystemExit(f"{self.path} needs one block marked <!-- {name} -->")

    def table(self, name: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        lines = [header, ["---"] * len(header), *rows]
        self.text(name, "\n" + "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines))

    def checks(self, name: str, checks: Iterable[tuple[str, float, float]]) -> None:
        """Each check is a description, its value, and the least value that passes."""
        rows = []
        for description, value, least in checks:
            verdict = "met" if value >= least else "**short**"
            self.shortfalls += not value >= least
            rows.append([description, f"{value:.3g}", f"{least:g}", verdict])
            print(f"{verdict.strip('*'):6}{description}: {value:.3g} (at least {least:g})")
        self.table(name, ["check", "measured", "at least", "verdict"], rows)

    def roc_plot(self, name: str, panels: Mapping[str, Mapping[str, Scores]], scale: str = "log") -> None:
        fpr = np.geomspace(1e-3, 1, 61) if scale == "log" else np.linspace(0, 1, 201)
        columns = min(3, len(panels))
        rows = -(-len(panels) // columns)
        styles = line_styles(label for methods in panels.values() for label in methods)
        figure = Figure(figsize=(3.1 * columns + 2, 2.4 * rows + 0.6), layout="constrained")
        grid = figure.subplots(rows, columns, sharex=True, sharey=True, squeeze=False)
        lines = {}
        for axes, (title, methods) in zip(grid.flat, panels.items(), strict=True):
            for label, scores in methods.items():
                colour, dash = styles[label]
                (lines[label],) = axes.plot(fpr, scores.tpr_at(fpr), dash, color=colour, linewidth=1.3)
            axes.set(xscale=scale, xlim=(fpr[0], 1), ylim=(0, 1.04))
            axes.set_title(title, fontsize=10)
            axes.grid(color="#e5e5e5")
        for axes in grid[-1]:
            axes.set_xlabel("false positive rate")
        for axes in grid[:, 0]:
            axes.set_ylabel("true positive rate")
        figure.legend(list(lines.values()), list(lines), loc="outside right upper", frameon=False)
        folder = self.path.with_suffix("")
        folder.mkdir(exist_ok=True)
        figure.savefig(folder / f"{name}.png", dpi=90, metadata={"Software": None})

    def save(self) -> None:
        self.path.write_text(self.content, encoding="utf-8")
