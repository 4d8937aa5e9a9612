"""Rules that turn a gradient into a step (chapters 7 and 12)."""

import numpy as np

from neuralmath import checks
from neuralmath.arrays import Array


# --8<-- [start:descend]
def descend(theta: Array, gradient: Array, eta: float) -> Array:
    """Take one small step against the slope."""
    return theta - eta * gradient
# --8<-- [end:descend]


# --8<-- [start:add_decay]
def add_decay(gradient: Array, W: Array, decay: float) -> Array:
    """Add a pull toward zero to each weight's slope."""
    return gradient + decay * W
# --8<-- [end:add_decay]


# --8<-- [start:velocity]
def velocity(v: Array, gradient: Array, beta: float) -> Array:
    """Keep most of the old speed; add the new push."""
    return beta * v + gradient
# --8<-- [end:velocity]


# --8<-- [start:running_mean]
def running_mean(
    m: Array, gradient: Array, beta: float
) -> Array:
    """An average that slowly forgets."""
    return beta * m + (1 - beta) * gradient
# --8<-- [end:running_mean]


# --8<-- [start:unbias]
def unbias(m: Array, beta: float, t: int) -> Array:
    """Make up for having started the average at 0."""
    return m / (1 - beta**t)
# --8<-- [end:unbias]


# --8<-- [start:adam_direction]
def adam_direction(
    m_hat: Array, r_hat: Array, epsilon: float
) -> Array:
    """The mean gradient, in units of its own size."""
    return m_hat / (np.sqrt(r_hat) + epsilon)
# --8<-- [end:adam_direction]


class GradientDescent:
    """Step against the gradient, with learning rate `eta`."""

    def __init__(self, eta: float) -> None:
        self.eta = checks.positive(eta, "The learning rate eta")
        self._theta: Array | None = None

    def update(self, theta: Array, gradient: Array) -> None:
        """Move `theta` one step, in place."""
        if theta is not self._theta:  # What one network taught us must not steer another.
            self._theta = theta
            self._forget()
        theta[...] = descend(theta, self._direction(gradient), self.eta)

    def _forget(self) -> None:
        """Plain descent remembers nothing."""

    def _direction(self, gradient: Array) -> Array:
        return gradient


class Momentum(GradientDescent):
    """Step against a velocity, of which each step keeps the fraction `beta`."""

    def __init__(self, eta: float, beta: float = 0.9) -> None:
        super().__init__(eta)
        self.beta = checks.fraction(beta, "beta")

    def _forget(self) -> None:
        self.v = np.zeros(1)

    def _direction(self, gradient: Array) -> Array:
        self.v = velocity(self.v, gradient, self.beta)
        return self.v


class Adam(GradientDescent):
    """Give each parameter a step of about `eta`, whatever the size of its gradient."""

    def __init__(
        self, eta: float, beta1: float = 0.9, beta2: float = 0.999, epsilon: float = 1e-8
    ) -> None:
        super().__init__(eta)
        self.beta1 = checks.fraction(beta1, "beta1")
        self.beta2 = checks.fraction(beta2, "beta2")
        self.epsilon = checks.positive(epsilon, "epsilon")

    def _forget(self) -> None:
        self.m, self.r, self.t = np.zeros(1), np.zeros(1), 0

    def _direction(self, gradient: Array) -> Array:
        self.t += 1
        self.m = running_mean(self.m, gradient, self.beta1)
        self.r = running_mean(self.r, gradient**2, self.beta2)
        m_hat = unbias(self.m, self.beta1, self.t)
        r_hat = unbias(self.r, self.beta2, self.t)
        return adam_direction(m_hat, r_hat, self.epsilon)
