"""Examples, split in two."""

from typing import NamedTuple

from neuralmath.arrays import Array


class Dataset(NamedTuple):
    """Tables with one example a row, and their labels: some to train on, the rest to test."""

    X_train: Array
    y_train: Array
    X_test: Array
    y_test: Array
