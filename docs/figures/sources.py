"""Reference: what the article's experiment gives when it is run."""

from itertools import combinations

import numpy as np

import neuralmath as nm
from figures.runs import data, main_run
from figures.values import rows
from neuralmath.arrays import Array

run = main_run()
EPOCHS = len(run.losses)
ORANGE = np.array([[140.0, 7.0]])
TEST_LINE = (-0.012, 1.0, -5.16)
CHAPTER_2_LINE = (0.1, 2.0, -30.0)


def network_right(X: Array, y: Array, epoch: int = -1) -> int:
    return int(np.sum(nm.decide(run.predict(X, epoch), 0.5) == y))


def line_right(line: tuple[float, float, float], X: Array, y: Array) -> int:
    scores = np.array([nm.line_score(x1, x2, *line) for x1, x2 in X])
    return int(np.sum((scores >= 0) == y))


def best_line_right(X: Array, y: Array) -> int:
    """The most examples that any straight line gets right."""
    # As a direction turns, the points' order along it changes only where two of them are level.
    # So one direction between each two such angles covers every line.
    dx, dy = np.array([a - b for a, b in combinations(X, 2)]).T
    level = np.unique((np.arctan2(dx, -dy) % np.pi).round(12))
    angles = (level + np.append(level[1:], level[0] + np.pi)) / 2
    ordered = y[np.argsort(X @ np.array([np.cos(angles), np.sin(angles)]), axis=0)]
    # Start by calling everything an apple, and move the line past one point at a time.
    right = y.sum() + np.cumsum(1 - 2 * ordered, axis=0)
    return int(max(right.max(), len(y) - right.min()))


def history_rows() -> str:
    def row(epoch: int) -> tuple[str, str, str]:
        y_hat = run.predict(ORANGE, epoch)
        return f"{epoch:,}", f"{y_hat[0]:.3f}", "apple" if nm.decide(y_hat, 0.5)[0] else "orange"

    return rows(map(row, (0, 100, 1000, EPOCHS)))


RISES = int(np.sum(np.diff(run.losses) > 0))
BEST_LINE = best_line_right(data.X_train, data.y_train)
