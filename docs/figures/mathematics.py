"""Reference: the mathematics you need."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from figures.canvas import Point, note, panel, plot
from figures.diagrams import label, sheet
from figures.values import signed
from neuralmath.arrays import Array
from neuralmath.palette import ACCENT, BLUE, FAINT, INK, MUTED

w = np.array([[1.0], [2.0]])
x = np.array([[3.0], [4.0]])
W = np.array([[1.0, 2.0], [0.0, -1.0], [3.0, 1.0]])
MASSES = np.array([120.0, 140.0, 150.0, 160.0, 180.0])
CELL = 0.46


def grid(ax: Axes, center: Point, values: Array, name: str, lit_rows: int) -> None:
    """A matrix as boxes, with its first `lit_rows` rows picked out."""
    height, width = values.shape
    for (j, k), value in np.ndenumerate(values):
        left, bottom = center[0] + (k - width / 2) * CELL, center[1] + (height / 2 - j - 1) * CELL
        lit = j < lit_rows
        box = Rectangle((left, bottom), CELL, CELL, fill=False, zorder=2 + lit)
        box.set(edgecolor=ACCENT if lit else FAINT, linewidth=1.8 if lit else 1.2)
        ax.add_patch(box)
        at = (left + CELL / 2, bottom + CELL / 2)
        label(ax, at, signed(value, 0), ACCENT if lit else INK, 13)
    label(ax, (center[0], 2.3), name, size=13)
    label(ax, (center[0], 0.5), f"{height} by {width}", MUTED)


def row_meets_column() -> Figure:
    """A matrix of three rows and two columns times a column of two gives a column of three. The
    first row, 1 and 2, and the column, 3 and 4, are outlined with the entry that they make, 11."""
    figure, ax = sheet(2.55, width=4.0)
    ax.set_ylim(-0.05, 2.5)
    grid(ax, (0.8, 1.4), W, "$W$", 1)
    grid(ax, (1.9, 1.4), x, r"$\mathbf{x}$", 2)
    label(ax, (2.6, 1.4), "=", size=15)
    grid(ax, (3.3, 1.4), W @ x, r"$W\mathbf{x}$", 1)
    label(ax, (2.0, 0.12), f"1 × 3 + 2 × 4 = {(W @ x)[0, 0]:.0f}", ACCENT, 13)
    return figure


def exponential_and_logarithm() -> list[Figure]:
    """Two curves. The exponential stays above zero, passes through (0, 1) and climbs ever faster.
    The logarithm plunges near zero, passes through (1, 0) and climbs ever more slowly."""
    z = np.linspace(-3, 1.8, 80)
    left, ax = panel("The exponential")
    ax.axhline(0, color=FAINT, zorder=0)
    ax.plot(z, np.exp(z), color=ACCENT)
    ax.plot([0, 1], [1, np.e], "o", color=INK, markersize=4)
    note(ax, "$(0, 1)$", (0, 1), (-28, 18))
    note(ax, "$(1, e)$", (1, np.e), (-32, 18))
    ax.set(xlabel="$z$", ylabel="$e^z$", xticks=range(-3, 2))

    right, ax = panel("The logarithm")
    ax.axhline(0, color=FAINT, zorder=0)
    ax.plot(np.exp(z), z, color=BLUE)
    ax.plot([1, np.e], [0, 1], "o", color=INK, markersize=4)
    note(ax, "$(1, 0)$", (1, 0), (24, -24))
    note(ax, "$(e, 1)$", (np.e, 1), (-22, 20))
    ax.set(xlabel="$a$", ylabel=r"$\ln a$", yticks=range(-3, 2))
    return [left, right]


def slope_of_the_square() -> Figure:
    """The curve of w squared, and the straight line that touches it at w = 3. A triangle under the
    line has a run of 1 and a rise of 6."""
    figure, ax = plot(3.0)
    along = np.linspace(0, 4.7, 60)
    ax.plot(along, along**2, color=INK)
    ax.axline((3, 9), slope=6, color=ACCENT, linewidth=1.4)
    ax.plot([3, 4, 4], [9, 9, 15], color=MUTED, linewidth=1, linestyle="--")
    ax.plot(3, 9, "o", color=ACCENT, markersize=5)
    ax.text(3.5, 8.3, "run 1", ha="center", va="top")
    ax.text(4.08, 12, "rise 6", va="center")
    ax.text(0.5, 3.6, "$f(w) = w^2$", size=12)
    ax.text(2.1, 1.8, "tangent", color=ACCENT)
    ax.set(xlim=(0, 5), ylim=(0, 22), xlabel="$w$", ylabel="$f(w)$")
    return figure
