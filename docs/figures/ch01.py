"""Chapter 1: when can a computer learn?"""

import numpy as np
from matplotlib.figure import Figure

import neuralmath as nm
from figures.canvas import easy_plane, legend_above, note, plot
from figures.diagrams import arrow, box, label, sheet
from figures.values import rows
from neuralmath.palette import ACCENT, INK, MUTED

X, y = nm.easy_fruit()
NAMES = ("orange", "apple")
SAMPLE = [4, 5, 8, 16, 17, 21]
GUESS = 7.0
LIMITS = np.arange(60, 89) / 10


def right(limit: float) -> int:
    return int(np.sum((X[:, 1] >= limit) == y))


BEST = float(max(LIMITS, key=right))


def sample_rows() -> str:
    return rows((f"{X[i, 0]:.0f}", X[i, 1], NAMES[y[i]]) for i in SAMPLE)


def sample_right(column: int, limit: float) -> int:
    return int(np.sum((X[SAMPLE, column] >= limit) == y[SAMPLE]))


def fruit_in_the_plane() -> Figure:
    """Mass against diameter for 24 fruit. The apples gather at the upper right and the oranges at
    the lower left. Dashed lines lead from 155 grams and 7.2 centimeters to one orange."""
    figure, ax = plot(3.7)
    easy_plane(ax)
    ax.plot([115, 155, 155], [7.2, 7.2, 6], color=MUTED, linewidth=0.9, linestyle="--")
    ax.scatter(155, 7.2, s=170, facecolor="none", edgecolor=INK)
    note(ax, "(155, 7.2)", (155.6, 7.17), (84, -52))
    ax.set(xlabel="Mass $x_1$ (g)", ylabel="Diameter $x_2$ (cm)")
    legend_above(figure)
    return figure


def trying_every_limit() -> Figure:
    """The number of fruit sorted correctly, for limits from 6 to 8.8 centimeters. It climbs from
    12 to a peak of 19 at 7.5 and 7.6 centimeters, and falls back to 12. It never reaches 24."""
    figure, ax = plot(3.1)
    ax.plot(LIMITS, [right(limit) for limit in LIMITS], "o", color=MUTED, markersize=4)
    ax.axhline(len(y), color=MUTED, linewidth=0.9, linestyle="--")
    ax.text(6, len(y) + 0.4, "every fruit right", color=MUTED)
    for text, limit, color, offset in [
        ("our guess", GUESS, INK, (12, -34)),
        ("the computer's choice", BEST, ACCENT, (0, 28)),
    ]:
        ax.plot(limit, right(limit), "o", color=color, markersize=7)
        note(ax, text, (limit, right(limit)), offset, color)
    ax.set(xlabel="Limit on the diameter (cm)", ylabel="Fruit sorted correctly")
    ax.set(ylim=(10, 26), yticks=range(12, 25, 4))
    return figure


def written_and_learned() -> Figure:
    """Two flow charts. In one, a programmer writes a rule. In the other, labeled examples go into
    training, which produces the rule. In both, the rule then turns a new fruit into an answer."""
    figure, ax = sheet(3.5, width=4.6)
    for middle, title, source, verb, color in [
        (2.0, "A written rule", "programmer", "writing", INK),
        (0.25, "A learned rule", "labeled examples", "training", ACCENT),
    ]:
        ax.text(0.1, middle + 0.95, title, va="center", color=color)
        maker = box(ax, (2.4, middle + 0.95), source, (1.55, 0.4), color)
        rule = box(ax, (2.4, middle), "rule", (0.9, 0.4), color)
        arrow(ax, maker, rule, color)
        label(ax, (2.82, middle + 0.5), verb, color)
        arrow(ax, box(ax, (0.65, middle), "new fruit", (1.1, 0.4), MUTED), rule)
        arrow(ax, rule, box(ax, (4.0, middle), "answer", (1.0, 0.4), MUTED))
    ax.set_ylim(-0.1, 3.4)
    return figure
