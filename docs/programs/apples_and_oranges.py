"""Teach a 2-12-1 network to tell apples from oranges, and draw what it learned."""

# --8<-- [start:training]
import numpy as np

import neuralmath as nm

# The fruit, on a scale that the training set alone decides.
X, labels = nm.training_fruit()
X_test, test_labels = nm.held_out_fruit()
mean = nm.feature_mean(X)
std = nm.feature_std(X, mean)
X_star = nm.standardize(X, mean, std)

# A random start: 49 parameters.
rng = np.random.default_rng(42)
W1, b1 = 0.1 * rng.standard_normal((12, 2)), np.zeros((12, 1))
W2, b2 = 0.1 * rng.standard_normal((1, 12)), np.zeros((1, 1))
eta, epochs = 0.05, 6000


def predict(table: np.ndarray) -> np.ndarray:
    """The network's output for each row of (mass, diameter)."""
    x = nm.standardize(table, mean, std).T  # one fruit a column
    *_, y_hat = nm.forward_pass(x, W1, b1, W2, b2)
    return y_hat[0]


# One step for each fruit, in a new order every epoch.
losses = []
for epoch in range(1, epochs + 1):
    for i in rng.permutation(len(X)):
        x, y = X_star[i].reshape(2, 1), labels[i]
        z1, h, z2, y_hat = nm.forward_pass(x, W1, b1, W2, b2)
        dW1, db1, dW2, db2 = nm.backward_pass(x, y, z1, h, y_hat, W2)
        W1, b1 = nm.descend(W1, dW1, eta), nm.descend(b1, db1, eta)
        W2, b2 = nm.descend(W2, dW2, eta), nm.descend(b2, db2, eta)
    losses.append(nm.mean_loss(nm.squared_error(labels, predict(X))))
    if epoch in (1, 10, 100) or epoch % 1000 == 0:
        print(f"epoch {epoch:4}   J = {losses[-1]:.6f}")

# Count the right answers.
for name, table, truth in [
    ("training", X, labels),
    ("test", X_test, test_labels),
]:
    right = nm.decide(predict(table), 0.5) == truth
    print(f"{name}: {right.sum()}/{len(truth)} right")
# --8<-- [end:training]

# --8<-- [start:drawing]
import matplotlib.pyplot as plt

# Ask the network about every point of a fine grid.
x1, x2 = np.meshgrid(
    np.linspace(114, 216, 300), np.linspace(5.9, 8.8, 300)
)
grid = np.column_stack([x1.ravel(), x2.ravel()])
outputs = predict(grid).reshape(x1.shape)
colors = ["chocolate", "teal"]
plt.contourf(x1, x2, outputs, [0, 0.5, 1], colors=colors, alpha=0.12)
plt.contour(x1, x2, outputs, [0.5], colors="purple")

# Training fruit are filled, and test fruit hollow.
for y, name, marker in [(1, "apple", "o"), (0, "orange", "s")]:
    color = colors[y]
    plt.plot(*X[labels == y].T, marker, color=color, label=name)
    plt.plot(
        *X_test[test_labels == y].T, marker,
        color=color, fillstyle="none", label=f"test {name}",
    )
plt.xlabel("Mass (g)")
plt.ylabel("Diameter (cm)")
plt.legend(ncols=4, loc="lower center", bbox_to_anchor=(0.5, 1))
plt.show()
# --8<-- [end:drawing]
