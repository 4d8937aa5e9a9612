"""Chapter 2: a straight line as a classifier."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

import neuralmath as nm
from figures.canvas import easy_plane, legend_above, note, panel, plot
from figures.diagrams import arrow
from figures.values import rows, signed
from neuralmath.arrays import Array
from neuralmath.palette import ACCENT, APPLE, FAINT, INK, ORANGE
from neuralmath.plots import shade_boundary

LINE = (0.1, 2.0, -30.0)
POOR_LINE = (0.0, 1.0, -7.5)
X, y = nm.easy_fruit()


def scores(table: Array, line: tuple[float, float, float]) -> Array:
    return np.array([nm.line_score(x1, x2, *line) for x1, x2 in table])


def right(line: tuple[float, float, float]) -> int:
    return int(np.sum((scores(X, line) >= 0) == y))


def score_rows() -> str:
    sides = {1: "above", 0: "on it", -1: "below"}
    fruit = np.array([[160, 7.8], [150, 7.5], [140, 7.0]])
    return rows(
        (f"{x1:.0f}", x2, signed(z, 1), sides[int(np.sign(z))])
        for (x1, x2), z in zip(fruit, scores(fruit, LINE).round(9), strict=True)
    )


def draw_line(ax: Axes, line: tuple[float, float, float]) -> None:
    easy_plane(ax)
    shade_boundary(ax, lambda grid: scores(grid, line), threshold=0)


def separating_line() -> Figure:
    """Mass against diameter for 24 fruit. A straight line falls from upper left to lower right,
    with every apple above it, where the score is positive, and every orange below it."""
    figure, ax = plot(3.7)
    draw_line(ax, LINE)
    ax.text(185, 8.5, "$z > 0$", color=APPLE, ha="center", size=13)
    ax.text(124, 6.15, "$z < 0$", color=ORANGE, ha="center", size=13)
    ax.text(178, 6.2, "$z = 0$", color=ACCENT, size=13)
    note(ax, "(160, 7.8)", (160, 7.8), (-4, 58))
    legend_above(figure)
    return figure


def perpendicular_weights() -> Figure:
    """On square graph paper, the line through (0, 2) and (4, 0). An arrow of 1 across and 2 up
    leaves the line at a right angle, and an arrow of 2 across and 1 down runs along it."""
    figure, ax = plot(3.2)
    ax.set(xlim=(-0.5, 5.5), ylim=(-0.5, 3.5), aspect=1, xlabel="$x_1$", ylabel="$x_2$")
    ax.set(yticks=range(4), axisbelow=True)
    ax.grid(color=FAINT)
    ax.axline((0, 2), (4, 0), color=ACCENT, linewidth=1.2, zorder=1)
    arrow(ax, (2, 1), (3, 3), APPLE, 2)
    arrow(ax, (2, 1), (4, 0), INK, 2)
    ax.plot([2.1, 2.3, 2.2], [1.2, 1.1, 0.9], color=INK, linewidth=0.8)
    ax.text(2.95, 2.4, r"$\mathbf{w} = (1, 2)$", color=APPLE, size=12)
    ax.text(3.1, 0.58, "a step of $(2, -1)$")
    ax.text(-0.2, 0.55, "$x_1 + 2x_2 - 4 = 0$", color=ACCENT, size=12)
    return figure


def good_and_poor_line() -> list[Figure]:
    """The same 24 fruit twice. A level line at 7.5 centimeters leaves several fruit on the wrong
    side, and they are ringed. The slanted line leaves none."""
    figures = []
    for line in (POOR_LINE, LINE):
        figure, ax = panel(f"{right(line)} of {len(y)} right")
        draw_line(ax, line)
        wrong = X[(scores(X, line) >= 0) != y]
        ax.scatter(wrong[:, 0], wrong[:, 1], s=150, facecolor="none", edgecolor=INK)
        figures.append(figure)
    return figures
