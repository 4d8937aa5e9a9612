"""Small pictures as SVG text. The site's style sheet gives the colors their values."""

from html import escape

import numpy as np
from contourpy import FillType, LineType, contour_generator
from numpy.typing import ArrayLike

from neuralmath.arrays import Array

Range = tuple[float, float]


def number(value: ArrayLike, digits: int = 2) -> str:
    """A number with a true minus sign, and none on a rounded zero."""
    return f"{np.asarray(value).item():z.{digits}f}".replace("-", "−")


def tag(name: str, content: str = "", **attributes: object) -> str:
    """An element. `content` is markup; the attributes are text."""
    written = "".join(
        f' {key.strip("_").replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{content}</{name}>"


def paint(fill: str = "", stroke: str = "", width: float = 1, opacity: float = 1) -> str:
    inside = f"fill:var(--{fill});fill-opacity:{opacity:.2f}" if fill else "fill:none"
    return inside + (f";stroke:var(--{stroke});stroke-width:{width}" if stroke else "")


def ticks(low: float, high: float) -> Array:
    """Three to six round numbers in a range."""
    unit = 10 ** np.floor(np.log10((high - low) / 6))
    step = next(unit * k for k in (1, 2, 5, 10) if (high - low) / (unit * k) < 6)
    return np.arange(np.ceil(low / step - 1e-9), np.floor(high / step + 1e-9) + 1) * float(step)


class Sheet:
    """A picture whose units are pixels, with y running down."""

    def __init__(self, description: str, width: int = 340, height: int = 290) -> None:
        self.description, self.width, self.height = description, width, height
        self.parts: list[str] = []

    def place(self, x: ArrayLike, y: ArrayLike) -> Array:
        """Rows of (across, down) on the sheet."""
        return np.column_stack(np.broadcast_arrays(np.ravel(x), np.ravel(y))).astype(float)

    def trace(self, x: ArrayLike, y: ArrayLike) -> str:
        points = np.clip(self.place(x, y), -1e5, 1e5)
        return "M" + ("%.1f %.1f " * len(points)) % tuple(points.ravel().tolist())

    def line(
        self, x: ArrayLike, y: ArrayLike, color: str, width: float = 2, dashed: bool = False
    ) -> None:
        style = paint(stroke=color, width=width) + ";stroke-dasharray:5 4" * dashed
        self.parts.append(tag("path", d=self.trace(x, y), style=style))

    def area(self, x: ArrayLike, y: ArrayLike, color: str, opacity: float = 1) -> None:
        self.parts.append(tag("path", d=self.trace(x, y), style=paint(color, opacity=opacity)))

    def marks(
        self,
        x: ArrayLike,
        y: ArrayLike,
        fill: str,
        stroke: str = "paper",
        r: float = 4.5,
        square: bool = False,
    ) -> None:
        arc = f"a{r} {r} 0 1 0"
        shape = f"m{-r} 0{arc} {2 * r} 0{arc} {-2 * r} 0z"
        if square:
            shape = f"m{-r} {-r}h{2 * r}v{2 * r}h{-2 * r}z"
        path = "".join(f"M{a:.1f} {b:.1f}{shape}" for a, b in self.place(x, y).tolist())
        style = paint(fill, stroke, 0.7 if stroke == "paper" else 1.5)
        self.parts.append(tag("path", d=path, style=style))

    def text(
        self, x: float, y: float, words: str, color: str = "ink", anchor: str = "middle"
    ) -> None:
        across, down = self.place(x, y)[0]
        self.parts.append(label(across, down, words, color, anchor))

    def svg(self, **attributes: object) -> str:
        return self.wrap("".join(self.parts), **attributes)

    def wrap(self, content: str, **attributes: object) -> str:
        size = {"viewBox": f"0 0 {self.width} {self.height}", "width": round(self.width * 1.15)}
        return tag("svg", content, role="img", aria_label=self.description, **size, **attributes)


def label(x: float, y: float, words: str, color: str = "ink", anchor: str = "middle") -> str:
    style = f"fill:var(--{color});text-anchor:{anchor}"
    return tag("text", escape(words), x=f"{x:.1f}", y=f"{y + 4.5:.1f}", style=style)


class Plot(Sheet):
    """A sheet with axes. What falls outside them is cut off."""

    def __init__(
        self, title: str, x: Range, y: Range, names: tuple[str, str], height: int = 290
    ) -> None:
        super().__init__(f"{title}: {names[1]} against {names[0]}", height=height)
        self.title, self.x, self.y, self.names = title, x, y, names
        self.left, self.right, self.top, self.bottom = 52, self.width - 12, 28, height - 42

    def place(self, x: ArrayLike, y: ArrayLike) -> Array:
        share = (super().place(x, y) - [self.x[0], self.y[0]]) / np.ptp([self.x, self.y], axis=1)
        size = np.array([self.right - self.left, self.top - self.bottom])
        return np.asarray([self.left, self.bottom] + share * size)

    def point(self, across: float, down: float) -> Range:
        """The point that lies under a place on the sheet, or the nearest within the axes."""
        x = np.interp(across, [self.left, self.right], self.x)
        return float(x), float(np.interp(down, [self.top, self.bottom], self.y[::-1]))

    def grid(self, n: int = 60) -> Array:
        """A table of n by n points that cover the axes."""
        x1, x2 = np.meshgrid(np.linspace(*self.x, n), np.linspace(*self.y, n))
        return np.column_stack([x1.ravel(), x2.ravel()])

    def level(self, values: Array, color: str, opacity: float, edge: str = "") -> None:
        """Tint where the `values` of a `grid` are above 0, and perhaps draw the edge."""
        n = round(values.size**0.5)
        contours = contour_generator(
            np.linspace(*self.x, n),
            np.linspace(*self.y, n),
            values.reshape(n, n),
            line_type=LineType.Separate,
            fill_type=FillType.OuterOffset,
        )
        rings = [
            ring
            for points, offsets in zip(*contours.filled(0, np.inf), strict=True)
            for ring in np.split(np.asarray(points), np.asarray(offsets)[1:-1].astype(int))
        ]
        path = "".join(self.trace(*ring.T) + "z" for ring in rings)
        self.parts.append(tag("path", d=path, style=paint(color, opacity=opacity)))
        for points in contours.lines(0) if edge else []:
            self.line(np.asarray(points)[:, 0], np.asarray(points)[:, 1], edge, 2.2)

    def boundary(self, scores: Array) -> None:
        """Tint the apples' side, where the `scores` of a `grid` reach 0, and the oranges'."""
        self.level(-scores, "orange", 0.12)
        self.level(scores + 1e-12, "apple", 0.12, edge="accent")

    def fruit(self, X: Array, y: Array, hollow: bool = False) -> None:
        for label, color, r in [(1, "apple", 4), (0, "orange", 3.5)]:
            fill, stroke = ("paper", color) if hollow else (color, "paper")
            self.marks(X[y == label, 0], X[y == label, 1], fill, stroke, r, square=not label)

    def tick_text(self, y: float) -> str:
        return f"{y:zg}".replace("-", "−")

    def svg(self, **attributes: object) -> str:
        left, right, top, bottom = self.left, self.right, self.top, self.bottom
        edges = f"{top}px {self.width - right}px {self.height - bottom}px {left}px"
        parts = [tag("g", "".join(self.parts), style=f"clip-path:inset({edges}) view-box")]
        axes = f"M{left} {top}V{bottom}H{right}"
        for x in ticks(*self.x):
            across = self.place(x, 0)[0, 0]
            axes += f"M{across:.1f} {bottom}v4"
            parts.append(label(across, bottom + 13, Plot.tick_text(self, x), "muted"))
        for y in ticks(*self.y):
            down = self.place(0, y)[0, 1]
            axes += f"M{left} {down:.1f}h-4"
            parts.append(label(left - 7, down, self.tick_text(y), "muted", "end"))
        parts += [
            tag("path", d=axes, style=paint(stroke="muted")),
            label((left + right) / 2, 12, self.title),
            label((left + right) / 2, self.height - 10, self.names[0]),
            tag("g", label(-(top + bottom) / 2, 8, self.names[1]), transform="rotate(-90)"),
        ]
        return self.wrap("".join(parts), **attributes)


def fruit_plane(title: str) -> Plot:
    return Plot(title, (112, 218), (5.8, 8.9), ("Mass (g)", "Diameter (cm)"))
