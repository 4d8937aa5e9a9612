# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3
#     language: python
#     name: python3
# ---

# %% [markdown]
# # Handwritten digits
#
# This notebook trains the network of chapter 14 to read the digits
# 0 to 9, and looks at its mistakes. Change a number, run it again,
# and see which digits go wrong.
#
# ## The digits
#
# The images come from *Optical Recognition of Handwritten Digits*,
# by E. Alpaydin and C. Kaynak (1998), UCI Machine Learning
# Repository, doi:10.24432/C50P49, under
# [CC BY 4.0](https://creativecommons.org/licenses/by/4.0/). They
# are the images that scikit-learn ships, unchanged.
#
# Each row is one image: 8 by 8 counts of ink, from 0 to 16. We
# divide by 16, so that every input lies between 0 and 1.

# %%
import matplotlib.pyplot as plt
import numpy as np

import neuralmath as nm

# %%
data = nm.digits()
X, X_test = data.X_train / 16, data.X_test / 16
y, y_test = data.y_train, data.y_test
print(len(X), "to train on,", len(X_test), "to test")


# %%
def draw(ax, rows, captions):
    """Draw digits side by side, each above its caption."""
    images = np.reshape(rows, (-1, 8, 8))
    spaced = np.pad(images, [(0, 0), (1, 1), (1, 1)])
    ax.imshow(np.hstack(spaced), cmap="gray_r", vmin=0, vmax=1)
    ax.set_xticks(10 * np.arange(len(rows)) + 4.5, captions)
    ax.set_yticks([])


# %%
figure, ax = plt.subplots(figsize=(5, 1.4), dpi=150)
draw(ax, [X[y == k][0] for k in range(10)], range(10))
ax.set_title("One training image of each digit, from 0 to 9")
plt.show()

# %% [markdown]
# ## Training
#
# The network has 64 inputs, 32 hidden neurons and 10 outputs.
# Softmax turns the ten scores into probabilities, and the loss is
# the cross-entropy. Adam takes a step after every 32 images.

# %%
rng = np.random.default_rng(0)
net = nm.Network([64, 32, 10], rng)
adam = nm.Adam(0.01)
losses = nm.train(net, X, y, rng, 30, adam, batch_size=32)
print(net.theta.size, "parameters")
print(f"mean loss after {len(losses)} epochs: {losses[-1]:.3f}")

# %%
figure, ax = plt.subplots(figsize=(5, 3.2), dpi=150)
ax.plot(np.arange(1, len(losses) + 1), losses, color="purple")
ax.set(xlabel="Epoch", ylabel="Mean loss J")
ax.set_title("Most of the loss is gone after the first few epochs")
plt.show()

# %% [markdown]
# ## The mistakes
#
# The network has never seen the test images. Its answer is the
# digit with the largest probability. The confusion matrix has a
# row for each true digit and a column for each answer.

# %%
c_hat = net.classify(X_test)
print(f"training accuracy: {nm.accuracy(y, net.classify(X)):.1%}")
print(f"test accuracy: {nm.accuracy(y_test, c_hat):.1%}")
print(nm.confusion_matrix(y_test, c_hat, 10))

# %% [markdown]
# Here are the mistakes that it was surest of. Under each are the
# true digit, the network's answer, and that answer's probability.

# %%
sure = net.predict(X_test).max(axis=1)
wrong = np.flatnonzero(c_hat != y_test)
worst = wrong[np.argsort(-sure[wrong])][:6]
notes = [f"{y_test[i]} as {c_hat[i]}\n{sure[i]:.3f}" for i in worst]
figure, ax = plt.subplots(figsize=(5, 1.8), dpi=150)
draw(ax, X_test[worst], notes)
ax.set_title("The test digits that were misread most confidently")
plt.show()

# %% [markdown]
# ## A digit of your own
#
# A stroke is a list of points, measured across and down.
# `nm.ink_counts` scales and centers the strokes, thickens them,
# and counts the ink in each pixel. These two make a crossed 7.

# %%
strokes = [[(0, 0), (6, 0), (2, 10)], [(1.5, 5), (6.5, 5)]]
x = nm.ink_counts([np.array(stroke) for stroke in strokes]) / 16
y_hat = net.predict([x])[0]
figure, ax = plt.subplots(figsize=(5, 2), dpi=150)
draw(ax, [x], [f"read as {y_hat.argmax()}, {y_hat.max():.2f}"])
ax.set_title("The drawing as 64 pixels, and the network's answer")
plt.show()

# %% [markdown]
# ## Things to try
#
# Change the strokes, and find a digit that you can read and the
# network cannot. Take the hidden layer out, with the sizes
# `[64, 10]`. Train with other seeds, and see whether the same
# images go wrong.
