"""Reference: what the article's experiment gives when it is run."""

import numpy as np

import neuralmath as nm
from figures.runs import main_run
from neuralmath.arrays import Array

run = main_run()
EPOCHS = len(run.losses)
TEST_LINE = (-0.012, 1.0, -5.16)
CHAPTER_2_LINE = (0.1, 2.0, -30.0)


def network_right(X: Array, y: Array, epoch: int = -1) -> int:
    return int(np.sum(nm.decide(run.predict(X, epoch), 0.5) == y))


def line_right(line: tuple[float, float, float], X: Array, y: Array) -> int:
    scores = np.array([nm.line_score(x1, x2, *line) for x1, x2 in X])
    return int(np.sum((scores >= 0) == y))


RISES = int(np.sum(np.diff(run.losses) > 0))
