"""Chapter 7: slopes and gradient descent."""

from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

import neuralmath as nm
from figures.canvas import note, panel, plot
from figures.diagrams import arrow, box, label, sheet
from figures.runs import X_star, data
from figures.values import rows, signed
from neuralmath.arrays import Array
from neuralmath.palette import ACCENT, BLUE, INK, MUTED

_, _, W1, b1, W2, b2 = nm.worked_example()
EPSILON = 0.001
BIAS = float(b2.item())


def losses(w: float, b: float = BIAS) -> Array:
    """Each fruit's loss, given chapter 6's weight and the output bias."""
    W = W1.copy()
    W[1, 0] = w
    y_hat = nm.forward_pass(X_star.T, W, b1, W2, np.array([[b]]))[-1].ravel()
    return nm.squared_error(data.y_train, y_hat)


def J(w: float, b: float = BIAS) -> float:
    return nm.mean_loss(losses(w, b))


def slope(w: float) -> float:
    return nm.nudge_slope(J, w, EPSILON)


def gradient(w: float, b: float) -> Array:
    along_w = nm.nudge_slope(lambda value: J(value, b), w, EPSILON)
    along_b = nm.nudge_slope(lambda value: J(w, value), b, EPSILON)
    return np.array([along_w, along_b])


def descent(eta: float, steps: int) -> list[float]:
    path = [1.0]
    for _ in range(steps):
        path.append(path[-1] - eta * slope(path[-1]))
    return path


def descent_rows() -> str:
    path = descent(10, 20)
    return rows(
        (t, signed(path[t]), f"{J(path[t]):.4f}", signed(slope(path[t]), 4))
        for t in (0, 1, 2, 3, 4, 10, 20)
    )


# Which way each fruit alone would push the weight.
PULLS = np.sign(losses(1 + EPSILON) - losses(1))


def draw_valley(ax: Axes, color: str) -> None:
    weights = np.linspace(-2.6, 2, 160)
    ax.plot(weights, [J(w) for w in weights], color=color, linewidth=1.5)
    ax.set(xlim=(-2.6, 2), ylim=(0.04, 0.1), xlabel="Weight $w$", ylabel="Mean loss $J$")
    ax.set_yticks([0.04, 0.06, 0.08, 0.1])


def slopes_in_the_valley() -> Figure:
    """The valley of the mean loss, with a short straight line touching it at three places. The
    line falls on the left side, is level at the bottom, and rises on the right side."""
    figure, ax = plot(3.3)
    draw_valley(ax, ACCENT)
    for w, offset in [(-2.0, (56, 26)), (descent(10, 40)[-1], (-8, 40)), (1.0, (44, -34))]:
        run = np.array([-0.45, 0.45])
        ax.plot(w + run, J(w) + slope(w) * run, color=BLUE)
        ax.plot(w, J(w), "o", color=INK)
        note(ax, f"slope {signed(slope(w), 4)}", (w, J(w)), offset, BLUE)
    return figure


def three_learning_rates() -> list[Figure]:
    """Six updates in the same valley, at three learning rates. At 1 the weight barely moves. At 20
    it comes close to the bottom. At 100 it jumps from side to side and stays high up."""
    figures = []
    for eta, verdict in [(1, "too small"), (20, "about right"), (100, "too large")]:
        figure, ax = panel(rf"$\eta = {eta}$: {verdict}", 2.4)
        draw_valley(ax, MUTED)
        path = descent(eta, 6)
        ax.plot(path, [J(w) for w in path], "o-", color=ACCENT, linewidth=1, markersize=4)
        ax.plot(1, J(1), "o", color=INK, markersize=5)
        note(ax, "start", (1, J(1)), (-14, 30))
        figures.append(figure)
    return figures


def descent_on_a_map() -> Figure:
    """Contours of the mean loss over one weight and the output bias form rings around a hollow.
    From the start, a chain of steps crosses the rings and bends toward the hollow."""
    figure, ax = plot(3.9)
    weights, biases = np.linspace(-1.5, 1.9, 50), np.linspace(-0.2, 2.4, 40)
    heights = [[J(w, b) for w in weights] for b in biases]
    levels = [0.046, 0.05, 0.06, 0.07, 0.08, 0.09]
    rings = ax.contour(weights, biases, heights, levels, colors=MUTED, linewidths=0.8)
    spots = [(-0.3, 1.85), (-1.1, 1.5), (0.8, 1.9), (1.1, 1.5), (1.4, 1.9), (1.6, 1.5)]
    ax.clabel(rings, fmt="%g", fontsize=11, manual=spots)
    path = [np.array([1, BIAS])]
    for _ in range(60):
        path.append(nm.descend(path[-1], gradient(*path[-1]), 10))
    for start, end in pairwise(path[:5]):
        arrow(ax, (start[0], start[1]), (end[0], end[1]), ACCENT, 1.6)
    ax.plot(*np.array(path[4:]).T, ".", color=ACCENT, markersize=4)
    ax.plot(*path[0], "o", color=INK)
    ax.text(0.92, 0.42, "start", ha="right")
    ax.set(xlabel="Weight $w$", ylabel="Output bias $b$", aspect=1)
    return figure


def training_cycle() -> Figure:
    """Four boxes joined in a loop: predict the outputs, measure the loss, find the gradient, and
    adjust the parameters. An arrow marked repeat leads from the last box back to the first."""
    figure, ax = sheet(2.6, width=4.4)
    stages = [
        ((1.05, 2.05), "1. Predict", r"outputs $\hat{y}$"),
        ((3.35, 2.05), "2. Measure", "loss $J$"),
        ((3.35, 0.55), "3. Find the slopes", r"gradient $\partial J / \partial \theta$"),
        ((1.05, 0.55), "4. Adjust", r"parameters $\theta$"),
    ]
    boxes = [box(ax, at, f"{verb}\n{result}", (1.7, 0.8)) for at, verb, result in stages]
    for start, end in pairwise(boxes):
        arrow(ax, start, end, INK, 1.4)
    arrow(ax, boxes[-1], boxes[0], ACCENT, 1.8)
    label(ax, (0.7, 1.3), "repeat", ACCENT)
    return figure
