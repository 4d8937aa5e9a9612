"""Training, beside scikit-learn on the same work: float64, one thread, ratios from one run.

Run: uv run tests/benchmarks/training.py
"""

import time
import warnings
from collections.abc import Callable
from statistics import median

import numpy as np
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

import neuralmath as nm
from neuralmath.arrays import Array


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def race(name: str, sizes: list[int], X: Array, y: Array, epochs: int, B: int, adam: bool) -> None:
    eta = 0.001 if adam else 0.05

    def ours() -> None:
        rng, step = np.random.default_rng(0), nm.Adam(eta) if adam else nm.GradientDescent(eta)
        nm.train(nm.Network(sizes, rng), X, y, rng, epochs, step, batch_size=B)

    def theirs() -> None:
        same = {"batch_size": B, "learning_rate_init": eta, "alpha": 0, "momentum": 0}
        whole = {"max_iter": epochs, "n_iter_no_change": epochs, "random_state": 0}
        MLPClassifier(sizes[1:-1], solver="adam" if adam else "sgd", **same, **whole).fit(X, y)

    ratio = median(seconds(theirs) / seconds(ours) for _ in range(7))
    print(f"{name}: {ratio:.1f}x scikit-learn")


def main() -> None:
    data, rng = nm.fruit(), np.random.default_rng(0)
    to_standard = nm.Standardizer(data.X_train)
    X, y = to_standard(data.X_train), data.y_train
    start = time.process_time()
    *_, losses = nm.fruit_experiment()
    slow = time.process_time() - start

    def quickly(epochs: int) -> tuple[nm.Network, Array]:
        rng = np.random.default_rng(42)
        net = nm.Network([2, 12, 1], rng)
        return net, nm.train(net, X, y, rng, epochs, nm.Momentum(0.3, 0.97), batch_size=64)

    def is_enough(epochs: int) -> bool:
        net, _ = quickly(epochs)
        is_right = (net.classify(to_standard(data.X_test)) == data.y_test).all()
        is_low = net.loss(X, y, nm.squared_error) <= losses[-1]
        return bool(is_right and is_low and (net.classify(X) == y).all())

    epochs = next(filter(is_enough, range(10, 2000, 10)))
    fast = median(seconds(lambda: quickly(epochs)) for _ in range(21))
    print(f"chapter 10's result ({slow:.1f} s) in {epochs} epochs of momentum: {slow / fast:.0f}x")

    race("fruit, 2-12-1, one at a time", [2, 12, 1], X, y, 40, 1, adam=False)
    digits = nm.digits()
    race("digits, 64-32-10, Adam", [64, 32, 10], digits.X_train / 16, digits.y_train, 30, 32, True)
    X = rng.normal(size=(4000, 784))
    y = (X @ rng.normal(size=(784, 10))).argmax(axis=1)
    race("784-100-10, Adam", [784, 100, 10], X, y, 3, 32, adam=True)
    race("784-1000-10, Adam", [784, 1000, 10], X[:640], y[:640], 2, 32, adam=True)
    race("20-64-64-64-10, Adam, batch 128", [20, 64, 64, 64, 10], X[:, :20], y, 5, 128, adam=True)


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # scikit-learn warns that it has not converged.
    with threadpool_limits(1):
        main()
