"""Chapter 8: one neuron that learns."""

from functools import cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

import neuralmath as nm
from figures.canvas import legend_above, panel, plot
from figures.diagrams import arrow, box, label, node, sheet
from figures.runs import X_star, best_line, data, to_standard
from figures.values import rows, signed
from neuralmath.arrays import Array
from neuralmath.palette import ACCENT, BLUE, INK, MUTED
from neuralmath.plots import scatter_fruit, shade_boundary

Neuron = tuple[Array, float]
X, y = data.X_train, data.y_train
THRESHOLDS = (0.1, 0.5, 0.9)

# The orange, and the neuron that the chapter works by hand.
FRUIT, LABEL = nm.worked_example().x.ravel(), np.array(0.0)
WEIGHTS, BIAS = np.array([-2.0, 1.0]), -0.1


def stages(w: Array, b: float) -> Array:
    """The orange's score, output and cross-entropy."""
    y_hat = nm.probability(w, FRUIT, b)
    return np.array([nm.score(w, FRUIT, b), y_hat, nm.cross_entropy(LABEL, y_hat)])


Z, Y_HAT, LOSS = stages(WEIGHTS, BIAS)
CHANGES = stages(WEIGHTS + np.array([0.001, 0]), BIAS) - stages(WEIGHTS, BIAS)
RATIOS = CHANGES / np.array([0.001, *CHANGES[:2]])
GRADIENT = nm.neuron_gradient(LABEL, Y_HAT, FRUIT)
NEW_WEIGHTS, NEW_BIAS = nm.descend(WEIGHTS, GRADIENT, 0.1), BIAS - 0.1 * Y_HAT
_, NEW_Y_HAT, NEW_LOSS = stages(NEW_WEIGHTS, NEW_BIAS)


def loss_rows() -> str:
    return rows(
        (
            f"{y_hat:g}",
            f"{1 - y_hat:g}",
            f"{nm.cross_entropy(LABEL, y_hat):.2f}",
            f"{nm.squared_error(LABEL, y_hat):.3f}",
        )
        for y_hat in np.array([0.1, 0.5, 0.8, 0.99, 0.999])
    )


def nudge_rows() -> str:
    return rows(
        (name, signed(change, 7), signed(ratio, digits))
        for name, change, ratio, digits in zip(
            ["$z$", r"$\hat{y}$", "$E$"], CHANGES, RATIOS, [1, 3, 2], strict=True
        )
    )


@cache
def trained() -> Neuron:
    """The neuron that the example `train-one-neuron` ends with."""
    rng = np.random.default_rng(42)
    w, b = np.zeros(2), 0.0
    for _ in range(50):
        for i in rng.permutation(len(y)):
            y_hat = nm.probability(w, X_star[i], b)
            w = nm.descend(w, nm.neuron_gradient(y[i], y_hat, X_star[i]), 0.05)
            b -= 0.05 * float(nm.cross_entropy_delta(y[i], y_hat))
    return w, b


def scores(neuron: Neuron, table: Array = X) -> Array:
    return nm.score(neuron[0], to_standard(table).T, neuron[1])


def right(neuron: Neuron) -> int:
    return int(np.sum((scores(neuron) >= 0) == y))


@cache
def mistakes_at(threshold: float) -> tuple[int, int]:
    """How many oranges the trained neuron calls apples, and how many apples oranges."""
    c_hat = nm.decide(nm.sigmoid(scores(trained())), threshold)
    return int(np.sum(c_hat > y)), int(np.sum(c_hat < y))


def fruit_plane(ax: Axes) -> None:
    scatter_fruit(ax, X, y)
    ax.set(xlim=(112, 218), ylim=(5.8, 9))


def single_layer_network() -> Figure:
    """Inputs x1 to xn pass along weighted arrows to a sum, which also takes the bias. Its score z
    enters a sigmoid, whose output y hat goes two ways: to a threshold, which gives the class,
    and to the cross-entropy, which also takes the true label and gives the loss E."""
    figure, ax = sheet(2.9, width=4.6)
    total = node(ax, (1.45, 1.75), r"$\Sigma$", ACCENT)
    for k, height, above in [("1", 2.55, 2.33), ("2", 1.75, 1.89), ("n", 0.7, 1.05)]:
        arrow(ax, node(ax, (0.32, height), f"$x_{k}$"), total)
        label(ax, (0.82 if k == "2" else 0.97, above), f"$w_{k}$", size=13)
    label(ax, (0.32, 1.22), r"$\vdots$", size=13)
    label(ax, (0.32, 0.22), "inputs", MUTED)
    label(ax, (1.45, 2.65), "$b$", size=13)
    arrow(ax, (1.45, 2.52), total)

    sigmoid = node(ax, (2.35, 1.75), r"$\sigma$", ACCENT)
    arrow(ax, total, sigmoid)
    label(ax, (1.88, 1.92), "$z$", size=13)
    label(ax, (1.9, 1.3), "neuron", ACCENT)

    threshold = box(ax, (3.55, 1.75), "threshold\n" r"$\hat{y} \geq \tau$?", (0.95, 0.58))
    arrow(ax, sigmoid, threshold)
    label(ax, (2.8, 1.94), r"$\hat{y}$", size=13)
    arrow(ax, threshold, (4.35, 1.75))
    label(ax, (4.45, 1.75), r"$\hat{c}$", size=13)
    label(ax, (3.55, 2.22), "to decide", MUTED)

    loss = box(ax, (3.55, 0.7), "cross-\nentropy", (0.95, 0.58), BLUE)
    arrow(ax, sigmoid, loss, BLUE)
    label(ax, (2.68, 1.17), r"$\hat{y}$", BLUE, 13)
    arrow(ax, (2.55, 0.7), loss, BLUE)
    label(ax, (2.2, 0.7), "label $y$", BLUE, 12)
    arrow(ax, loss, (4.35, 0.7), BLUE)
    label(ax, (4.45, 0.7), "$E$", BLUE, 13)
    label(ax, (3.55, 0.22), "to learn", MUTED)
    return figure


def squared_error_stalls() -> list[Figure]:
    """Two losses of an orange against its score, and their slopes. As the score grows,
    cross-entropy keeps climbing and its slope nears 1. Squared error levels off at one half,
    and its slope, after a low hump, falls back to 0."""
    z = np.linspace(-6, 6, 121)
    y_hat = nm.sigmoid(z)
    losses, left = panel("The loss")
    left.plot(z, nm.cross_entropy(LABEL, y_hat), color=ACCENT)
    left.plot(z, nm.squared_error(LABEL, y_hat), color=BLUE, linestyle="--")
    left.text(3.2, 3.8, "cross-entropy", color=ACCENT, ha="right")
    left.text(6, 0.75, "squared\nerror", color=BLUE, ha="right")
    left.set(ylabel="$E$")
    slopes, ax = panel("Its slope")
    ax.plot(z, nm.cross_entropy_delta(LABEL, y_hat), color=ACCENT)
    ax.plot(z, nm.output_delta(LABEL, y_hat), color=BLUE, linestyle="--")
    ax.text(1.2, 0.87, "cross-entropy", color=ACCENT, ha="right")
    ax.text(6, 0.16, "squared\nerror", color=BLUE, ha="right")
    ax.set(ylabel=r"$\delta$")
    for each in (left, ax):
        each.set(xlabel="Score $z$ of an orange", xticks=range(-6, 7, 3))
    return [losses, slopes]


def three_thresholds() -> Figure:
    """The 64 fruit, crossed by three parallel straight lines that rise to the right. The lowest
    is the boundary for a threshold of 0.1, the middle one for 0.5 and the highest for 0.9."""
    figure, ax = plot(3.7)
    fruit_plane(ax)
    w, b = trained()
    ends = np.array(ax.get_xlim())
    x1 = (ends - to_standard.mean[0]) / to_standard.std[0]
    for threshold in THRESHOLDS:
        x2 = -(w[0] * x1 + b - nm.threshold_score(threshold)) / w[1]
        heights = to_standard.mean[1] + to_standard.std[1] * x2
        ax.plot(ends, heights, color=ACCENT, linestyle="-" if threshold == 0.5 else "--")
        ax.text(ends[1] + 2, heights[1], rf"$\tau = {threshold}$", color=ACCENT, va="center")
    legend_above(figure)
    return figure


def learned_and_best_line() -> list[Figure]:
    """The 64 fruit twice, with the trained neuron's line and with a best possible line. The fruit
    follow a wave, so each line leaves several on the wrong side, and they are ringed."""

    def draw(name: str, neuron: Neuron) -> Figure:
        figure, ax = panel(f"{name}: {right(neuron)} of {len(y)}")
        fruit_plane(ax)
        for markers in ax.collections:
            markers.set(sizes=[18])
        shade_boundary(ax, lambda grid: scores(neuron, grid), threshold=0)
        wrong = X[(scores(neuron) >= 0) != y]
        ax.scatter(wrong[:, 0], wrong[:, 1], s=80, facecolor="none", edgecolor=INK, zorder=4)
        return figure

    return [draw("The neuron", trained()), draw("A best line", best_line())]
