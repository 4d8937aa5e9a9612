"""The small network that chapters 5 to 9 work through by hand."""

from typing import NamedTuple

import numpy as np

from neuralmath.arrays import Array


class Worked(NamedTuple):
    """A fruit `x`, its label `y`, and a 2-3-1 network's `W1`, `b1`, `W2` and `b2`."""

    x: Array
    y: Array
    W1: Array
    b1: Array
    W2: Array
    b2: Array


def worked_example() -> Worked:
    """Return the orange (140 g, 7.0 cm), standardized to one decimal, and round weights."""
    return Worked(
        x=np.array([[-0.9], [-0.3]]),
        y=np.array([[0.0]]),
        W1=np.array([[-1.0, 1.0], [1.0, -2.0], [2.0, 1.0]]),
        b1=np.array([[0.6], [0.8], [-1.0]]),
        W2=np.array([[1.5, -2.0, -0.5]]),
        b2=np.array([[0.6]]),
    )
