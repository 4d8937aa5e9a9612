"""Chapter 12: mini-batches, momentum and Adam."""

from functools import cache
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

import neuralmath as nm
from figures.canvas import legend_above, note, panel, plot
from figures.runs import X_star, data, main_run
from figures.values import rows
from neuralmath.arrays import Array
from neuralmath.network import Loss
from neuralmath.palette import ACCENT, BLUE, FAINT, GOLD, INK, MUTED, PAPER

y = data.y_train
STEEPNESS = np.array([1, 50])
PATIENCE = 500  # Updates allowed to each of the hundred seeds.


class Settings(NamedTuple):
    """The fast run, unless a field is changed."""

    eta: float = 0.3
    beta: float = 0.97
    adam: bool = False
    loss: Loss = nm.cross_entropy
    scale: float | None = None
    seed: int = 42


FAST, PLAIN, ADAM = Settings(), Settings(beta=0), Settings(eta=0.1, adam=True)


def goal() -> float:
    return float(main_run().losses[-1])


def start(seed: int = 42, scale: float | None = None) -> nm.Network:
    return nm.Network([2, 12, 1], np.random.default_rng(seed), scale)


@cache
def race(how: Settings, most: int = 6000) -> Array:
    """The mean squared error after each whole-batch update, until it is as low as chapter 10's."""
    net, losses, low = start(how.seed, how.scale), [], goal()
    optimizer = nm.Adam(how.eta) if how.adam else nm.Momentum(how.eta, how.beta)
    for _ in range(most):
        optimizer.update(net.theta, net.backward(X_star.T, y[None], how.loss))
        losses.append(net.error(X_star.T, y[None], nm.squared_error))
        if losses[-1] <= low:
            break
    return np.array(losses)


def updates(how: Settings = FAST) -> int:
    assert race(how)[-1] <= goal()
    return len(race(how))


def race_rows() -> str:
    changes = {
        "The fast run": FAST,
        "with chapter 10's small start": Settings(scale=0.1),
        "with squared error": Settings(loss=nm.squared_error),
        "without momentum": PLAIN,
        r"without momentum, $\eta = 3$": Settings(eta=3, beta=0),
        r"with Adam, $\eta = 0.1$": ADAM,
    }
    epochs = len(main_run().losses)
    counts = [(name, f"{updates(how):,}", f"{updates(how):,}") for name, how in changes.items()]
    return rows([("Chapter 10", f"{len(y) * epochs:,}", f"{epochs:,}"), *counts])


@cache
def updates_by_seed() -> Array:
    """The counts of those seeds from 0 to 99 that reach the goal."""
    races = [race(Settings(seed=seed), PATIENCE) for seed in range(100)]
    return np.array([len(losses) for losses in races if losses[-1] <= goal()])


def valley_path(beta: float, steps: int = 20) -> Array:
    w, optimizer = np.array([10.0, 1.0]), nm.Momentum(0.038, beta)
    path = [w.copy()]
    for _ in range(steps):
        optimizer.update(w, STEEPNESS * w)
        path.append(w.copy())
    return np.array(path)


def first_slopes() -> Array:
    return np.abs(start().gradient(X_star, y))


def batch_size_and_scatter() -> list[Figure]:
    """Two clouds of dots around a cross that marks the gradient of all 64 fruit. The cloud for
    batches of 2 is wide, and some of its dots have the wrong sign. That for batches of 16 is
    tight."""
    net, rng = start(), np.random.default_rng(0)
    # The two weights of the hidden neuron whose weakest slope is strongest.
    slopes = net.gradient(X_star, y)[:24].reshape(12, 2)
    j = np.abs(slopes).min(axis=1).argmax()
    clouds = {}
    for B in (2, 16):
        batches = [rng.permutation(len(y))[:B] for _ in range(40)]
        clouds[B] = np.array([net.gradient(X_star[i], y[i])[2 * j : 2 * j + 2] for i in batches])
    low, high = clouds[2].min(axis=0) - 0.05, clouds[2].max(axis=0) + 0.05
    figures = []
    for B, cloud in clouds.items():
        figure, ax = panel(f"Batches of {B}")
        ax.axhline(0, color=MUTED, linewidth=0.6)
        ax.axvline(0, color=MUTED, linewidth=0.6)
        ax.plot(*cloud.T, ".", color=BLUE, markersize=5)
        ax.plot(*slopes[j], "X", color=ACCENT, markeredgecolor=PAPER, markersize=11)
        ax.set(xlabel="Slope along weight 1", ylabel="Slope along weight 2")
        ax.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]))
        figures.append(figure)
    return figures


def momentum_in_a_valley() -> list[Figure]:
    """Two paths down a long, narrow valley. Plain descent zigzags from wall to wall and gets a
    little over halfway. With momentum the zigzag fades and the path reaches the bottom."""
    figures, angle = [], np.linspace(0, 2 * np.pi, 90)
    for title, beta, color in (
        ("Plain descent", 0, BLUE),
        (r"Momentum, $\beta = 0.7$", 0.7, ACCENT),
    ):
        figure, ax = panel(title)
        for reach in (2, 4.5, 7, 9.5, 12):
            w1, w2 = reach * np.cos(angle), reach * np.sin(angle) / np.sqrt(STEEPNESS[1])
            ax.plot(w1, w2, color=FAINT, linewidth=1)
        ax.plot(*valley_path(beta).T, ".-", color=color, linewidth=1, markersize=4)
        ax.plot(0, 0, "+", color=INK, markersize=11)
        ax.text(10, 1.12, "start", ha="center")
        note(ax, "bottom", (0, 0), (12, -38))
        ax.set(xlabel="Weight $w_1$", ylabel="Weight $w_2$", xlim=(-1.5, 11.8), ylim=(-1.4, 1.5))
        ax.grid(False)
        figures.append(figure)
    return figures


def race_to_the_same_loss() -> Figure:
    """Three curves of mean squared error against epochs, falling to the same dotted level.
    Momentum arrives after about a hundred epochs. The whole batch without momentum, and the
    program of chapter 10, need thousands."""
    figure, ax = plot(3.7)
    curves = (
        ("chapter 10", main_run().losses, GOLD, "-", 0.8),
        ("no momentum", race(PLAIN), BLUE, "--", 1.6),
        ("fast run", race(FAST), ACCENT, "-", 2.2),
    )
    for label, losses, color, style, width in curves:
        epochs = np.unique(np.geomspace(1, len(losses), 300).round().astype(int))
        ax.loglog(epochs, losses[epochs - 1], style, color=color, linewidth=width, label=label)
        ax.plot(len(losses), losses[-1], "o", color=color, markersize=5)
    ax.axhline(goal(), color=MUTED, linestyle=":", linewidth=1)
    ax.text(1.15, goal() * 1.2, "the goal", color=MUTED)
    ax.set(xlabel="Epoch", ylabel="Mean squared-error loss", xlim=(1, 8000), ylim=(1e-4, 0.3))
    ax.set_xticks([1, 10, 100, 1000, 6000], ["1", "10", "100", "1,000", "6,000"])
    ax.set_yticks([1e-4, 1e-3, 1e-2, 1e-1], ["0.0001", "0.001", "0.01", "0.1"])
    ax.minorticks_off()
    legend_above(figure)
    return figure
