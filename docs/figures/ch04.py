"""Chapter 4: why an activation function?"""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

import neuralmath as nm
from figures.canvas import legend_above, panel, plot
from figures.diagrams import arrow, label, node, sheet
from figures.values import rows, signed
from neuralmath.arrays import Array
from neuralmath.palette import ACCENT, BLUE, FAINT, INK, MUTED, PAPER
from neuralmath.plots import scatter_fruit, shade_boundary

Rule = Callable[[Array], Array]
X, y = nm.training_fruit()


def old_line(table: Array) -> Array:
    return table @ [0.1, 2] - 30


def best_line(table: Array) -> Array:
    return table @ [-0.0055, 1] - 6.25


def bent(table: Array, g: Rule = nm.relu) -> Array:
    x1, x2 = table.T
    return g(x2 - 0.02 * x1) + 0.04 * g(x1 - 155) - 0.06 * g(x1 - 185) - 4.3


def unbent(table: Array) -> Array:
    return bent(table, lambda z: z)


def right(rule: Rule) -> int:
    return int(np.sum(nm.step(rule(X)) == y))


def sigmoid_rows() -> str:
    z = np.array([-5.0, -2, 0, 2, 5])
    return rows(
        (signed(score, 0), f"{power:.3f}", f"{value:.3f}")
        for score, power, value in zip(z, np.exp(-z), nm.sigmoid(z), strict=True)
    )


def draw_rule(ax: Axes, rule: Rule) -> None:
    scatter_fruit(ax, X, y)
    ax.set(xlim=(112, 218), ylim=(5.9, 8.9))
    shade_boundary(ax, rule, threshold=0)


def harder_fruit_best_line() -> Figure:
    """Mass against diameter for 64 fruit. The apples lie above the oranges, along a border that
    rises, dips and rises again. A straight line misses a few fruit, which are ringed."""
    figure, ax = plot(3.8)
    draw_rule(ax, best_line)
    wrong = X[nm.step(best_line(X)) != y]
    ax.scatter(wrong[:, 0], wrong[:, 1], s=130, facecolor="none", edgecolor=INK, label="mistake")
    legend_above(figure)
    return figure


def two_layers_as_one() -> list[Figure]:
    """Two diagrams. In one, two inputs feed two hidden neurons, which feed an output neuron. In
    the other, the inputs feed a single neuron with weights 0.1 and 2 and bias minus 30."""
    (two, left), (one, single) = sheet(2.7, 3.0), sheet(2.7, 3.0)
    top, middle, bottom = 1.8, 1.2, 0.6

    label(left, (1.5, 2.55), "Two layers", size=12)
    inputs = [node(left, (0.3, top), "$x_1$"), node(left, (0.3, bottom), "$x_2$")]
    hidden = [node(left, (1.65, top), "$h_1$", BLUE), node(left, (1.65, bottom), "$h_2$", BLUE)]
    output = node(left, (2.65, middle), "$z^{(2)}$", ACCENT)
    for neuron in hidden:
        arrow(left, neuron, output)
        for source in inputs:
            arrow(left, source, neuron)
    weights = {(0.95, 1.94): "0.1", (0.53, 1.33): "0.1", (0.55, 1.03): "3", (0.95, 0.45): "4"}
    for at, text in (weights | {(2.22, 1.65): "2", (2.24, 0.75): "−1"}).items():
        label(left, at, text)
    label(left, (1.65, 2.18), "bias −37", MUTED)
    label(left, (1.65, 0.2), "bias −40", MUTED)
    label(left, (2.7, 1.6), "bias 4", MUTED)

    label(single, (1.5, 2.55), "One neuron", size=12)
    output = node(single, (2.3, middle), "$z$", ACCENT)
    for height, name in [(top, "$x_1$"), (bottom, "$x_2$")]:
        arrow(single, node(single, (0.7, height), name), output)
    label(single, (1.5, 1.68), "0.1")
    label(single, (1.5, 0.72), "2")
    label(single, (2.35, 1.6), "bias −30", MUTED)
    return [two, one]


def three_activations() -> list[Figure]:
    """Three activations, each above its slope. The step jumps from 0 to 1, and its slope is 0.
    The sigmoid climbs smoothly from 0 to 1, and its slope is a bump of height 0.25. ReLU is flat
    and then a ramp, and its slope is 0 and then 1."""
    half = np.linspace(1e-9, 6, 60)
    figures = []
    curves: list[tuple[str, Rule, Rule]] = [
        ("Step", nm.step, np.zeros_like),
        ("Sigmoid", nm.sigmoid, nm.sigmoid_slope),
        ("ReLU", nm.relu, nm.relu_slope),
    ]
    for name, g, slope in curves:
        figure = Figure(figsize=(2.5, 3.1), layout="constrained")
        above, below = figure.subplots(2, sharex=True)
        # Each side is drawn alone, so that no stroke bridges a jump.
        for z in (-half, half):
            above.plot(z, g(z), color=ACCENT, linewidth=2)
            below.plot(z, slope(z), color=BLUE, linewidth=2)
        height = 6 if name == "ReLU" else 1
        above.set(title=name, ylabel="Output", ylim=(-0.12 * height, 1.12 * height))
        above.set(yticks=[0, height / 2, height])
        below.set(xlabel="Score $z$", ylabel="Slope", xlim=(-6, 6), xticks=[-5, 0, 5])
        below.set(ylim=(-0.12, 1.12), yticks=[0, 0.5, 1])
        for ax in (above, below):
            ax.grid(color=FAINT)
            ax.yaxis.set_major_formatter("{x:g}")
        if name == "Step":
            dot(above, 1, ACCENT, filled=True)
            dot(above, 0, ACCENT, filled=False)
            dot(below, 0, BLUE, filled=False)
        elif name == "Sigmoid":
            below.text(0.4, 0.3, "0.25", color=BLUE)
        else:
            dot(below, 0, BLUE, filled=True)
            dot(below, 1, BLUE, filled=False)
        figures.append(figure)
    return figures


def dot(ax: Axes, height: float, color: str, filled: bool) -> None:
    ax.plot(0, height, "o", color=color, markerfacecolor=color if filled else PAPER)


def with_and_without_relu() -> list[Figure]:
    """The 64 fruit twice. Without ReLU the boundary is a straight line, with many oranges on the
    wrong side. With ReLU it bends at 155 and 185 grams, and parts the apples from the oranges."""
    figures = []
    for name, rule in [("No activation", unbent), ("ReLU", bent)]:
        figure, ax = panel(f"{name}: {right(rule)} of {len(y)}", 2.9)
        draw_rule(ax, rule)
        ax.set(xticks=[125, 155, 185, 215])
        figures.append(figure)
    return figures
