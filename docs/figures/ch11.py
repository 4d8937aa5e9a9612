"""Chapter 11: will it work on new fruit?"""

from functools import cache
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import NDArray

import neuralmath as nm
from figures import runs
from figures.canvas import legend_above, note, panel, plot
from figures.values import rows
from neuralmath.arrays import Array
from neuralmath.palette import ACCENT, BLUE, INK, MUTED
from neuralmath.plots import scatter_fruit, shade_boundary

EPOCHS, SEEDS = 1000, 20
DECAYS, CHOSEN = (0, 0.0003, 0.003, 0.03), 0.003

# The same draws, in the same order, as the chapter's first example.
_rng = np.random.default_rng(2)
_X, _truth = nm.new_fruit(200, _rng)
X_train, y_train, X_val, y_val = nm.split_by_class(
    _X, nm.flip_labels(_truth, 0.15, _rng), _rng, 0.5
)
X_test, y_test = nm.new_fruit(1000, _rng)
scale = nm.Standardizer(X_train)


def mislabeled(X: Array, y: Array) -> NDArray[np.bool]:
    return np.asarray((X[:, 1] > nm.dividing_curve(X[:, 0])) != y)


WRONG = mislabeled(X_train, y_train)


def start(sizes: list[int]) -> nm.Network:
    return nm.Network(sizes, np.random.default_rng(0))


def fit(net: nm.Network, decay: float = 0, thetas: list[Array] | None = None) -> Array:
    """Train as the chapter does, and add each epoch's parameters to `thetas`."""
    return nm.train(
        net,
        scale(X_train),
        y_train,
        np.random.default_rng(0),
        EPOCHS,
        nm.Adam(0.02),
        batch_size=len(y_train),
        on_epoch=None if thetas is None else lambda *_: thetas.append(net.theta.copy()),
        decay=decay,
    )


def validation_loss(net: nm.Network) -> float:
    return net.loss(scale(X_val), y_val)


class History(NamedTuple):
    """The run without decay: both losses from epoch 1, and the networks worth keeping."""

    training: Array
    validation: Array
    best_epoch: int
    stopped: nm.Network
    last: nm.Network


@cache
def history() -> History:
    last, stopped = start([2, 50, 1]), start([2, 50, 1])
    thetas: list[Array] = []
    training, validation = fit(last, thetas=thetas), []
    for theta in thetas:
        stopped.theta = theta
        validation.append(validation_loss(stopped))
    best = int(np.argmin(validation))
    stopped.theta = thetas[best]
    return History(training, np.array(validation), best + 1, stopped, last)


@cache
def decayed(decay: float) -> nm.Network:
    if not decay:
        return history().last
    net = start([2, 50, 1])
    fit(net, decay)
    return net


@cache
def line() -> nm.Network:
    net = start([2, 1])
    fit(net)
    return net


def believed() -> int:
    """How many of the wrong training labels the overfitted network repeats."""
    return int(np.sum(history().last.classify(scale(X_train))[WRONG] == y_train[WRONG]))


def decay_rows() -> str:
    return rows(
        (
            decay,
            f"{max(np.abs(W).max() for W in decayed(decay).W):.1f}",
            f"{decayed(decay).loss(scale(X_train), y_train):.2f}",
            f"{validation_loss(decayed(decay)):.2f}",
        )
        for decay in DECAYS
    )


def tested(net: nm.Network) -> float:
    return nm.accuracy(y_test, net.classify(scale(X_test)))


def confusion(threshold: float = 0.5) -> Array:
    return nm.confusion_matrix(y_test, decayed(CHOSEN).classify(scale(X_test), threshold), 2)


def standard_error(A: float, N: int) -> float:
    return float(np.sqrt(A * (1 - A) / N))


@cache
def right_by_seed(hidden: int) -> Array:
    """How many of chapter 10's 64 fruit are right, from each random start."""
    nets = (runs.quick_fit([2, hidden, 1], seed, epochs=250) for seed in range(SEEDS))
    return np.array([np.sum(net.classify(runs.X_star) == runs.data.y_train) for net in nets])


def perfect_seeds(hidden: int) -> int:
    return int(np.sum(right_by_seed(hidden) == 64))


def draw_boundary(ax: Axes, net: nm.Network, size: float) -> None:
    scatter_fruit(ax, X_train, y_train)
    for marks in ax.collections:
        marks.set(sizes=[size])
    x1, x2 = X_train[WRONG].T
    ax.scatter(x1, x2, 4 * size, "none", edgecolors=INK, linewidths=0.9, label="wrong label")
    ax.set(xlim=(114, 216), ylim=(5.9, 8.8))
    shade_boundary(ax, lambda X: net.predict(scale(X)))


def overfitted_boundary() -> Figure:
    """The 100 training fruit, with a ring around each wrong label. The boundary leaves the dashed
    true curve in spikes and pockets that take in many of the ringed fruit."""
    figure, ax = plot(4.1)
    draw_boundary(ax, history().last, 28)
    x1 = np.linspace(114, 216, 150)
    ax.plot(x1, nm.dividing_curve(x1), "--", color=INK, linewidth=1.1, label="true curve")
    legend_above(figure)
    return figure


def two_losses_part() -> Figure:
    """Two losses against the epoch. The training loss falls to the end. The validation loss falls
    with it at first, is lowest after some fifty epochs, and then climbs far above its start."""
    figure, ax = plot(3.3)
    run, epochs = history(), np.arange(1, EPOCHS + 1)
    ax.semilogx(epochs, run.training, color=BLUE)
    ax.semilogx(epochs, run.validation, color=ACCENT)
    best = (run.best_epoch, run.validation.min())
    ax.plot(*best, "o", color=ACCENT)
    note(ax, f"lowest at epoch {run.best_epoch}", best, (-20, 48))
    ax.text(560, 1.25, "validation", color=ACCENT, ha="right")
    ax.text(200, 0.14, "training", color=BLUE, ha="center")
    ax.set(xlabel="Epoch", ylabel="Mean loss $J$", xlim=(1, 1100), ylim=(0, 1.6))
    ax.set_xticks([1, 10, 100, 1000], ["1", "10", "100", "1,000"])
    ax.minorticks_off()
    return figure


def two_remedies() -> list[Figure]:
    """The same training fruit twice. After early stopping, and after weight decay, the boundary
    rises over a low hill and up the cliff, without the spikes and pockets."""
    figures = []
    for title, net in [
        (f"Stopped at epoch {history().best_epoch}", history().stopped),
        (f"Weight decay {CHOSEN}", decayed(CHOSEN)),
    ]:
        figure, ax = panel(title)
        draw_boundary(ax, net, 15)
        figures.append(figure)
    return figures


def twenty_seeds() -> list[Figure]:
    """Two stacks of dots, one dot for each of twenty seeds, by the number of fruit right. With 3
    hidden neurons most lie between 55 and 59. With 12, all but one lie at 64."""
    figures = []
    for hidden in (3, 12):
        figure, ax = panel(f"{hidden} hidden neurons")
        for right, count in zip(*np.unique(right_by_seed(hidden), return_counts=True), strict=True):
            ax.plot([right] * count, np.arange(count) + 1, "o", color=ACCENT, markersize=4.5)
        ax.vlines(runs.most_for_a_line(), 0, 16, MUTED, "dashed", linewidth=1, zorder=1)
        ax.text(runs.most_for_a_line(), 17, "best line", color=MUTED, ha="center")
        ax.set(xlabel="Fruit right, of 64", ylabel="Seeds", xlim=(54, 65), ylim=(0, SEEDS + 0.5))
        ax.set(xticks=range(54, 65, 2), yticks=range(0, SEEDS + 1, 5))
        figures.append(figure)
    return figures
