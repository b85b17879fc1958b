"""The plots of docs/benchmarks.md."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from pathlib import Path

from matplotlib.figure import Figure
from reproduction.page import COLOURS

OURS = "deltadag"
Points = Sequence[tuple[float, float]]


def trade_off_plot(
    path: Path, panels: Mapping[str, Mapping[str, Points]], accuracy: str, columns: int
) -> None:
    """A point is CPU seconds and accuracy. deltadag has one an effort, the default first."""
    rows = -(-len(panels) // columns)
    peers = dict.fromkeys(name for methods in panels.values() for name in methods if name != OURS)
    styles = dict(zip(peers, zip(cycle(COLOURS), cycle("s^DvPX")), strict=False))
    figure = Figure(figsize=(2.9 * columns + 0.5, 2.3 * rows + 0.9), layout="constrained")
    grid = figure.subplots(rows, columns, sharex=True, squeeze=False)
    marks = {}
    for axes, (title, methods) in zip(grid.flat, panels.items(), strict=False):
        ours = methods[OURS]
        (marks[f"{OURS}, default"],) = axes.plot(*ours[0], "o", color="black", zorder=3)
        (marks["less effort"],) = axes.plot(*zip(*ours, strict=True), ".-", color="black", linewidth=1)
        for name in filter(methods.__contains__, peers):
            colour, marker = styles[name]
            (marks[name],) = axes.plot(*zip(*methods[name], strict=True), marker, color=colour)
        axes.set_xscale("log")
        axes.set_title(title, fontsize=9)
        axes.margins(y=0.12)
        axes.tick_params(labelbottom=True, labelsize=8)
        axes.grid(color="#e5e5e5")
    for axes in grid.flat[len(panels) :]:
        axes.remove()
    figure.supxlabel("CPU seconds", fontsize=10)
    figure.supylabel(accuracy, fontsize=10)
    figure.legend(list(marks.values()), list(marks), loc="outside upper center", ncols=4, frameon=False)
    save(figure, path)


def growth_plot(path: Path, lines: Mapping[str, Points]) -> None:
    """Seconds against variables."""
    figure = Figure(figsize=(6, 3.4), layout="constrained")
    axes = figure.subplots()
    for (label, points), colour in zip(lines.items(), COLOURS, strict=False):
        axes.loglog(*zip(*points, strict=True), "o-", color=colour, label=label)
    sizes = sorted({size for points in lines.values() for size, _ in points})
    axes.set_xticks(sizes, [f"{size:,}" for size in sizes])
    axes.yaxis.set_major_formatter("{x:g}")
    axes.minorticks_off()
    axes.set(xlabel="variables", ylabel="seconds")
    axes.grid(color="#e5e5e5")
    axes.legend(frameon=False)
    save(figure, path)


def save(figure: Figure, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    figure.savefig(path, dpi=90, metadata={"Software": None})
