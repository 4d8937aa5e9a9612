"""Chapter 5: a small network."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

import neuralmath as nm
from figures.canvas import panel
from figures.diagrams import connect, label, layers, sheet
from figures.runs import X_star, data, to_standard, worked_network
from figures.values import rows, signed
from neuralmath.arrays import Array
from neuralmath.palette import ACCENT, BLUE, INK, MUTED
from neuralmath.plots import scatter_fruit, shade_boundary

x, y, W1, b1, W2, b2 = nm.worked_example()
z1, h, z2, y_hat = nm.forward_pass(x, W1, b1, W2, b2)
mean, std = to_standard.mean, to_standard.std
orange = to_standard([140, 7.0])

NARROW = np.array([[1], [-0.5]])
narrow_z1, narrow_h, narrow_z2, _ = nm.forward_pass(NARROW, W1, b1, W2, b2)

# What each hidden neuron, when it is on, adds to the output's score: two weights and a bias.
SHARES = W2.T * np.hstack([W1, b1])
TWO_ON = SHARES[0] + SHARES[1] + [0, 0, b2.item()]

WORKED = worked_network()
BETTER = nm.Network([2, 3, 1], np.random.default_rng(0))
BETTER.W[0], BETTER.b[0] = np.array([[-1, 1], [1, 0], [1.5, 1]]), np.array([[0.5], [-0.8], [0.2]])
BETTER.W[1], BETTER.b[1] = np.array([[2.5, -20, 5]]), np.array([[-3.5]])


def right(net: nm.Network) -> int:
    return int(np.sum(net.classify(X_star) == data.y_train))


def added(terms: list[str], constant: float) -> str:
    return " + ".join([*terms, f"{constant:g}"]).replace("+ -", "- ")


def written_out(weights: Array, inputs: Array, bias: Array) -> str:
    """LaTeX for a neuron's score, with every product shown."""
    factors = (f"({v:g})" if v < 0 else f"{v:g}" for v in inputs.ravel())
    products = [rf"{w:g} \times {v}" for w, v in zip(weights, factors, strict=True)]
    return added(products, bias.item())


def hidden_sum(j: int, inputs: Array) -> str:
    return written_out(W1[j], inputs, b1[j])


def output_sum(activations: Array) -> str:
    return written_out(W2[0], activations, b2)


def affine(row: Array) -> str:
    """LaTeX for the score that has these two weights and this bias."""
    return added([rf"{row[k]:g}\,x_{k + 1}" for k in range(2)], row[2]).replace(r"-1\,", "-")


def hidden_rows() -> str:
    return rows((j + 1, *(f"${v:g}$" for v in (*W1[j], *b1[j]))) for j in range(3))


def standard_plane(ax: Axes) -> None:
    ax.set(xlim=(-2, 2), ylim=(-2.2, 3), xticks=range(-2, 3), yticks=range(-2, 4))
    ax.set(xlabel="Standardized mass $x_1$", ylabel="Standardized diameter $x_2$")


def crease(ax: Axes, net: nm.Network, j: int) -> None:
    w, b = net.W[0][j], net.b[0][j]
    nearest = -b * w / (w @ w)  # A point and a direction can describe an upright line too.
    along = nearest + np.array([w[1], -w[0]])
    ax.axline(tuple(nearest), tuple(along), color=BLUE, linewidth=1.1, linestyle="--")


def standardized_fruit() -> list[Figure]:
    """The 64 fruit twice, in the same pattern. First the axes are in grams and centimeters. Then
    both are in standard deviations, with zero in the middle of the fruit."""
    before, ax = panel("As measured", 3)
    scatter_fruit(ax, data.X_train, data.y_train)
    ax.set(xlim=mean[0] + std[0] * np.array([-2, 2]), ylim=mean[1] + std[1] * np.array([-2.2, 3]))
    after, bx = panel("Standardized", 3)
    scatter_fruit(bx, X_star, data.y_train)
    standard_plane(bx)
    bx.set(xlabel="Standardized mass", ylabel="Standardized diameter")
    for axes, center in [(ax, mean), (bx, np.zeros(2))]:
        axes.axvline(center[0], color=MUTED, linewidth=0.8)
        axes.axhline(center[1], color=MUTED, linewidth=0.8)
    return [before, after]


def small_network() -> Figure:
    """Two inputs each send an arrow to three hidden neurons, and each of those sends an arrow to
    one output neuron. The nine arrows carry the weights, and the four neurons have a bias each."""
    figure, ax = sheet(4.3, 4.6)
    middle, gap = 1.85, 1.25
    names = [["$x_1$", "$x_2$"], ["$h_1$", "$h_2$", "$h_3$"], [r"$\hat{y}$"]]
    connect(ax, layers(ax, names, middle, gap))
    inputs = [np.array([0.6, middle + gap * side]) for side in (0.5, -0.5)]
    output = np.array([4.0, middle])

    def weight(start: Array, end: Array, share: float, value: float) -> None:
        """Write beside the arrow: on it, a piece of the line would pass for a minus sign."""
        along = (end - start) / np.linalg.norm(end - start)
        across, up = start + share * (end - start) + 0.14 * np.array([-along[1], along[0]])
        label(ax, (across, up), signed(value, 1).removesuffix(".0"), ACCENT, 12)

    for j in range(3):
        neuron = np.array([2.3, middle + gap * (1 - j)])
        for k in range(2):
            # The two steepest arrows cross early, so their labels go farther along.
            weight(inputs[k], neuron, 0.7 if (j, k) in [(0, 1), (2, 0)] else 0.3, W1[j, k])
        weight(neuron, output, 0.5, W2[0, j])
        label(
            ax,
            (2.3, neuron[1] + (0.38 if j == 0 else -0.39)),
            f"bias {signed(b1[j], 1).removesuffix('.0')}",
            BLUE,
        )
    label(ax, (4.1, middle - 0.42), f"bias {signed(b2, 1)}", BLUE)
    label(ax, (0.6, inputs[0][1] + 0.42), "mass")
    label(ax, (0.55, inputs[1][1] - 0.42), "diameter")
    for at, text in [(0.6, "Inputs\n"), (2.3, "Hidden layer\nReLU"), (4.0, "Output\nsigmoid")]:
        label(ax, (at, 4.0), text, MUTED)
    return figure


def three_creases() -> list[Figure]:
    """The plane three times, once for each hidden neuron. A dashed line parts the side where the
    neuron is off from the side where it is on. Our orange is on the active side of the first two
    lines, and on the silent side of the third."""
    words = [((-1, 2), (1, -1.4)), ((1, -1.4), (-1, 2)), ((1.1, 2), (-1.1, 1.1))]
    figures = []
    for j, (on, off) in enumerate(words):
        figure, ax = panel(f"Neuron {j + 1}")
        standard_plane(ax)
        x1 = np.array([-2.0, 2.0])
        height = -(W1[j, 0] * x1 + b1[j]) / W1[j, 1]
        ax.fill_between(x1, height, 9 * np.sign(W1[j, 1]), color=BLUE, alpha=0.13, linewidth=0)
        crease(ax, WORKED, j)
        scatter_fruit(ax, x.T, y[0])
        ax.set(xlabel="$x_1$", ylabel="$x_2$")
        ax.text(*on, f"on\n$h_{j + 1} > 0$", color=BLUE, ha="center", va="center", size=13)
        ax.text(*off, f"off\n$h_{j + 1} = 0$", color=INK, ha="center", va="center", size=13)
        figures.append(figure)
    return figures


def bent_boundaries() -> list[Figure]:
    """The 64 fruit under two networks, each with three dashed creases. The first boundary bends
    twice and leaves several fruit on the wrong side. The second rises, falls and rises again,
    turning only on creases, and passes between the apples and the oranges."""
    figures = []
    for name, net in [("Our weights", WORKED), ("Better weights", BETTER)]:
        figure, ax = panel(f"{name}: {right(net)} of 64", 3.2)
        scatter_fruit(ax, X_star, data.y_train)
        standard_plane(ax)
        shade_boundary(ax, net.predict)
        for j in range(3):
            crease(ax, net, j)
        figures.append(figure)
    return figures
