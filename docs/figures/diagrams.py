"""Circles, boxes and arrows. A diagram's unit is the inch."""

from itertools import pairwise, product

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyArrowPatch, FancyBboxPatch, Patch

from figures.canvas import Point
from neuralmath.palette import INK, MUTED, PAPER


def sheet(height: float, width: float = 5.0) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(width, height))
    ax = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(0, height))
    ax.set_axis_off()
    return figure, ax


def label(ax: Axes, at: Point, text: str, color: str = INK, size: float = 11) -> None:
    ax.text(*at, text, ha="center", va="center", color=color, size=size, zorder=4)


def node(ax: Axes, at: Point, text: str, color: str = INK, radius: float = 0.24) -> Patch:
    label(ax, at, text, size=13)
    return ax.add_patch(Circle(at, radius, fc=PAPER, ec=color, lw=1.3, zorder=3))


def box(ax: Axes, at: Point, text: str, size: Point = (1.1, 0.5), color: str = INK) -> Patch:
    label(ax, at, text)
    corner = (at[0] - size[0] / 2, at[1] - size[1] / 2)
    shape = FancyBboxPatch(corner, *size, "round,pad=0,rounding_size=0.07", lw=1.3, zorder=3)
    shape.set(facecolor=PAPER, edgecolor=color)
    return ax.add_patch(shape)


def arrow(
    ax: Axes,
    start: Patch | Point,
    end: Patch | Point,
    color: str = MUTED,
    width: float = 1.1,
    bend: float = 0,
) -> None:
    """Join two shapes, edge to edge, or two points."""

    def center(thing: Patch | Point) -> Point:
        if isinstance(thing, tuple):
            return thing
        x, y = ax.transData.inverted().transform(thing.get_extents()).mean(axis=0)
        return x, y

    patch = FancyArrowPatch(center(start), center(end), arrowstyle="-|>", mutation_scale=11)
    patch.set(color=color, linewidth=width, connectionstyle=f"arc3,rad={bend}")
    if isinstance(start, Patch):
        patch.set_patchA(start)
    if isinstance(end, Patch):
        patch.set_patchB(end)
    ax.add_patch(patch)


def layers(ax: Axes, names: list[list[str]], middle: float, gap: float = 0.9) -> list[list[Patch]]:
    """Columns of neurons, spread across the sheet around the height `middle`, not yet joined."""
    step = (ax.get_xlim()[1] - 1.2) / (len(names) - 1)
    return [
        [
            node(ax, (0.6 + i * step, middle + gap * ((len(column) - 1) / 2 - j)), name)
            for j, name in enumerate(column)
        ]
        for i, column in enumerate(names)
    ]


def connect(ax: Axes, columns: list[list[Patch]], color: str = MUTED) -> None:
    """Join every neuron to every neuron of the next column."""
    for left, right in pairwise(columns):
        for start, end in product(left, right):
            arrow(ax, start, end, color)
