"""Made-up fruit: mass in grams, then diameter in centimeters. An apple is 1 and an orange 0.

The numbers of the recipe, and the eight test fruit, are those of Americo Cunha Jr.,
"The Mathematical Anatomy of a Neural Network" (2026).
"""

import numpy as np

from neuralmath.arrays import Array
from neuralmath.data.dataset import Dataset


# --8<-- [start:dividing_curve]
def dividing_curve(x1: Array) -> Array:
    """The diameter that parts apples from oranges."""
    hill = 0.74 * np.exp(-(((x1 - 155) / 20) ** 2))
    cliff = 1.5 / (1 + np.exp(-(x1 - 202) / 5))
    return 6.68 + hill + cliff
# --8<-- [end:dividing_curve]


# --8<-- [start:training_fruit]
def training_fruit() -> tuple[Array, Array]:
    """Two bands of apples above the curve, two of oranges below."""
    k = np.arange(16)
    even = np.linspace(118, 212, 16)
    jitter = [12, 11, 8, 13, 10, 8, 11, 10, 13, 9, 9, 12, 10, 10, 8, 7]
    uneven = even + (-1) ** k * np.array(jitter) / 10
    bands = [  # masses, and heights above the curve
        (even, 0.22 + 0.05 * np.sin(0.8 * k)),
        (uneven, 0.58 + 0.06 * np.cos(0.45 * k)),
        (even, -0.22 - 0.04 * np.cos(0.7 * k)),
        (uneven, -0.55 - 0.05 * np.sin(0.5 * k)),
    ]
    x1, height = np.hstack(bands)
    X = np.column_stack([x1, dividing_curve(x1) + height])
    return X, np.where(height > 0, 1, 0)
# --8<-- [end:training_fruit]


# --8<-- [start:held_out_fruit]
def held_out_fruit() -> tuple[Array, Array]:
    """Four apples and four oranges that training never sees."""
    apples = [[121, 7.20], [135, 7.45], [152, 7.75], [171, 7.32]]
    oranges = [[121, 6.28], [152, 6.86], [189, 6.48], [208, 7.55]]
    return np.array(apples + oranges), np.repeat([1, 0], 4)
# --8<-- [end:held_out_fruit]


def fruit() -> Dataset:
    """Return 64 training fruit and 8 test fruit. No straight line separates the 64.

    Examples:
        >>> data = fruit()
        >>> data.X_train.shape, data.X_test.shape
        ((64, 2), (8, 2))
    """
    return Dataset(*training_fruit(), *held_out_fruit())


def easy_fruit() -> tuple[Array, Array]:
    """Return the table and labels of 24 fruit that a straight line separates."""
    apples: list[list[float]] = [
        [143, 148, 152, 156, 160, 164, 166, 170, 174, 178, 182, 188],
        [8.3, 8.0, 8.4, 7.6, 7.8, 7.2, 8.2, 7.6, 6.9, 8.0, 7.3, 7.7],
    ]
    oranges: list[list[float]] = [
        [122, 126, 130, 134, 137, 140, 144, 146, 150, 155, 158, 165],
        [7.1, 7.7, 6.6, 7.4, 7.8, 7.0, 6.4, 7.3, 6.8, 7.2, 6.4, 6.4],
    ]
    return np.hstack([apples, oranges]).T, np.repeat([1, 0], 12)
