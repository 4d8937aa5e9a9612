"""Handwritten digits, by E. Alpaydin and C. Kaynak (CC BY 4.0, doi:10.24432/C50P49)."""

from pathlib import Path

import numpy as np

from neuralmath.arrays import Array
from neuralmath.data.dataset import Dataset, split_by_class


def digits(seed: int = 0) -> Dataset:
    """Return 1,797 digits, a quarter of them to test. A row is 8 by 8 counts of ink, from 0 to 16.

    Examples:
        >>> digits().X_train.shape
        (1347, 64)
    """
    rows = np.loadtxt(Path(__file__).with_name("digits.csv"), int, delimiter=",", skiprows=1)
    return split_by_class(rows[:, :-1], rows[:, -1], np.random.default_rng(seed))


def ink_counts(strokes: list[Array], pen: float = 3.0) -> Array:
    """Turn strokes of (across, down) points into a row like those of `digits`.

    As its makers did, scale the drawing to fill the height of 32 by 32 dots, center it, and count
    the inked dots in each block of 4 by 4. The `pen` reaches that many dots from a stroke.
    """
    points = np.vstack(strokes)
    width, height = np.ptp(points, axis=0)
    # Their digits fill the height, and are seldom over 22 dots wide.
    scale = (32 - 2 * pen) / max(height, width / 2, 1e-9)
    scales = np.array([min(scale, (22 - 2 * pen) / max(width, 1e-9)), scale])
    center = (points.min(axis=0) + points.max(axis=0)) / 2
    dots = np.indices((32, 32))[::-1].reshape(2, -1).T + 0.5 - 16
    is_inked = np.zeros(32 * 32, bool)
    for stroke in strokes:
        placed = (stroke - center) * scales
        along = np.append(0, np.linalg.norm(np.diff(placed, axis=0), axis=1).cumsum())
        stops = np.linspace(0, along[-1], min(int(along[-1]) + 2, 600))
        x, y = (np.interp(stops, along, coordinate) for coordinate in placed.T)
        is_inked |= ((dots[:, :1] - x) ** 2 + (dots[:, 1:] - y) ** 2).min(axis=1) <= pen**2
    return np.asarray(is_inked.reshape(8, 4, 8, 4).sum(axis=(1, 3)).ravel(), float)
