"""Blank figures, in the sizes that stay legible on a phone."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure

import neuralmath as nm
from neuralmath.palette import INK, MUTED
from neuralmath.plots import scatter_fruit

Point = tuple[float, float]


def plot(height: float = 3.4, width: float = 5.0) -> tuple[Figure, Axes]:
    """A figure as wide as the text. Sizes are in inches."""
    figure = Figure(figsize=(width, height), layout="constrained")
    return figure, figure.subplots()


def panel(title: str, height: float = 2.7) -> tuple[Figure, Axes]:
    """One of two or three figures that stand side by side, and stack on a phone."""
    figure, ax = plot(height, width=3.0)
    ax.set_title(title)
    return figure, ax


def legend_above(figure: Figure, columns: int = 4) -> None:
    figure.legend(loc="outside upper center", ncols=columns, handletextpad=0.3, columnspacing=1)


def note(ax: Axes, text: str, at: Point, offset: Point, color: str = INK) -> None:
    """Label the point `at`, from `offset` typographic points away."""
    leader = {"arrowstyle": "-", "color": MUTED, "linewidth": 0.8, "shrinkB": 5}
    ax.annotate(
        text,
        at,
        offset,
        textcoords="offset points",
        ha="center",
        va="center",
        color=color,
        arrowprops=leader,
    )


def easy_plane(ax: Axes) -> None:
    """The 24 fruit of the first chapters."""
    scatter_fruit(ax, *nm.easy_fruit())
    ax.set(xlim=(115, 195), ylim=(6, 8.8))
