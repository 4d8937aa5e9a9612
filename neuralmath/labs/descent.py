"""Chapter 7: a slope says which way is down, and not where the bottom is."""

import numpy as np

import neuralmath as nm
from neuralmath.labs.lab import Frame, Lab, Slider
from neuralmath.labs.plot import Plot
from neuralmath.labs.svg import factor, number

FRUIT, LABELS = nm.training_fruit()
X = nm.Standardizer(FRUIT)(FRUIT)
_, _, W1, b1, W2, b2 = nm.worked_example()


def J(w: float) -> float:
    W = W1.copy()
    W[1, 0] = w
    return nm.mean_loss(nm.squared_error(LABELS, nm.forward_pass(X.T, W, b1, W2, b2)[-1]))


WEIGHTS = np.linspace(-5, 7, 241)
LOSSES = np.array([J(w) for w in WEIGHTS])


class Descent(Lab):
    controls = {
        "w": Slider("Weight w", 1, -5, 5, 0.001),
        "nudge": Slider("Nudge ε", 0.3, -3, 0.3, 0.1, log=True),
        "rate": Slider("Learning rate η", 1, -1, 3, 0.05, log=True),
    }
    buttons = ("Step", "Reset")
    equations = {
        "nudge": r"\frac{J(w + \varepsilon) - J(w)}{\varepsilon} = \frac{‹there› - ‹here›}{‹nudge›}"
        r" \approx ‹secant›",
        "update": r"w_{\text{new}} = ‹w› - ‹rate› \times ‹slope› \approx ‹new›",
    }
    pointer = "drag"

    def start(self) -> None:
        self.trail: list[float] = []
        self.news = ""

    def changed(self, name: str) -> None:
        if name == "w":
            self.start()

    def valley(self) -> Plot:
        return Plot("Drag the dot", (-5, 7), (0, 0.25), ("Weight w", "Mean loss J"))

    def point(self, across: float, down: float, is_first: bool) -> None:
        self.move("w", self.valley().point(across, down)[0])
        self.start()

    def step(self) -> None:
        new = float(nm.descend(self.w, np.array(nm.central_slope(J, self.w, 1e-6)), self.rate))
        self.news = f"That step would fling w to {number(new, 1)}, off the picture. " * (
            abs(new) > 5
        )
        if not self.news:
            self.trail = [*self.trail[-20:], self.w]
            self.move("w", new)

    def draw(self) -> Frame:
        w, here, there = self.w, J(self.w), J(self.w + self.nudge)
        slope, secant = nm.central_slope(J, w, 1e-6), nm.nudge_slope(J, w, self.nudge)
        reach, valley = 1.5 * self.nudge, self.valley()
        near = np.linspace(w - reach / 2, w + reach, 25)
        heights = np.array([J(v) for v in near])
        margin = 0.25 * np.ptp(heights) + 1e-9
        close = Plot(
            "Magnified",
            (near[0], near[-1]),
            (heights.min() - margin, heights.max() + margin),
            (f"The dots are at w and w + {self.nudge:g}", "Mean loss J"),
            numbered=False,
        )
        valley.line(WEIGHTS, LOSSES, "ink")
        close.line(near, heights, "ink")
        path = [*self.trail, w]
        valley.line(path, np.interp(path, WEIGHTS, LOSSES), "accent", 1)
        valley.marks(self.trail, np.interp(self.trail, WEIGHTS, LOSSES), "accent", r=3)
        for plot in (valley, close):
            ends = np.array(plot.x)
            plot.line(ends, here + slope * (ends - w), "blue", 1.4)
            plot.line(ends, here + secant * (ends - w), "gold", 1.4, dashed=True)
            plot.marks(w + self.nudge, there, "gold")
            plot.marks(w, here, "accent", r=6)
        close.key({"true slope": "blue", "measured by the nudge": "gold"})

        away = abs(w - WEIGHTS[LOSSES.argmin()])
        words = f"{self.news}The true slope is {number(slope, 4)}. The bottom is {away:.1f} away."
        numbers = {"there": number(there, 7), "here": number(here, 7), "nudge": f"{self.nudge:g}"}
        numbers |= {"secant": number(secant, 4), "w": number(w, 3), "rate": f"{self.rate:g}"}
        numbers |= {"slope": factor(slope, 4), "new": number(w - self.rate * slope)}
        return Frame([valley, close], words, numbers)
