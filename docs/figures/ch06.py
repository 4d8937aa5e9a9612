"""Chapter 6: measuring the error."""

import numpy as np
from matplotlib.figure import Figure

import neuralmath as nm
from figures.canvas import legend_above, note, panel, plot
from figures.runs import X_star, data, to_standard, worked_network
from figures.values import rows, signed
from neuralmath.arrays import Array
from neuralmath.palette import ACCENT, APPLE, BLUE, INK, MUTED, ORANGE
from neuralmath.plots import scatter_fruit, shade_boundary

X, y = data.X_train, data.y_train
orange, _, W1, b1, W2, b2 = nm.worked_example()
WEIGHT = "Weight $w$"


def outputs(w: float, x: Array = X_star.T) -> Array:
    """The hand-worked network, with w as the second hidden neuron's weight on the mass."""
    W = W1.copy()
    W[1, 0] = w
    return nm.forward_pass(x, W, b1, W2, b2)[-1].ravel()


def J(w: float) -> float:
    return nm.mean_loss(nm.squared_error(y, outputs(w)))


def right(w: float) -> int:
    return int(np.sum(nm.decide(outputs(w), 0.5) == y))


E = nm.squared_error(y, outputs(1))
wrong = nm.decide(outputs(1), 0.5) != y
WEIGHTS = np.linspace(-3, 3, 601)
LOSSES = np.array([J(w) for w in WEIGHTS])
BEST = float(WEIGHTS[LOSSES.argmin()])


def weight_rows() -> str:
    return rows((signed(w, 0), f"{J(w):.4f}", right(w)) for w in range(-2, 3))


def squared_error_curves() -> Figure:
    """Loss against output. An orange's curve rises from 0 at output 0 to one half at output 1,
    and an apple's is its mirror image. Our orange is marked at output 0.80 and loss 0.32."""
    figure, ax = plot(3.1)
    y_hat = np.linspace(0, 1, 60)
    ax.plot(y_hat, nm.squared_error(np.zeros(1), y_hat), color=ORANGE)
    ax.plot(y_hat, nm.squared_error(np.ones(1), y_hat), color=APPLE, linestyle="--")
    ax.plot([0.8, 0.8], [0, 0.32], color=MUTED, linewidth=0.8, linestyle=":")
    ax.plot(0.8, 0.32, "s", color=ORANGE, markersize=7)
    note(ax, "our orange", (0.8, 0.32), (-52, 8))
    ax.text(0.08, 0.46, "apple, $y = 1$", color=APPLE)
    ax.text(0.92, 0.46, "orange, $y = 0$", color=ORANGE, ha="right")
    ax.set(xlim=(0, 1), ylim=(0, 0.52), xlabel=r"Output $\hat{y}$", ylabel="Loss $E$")
    return figure


def where_the_loss_is() -> list[Figure]:
    """The 64 fruit and the hand-worked network's boundary, with its mistakes ringed. Beside it,
    the 64 losses in falling order: the mistakes come first, and most of the rest are near zero."""
    plane, ax = panel("", 3.1)
    scatter_fruit(ax, X, y)
    ax.set(xlim=(112, 218), ylim=(5.9, 8.8))
    shade_boundary(ax, lambda grid: worked_network().predict(to_standard(grid)))
    x1, x2 = X[wrong].T
    ax.scatter(x1, x2, s=95, facecolor="none", edgecolor=INK, linewidth=0.8, zorder=4)
    legend_above(plane)

    bars, ax = panel("", 3.1)
    order = np.argsort(-E)
    colors = [ACCENT if mistake else MUTED for mistake in wrong[order]]
    ax.vlines(np.arange(1, len(y) + 1), 0, E[order], colors=colors, linewidth=1.7)
    ax.axhline(J(1), color=INK, linewidth=1, linestyle="--")
    ax.text(64, J(1) + 0.012, "mean $J$", ha="right")
    ax.text(9, 0.34, "wrong class", color=ACCENT)
    ax.text(14, 0.135, "right class", color=MUTED)
    ax.set(xlim=(0, 65), ylim=(0, 0.5), xticks=[1, 32, 64])
    ax.set(xlabel="Fruit, worst first", ylabel="Loss $E$")
    return [plane, bars]


def stairs_and_ramp() -> list[Figure]:
    """As one weight goes from 0.7 to 1.3, the number of fruit classified correctly forms a
    staircase of level stretches, while the mean loss rises along an unbroken ramp."""
    weights = np.linspace(0.7, 1.3, 301)
    stairs, ax = panel("Accuracy moves in jumps")
    counts = [right(w) for w in weights]
    ax.step(weights, counts, color=BLUE, where="mid")
    ax.plot(1, right(1), "o", color=INK)
    ax.set(xlabel=WEIGHT, ylabel="Fruit right, of 64", xticks=[0.7, 1, 1.3])
    ax.set_yticks(range(min(counts), max(counts) + 1))

    ramp, ax = panel("The loss moves gradually")
    ax.plot(weights, [J(w) for w in weights], color=ACCENT)
    ax.plot(1, J(1), "o", color=INK)
    ax.set(xlabel=WEIGHT, ylabel="Mean loss $J$", xticks=[0.7, 1, 1.3])
    return [stairs, ramp]


def loss_valley() -> Figure:
    """Mean loss against one weight, from minus 3 to 3. The curve is a valley whose bottom is just
    left of zero. The network's present weight, 1, is part of the way up the right side."""
    figure, ax = plot(3.3)
    ax.plot(WEIGHTS, LOSSES, color=ACCENT)
    ax.plot([1, BEST], [J(1), J(BEST)], "o", color=INK)
    note(ax, "we are here", (1, J(1)), (52, -14))
    note(ax, f"lowest at $w = {BEST:.2f}$", (BEST, J(BEST)), (0, -30))
    ax.set(xlim=(-3, 3), ylim=(0, 0.16), xlabel=WEIGHT, ylabel="Mean loss $J$")
    ax.set_yticks([0, 0.05, 0.1, 0.15])
    return figure
