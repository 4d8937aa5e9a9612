"""Chapter 9: backpropagation."""

from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

import neuralmath as nm
from figures.canvas import Point, plot
from figures.diagrams import arrow, box, label, node, sheet
from figures.values import rows, signed
from neuralmath.arrays import Array
from neuralmath.palette import ACCENT, BLUE, FAINT, INK, MUTED

ETA, NUDGE = 0.1, 0.001

x, y, W1, b1, W2, b2 = nm.worked_example()
z1, h, z2, y_hat = nm.forward_pass(x, W1, b1, W2, b2)
dW1, db1, dW2, db2 = nm.backward_pass(x, y, z1, h, y_hat, W2)
delta1, delta2 = db1.ravel(), db2.item()
output, loss = y_hat.item(), nm.squared_error(y, y_hat).item()
dx = (W1.T @ db1).ravel()

# The same fruit, had it been an apple.
apple_dW1, apple_db1, _, apple_db2 = nm.backward_pass(x, 1 - y, z1, h, y_hat, W2)


def stations(w: float) -> Array:
    """Every quantity on the way from the first weight, set to `w`, to the loss."""
    W = W1.copy()
    W[0, 0] = w
    scores, hidden, score, out = nm.forward_pass(x, W, b1, W2, b2)
    E = nm.squared_error(y, out)
    return np.array([w, scores[0, 0], hidden[0, 0], score.item(), out.item(), E.item()])


changes = stations(W1[0, 0] + NUDGE) - stations(W1[0, 0])
factors = changes[1:] / changes[:-1]


def short(value: float | Array, digits: int) -> str:
    return signed(value, digits).rstrip("0").rstrip(".")


def nudge_rows() -> str:
    names = ["$w^{(1)}_{11}$", "$z^{(1)}_1$", "$h_1$", "$z^{(2)}$", r"$\hat{y}$", "$E$"]
    ratios = ["", *(short(factor, 3) for factor in factors)]
    return rows(zip(names, (signed(change, 7) for change in changes), ratios, strict=True))


def gradient_rows() -> str:
    entries = [(f"w^{{(2)}}_{j + 1}", W2[0, j], delta2, h[j, 0], dW2[0, j]) for j in range(3)]
    entries.append(("b^{(2)}", b2.item(), delta2, 1, db2.item()))
    for j, delta in enumerate(delta1):
        for k in range(2):
            entries.append((f"w^{{(1)}}_{{{j + 1}{k + 1}}}", W1[j, k], delta, x[k, 0], dW1[j, k]))
        entries.append((f"b^{{(1)}}_{j + 1}", b1[j, 0], delta, 1, db1[j, 0]))
    return rows(
        (
            f"${name}$",
            short(delta, 4),
            short(signal, 1),
            short(slope, 3),
            short(old, 1),
            short(nm.descend(old, slope, ETA), 4),
        )
        for name, old, delta, signal, slope in entries
    )


def updates_needed() -> int:
    """How many updates on the orange bring its output below 0.5."""
    theta, t = [W1, b1, W2, b2], 0
    while True:
        scores, hidden, _, out = nm.forward_pass(x, *theta)
        if out.item() < 0.5:
            return t
        slopes = nm.backward_pass(x, y, scores, hidden, out, theta[2])
        theta, t = [nm.descend(p, d, ETA) for p, d in zip(theta, slopes, strict=True)], t + 1


INPUTS = [(0.45, 2.35), (0.45, 1.05)]
HIDDEN = [(2.35, 2.9), (2.35, 1.7), (2.35, 0.5)]
OUTPUT = (4.3, 1.7)
WEIGHTS = [(3.52, 2.48), (3.32, 1.85), (3.56, 0.88)]


def edge_label(ax: Axes, start: Point, end: Point, share: float, text: str, color: str) -> None:
    """Write beside an edge, where a minus sign cannot be taken for a part of the line."""
    across, up = (a + share * (b - a) for a, b in zip(start, end, strict=True))
    away = 0.14 + 0.15 * abs(end[1] - start[1])
    label(ax, (across, up + (away if up >= 1.5 else -away)), text, color, 13)


def neurons(
    ax: Axes, hidden: list[str], last: str, colors: list[str]
) -> tuple[list[Patch], list[Patch], Patch]:
    """The worked network without its edges. `colors` are those of its four neurons."""
    inputs = [
        box(ax, at, f"$x_{k + 1}$\n{signed(x[k], 1)}", (0.6, 0.62)) for k, at in enumerate(INPUTS)
    ]
    middle = [box(ax, HIDDEN[j], hidden[j], (1.3, 0.66), colors[j]) for j in range(3)]
    return inputs, middle, box(ax, OUTPUT, last, (1.3, 0.66), colors[3])


def path_of_one_weight() -> Figure:
    """The network with its forward values: inputs −0.9 and −0.3, hidden activations 1.2, 0.5 and
    0, and output 0.8022. One path is marked, from the first input through the first hidden neuron
    to the output and on to the loss."""
    figure, ax = sheet(3.35)
    hidden = [
        f"$z^{{(1)}}_{j + 1}$ = {short(z1[j, 0], 1)}\n$h_{j + 1}$ = {short(h[j, 0], 1)}"
        for j in range(3)
    ]
    last = f"$z^{{(2)}}$ = {z2.item():.1f}\n$\\hat{{y}}$ = {output:.4f}"
    inputs, middle, end = neurons(ax, hidden, last, [ACCENT, INK, INK, ACCENT])
    for j in range(3):
        for k in range(2):
            arrow(ax, inputs[k], middle[j], *((ACCENT, 2.2) if j == k == 0 else (MUTED, 0.8)))
        arrow(ax, middle[j], end, *((ACCENT, 2.2) if j == 0 else (MUTED, 0.8)))
        label(ax, WEIGHTS[j], short(W2[0, j], 1), ACCENT if j == 0 else INK)
    label(ax, (1.05, 2.88), f"$w^{{(1)}}_{{11}}$ = {short(W1[0, 0], 1)}", ACCENT, 12)
    arrow(ax, end, box(ax, (4.3, 0.45), f"$E$ = {loss:.4f}", (1.2, 0.45), ACCENT), ACCENT, 2.2)
    return figure


def blame_flows_back() -> Figure:
    """The same network with arrows running from the output to the hidden neurons. The output's
    delta, 0.12729, is multiplied by the weights 1.5, −2 and −0.5, and then by the slopes 1, 1 and
    0. The hidden deltas are 0.1909, −0.2546 and 0."""
    figure, ax = sheet(3.35)
    slopes = nm.relu_slope(z1).ravel()
    hidden = [
        f"× slope {slopes[j]:.0f}\n$\\delta^{{(1)}}_{j + 1}$ = {short(delta1[j], 4)}"
        for j in range(3)
    ]
    last = f"$\\delta^{{(2)}}$ = {delta2:.5f}"
    inputs, middle, end = neurons(ax, hidden, last, [BLUE, BLUE, MUTED, BLUE])
    for j in range(3):
        for start in inputs:
            arrow(ax, start, middle[j], FAINT)
        arrow(ax, end, middle[j], BLUE, 1.8)
        weight = short(W2[0, j], 1)
        label(ax, WEIGHTS[j], f"× ({weight})" if W2[0, j] < 0 else f"× {weight}", BLUE)
    arrow(ax, box(ax, (4.3, 0.5), "$E$", (0.5, 0.4)), end, BLUE, 1.8)
    return figure


def three_paths_add() -> Figure:
    """The first input feeds three hidden scores, with weights −1, 1 and 2, and each score leads
    on to the loss with its own delta. The three paths contribute −0.1909, −0.2546 and 0, which add
    up to −0.4455."""
    figure, ax = sheet(3.0)
    first, last = (0.3, 1.5), (3.6, 1.5)
    start, end = node(ax, first, "$x_1$"), node(ax, last, "$E$")
    for j, (height, color) in enumerate([(2.4, ACCENT), (1.5, BLUE), (0.6, MUTED)]):
        at = (1.7, height)
        for a, b in pairwise([start, node(ax, at, f"$z^{{(1)}}_{j + 1}$", color, 0.28), end]):
            arrow(ax, a, b, color, 1.6)
        edge_label(ax, first, at, 0.5, short(W1[j, 0], 1), color)
        edge_label(ax, at, last, 0.44, short(delta1[j], 4), color)
        ax.text(4.9, height, short(W1[j, 0] * delta1[j], 4), color=color, ha="right", va="center")
    ax.text(4.9, 2.8, "Product", ha="right", va="center")
    ax.plot([3.8, 4.9], [0.38, 0.38], color=INK, linewidth=0.8)
    ax.text(4.9, 0.18, f"Sum  {signed(dx[0], 4)}", ha="right", va="center")
    return figure


def size_of_the_nudge() -> Figure:
    """The gap between a measured slope and backpropagation's, against the size of the nudge, on
    logarithmic axes. Both curves are V-shaped. Nudging to both sides comes far closer than nudging
    to one, and is best near a nudge of one hundred-thousandth."""
    figure, ax = plot(3.1)
    sizes = 10.0 ** np.arange(-13, 0)
    for slope, color, style in [(nm.nudge_slope, MUTED, "--"), (nm.central_slope, ACCENT, "-")]:
        measured = np.array([slope(lambda w: stations(w)[-1], W1[0, 0], size) for size in sizes])
        ax.loglog(sizes, np.abs(measured - dW1[0, 0]), style, color=color)
    ax.text(1e-4, 1e-4, "one side", color=MUTED, ha="right")
    ax.text(2e-3, 3e-9, "both sides", color=ACCENT)
    ax.text(3e-13, 3e-10, "rounding\ntakes over", color=INK)
    ax.set(xlabel=r"Nudge $\varepsilon$", ylabel="Gap from backpropagation")
    ax.set(xticks=[1e-12, 1e-9, 1e-6, 1e-3], yticks=[1e-12, 1e-9, 1e-6, 1e-3])
    ax.minorticks_off()
    return figure
