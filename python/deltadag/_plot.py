"""Draws the core's shapes of a network with matplotlib."""

import textwrap
from collections.abc import Mapping
from typing import Any

try:
    import matplotlib.pyplot as plt
except ImportError as error:
    error.add_note("Plots need matplotlib: pip install matplotlib. Result.svg() works without it.")
    raise
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import FancyBboxPatch, Polygon

UNITS_PER_INCH = 96
KEY_COLUMNS = 4


def _draw_stroke(ax: Axes, stroke: Any, x: list[float], y: list[float], points: float) -> None:
    dashes: Any = "-" if stroke.dash == "solid" else (0, [int(digit) for digit in stroke.dash])
    line = Line2D(x, y, color=stroke.colour, linewidth=stroke.width * points, linestyle=dashes, zorder=1)
    line.set_solid_capstyle("butt")
    ax.add_line(line)


def draw(shapes: Mapping[str, Any], ax: Axes | None) -> Axes:
    # In the core's units, with y downwards: the title and the key stand above 0, and the caption below.
    width, font_size = shapes["width"], shapes["font_size"]
    line = 1.5 * font_size
    title = textwrap.wrap(shapes["title"], int(width / (0.64 * font_size)))
    caption = textwrap.wrap(shapes["caption"], int(width / (0.56 * font_size)))
    key_lines = -(-len(shapes["legend"]) // KEY_COLUMNS)
    top = -line * (len(title) + key_lines + 0.5)
    bottom = shapes["height"] + line * (len(caption) + 0.5)

    if ax is None:
        figure = plt.figure(figsize=(width / UNITS_PER_INCH, (bottom - top) / UNITS_PER_INCH))
        ax = figure.add_axes((0.01, 0.01, 0.98, 0.98))
    ax.set(xlim=(0, width), ylim=(bottom, top), aspect="equal")
    ax.set_axis_off()
    ax.apply_aspect()
    points = 72 * ax.get_window_extent().width / ax.figure.dpi / width

    def write(x: float, y: float, text: str, **style: Any) -> None:
        # A dollar sign in a name is no formula.
        ax.text(x, y, text, size=0.92 * font_size * points, va="center_baseline", parse_math=False, **style)

    for place, text in enumerate(title):
        write(0, top + line * (place + 0.5), text, weight="bold")
    for place, text in enumerate(caption):
        write(0, shapes["height"] + line * (place + 1), text, color="0.35")
    for place, stroke in enumerate(shapes["legend"].itertuples()):
        row, column = divmod(place, KEY_COLUMNS)
        x, y = column * width / KEY_COLUMNS, top + line * (len(title) + row + 0.5)
        _draw_stroke(ax, stroke, [x, x + 1.5 * line], [y, y], points)
        write(x + 1.8 * line, y, stroke.kind)

    for stroke in shapes["lines"].itertuples():
        _draw_stroke(ax, stroke, [stroke.x0, stroke.x1], [stroke.y0, stroke.y1], points)
    for head in shapes["arrowheads"].itertuples():
        corners = [(head.x0, head.y0), (head.x1, head.y1), (head.x2, head.y2)]
        ax.add_patch(Polygon(corners, facecolor=head.colour, linewidth=0, zorder=2))
    for node in shapes["nodes"].itertuples():
        corner = (node.x - node.width / 2, node.y - node.height / 2)
        box = FancyBboxPatch(corner, node.width, node.height, boxstyle="round,pad=0,rounding_size=6")
        box.set(facecolor=node.fill, edgecolor=node.border, linewidth=points, zorder=2)
        ax.add_patch(box)
        write(node.x, node.y, node.label, ha="center", color=node.colour)
    return ax
