"""Importing and predicting, beside scikit-learn, on one thread.

Run: uv run tests/benchmarks/calls.py
"""

import subprocess
import sys
import warnings
from collections.abc import Callable
from functools import partial
from timeit import repeat

import numpy as np
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

import neuralmath as nm


def compare(name: str, times: int, *works: Callable[[], object]) -> None:
    ours, theirs = (min(repeat(work, number=times, repeat=5)) / times for work in works)
    print(f"{name}: {1000 * ours:.3g} ms, {theirs / ours:.1f}x scikit-learn")


def main() -> None:
    commands = (
        [sys.executable, "-c", f"import {m}"] for m in ["neuralmath", "sklearn.neural_network"]
    )
    compare("start Python and import", 1, *(partial(subprocess.run, c) for c in commands))
    rng = np.random.default_rng(0)
    X = rng.normal(size=(1_000_000, 2))
    net, theirs = (
        nm.Network([2, 12, 1], rng),
        MLPClassifier([12], max_iter=1).fit(X[:9], X[:9, 0] > 0),
    )
    for name, times, rows in [("one fruit", 1000, X[:1]), ("a million fruit", 1, X)]:
        compare(
            f"predict {name}",
            times,
            partial(net.predict, rows),
            partial(theirs.predict_proba, rows),
        )


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # scikit-learn warns that it has not converged.
    with threadpool_limits(1):
        main()
