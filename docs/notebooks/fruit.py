# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3
#     language: python
#     name: python3
# ---

# %% [markdown]
# # The complete experiment
#
# This notebook trains the network of chapter 10 to tell apples from oranges, from the data to the
# boundary. Change a number, run it again, and see what the network makes of it.
#
# ## The fruit
#
# Each row is one fruit: its mass in grams, then its diameter in centimeters. An apple has the label
# $y = 1$ and an orange $y = 0$.

# %%
import matplotlib.pyplot as plt
import numpy as np

import neuralmath as nm
from neuralmath.plots import scatter_fruit, shade_boundary

# %%
data = nm.fruit()
print(len(data.X_train), "to train on,", len(data.X_test), "to test")

# %% [markdown]
# Grams and centimeters differ too much in size for one learning rate to suit both. So we replace
# each input by $x^* = (x - \mu)/s$, where the training fruit alone decide $\mu$ and $s$.

# %%
to_standard = nm.Standardizer(data.X_train)
X = to_standard(data.X_train)
print("mean", to_standard.mean.round(2))
print("standard deviation", to_standard.std.round(2))

# %% [markdown]
# ## The network
#
# It has two inputs, twelve hidden neurons and one output. Before trusting backpropagation, a
# careful programmer checks it against nudging each parameter.

# %%
rng = np.random.default_rng(42)
net = nm.Network([2, 12, 1], rng, scale=0.1)
gap = nm.gradient_check(net, X, data.y_train, nm.squared_error)
print(net.theta.size, "parameters; gradients agree:", gap < 1e-8)

# %% [markdown]
# ## Training
#
# After each fruit, every parameter takes a small step against the slope of
# $E = \frac{1}{2}(y - \hat{y})^2$. This takes about ten seconds.

# %%
losses = nm.train(
    net,
    X,
    data.y_train,
    rng,
    epochs=6000,
    optimizer=nm.GradientDescent(0.05),
    loss=nm.squared_error,
)
print(f"final mean loss: {losses[-1]:.6f}")

# %%
figure, ax = plt.subplots(figsize=(5, 3.2), dpi=150)
ax.semilogy(np.arange(1, len(losses) + 1), losses, color="purple")
ax.set(xlabel="Epoch", ylabel="Mean loss J")
ax.set_title("The mean loss falls quickly at first, then slowly")
plt.show()

# %% [markdown]
# ## What it learned
#
# The network has never seen the eight test fruit. An output of 0.5 or more means apple.

# %%
outputs = net.predict(to_standard(data.X_test))
for fruit, y, y_hat in zip(data.X_test, data.y_test, outputs, strict=True):
    print(f"{fruit[0]:.0f} g, {fruit[1]:.2f} cm: y = {y}, output {y_hat:.3f}")
print("training accuracy:", nm.accuracy(data.y_train, net.classify(X)))

# %%
figure, ax = plt.subplots(figsize=(5, 4.4), dpi=150)
scatter_fruit(ax, data.X_train, data.y_train)
scatter_fruit(ax, data.X_test, data.y_test, test=True)
shade_boundary(ax, lambda table: net.predict(to_standard(table)))
ax.set_title("The learned boundary bends between apples and oranges")
ax.legend(ncols=2, loc="upper left")
plt.show()

# %% [markdown]
# ## Things to try
#
# Give the network three hidden neurons, and try several seeds. Train on `data.X_train` without
# standardizing it. Change the loss to `nm.cross_entropy`, and see how many epochs you can save.
