"""Chapter 14: many classes."""

from functools import cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch
from matplotlib.path import Path

import neuralmath as nm
from figures.canvas import Point, panel
from figures.diagrams import label, sheet
from figures.values import signed
from neuralmath.arrays import Array
from neuralmath.palette import ACCENT, BLUE, FAINT, INK, MUTED

FRUIT = ["apple", "orange", "lemon"]
Z, Y = np.array([2.0, 1.0, 0.0]), np.array([0.0, 1.0, 0.0])
POWERS, Y_HAT = np.exp(Z), nm.softmax(Z)
S, LOSS = POWERS.sum(), float(nm.softmax_cross_entropy(Y, Z))
SEVEN = np.array([[0.0, 0.0], [6.0, 0.0], [2.0, 10.0]])
SURE = 0.9

data = nm.digits()
X, X_test, y_test = data.X_train / 16, data.X_test / 16, data.y_test


@cache
def trained(hidden: tuple[int, ...], seed: int) -> nm.Network:
    rng = np.random.default_rng(seed)
    net = nm.Network([64, *hidden, 10], rng)
    nm.train(net, X, data.y_train, rng, 30, nm.Adam(0.01), batch_size=32)
    return net


def right(net: nm.Network, table: Array = X_test) -> int:
    return int(np.sum(net.classify(table) == y_test))


def over_seeds(hidden: tuple[int, ...]) -> str:
    """The fewest and the most mistakes on the test set, in three runs."""
    counts = [len(y_test) - right(trained(hidden, seed)) for seed in range(3)]
    return f"{min(counts)} to {max(counts)}"


def shifted(columns: int) -> Array:
    return np.roll(X_test.reshape(-1, 8, 8), columns, axis=2).reshape(-1, 64)


net = trained((32,), 0)
outputs = net.predict(X_test)
c_hat, confidence = outputs.argmax(axis=1), outputs.max(axis=1)
is_wrong, is_sure = c_hat != y_test, confidence >= SURE
confusion = nm.confusion_matrix(y_test, c_hat, 10)
runner_up_is_right = np.argsort(outputs, axis=1)[:, -2] == y_test
all_ink = net.predict(np.ones((1, 64)))[0]


def draw_digit(ax: Axes, row: Array, center: Point, size: float, color: str = INK) -> None:
    """One path of squares. Each covers the share of its pixel that `row` says is inked."""
    corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]]) / 2
    squares = []
    for k in np.flatnonzero(row):
        middle = np.array([k % 8 - 3.5, 3.5 - k // 8])
        outline = (middle + corners * np.sqrt(row[k])) * size / 8 + center
        squares.append(Path(outline, closed=True))
    ax.add_artist(PathPatch(Path.make_compound_path(*squares), fc=color, lw=0))
    ax.plot(*(corners * size + center).T, color=FAINT, linewidth=0.8)


def square_sheet(title: str) -> tuple[Figure, Axes]:
    figure, ax = sheet(2.8, 2.6)
    label(ax, (1.3, 2.65), title)
    return figure, ax


def counts_panel(counts: Array) -> Figure:
    figure, ax = square_sheet("The 64 counts")
    for k, count in enumerate(counts):
        at = (0.25 + 0.3 * (k % 8), 2.3 - 0.3 * (k // 8))
        label(ax, at, f"{count:.0f}", ACCENT if count else MUTED)
    edges = 0.3 * np.arange(9)
    ax.hlines(0.05 + edges, 0.1, 2.5, color=FAINT, linewidth=0.8)
    ax.vlines(0.1 + edges, 0.05, 2.45, color=FAINT, linewidth=0.8)
    return figure


def softmax_shares_out() -> list[Figure]:
    """Two bar charts for apple, orange and lemon. The scores 2, 1 and 0 become the probabilities
    0.665, 0.245 and 0.090."""
    figures = []
    for title, values, digits, top, color in [
        ("Before softmax", Z, 0, 2.4, BLUE),
        ("After softmax", Y_HAT, 3, 1, ACCENT),
    ]:
        figure, ax = panel(title, 2.2)
        bars = ax.bar(FRUIT, values, 0.6, color=color)
        ax.bar_label(bars, [signed(value, digits) for value in values], padding=2)
        name = r"Probability $\hat{y}_k$" if digits else "Score $z_k$"
        ax.set(ylabel=name, ylim=(0, top), yticks=[0, 0.5, 1] if digits else [0, 1, 2])
        figures.append(figure)
    return figures


def digit_as_numbers() -> list[Figure]:
    """A handwritten 3 as eight rows of eight squares, large along the stroke and small at its
    edges. Beside it are the same 64 pixels as counts from 0 to 16."""
    counts = data.X_train[data.y_train == 3][0]
    figure, ax = square_sheet("A handwritten 3")
    draw_digit(ax, counts / 16, (1.3, 1.25), 2.4)
    return [figure, counts_panel(counts)]


def misread_digits() -> Figure:
    """Every test digit that the network gets wrong, with its label, the network's answer and the
    probability of that answer. The surest mistake is an 8 read as a 1. The least sure is a 5 read
    as a 1, with a probability of about a third."""
    wrong = np.flatnonzero(is_wrong)
    height = 1.45 * np.ceil(len(wrong) / 4)
    figure, ax = sheet(height, 4.4)
    for place, i in enumerate(wrong[np.argsort(-confidence[wrong])]):
        across, top = 0.55 + 1.1 * (place % 4), height - 1.45 * (place // 4)
        draw_digit(ax, X_test[i], (across, top - 0.48), 0.88)
        label(ax, (across, top - 1.06), f"{y_test[i]} read as {c_hat[i]}")
        label(ax, (across, top - 1.25), f"{confidence[i]:.3f}", ACCENT)
    return figure


def stroke_to_counts() -> list[Figure]:
    """A 7 drawn as one thin stroke through three points, and the 64 counts made from it. The
    counts are large along the top and down a slanting band about two pixels wide."""
    figure, ax = square_sheet("One stroke")
    ax.plot(*((SEVEN - [3, 5]) * [0.19, -0.19] + [1.3, 1.25]).T, "o-", color=INK, markersize=5)
    for point, at in zip(SEVEN, [(0.4, 2.2), (2.2, 2.2), (1.5, 0.3)], strict=True):
        label(ax, at, f"({point[0]:.0f}, {point[1]:.0f})", MUTED)
    return [figure, counts_panel(nm.ink_counts([SEVEN]))]
