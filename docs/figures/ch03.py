"""Chapter 3: the artificial neuron."""

import numpy as np
from matplotlib.figure import Figure

import neuralmath as nm
from figures.canvas import legend_above, note, panel, plot
from figures.diagrams import arrow, box, label, node, sheet
from figures.values import rows, signed
from neuralmath.palette import ACCENT, APPLE, FAINT, INK, MUTED, ORANGE, PAPER
from neuralmath.plots import scatter_fruit

W1, W2, B = 0.1, 2.0, -30.0
X, y = nm.easy_fruit()


def z_of(x1: float, x2: float, b: float = B) -> float:
    return nm.line_score(x1, x2, W1, W2, b)


def right(b: float) -> int:
    return sum(int((z_of(x1, x2, b) >= 0) == kind) for (x1, x2), kind in zip(X, y, strict=True))


def change_rows() -> str:
    changes = [("none", 160, 7.8), ("1 g heavier", 161, 7.8), ("10 g heavier", 170, 7.8)]
    changes += [("0.5 cm wider", 160, 8.3), ("1 cm narrower", 160, 6.8)]
    return rows(
        (name, signed(z_of(x1, x2), 1), signed(z_of(x1, x2) - z_of(160, 7.8), 1))
        for name, x1, x2 in changes
    )


def neuron_diagram() -> Figure:
    """The mass, 160, and the diameter, 7.8, travel along arrows with weights 0.1 and 2 to a sum,
    which also receives the bias, minus 30. The score, 1.6, passes through g and comes out as 1."""
    figure, ax = sheet(2.9)
    total = node(ax, (2.15, 1.45), "+", ACCENT)
    for k, height, name, weight, side in [(1, 2.15, "160 g", W1, 1), (2, 0.75, "7.8 cm", W2, -1)]:
        arrow(ax, node(ax, (0.45, height), f"$x_{k}$"), total)
        label(ax, (0.45, height + side * 0.42), name, MUTED)
        label(ax, (1.4, 1.45 + side * 0.6), f"$w_{k} = {weight:g}$", size=12)
    label(ax, (2.15, 2.55), f"$b = {B:g}$", size=12)
    arrow(ax, (2.15, 2.38), total)
    activation = box(ax, (3.55, 1.45), "", (0.55, 0.48), ACCENT)
    label(ax, (3.55, 1.45), "$g$", size=13)
    arrow(ax, total, activation)
    arrow(ax, activation, (4.8, 1.45))
    label(ax, (2.82, 1.65), f"$z = {z_of(160, 7.8):.1f}$", size=12)
    label(ax, (4.3, 1.65), r"$\hat{y} = 1$", size=12)
    for position, name in [(2.82, "score"), (4.3, "output")]:
        label(ax, (position, 1.27), name, MUTED)
    for position, name in [(2.2, "weigh\nand add"), (3.55, "activate")]:
        ax.text(position, 0.95, name, color=ACCENT, ha="center", va="top")
    return figure


def bias_moves_the_line() -> Figure:
    """The plane of mass and diameter, drawn out to include the origin. Three parallel lines have
    the biases 0, minus 15 and minus 30. The first passes through the origin, and only the last
    passes between the apples and the oranges."""
    figure, ax = plot(3.6)
    scatter_fruit(ax, X, y)
    ax.axhline(0, color=FAINT, zorder=0)
    ax.axvline(0, color=FAINT, zorder=0)
    for b, color, at in [(0, MUTED, -30), (-15, MUTED, 60), (B, ACCENT, 90)]:
        ax.axline((0, nm.line_height(0, W1, W2, b)), slope=-W1 / W2, color=color)
        ax.text(at, nm.line_height(at, W1, W2, b) + 0.45, f"$b = {b:g}$", color=color, size=12)
    ax.plot(0, 0, "o", color=INK, markersize=4)
    note(ax, "origin", (0, 0), (46, 10))
    ax.set(xlim=(-40, 200), ylim=(-2, 12), yticks=range(0, 13, 3))
    legend_above(figure)
    return figure


def score_then_step() -> list[Figure]:
    """For a 160 gram fruit, the score rises in a straight line with the diameter and crosses zero
    at 7 centimeters. The output is 0 below that diameter, and jumps there to 1."""
    edge = nm.line_height(160, W1, W2, B)
    first, ax = panel("The score slides")
    ax.axhline(0, color=FAINT, zorder=0)
    second, bx = panel("The output jumps")
    for ends, output, name, color in [
        ((6, edge), 0, "orange", ORANGE),
        ((edge, 8), 1, "apple", APPLE),
    ]:
        ax.plot(ends, [z_of(160, x2) for x2 in ends], color=color, linewidth=2)
        bx.plot(ends, [output, output], color=color, linewidth=2)
        bx.text(sum(ends) / 2, output + 0.08, name, color=color, ha="center")
    ax.plot(edge, 0, "o", color=APPLE)
    bx.plot(edge, 1, "o", color=APPLE)
    bx.plot(edge, 0, "o", color=ORANGE, markerfacecolor=PAPER)
    ax.set(xlabel="Diameter (cm)", ylabel="Score $z$", xticks=np.arange(6, 9))
    bx.set(xlabel="Diameter (cm)", ylabel=r"Output $\hat{y}$", xticks=np.arange(6, 9))
    bx.set(ylim=(-0.2, 1.3), yticks=[0, 1])
    return [first, second]
