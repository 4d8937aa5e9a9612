"""Chapter 13: deeper networks."""

from functools import cache
from itertools import pairwise

import numpy as np
from matplotlib.figure import Figure

import neuralmath as nm
from figures import runs
from figures.canvas import panel, plot
from figures.diagrams import arrow, box, label, sheet
from neuralmath.arrays import Array
from neuralmath.data.shapes import spiral
from neuralmath.network import Activation, split
from neuralmath.palette import ACCENT, BLUE, GOLD, INK, MUTED
from neuralmath.plots import scatter_fruit, shade_boundary

WIDTH, DEPTH = 16, 6
SHALLOW, DEEP = [2, WIDTH, 1], [2, *[WIDTH] * DEPTH, 1]

# A chain of four neurons, whose weights are all 0.5, shown an orange.
chain_inputs = 1.6 * 0.5 ** np.arange(4)
chain_output = float(nm.sigmoid(0.5 * chain_inputs[-1]))
chain_deltas = chain_output * 0.5 ** np.arange(3, -1, -1)
chain_gradients = chain_deltas * chain_inputs

X_spiral, y_spiral = spiral(200, np.random.default_rng(0))
X_new, y_new = spiral(1000, np.random.default_rng(1))
to_standard = nm.Standardizer(X_spiral)


def start(scale: float | None, activation: Activation = nm.relu) -> nm.Network:
    return nm.Network(DEEP, np.random.default_rng(0), scale, activation)


@cache
def on_fruit(deep: bool, scale: float | None) -> float:
    """The mean loss after training on the 64 fruit."""
    rng, X, y = np.random.default_rng(0), runs.X_star, runs.data.y_train
    net = nm.Network(DEEP if deep else SHALLOW, rng, scale)
    losses = nm.train(net, X, y, rng, 1000, nm.GradientDescent(0.1), batch_size=64)
    return float(losses[-1])


@cache
def on_spiral(deep: bool, scale: float | None, adam: bool = False) -> nm.Network:
    rng = np.random.default_rng(0)
    net = nm.Network(DEEP if deep else SHALLOW, rng, scale)
    optimizer = nm.Adam(0.01) if adam else nm.GradientDescent(0.05)
    nm.train(net, to_standard(X_spiral), y_spiral, rng, 500, optimizer, batch_size=200)
    return net


def new_points_right(net: nm.Network) -> str:
    return f"{np.mean(net.classify(to_standard(X_new)) == y_new):.0%}"


def gradient_sizes(scale: float | None, activation: Activation = nm.relu) -> Array:
    """The root mean square of each layer's weight gradients, for the 140 g orange."""
    x, y, *_ = nm.worked_example()
    dW, _ = split(start(scale, activation).gradient(x.T, y), DEEP)
    return np.sqrt([np.mean(d**2) for d in dW])


def chain_of_four() -> Figure:
    """Four layers of one neuron each. Going forward, the input 1.6 is halved to 0.8, 0.4 and 0.2.
    Going backward, the last delta, 0.525, is halved three times. In every layer, delta times input
    is 0.105."""
    figure, ax = sheet(2.75)
    places = 1.3 + 1.1 * np.arange(4)
    inputs, deltas = [], []
    for i, at in enumerate(places):
        label(ax, (at, 2.55), f"Layer {i + 1}", MUTED)
        inputs.append(box(ax, (at, 2.0), f"{chain_inputs[i]:.1f}", (0.7, 0.42), ACCENT))
        deltas.append(box(ax, (at, 1.1), f"{chain_deltas[i]:.4f}", (0.7, 0.42), BLUE))
        label(ax, (at, 0.3), f"{chain_gradients[i]:.3f}")
    for left, right in pairwise(range(4)):
        middle = (places[left] + places[right]) / 2
        arrow(ax, inputs[left], inputs[right], ACCENT, 1.6)
        arrow(ax, deltas[right], deltas[left], BLUE, 1.6)
        label(ax, (middle, 1.68), "× 0.5", ACCENT)
        label(ax, (middle, 0.78), "× 0.5", BLUE)
    for height, name, color in [
        (2.0, "Input", ACCENT),
        (1.1, "Delta", BLUE),
        (0.3, "Gradient", INK),
    ]:
        ax.text(0.05, height, name, color=color, va="center")
    ax.plot([0.05, 4.95], [0.55, 0.55], color=INK, linewidth=0.8)
    return figure


def gradients_by_layer() -> list[Figure]:
    """The size of the gradient in each of seven layers, on a logarithmic axis. With the sigmoid it
    falls steeply from the last layer to the first, at both scales. With ReLU it is about level:
    tiny at the scale 0.1, and thousands of times larger at He's scale."""
    figures, layers = [], np.arange(1, DEPTH + 2)
    for title, activation in [("Sigmoid", nm.sigmoid), ("ReLU", nm.relu)]:
        figure, ax = panel(title, 3.0)
        small, he = gradient_sizes(0.1, activation), gradient_sizes(None, activation)
        ax.semilogy(layers, small, "s--", color=BLUE, markersize=4)
        ax.semilogy(layers, he, "o-", color=ACCENT, markersize=4)
        ax.text(1, he[:4].max() * 3, "He's scale", color=ACCENT)
        ax.text(4, small[3] / 4, "scale 0.1", color=BLUE, va="top")
        ax.set(xlabel="Layer", ylabel="Size of the gradients", xticks=layers)
        ax.set(ylim=(1e-8, 10), yticks=[1e-8, 1e-6, 1e-4, 1e-2, 1])
        ax.minorticks_off()
        figures.append(figure)
    return figures


def mean_square_by_layer() -> Figure:
    """The mean square of each hidden layer's outputs, on a logarithmic axis. It falls steadily at
    the scale 0.1, stays near 1 at He's scale, and climbs steadily at the scale 1. The measured dots
    lie near the predicted lines."""
    figure, ax = plot(3.3)
    layers, n_in = np.arange(DEPTH + 1), np.array(DEEP[:DEPTH])
    cases = [
        (1, "scale 1", GOLD, "^"),
        (None, "He's scale", ACCENT, "o"),
        (0.1, "scale 0.1", BLUE, "s"),
    ]
    for scale, name, color, marker in cases:
        _, h = start(scale).forward(runs.X_star.T)
        factors = np.ones(DEPTH) if scale is None else n_in * scale**2 / 2
        predicted = np.cumprod([1, *factors])
        ax.semilogy(layers, predicted, color=color, linewidth=1.2)
        ax.semilogy(layers, [np.mean(outputs**2) for outputs in h[:-1]], marker, color=color)
        ax.text(DEPTH + 0.2, predicted[-1], name, color=color, va="center")
    ax.set(xlabel="Layer (0 is the input)", ylabel="Mean square of the outputs")
    ax.set(xticks=layers, xlim=(-0.2, DEPTH + 1.6), yticks=[1e-8, 1e-4, 1, 1e4])
    ax.minorticks_off()
    return figure


def spiral_panel(title: str, net: nm.Network) -> Figure:
    figure, ax = panel(title, 3.1)
    scatter_fruit(ax, X_spiral, y_spiral)
    for points in ax.collections:
        points.set(sizes=[16])
    ax.set(xlim=(-1.2, 1.2), ylim=(-1.2, 1.2), xticks=[-1, 0, 1], yticks=[-1, 0, 1])
    ax.set(xlabel="$x_1$", ylabel="$x_2$", aspect="equal")
    shade_boundary(ax, lambda X: net.predict(to_standard(X)))
    return figure


def spiral_shallow_and_deep() -> list[Figure]:
    """Two interleaved spiral arms, one of circles and one of squares. The boundary of the network
    with one hidden layer cuts across the arms. That of the network with six winds between them."""
    return [
        spiral_panel("One hidden layer", on_spiral(False, None)),
        spiral_panel("Six hidden layers", on_spiral(True, None)),
    ]
