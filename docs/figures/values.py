"""The names that every `<<value>>` in the book can use."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

import neuralmath as nm
from bookbuild.addresses import wheel
from figures import runs

__all__ = ["matrix", "nm", "np", "rows", "runs", "sci", "signed", "wheel"]


def signed(value: ArrayLike, digits: int = 3) -> str:
    """A number with a true minus sign, and none on a rounded zero."""
    return f"{np.asarray(value).item():z.{digits}f}".replace("-", "−")


def sci(value: float, digits: int = 2) -> str:
    """LaTeX for a number in scientific notation."""
    mantissa, exponent = f"{value:.{digits}e}".split("e")
    return rf"{mantissa} \times 10^{{{int(exponent)}}}"


def matrix(values: ArrayLike, digits: int = 1) -> str:
    """LaTeX for a matrix or a column."""
    lines = (" & ".join(signed(v, digits) for v in row) for row in np.atleast_2d(values))
    return r"\begin{bmatrix} " + r" \\ ".join(lines) + r" \end{bmatrix}"


def rows(cells: Iterable[Iterable[object]]) -> str:
    """The body of a Markdown table."""
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in cells)
